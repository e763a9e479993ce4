#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "exporters/grades.h"
#include "gui/panels/codetext.h"
#include "gui/panels/problemlist.h"
#include "importers/lessonsource.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

using namespace hearth;
using namespace hearth::test;

/// Lessons taken as their texts say, in a window that fits a screen of 1366×768.
class LessonWalksTest : public QObject
{
    Q_OBJECT

    static QString workFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
            + "/hearth/lessons";
    }

    static void begin(Driver &user, const QString &title)
    {
        user.window().resize(1366, 740);
        user.click(title);
        user.command("Reset the Panels");
        user.awaitWorkers();
    }

    /// Waits until the lesson's panel shows those words.
    static bool shows(Driver &user, const QString &words)
    {
        if (QTest::qWaitFor([&] { return user.textIn("lessonPanel").contains(words); }, 30'000))
            return true;
        qWarning().noquote() << user.textIn("lessonPanel").remove(QRegularExpression("<[^>]*>"));
        return false;
    }

    static CodeText &code(Driver &user) { return *user.widget<CodeText>("Code"); }

    /// Puts the cursor just after those words.
    static void clickInCode(Driver &user, const QString &words)
    {
        QTextCursor cursor(code(user).document());
        cursor.setPosition(int(code(user).text().indexOf(words) + words.size()));
        code(user).bringIntoView(cursor.blockNumber());
        user.click(user.pointOf(code(user).viewport(), code(user).cursorRect(cursor).center()));
    }

private Q_SLOTS:
    void init()
    {
        QDir(workFolder()).removeRecursively();
        QSettings().clear();
    }

    void aSecondRouterDoesNotTickTheStepAndIsExplained()
    {
        Driver user;
        begin(user, "A broken design");
        user.showTab("Problems");
        auto *problems = user.widget<ProblemList>("Problems");
        const QModelIndex row = problems->model()->index(2, 0);
        problems->scrollTo(row);
        user.click(user.pointOf(problems->viewport(), problems->fixButton(row).center()));
        QCOMPARE(user.design().resourcesOf(kinds::router).size(), 2);
        user.click("Step 3");
        QVERIFY(shows(user, "The subnet lan is wired only to the router"));
        QVERIFY(shows(user, "If you have added a second router, delete it"));
        QCOMPARE(user.widget<QAbstractButton>("Step 3")->text(), "3");
    }

    void editingATemplate()
    {
        const QString original = *readTextFile(":/lessons/wiki.yaml");
        Driver user;
        begin(user, "Editing a template");
        QCOMPARE(code(user).text(), original);
        QVERIFY(shows(user, "The server wiki has “Flavor” set to m1.tiny."));
        user.click(user.node("server.wiki"));
        user.fill("Flavor", "m1.small\n");
        QVERIFY(shows(user, "One value has changed"));
        QCOMPARE(code(user).text(), QString(original).replace("m1.tiny", "m1.small"));

        user.click("Next step");
        user.click(user.node("volume.pages"));
        clickInCode(user, "size: 5");
        user.press(Qt::Key_Backspace);
        user.type("20");
        QVERIFY(shows(user, "changed as you typed"));

        user.click("Next step");
        user.click(user.node("security_group.web"));
        user.click("Add a rule");
        user.choose("HTTPS");
        QVERIFY(shows(user, "added the rule"));

        user.click("Next step");
        user.click(user.node("server.wiki"));
        user.click("Make Image a parameter");
        user.choose("New Parameter");
        QVERIFY(shows(user, "is the old image"));
        user.click("Diff");
        QVERIFY(code(user).text().contains("-      size: 5\n+      size: 20\n"));
        user.click("Finish");
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(readTextFile(user.window().document().origin().path)->contains("size: 20"));

        // What is handed in passes under any name.
        user.willEnterPath(user.path("dana"));
        user.click("Save to hand in…");
        QVERIFY(QFile::rename(user.path("dana/wiki.yaml"), user.path("dana.yaml")));
        const Import work = importSource(user.path("dana.yaml")).orThrow();
        QCOMPARE(marksOf(openLesson("existing-template").orThrow(), work.design,
                         textsForChecks(work.source, work.source.texts))
                     .passed(),
                 4);

        user.press(Qt::Key_Shift); // Gives the window the focus again after the dialog.
        user.click("Next lesson");
        QVERIFY(shows(user, "Remove what only Heat has"));
        user.command("Editing a template");
        QVERIFY(shows(user, "All done"));
        user.click("Start again");
        QCOMPARE(user.window().document().texts().first().text, original);
        QVERIFY(shows(user, "set to m1.tiny"));
    }

    void movingFromHeatToOpenTofu()
    {
        Driver user;
        begin(user, "From Heat to OpenTofu");
        user.showTab("To HCL");
        QTRY_COMPARE(user.widget<ProblemList>("Conversion")->model()->rowCount(), 2);
        QVERIFY(shows(user, "OS::Heat::WaitConditionHandle"));
        for (const char *address : {"native.ready", "native.pause"}) {
            user.click(user.node(address));
            user.press(Qt::Key_Delete);
        }
        QVERIFY(shows(user, "would create a second copy"));

        user.click("Next step");
        user.click(user.node("server.app"));
        user.press(Qt::Key_W);
        user.type("backup\n");
        QVERIFY(shows(user, "before the move"));
        user.showTab("Changes");
        QTRY_VERIFY(user.textIn("changesPanel").contains("OpenTofu: 2 to replace"));
        QVERIFY(user.textIn("changesPanel").contains("1 to detach"));

        user.click("Next step");
        user.click(user.node("volume.tickets"));
        user.click("Advanced");
        user.click("Keep on delete");
        QVERIFY(shows(user, "need not do this"));
        QVERIFY(code(user).text().contains("deletion_policy: Retain"));

        user.click("Next step");
        user.showTab("Outputs");
        user.click("Add an output");
        user.fill("Value", "${server.app.address}\n");
        QVERIFY(shows(user, "The template is ready"));
        user.click("Finish");
        QVERIFY(shows(user, "hearth takeover tracker"));
    }

    void aTemplateThatNoLongerOpensIsSetAside()
    {
        Driver user;
        begin(user, "Editing a template");
        const QString copy = user.window().document().origin().path;
        user.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(writeTextFile(copy, "resources: [\n"));
        user.willAnswer("Close");
        user.command("Editing a template");
        QVERIFY(user.lastDialogText().contains("cannot be read"));
        QVERIFY(shows(user, "set to m1.tiny"));
        QCOMPARE(QDir(workFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 2);
    }
};

static const Registration<LessonWalksTest> lessonWalksTest;

#include "lessonwalkstest.moc"
