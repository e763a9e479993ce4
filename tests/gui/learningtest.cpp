#include "core/text/filewriting.h"
#include "gui/theme.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QStandardPaths>
#include <QTextBlock>
#include <QToolTip>

using namespace hearth;
using namespace hearth::test;

class LearningTest : public QObject
{
    Q_OBJECT

    static QString stateOf(Driver &user, const QString &address)
    {
        return user.stateOf(address).highlight.value_or(Highlight{}).text;
    }

    static QPoint placeOf(Driver &user, const QString &pane, const QString &word)
    {
        auto *code = user.widget<QPlainTextEdit>(pane);
        QTextCursor cursor(code->document());
        cursor.setPosition(int(code->toPlainText().indexOf(word)) + 2);
        code->setTextCursor(cursor);
        return user.pointOf(code->viewport(), code->cursorRect(cursor).center());
    }

private Q_SLOTS:
    void theFirstLessonIsPlayedThroughAndKept()
    {
        {
            Driver user;
            user.click("A first server");
            QVERIFY(user.textIn("lessonPanel").contains("1. Add a subnet"));
            QVERIFY(!user.textIn("lessonPanel").contains("search field"));
            user.click("Hint");
            QVERIFY(user.textIn("lessonPanel").contains("search field"));

            const auto goOn = [&](const QString &lesson, const QString &button) {
                QTRY_VERIFY(user.textIn("lessonPanel").contains(lesson));
                user.click(button);
            };
            user.click(user.paletteItem("Subnet"));
            goOn("like a cable", "Next step");
            user.click(user.paletteItem("Server"));
            goOn("network card", "Next step");
            user.fill("Flavor", "m1.tiny");
            user.fill("Image", "debian-12");
            goOn("how much memory", "Next step");
            user.fill("Key pair", "mykey");
            goOn("only once", "Finish");
            QVERIFY(user.textIn("lessonPanel").contains("All done"));

            // Nothing is asked, since nothing is lost.
            user.click("Next lesson");
            QVERIFY(user.textIn("lessonPanel").contains("1. Add a router"));
        }
        Driver user;
        QVERIFY(user.widget<QPushButton>("A first server")->text().endsWith("done"));
        user.click("A first server");
        QVERIFY(user.textIn("lessonPanel").contains("All done"));
        user.click("Start again");
        QVERIFY(user.design().resources.isEmpty());
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.design().resourcesOf(kinds::server).size(), 1);
    }

    void savingLeavesALessonsBaselineAlone()
    {
        Driver user;
        user.click("What an update destroys");
        user.click(user.node("server.app"));
        user.fill("Flavor", "m1.small");
        user.willEnterPath(user.path("mine.hearth"));
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(QFile::exists(user.path("mine.hearth")));
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QTRY_VERIFY(user.textIn("changesPanel").contains("1 to resize"));
    }

    void workThatCannotBeReadIsSetAside()
    {
        const QDir kept(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                        + "/hearth/lessons");
        {
            Driver user;
            user.click("A broken design");
            user.click("Leave the lesson");
        }
        for (const QString &name : kept.entryList(QDir::Files))
            QVERIFY(writeTextFile(kept.filePath(name), "hearth: 99\n"));
        Driver user;
        user.willAnswer("Close");
        user.click("A broken design");
        QVERIFY(user.lastDialogText().contains("cannot be read"));
        QVERIFY(user.textIn("lessonPanel").contains("the two subnets"));
        QCOMPARE(kept.entryList({"*.hearth.*"}).size(), 1);
    }

    void aTeachersLessonShowsNoMarkupAndNoPicture()
    {
        Driver user;
        QVERIFY(writeTextFile(user.path("own.lesson"),
                              "lesson: 1\ntitle: Own\ntext: '<h1>big</h1> ![x](a.png)'\n"
                              "steps: [{title: S, checks: [{say: A disk, has: volume}]}]\n"));
        user.willEnterPath(user.path("own.lesson"));
        user.press(Qt::ALT | Qt::Key_R);
        user.choose("Open a Lesson…");
        QTRY_VERIFY(user.textIn("lessonPanel").contains("&lt;h1&gt;big"));
        QVERIFY(!user.textIn("lessonPanel").contains("<img"));
    }

    void aWalkThroughPlaysStepsAndFails()
    {
        Driver user(example());
        user.click("Walk-Through");
        QTRY_VERIFY(user.textIn("walkPanel").contains("Heat takes"));
        QVERIFY(user.textIn("walkPanel").contains("SIMULATION"));
        user.click("Next wave");
        QCOMPARE(stateOf(user, "network.private"), "create");
        QCOMPARE(stateOf(user, "server.web"), "");
        user.click("Play");
        QTRY_COMPARE(stateOf(user, "subnet.web"), "created");
        user.click("Pause");

        user.click(user.node("server.web"));
        QVERIFY(user.textIn("walkPanel").contains("when it first boots. Neither"));
        user.click(user.node("subnet.web"));
        auto *fails = user.widget<QCheckBox>("Make this step fail");
        user.click(user.pointOf(fails, QPoint(8, fails->height() / 2)));
        QCOMPARE(stateOf(user, "subnet.web"), "fails");
        QCOMPARE(stateOf(user, "server.web"), "blocked");
        QVERIFY(user.textIn("walkPanel").contains("CREATE_FAILED"));
        user.click("Next wave");
        QCOMPARE(stateOf(user, "network.private"), "rolled back");

        user.click("Simulated tool");
        user.choose("OpenTofu");
        QTRY_VERIFY(user.textIn("walkPanel").contains("Its state holds"));
        QCOMPARE(stateOf(user, "network.private"), "created");

        auto *slider = user.widget<QSlider>("Wave");
        const int middle = slider->height() / 2;
        user.drag(user.pointOf(slider, QPoint(slider->width() - 8, middle)),
                  user.pointOf(slider, QPoint(0, middle)));
        QCOMPARE(slider->value(), 0);
        user.click("Walk-Through");
        QVERIFY(!user.stateOf("server.web").dimmed);
    }

    void bothLanguagesFollowTheCanvasAndLeadBackToIt()
    {
        Driver user(example());
        user.awaitWorkers();
        user.click("Side by Side");
        user.click(user.node("server.web"));
        for (const char *pane : {"Exported HOT", "Exported HCL"}) {
            const auto marks = user.widget<QPlainTextEdit>(pane)->extraSelections();
            QVERIFY(std::ranges::any_of(marks, [](const auto &mark) {
                return mark.cursor.selectedText().contains("m1.small");
            }));
        }

        user.fill("Flavor", "m1.large");
        QTRY_COMPARE(user.textIn("sideBySide").count("+1 −1"), 2);
        user.click(placeOf(user, "Exported HOT", "OS::Neutron::Router\n"));
        QCOMPARE(user.selection(), "router.edge");
        QVERIFY(user.widget<QPlainTextEdit>("Exported HCL")->toPlainText().contains("router_v2"));

        QTest::mouseMove(user.window().windowHandle(),
                         placeOf(user, "Exported HOT", "external_gateway_info"));
        QTRY_VERIFY(QToolTip::text().contains("In HCL: external_network_id"));
    }

    void presentingLeavesTheCanvasInLargeType()
    {
        Driver user(example());
        const int small = theme::codeFont().pixelSize();
        user.press(Qt::Key_F11);
        QTRY_COMPARE(user.canvas().width(), user.window().width());
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        QVERIFY(user.widget("Exported HOT")->font().pixelSize() > small);
        user.press(Qt::Key_F11);
        QTRY_VERIFY(user.canvas().width() < user.window().width());
        QCOMPARE(user.widget("Exported HOT")->font().pixelSize(), small);
    }
};

static const Registration<LearningTest> learningTest;

#include "learningtest.moc"
