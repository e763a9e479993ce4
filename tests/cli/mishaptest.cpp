#include "core/model/designfile.h"
#include "exporters/documents/documents.h"
#include "exporters/format.h"
#include "tests/cli/shell.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace hearth;
using namespace hearth::test;

/// Full disks, kills, merges and strangers.
class MishapTest : public QObject, Shell
{
    Q_OBJECT

    /// Without what a killed program has left half written.
    QMap<QString, QString> filesIn(const QString &folder) const
    {
        QMap<QString, QString> files;
        for (QDirIterator each(path(folder), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString name = QDir(path(folder)).relativeFilePath(each.next());
            files.insert(name, get(folder + '/' + name));
        }
        return files;
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const QString name : {"web", "three-tier"})
            put(name + ".hearth", writeDesign(example(name)));
    }

    /// A write past a limit on the size of files kills the program or, if that signal is ignored,
    /// fails as on a full disk. The limits stop it in different files.
    void oldFilesStayWhole_data()
    {
        QTest::addColumn<QString>("limit");
        QTest::addColumn<int>("status");
        for (const int blocks : {0, 1, 3}) {
            const QString limit = QString("ulimit -c 0; ulimit -f %1").arg(blocks);
            QTest::addRow("the disk is full after %d blocks", blocks)
                << "trap '' XFSZ; " + limit << 1;
            QTest::addRow("it is killed after %d blocks", blocks) << limit << -1;
        }
    }

    void oldFilesStayWhole()
    {
        QFETCH(QString, limit);
        QCOMPARE(run("export web.hearth --to hcl -o out").status, 0);
        QCOMPARE(run("import out -o saved/../saved.hearth", "mkdir -p saved").status, 0);
        const auto exported = filesIn("out");
        const QString saved = get("saved.hearth");

        QTEST(run("export three-tier.hearth --to hcl -o out", limit).status, "status");
        QCOMPARE(filesIn("out"), exported);
        QTEST(run("import out -o saved.hearth", limit).status, "status");
        QCOMPARE(get("saved.hearth"), saved);

        QCOMPARE(run("export three-tier.hearth --to hcl -o out").status, 0);
        QVERIFY(!QFile::exists(path("out/.hearth-staging")));
    }

    void aReadOnlyFolderIsLeftAlone()
    {
        QCOMPARE(run("export web.hearth --to hot -o locked").status, 0);
        const auto before = filesIn("locked");
        // Root ignores permissions, unless it gives that right up.
        const Outcome outcome = runProgram("sh",
                                           {"-c", R"(chmod a-w locked
            test -w locked && set -- setpriv --bounding-set -dac_override "$@"
            "$@" export three-tier.hearth --to hot -o locked
            status=$?; chmod u+w locked; exit $status)",
                                            "sh", HEARTH_PROGRAM});
        QVERIFY2(outcome.err.contains("[unwritable-file]"), qPrintable(outcome.err));
        QCOMPARE(filesIn("locked"), before);
    }

    void aMergeConflictIsNamed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("arguments");
        const QString both = "<<<<<<< HEAD\n%1\n=======\n%1\n>>>>>>> other\n";
        QTest::newRow("a design") << "c.hearth" << "hearth: 3\n" + both.arg("name: a")
                                  << "c.hearth";
        QTest::newRow("where it would pass for text")
            << "c.hearth" << "{hearth: 3, name: a\n>>>>>>> b\n}" << "c.hearth";
        QTest::newRow("a template")
            << "c.yaml" << "heat_template_version: rocky\n" + both.arg("description: a")
            << "c.yaml";
        QTest::newRow("HCL") << "c/main.tf" << "locals {\n" + both.arg("a = 1") + "}\n" << "c";
        QTest::newRow("JSON") << "j/main.tf.json" << "{\n" + both.arg("\"locals\": {}") + "}\n"
                              << "j";
        QTest::newRow("values") << "c.tfvars" << "\n" + both.arg("a = 1")
                                << "web.hearth -e c.tfvars";
    }

    void aMergeConflictIsNamed()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, arguments);
        put(file, text);
        const Outcome outcome = run("validate " + arguments);
        QVERIFY(outcome.status > 0);
        QVERIFY2(outcome.err.contains(
                     file + ":2: error: This line is a leftover marker from a merge conflict"),
                 qPrintable(outcome.err));
    }

    void noNameLeadsOutOfTheFolder()
    {
        for (const QString &text :
             {QString("../../"), QString("..\\"), path("deep/"), QString("=1|\n")}) {
            put("odd.hearth", writeDesign(withTextEverywhere(example("stages"), text)));
            for (const QString &format : formatNames + documentFormatNames) {
                QDir(path("deep")).removeRecursively();
                const Outcome outcome
                    = run("export odd.hearth --force -o deep/er/out --to " + format);
                QVERIFY2(outcome.status == 0, qPrintable(format + outcome.err));
                QCOMPARE(filesIn("deep").size(), filesIn("deep/er/out").size());
            }
        }
    }

    void aTerminalObeysNoText()
    {
        put("colours.hearth", writeDesign(withTextEverywhere(example(), "\x1b[31m")));
        const Outcome outcome = run("validate colours.hearth");
        QVERIFY(outcome.err.contains("[31m") && !outcome.err.contains('\x1b'));
    }

    void aStrangersDesignRunsNothing()
    {
        put("stranger/main.tf", R"(resource "terraform_data" "a" {
              input = file("/etc/hostname")
              provisioner "local-exec" { command = "touch ran" }
            })");
        const Outcome exported = run("export stranger --to hcl -o theirs");
        QVERIFY2(exported.err.contains(
                     "main.tf:1: warning: Deploying reads the local file /etc/hostname"),
                 qPrintable(exported.err));
#ifdef HEARTH_CAN_DEPLOY
        // Past the question it would try to log in, where nothing listens.
        const QString cloud
            = "export OS_AUTH_URL=http://127.0.0.1:1 OS_USERNAME=u OS_PASSWORD=p OS_PROJECT_NAME=p";
        const QString deploy = "deploy stranger --tool tofu --yes --state state";
        const Outcome refused = run(deploy, cloud);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains(
                     "error: A provisioner of terraform_data.a would run \"touch ran\""),
                 qPrintable(refused.err));
        QVERIFY(!QFile::exists(path("state")));
        QVERIFY(run(deploy + " --trust", cloud).err.contains("warning: A provisioner"));
#endif
    }
};

static const Registration<MishapTest> mishapTest;

#include "mishaptest.moc"
