#include "core/text/textfile.h"
#include "gui/help/manualwindow.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTextBlock>
#include <QTextBrowser>

using namespace hearth;
using namespace hearth::test;

class ManualTest : public QObject
{
    Q_OBJECT

    static QStringList anchorsIn(const QString &page)
    {
        static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
        QStringList anchors;
        for (const QRegularExpressionMatch &match : heading.globalMatch(*readTextFile(page)))
            anchors << anchorOfHeading(match.captured(1));
        return anchors;
    }

    /// Presses F1, and gives the first line that the manual then shows.
    static QString helpHeading(Driver &user)
    {
        QTest::keyClick(user.window().windowHandle(), Qt::Key_F1);
        auto *manual = user.window().findChild<ManualWindow *>();
        if (!manual || !QTest::qWaitForWindowActive(manual))
            return {};
        const auto *browser = manual->findChild<QTextBrowser *>();
        const QString heading
            = browser->cursorForPosition({40, browser->source().hasFragment() ? 12 : 40})
                  .block()
                  .text();
        QTest::keyClick(manual->windowHandle(), Qt::Key_Escape);
        user.window().activateWindow();
        return QTest::qWaitForWindowActive(&user.window()) ? heading : QString();
    }

private Q_SLOTS:
    void helpOpensAtWhatIsSelected()
    {
        Driver user(example());
        QCOMPARE(helpHeading(user), "Drawing");
        user.click(user.node("floating_ip.web_ip"));
        QCOMPARE(helpHeading(user), "Floating IP");
        user.click(user.node("router.edge"));
        QCOMPARE(helpHeading(user), "Router");
        user.showTab("Parameters");
        user.click("Parameter name");
        QCOMPARE(helpHeading(user), "Parameters");
    }

    void aClickOnALinkOpensItsPage()
    {
        ManualWindow manual(nullptr);
        manual.open("getting-started.md#next");
        QVERIFY(QTest::qWaitForWindowActive(&manual));
        auto *browser = manual.findChild<QTextBrowser *>();
        QVERIFY(browser->find("Checking in "));
        const QPoint point = browser->cursorRect().center() - QPoint(20, 0);
        QTest::mouseClick(manual.windowHandle(), Qt::LeftButton, {},
                          browser->viewport()->mapTo(&manual, point));
        QTRY_COMPARE(browser->source().fileName(), "ci.md");
    }

    void everyKindHasASection()
    {
        const QStringList anchors = anchorsIn(":/manual/docs/kinds.md");
        for (const Kind *kind : catalog::placeable())
            QVERIFY2(anchors.contains(anchorOfHeading(kind->title)), qPrintable(kind->title));
    }

    void everyLinkLeadsSomewhere()
    {
        static const QRegularExpression link(R"(\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\))");
        QStringList broken;
        int links = 0;
        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             pages.hasNext();) {
            const QFileInfo page(pages.next().replace(":/manual", HEARTH_SOURCE));
            for (const QRegularExpressionMatch &match :
                 link.globalMatch(*readTextFile(page.filePath()))) {
                const QString target = match.captured(1).isEmpty()
                    ? page.filePath()
                    : page.dir().filePath(match.captured(1));
                ++links;
                if (!QFileInfo::exists(target)
                    || (!match.captured(2).isEmpty()
                        && !anchorsIn(target).contains(match.captured(2))))
                    broken << page.fileName() + ": " + match.captured();
            }
        }
        QVERIFY(links > 100);
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }
};

static const Registration<ManualTest> manualTest;

#include "manualtest.moc"
