#include "core/catalog/wellknown.h"
#include "gui/canvas/noticebar.h"
#include "gui/theme.h"
#include "tests/gui/deploy/labuser.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QScreen>
#include <QStatusBar>

using namespace hearth;
using namespace hearth::test;

/// Follows docs/getting-started.md on a small screen. The steps that deploy need the lab.
/// `tests/gui/make-pictures` runs it to make that page's pictures.
class GettingStartedTest : public QObject, LabUser
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    static void savePicture(const QString &name)
    {
        const QString folder = qEnvironmentVariable("HEARTH_PICTURES");
        if (folder.isEmpty())
            return;
        QTest::qWait(400); // For the last repaint.
        const QImage screen = QApplication::primaryScreen()->grabWindow().toImage();
        QVERIFY(screen.save(folder + '/' + name + ".png", nullptr, 0));
    }

    void endStep(const QString &name)
    {
        m_user->awaitWorkers();
        savePicture(name);
    }

private Q_SLOTS:
    void initTestCase()
    {
        theme::restore();
        m_user = std::make_unique<Driver>(std::nullopt, Driver::FirstView::Infrastructure,
                                          Driver::smallScreen);
    }

    void drawAServer()
    {
        Driver &user = *m_user;
        user.click("New design");
        endStep("1-empty");

        user.click(user.paletteItem("Subnet"));
        user.click(user.paletteItem("Server"));
        QCOMPARE(user.design().resourcesOf(kinds::port).size(), 1);
        endStep("2-server");

        user.click(user.paletteItem("Floating IP"));
        user.drag(user.socket("floating_ip.public_ip"), user.node("server.server"));
        endStep("3-floating-ip");

        user.click("Do all");
        user.arrange();
        QTest::qWait(400); // The nodes glide to their places.
        user.showTab("Problems");
        const auto *problems = user.widget<QListView>("Problems");
        QTRY_COMPARE(problems->model()->rowCount(), 1);
        QVERIFY(problems->model()->index(0, 0).data().toString().contains("SSH"));
        endStep("4-problems");

        user.click(
            user.pointOf(problems->viewport(), QPoint(problems->viewport()->width() - 40, 27)));
        QTRY_COMPARE(problems->model()->rowCount(), 0);
        user.showTab("Parameters");
        endStep("5-parameters");

        user.press(Qt::CTRL | Qt::Key_J);
        user.click(user.node("server.server"));
        user.fill("Flavor", "m1.");
        endStep("6-flavor");
        user.choose("m1.tiny");
        QCOMPARE(valueAt(user.design(), "server.server.flavor"), "m1.tiny");

        user.willEnterPath(user.path("hello.hearth"));
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(QFile::exists(user.path("hello.hearth")));
        user.willEnterPath(user.path("hello-hot"));
        user.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(QFile::exists(user.path("hello-hot/main.yaml")));
    }

    void scrollingTheDeployFormEditsNothing()
    {
        m_user->click("Deploy…");
        const auto *tool = m_user->widget<QComboBox>("Tool");
        const QPointF point = m_user->pointOf(tool);
        QWheelEvent turn(point, m_user->window().mapToGlobal(point), {}, {0, -120}, {}, {},
                         Qt::NoScrollPhase, false);
        QApplication::sendEvent(m_user->window().windowHandle(), &turn);
        QCOMPARE(tool->currentText(), "Heat");
    }

    void deployIt()
    {
        if (qEnvironmentVariableIsEmpty("HEARTH_LAB"))
            QSKIP("This belongs to the cloud tier: run tests/cloud/run");
        Driver &user = *m_user;
        const QStringList before = inventory();
        user.click(user.emptyCanvas());
        user.canvas().notice().dismiss();
        user.click("Deploy…");
        QVERIFY(runTask(user, "Read the cloud").startsWith("Read lab"));
        user.fill("key_name", "mykey");
        user.fill(user.design().nameOf(user.design().parameters.ids().last()), "198.51.100.7/32");
        endStep("7-deploy");

        user.willWork([](QWidget &review) {
            savePicture("8-review");
            clickIn(review, "Create");
        });
        QCOMPARE(runTask(user, "Review and deploy"), "Deployed.");
        QVERIFY(progressOf(user, "floating_ip.public_ip").text.startsWith("203.0.113."));
        endStep("9-deployed");

        QCOMPARE(runTask(user, "Destroy", "Destroy"), "Destroyed.");
        QCOMPARE(inventory(), before);
    }

    void cleanupTestCase() { m_user.reset(); }
};

static const Registration<GettingStartedTest> gettingStartedTest;

#include "gettingstartedtest.moc"
