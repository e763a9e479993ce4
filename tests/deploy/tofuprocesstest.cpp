#include "tests/deploy/fakecloud.h"
#include "tests/deploy/helpers.h"

using namespace hearth;
using namespace hearth::deploy;
using namespace hearth::test;

/// Runs the engine with a script in place of OpenTofu.
class TofuProcessTest : public QObject
{
    Q_OBJECT

    const QByteArray m_path = qgetenv("PATH");
    std::optional<QTemporaryDir> m_folder;
    std::optional<FakeCloud> m_fake;
    PreparedRequest m_request;

    void install(const QByteArray &apply)
    {
        const QString path = writeBytes(
            m_folder->filePath("bin/tofu"),
            "#!/bin/sh\n"
            "echo \"$@\" >> ../arguments\n"
            "env | grep -E '^(OS|TF)_' > ../environment\n"
            "say() { printf '{\"type\": \"apply_start\", \"@message\": \"a: %s\"}\\n' \"$1\"; }\n"
            "case $1 in\n"
            "plan) ! grep -q broken main.tf && touch hearth.tfplan ;;\n"
            "show) echo '{\"output_changes\": {\"a\": {\"actions\": [\"create\"]}}}' ;;\n"
            "apply) "
                + apply
                + " ;;\n"
                  "esac\n");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    static Export hclFile(const QString &text)
    {
        Export files = oneFile("main.tf", text);
        files.format = FormatId("hcl");
        return files;
    }

    QString read(const QString &name) const
    {
        const Result<QString> text = readTextFile(m_folder->filePath(name));
        return text ? *text : QString();
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        m_fake.emplace();
        m_request = {{m_fake->cloud(), Tool::Tofu, "demo", {}, m_folder->filePath("state")},
                     hclFile("# first\n")};
        qputenv("no_proxy", "127.0.0.1");
        qputenv("PATH", m_folder->filePath("bin:").toUtf8() + m_path);
        install("touch terraform.tfstate");
    }

    void missingProgram()
    {
        qputenv("PATH", m_folder->path().toUtf8());
        Monitor monitor;
        VERIFY_OUTCOME(carryOut(m_request, monitor), "missing-program: .*tofu.*Install");
    }

    void secretsTravelInTheEnvironment()
    {
        for (const char *name : {"OS_CLOUD", "OS_TOKEN", "OS_PROJECT_ID", "TF_LOG", "TF_VAR_a"})
            qputenv(name, "stray");
        Monitor monitor;
        VERIFY_OUTCOME(carryOut(m_request, monitor), "ok");
        QVERIFY(read("arguments").contains("apply")
                && !read("arguments").contains(FakeCloud::password));
        QVERIFY(read("environment").contains(QString("OS_PASSWORD=") + FakeCloud::password));
        QVERIFY(!read("environment").contains("stray"));
        QCOMPARE(QFile::permissions(m_folder->filePath("state/terraform.tfstate")) & 0x77, 0);
        QVERIFY(!QFile::exists(m_folder->filePath("state/hearth.tfplan")));
    }

    void failureHidesThePassword()
    {
        install("echo \"no luck with $OS_PASSWORD\" >&2; exit 1");
        Monitor monitor;
        VERIFY_OUTCOME(carryOut(m_request, monitor), "deployment-failed: .*no luck with \\*{3}");
    }

    void cancelInterruptsOnceAndWaits_data()
    {
        QTest::addColumn<QByteArray>("status");
        QTest::addColumn<QString>("expected");
        QTest::newRow("in time") << QByteArray("1") << "cancelled: .*in the state";
        QTest::newRow("too late") << QByteArray("0") << "ok";
    }

    void cancelInterruptsOnceAndWaits()
    {
        QFETCH(QByteArray, status);
        QFETCH(QString, expected);
        install("trap 'echo interrupt >> ../log' INT; say working\n"
                "for i in $(seq 300); do [ -e ../log ] || sleep 0.1; done\n"
                "for i in 1 2 3 4 5; do say working; sleep 0.1; done\n"
                "echo saved >> ../log; exit "
                + status);
        Monitor monitor([&](const Event &event) {
            if (event.text == "working")
                monitor.cancel();
        });
        VERIFY_OUTCOME(carryOut(m_request, monitor), expected);
        QCOMPARE(read("log"), "interrupt\nsaved\n");
        QVERIFY(!QFile::exists(m_folder->filePath("state/hearth.tfplan")));
    }

    void folderServesOneProject()
    {
        Monitor monitor;
        VERIFY_OUTCOME(carryOut(m_request, monitor), "ok");
        const QString before = read("arguments");
        m_fake->add({"POST /v3/auth/tokens", 201, m_fake->login({"compute"}, "p2")});
        for (const auto plan : {&Engine::plan, &Engine::planDestroy, &Engine::planRepair})
            VERIFY_OUTCOME(carryOut(m_request, monitor, plan), "foreign-state: .*project p1");
        QCOMPARE(read("arguments"), before);
    }

    void folderServesOneEngine()
    {
        Monitor monitor;
        const auto first = *Engine::open(m_request, monitor);
        VERIFY_OUTCOME(first->plan(), "ok");
        VERIFY_OUTCOME(carryOut(m_request, monitor), "deployment-busy");
        QVERIFY(QFile::exists(m_folder->filePath("state/hearth.tfplan")));
    }

    void failedPlanDoesNotBlockDestroy()
    {
        Monitor monitor;
        VERIFY_OUTCOME(carryOut(m_request, monitor), "ok");
        m_request.files = hclFile("# broken\n");
        VERIFY_OUTCOME(carryOut(m_request, monitor), "deployment-failed");
        VERIFY_OUTCOME(carryOut(m_request, monitor, &Engine::planDestroy), "ok");
        VERIFY_OUTCOME(carryOut(m_request, monitor, &Engine::planRepair), "not-deployed");
    }

    void repairGoesBackToWhatWasApplied()
    {
        Monitor monitor;
        VERIFY_OUTCOME(carryOut(m_request, monitor), "ok");
        m_request.files = hclFile("# second\n");
        const auto engine = *Engine::open(m_request, monitor);
        VERIFY_OUTCOME(engine->plan(), "ok");
        VERIFY_OUTCOME(engine->planRepair(), "ok");
        QCOMPARE(read("state/main.tf"), "# first\n");
        VERIFY_OUTCOME(engine->plan(), "ok");
        VERIFY_OUTCOME(engine->apply(), "ok");
        VERIFY_OUTCOME(engine->planRepair(), "ok");
        QCOMPARE(read("state/main.tf"), "# second\n");
    }
};

static const Registration<TofuProcessTest> tofuProcessTest;

#include "tofuprocesstest.moc"
