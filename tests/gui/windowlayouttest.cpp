#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDockWidget>
#include <QListView>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>

using namespace hearth;
using namespace hearth::test;

class WindowLayoutTest : public QObject
{
    Q_OBJECT

    static QDockWidget &dockOf(Driver &user, const QString &name)
    {
        return *user.window().findChild<QDockWidget *>(name + "Dock");
    }

    static QPoint titleOf(Driver &user, const QString &title)
    {
        return user.pointOf(user.widget("Title of " + title), QPoint(90, 10));
    }

private Q_SLOTS:
    void cleanup() { QSettings().remove("panels"); }

    void theCanvasGetsMostOfASmallScreen()
    {
        Driver user(example("stages"), {}, Driver::smallScreen);
        QCOMPARE(user.window().size(), Driver::smallScreen);
        QVERIFY(user.window().minimumSizeHint().width() <= 1280);
        QVERIFY(2 * user.canvas().width() * user.canvas().height() > 1366 * 768);
        QVERIFY(user.window().rect().contains(user.window().statusBar()->geometry()));
    }

    void noTabMakesThePanelGrow()
    {
        Driver user(example("three-tier"), {}, Driver::smallScreen);
        const QSize folded = user.canvas().size();
        user.showTab("Problems");
        const QSize open = user.canvas().size();
        QVERIFY(open.height() < folded.height() && open.height() > dockOf(user, "tabs").height());
        QVERIFY(user.canvas().visibleRect().contains(user.canvas().contentExtent()));
        for (const char *tab : {"Deploy", "Changes", "Reach", "Environments", "Problems"}) {
            user.showTab(tab);
            user.click(user.node("security_group.web"));
            QCOMPARE(user.canvas().size(), open);
        }
        user.press(Qt::CTRL | Qt::Key_J);
        QCOMPARE(user.canvas().size(), folded);
    }

    void panelsHideFloatMoveAndComeBack()
    {
        Driver user(example(), {}, Driver::smallScreen);
        const QRect usual(user.pointOf(&user.canvas(), QPoint()), user.canvas().size());
        user.click("Hide Palette");
        QVERIFY(user.canvas().width() > usual.width());
        user.command("palette");
        QCOMPARE(user.canvas().size(), usual.size());

        user.doubleClick(titleOf(user, "Code"));
        QVERIFY(dockOf(user, "code").isFloating());
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        user.click("Hide Inspector");
        user.command("reset the panels");
        QVERIFY(!dockOf(user, "code").isFloating() && dockOf(user, "inspector").isVisible());
        QCOMPARE(QRect(user.pointOf(&user.canvas(), QPoint()), user.canvas().size()), usual);
    }

    void theLayoutIsRemembered()
    {
        int width = 0;
        {
            Driver user(example(), {}, Driver::smallScreen);
            const QPoint edge = user.pointOf(&dockOf(user, "palette"),
                                             QPoint(dockOf(user, "palette").width(), 200));
            width = dockOf(user, "palette").width() + 60;
            QTest::mouseMove(user.window().windowHandle(), edge);
            user.drag(edge, edge + QPoint(60, 0), Qt::LeftButton, [] { QTest::qWait(20); });
            QCOMPARE(dockOf(user, "palette").width(), width);
            user.click("Hide Code");
            user.showTab("Outputs");
            user.window().close();
        }
        Driver next({}, {}, Driver::smallScreen);
        next.window().restoreLayout();
        next.window().resize(Driver::smallScreen); // The screen of the tests is smaller than that.
        next.click("web");
        QTRY_COMPARE(dockOf(next, "palette").width(), width);
        QVERIFY(dockOf(next, "code").isHidden());
        QVERIFY(dockOf(next, "tabs").height() > 200);
    }

    void aTabCountsItsRows()
    {
        Driver user(changed(example("stages"), "volume.spare.size: 0"));
        user.awaitWorkers();
        const auto *tabs = user.window().findChild<QTabWidget *>("bottomTabs");
        const int rows = user.widget<QListView>("Problems")->model()->rowCount();
        QVERIFY(rows > 0 && !tabs->tabIcon(0).isNull());
        QCOMPARE(tabs->tabText(0), QString("Problems  %1").arg(rows));
        QCOMPARE(tabs->tabText(1), QString("Parameters  %1").arg(user.design().parameters.size()));
        QCOMPARE(tabs->tabText(3), "Environments"); // They are its columns.
    }

    void anEmptyCanvasOffersPatterns()
    {
        Driver user(Design{}, {}, Driver::smallScreen);
        const QWidget *offer = user.window().findChild<QWidget *>("patternOffer");
        QVERIFY(user.canvas().rect().contains(offer->geometry()));
        user.click(user.pointOf(offer->findChild<QAbstractButton *>()));
        QVERIFY(!user.design().resources.isEmpty() && offer->isHidden());
    }
};

static const Registration<WindowLayoutTest> windowLayoutTest;

#include "windowlayouttest.moc"
