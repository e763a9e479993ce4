#include "core/model/designfile.h"
#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

using namespace hearth;
using namespace hearth::test;

class SafekeepingTest : public QObject
{
    Q_OBJECT

    static QDir recovery()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
            + "/hearth/recovery";
    }
    static qsizetype copies() { return recovery().entryList({"*.hearth"}).size(); }

    static bool hasVolume(const QString &path)
    {
        return !loadDesign(path)->design.resourcesOf(kinds::volume).isEmpty();
    }

    static void changeOnDisk(const QString &path)
    {
        QVERIFY(writeTextFile(path, writeDesign(changed(example(), "server.web.flavor: theirs"))));
    }

    /// Has another process add a volume to the file's design, and kills that.
    static void editAndKill(const QString &path, const QString &text = writeDesign(example()))
    {
        QVERIFY(writeTextFile(path, text));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HEARTH_VICTIM_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
        environment.insert("HEARTH_VICTIM_FILE", path);
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"safekeepingtest", "workUntilKilled"});
        QTRY_COMPARE_WITH_TIMEOUT(copies(), 1, 60'000);
        QCOMPARE(Driver().textIn("banner"), ""); // The copy of a living window is not offered.
        victim.kill();
        victim.waitForFinished();
    }

    QTemporaryDir m_folder;
    const QString m_file = m_folder.filePath("shop.hearth");

private Q_SLOTS:
    void init() { recovery().removeRecursively(); }

    /// In the process that editAndKill() starts, it then waits for its end.
    void workUntilKilled()
    {
        const bool isVictim = qEnvironmentVariableIsSet("HEARTH_VICTIM_FILE");
        if (isVictim)
            qputenv("XDG_DATA_HOME", qgetenv("HEARTH_VICTIM_DATA"));
        Driver user(example());
        if (isVictim)
            user.window().open(qEnvironmentVariable("HEARTH_VICTIM_FILE"));
        user.click(user.paletteItem("Volume"));
        QTRY_COMPARE(copies(), 1);
        QTest::qWait(isVictim ? 120'000 : 0);
        user.press(Qt::CTRL | Qt::Key_S);
        QTRY_COMPARE(copies(), 0);
    }

    void killedWorkIsRecovered()
    {
        editAndKill(m_file);
        {
            Driver user;
            user.click("Later");
            QTRY_COMPARE(user.textIn("banner"), "");
        }
        Driver user;
        QVERIFY(user.textIn("banner").contains(m_file));
        user.click("Recover");
        QTRY_VERIFY(user.window().isWindowModified());
        QCOMPARE(copies(), 1);
        QVERIFY(!hasVolume(m_file));
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(hasVolume(m_file));
        QTRY_COMPARE(copies(), 0);
    }

    void killedWorkOnASourceIsRecovered()
    {
        const QString path = m_folder.filePath("site.yaml");
        const QString text = "# Ours.\nheat_template_version: rocky\nresources:\n"
                             "  n: {type: OS::Neutron::Net} # Inside.\n";
        editAndKill(path, text);
        Driver user;
        user.click("Recover");
        QTRY_VERIFY(user.window().isWindowModified());
        QCOMPARE(*readTextFile(path), text);
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(readTextFile(path)->startsWith(text) && readTextFile(path)->contains("Volume"));
    }

    void recoveredWorkKnowsThatItsFileHasMovedOn()
    {
        editAndKill(m_file);
        changeOnDisk(m_file);
        Driver user;
        user.click("Recover");
        QTRY_VERIFY(user.textIn("banner").contains("changed on disk"));
    }

    void discardingAsks()
    {
        editAndKill(m_file);
        Driver user;
        for (const QString answer : {"Cancel", "Discard"}) {
            QCOMPARE(copies(), 1);
            user.willAnswer(answer);
            user.click("Discard…");
            QTRY_VERIFY(user.allDialogsCame());
        }
        QTRY_COMPARE(copies(), 0);
    }

    void aCopyThatCannotBeMadeIsSaid()
    {
        QVERIFY(QDir().mkpath(QFileInfo(recovery().path()).path()));
        QVERIFY(writeTextFile(recovery().path(), "in the way"));
        const auto clear = qScopeGuard([] { QFile::remove(recovery().path()); });
        Driver user(example());
        user.click(user.paletteItem("Volume"));
        QTRY_VERIFY(user.textIn("banner").contains("would not survive"));
    }

    void aChangeOnDiskIsNeverOverwrittenUnasked()
    {
        Driver user(example());
        const QString path = user.path("design.hearth");
        user.click(user.paletteItem("Volume"));
        changeOnDisk(path);
        user.willAnswer("Cancel");
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(user.lastDialogText().contains("changed on disk") && !hasVolume(path));

        user.willAnswer("Overwrite");
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(hasVolume(path));
        QCOMPARE(user.textIn("banner"), "");
    }

    void reloadingCanBeUndone()
    {
        Driver user(example());
        user.click(user.paletteItem("Volume"));
        const Design mine = user.design();
        changeOnDisk(user.path("design.hearth"));
        QTRY_VERIFY(user.textIn("banner").contains("changed on disk"));
        user.click("Reload");
        QTRY_COMPARE(valueAt(user.design(), "server.web.flavor"), "theirs");
        QVERIFY(!user.window().isWindowModified());
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.design(), mine);
    }

    void aConflictOnDiskIsNamed()
    {
        Driver user(example());
        QVERIFY(writeTextFile(user.path("design.hearth"),
                              "hearth: 3\n<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> x\n"));
        QTRY_VERIFY(user.textIn("banner").contains("changed on disk"));
        user.willAnswer("Close");
        user.click("Reload");
        QTRY_VERIFY(user.lastDialogText().contains(
            ":2: error: This line is a leftover marker from a merge"));
        QCOMPARE(user.design(), example());
    }

    void aRemovedFileLeavesTheDesignUnsaved()
    {
        Driver user(example());
        QVERIFY(QFile::remove(user.path("design.hearth")));
        QTRY_VERIFY(user.window().isWindowModified());
        user.click("Save it again");
        QTRY_VERIFY(QFile::exists(user.path("design.hearth")));
    }

    void aDesignWithErrorsIsSaved()
    {
        Driver user(example());
        user.click(user.node("subnet.web"));
        user.fill("Address range", "not a range");
        user.awaitWorkers();
        QVERIFY(count(user.window().checker().latest().diagnostics, Severity::Error) > 0);
        user.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(loadDesign(user.path("design.hearth"))->design, user.design());
    }

    void anOutsideFileIsAnnouncedBeforeExporting()
    {
        Driver user;
        QVERIFY(QDir().mkdir(user.path("in")) && writeTextFile(user.path("private.txt"), "x"));
        QVERIFY(writeTextFile(user.path("in/main.tf"),
                              "output \"a\" { value = file(\"../private.txt\") }\n"
                              "output \"b\" { value = file(\"~/notes\") }\n"));
        user.window().open(user.path("in"));
        user.willAnswer("Cancel");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QVERIFY(user.lastDialogText().contains("../private.txt"));
        QVERIFY(user.lastDialogText().contains("~/notes"));
    }
};

static const Registration<SafekeepingTest> safekeepingTest;

#include "safekeepingtest.moc"
