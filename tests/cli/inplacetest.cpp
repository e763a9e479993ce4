#include "core/text/textdiff.h"
#include "tests/cli/shell.h"
#include "tests/editing/workingcopy.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QStandardPaths>

#include <filesystem>

using namespace hearth;
using namespace hearth::test;

/// The commands that work on a source's own files, and on its repository.
class InPlaceTest : public QObject, Shell
{
    Q_OBJECT

    const QString m_template = R"(heat_template_version: 2015-04-30
resources:
  # The front end.
  web:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: {get_param: missing} # small
      networks: [{network: private}]
  ip: {type: OS::Nova::FloatingIP, properties: {pool: public}}
)";

    bool git(const QString &arguments) const
    {
        return runProgram(QStandardPaths::findExecutable("git"),
                          QProcess::splitCommand("-C repo -c user.name=test "
                                                 "-c user.email=test@example.org "
                                                 + arguments))
                   .status
            == 0;
    }

    bool commitAll() const { return git("init") && git("add -A") && git("commit -m all"); }

private Q_SLOTS:
    void initTestCase() { REQUIRE_TOOL(!QStandardPaths::findExecutable("git").isEmpty(), "git"); }

    void init()
    {
        for (const char *folder : {"repo", "out"})
            QDir(path(folder)).removeRecursively();
        std::filesystem::copy(QDir(HEARTH_SOURCE "/tests/cli/cases/editing").filesystemPath(),
                              QDir(path("repo")).filesystemPath(),
                              std::filesystem::copy_options::recursive);
        put("repo/site.yaml", m_template);
        put("repo/site.hearth",
            "# Ours.\nhearth: 3\nresources:\n- {name: v, kind: volume, properties: {size: 1}} # "
            "v\n");
    }

    void setChangesOneLine_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("line");
        const auto row = [](const char *arguments, const char *file, const char *line) {
            QTest::newRow(arguments) << arguments << file << line;
        };
        row("site.yaml web flavor m1.large", "site.yaml", "      flavor: m1.large # small");
        row("site.yaml web flavor 42", "site.yaml", "      flavor: \"42\" # small");
        row("site.yaml web networks[0].network lan", "site.yaml",
            "      networks: [{network: lan}]");
        row("site.yaml web key_name ours", "site.yaml", "      key_name: ours");
        row("site.yaml web security_groups ours", "site.yaml", "      security_groups: [ours]");
        row("site.yaml web networks[1].network b", "site.yaml",
            "      networks: [{network: private}, {network: b}]");
        row("team-repository openstack_compute_instance_v2.jump name web(1)",
            "team-repository/main.tf", "  name            = \"web(1)\"");
        row("team-repository random_id.cluster byte_length 8.0", "team-repository/main.tf",
            "  byte_length = 8.0");
        row("site.hearth v size 2", "site.hearth",
            "- {name: v, kind: volume, properties: {size: 2}} # v");
        row("team-repository openstack_compute_instance_v2.jump flavor_name m1.large",
            "team-repository/main.tf", "  flavor_name     = \"m1.large\" # enough for sshd");
        row("team-repository openstack_compute_instance_v2.jump flavor_name var.env",
            "team-repository/main.tf", "  flavor_name     = var.env # enough for sshd");
        row("team-repository module.app.openstack_blockstorage_volume_v3.data size 3",
            "team-repository/modules/app_server/main.tf", "  size  = 3");
        row("team-repository var.env default dev", "team-repository/variables.tf",
            "  default     = \"dev\"");
    }

    void setChangesOneLine()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, file);
        QFETCH(const QString, line);
        const QString before = get("repo/" + file);
        const Outcome shown = run("set " + arguments + " --diff", "cd repo");
        QCOMPARE(get("repo/" + file), before);
        const Outcome done = run("set " + arguments, "cd repo");
        QVERIFY2(done.status == 0, qPrintable(done.err));
        const QString changes = changedLines(before, get("repo/" + file));
        QVERIFY2(changes.endsWith('+' + line + '\n') && changes.count('\n') <= 2,
                 qPrintable(changes));
        QCOMPARE(shown.out, unifiedDiff(file, before, get("repo/" + file)));
    }

    void setRefusesASlipOfTheHand()
    {
        for (const auto &[words, hint] :
             {std::pair("wbe flavor x", "web"), std::pair("web flavour x", "flavor")}) {
            const Outcome outcome = run(QString("set repo/site.yaml ") + words);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(QString("“%1”").arg(hint)), qPrintable(outcome.err));
        }
        QCOMPARE(get("repo/site.yaml"), m_template);
        for (const QString words :
             {"openstack_compute_instance_v2.jump flavour x",
              "openstack_compute_instance_v2.jump name each.key", "var.env default var.servers"})
            QVERIFY2(run("set repo/team-repository " + words).status > 0, qPrintable(words));
    }

    void setWritesABlockWhereTheProviderWantsOne()
    {
        const QString jump = "set repo/team-repository openstack_compute_instance_v2.jump ";
        QCOMPARE(run(jump + "scheduler_hints.group g").status, 0);
        QCOMPARE(run(jump + R"(metadata["""x.y"""] z)").status, 0);
        const QString text = get("repo/team-repository/main.tf").simplified();
        QVERIFY2(text.contains("scheduler_hints { group = \"g\" }")
                     && text.contains("metadata = { \"x.y\" = \"z\" }"),
                 qPrintable(text));
    }

    void anExportHasTheFilesThatTheCodeNamesAndKeepsThemPrivate()
    {
        put("repo/keys/main.tf", R"(variable "role" { default = "a" }
            output "key" { value = file("key") }
            output "role" { value = file("${path.module}/roles/${var.role}.sh") }
        )");
        for (const QString name : {"key", "roles/a.sh", "roles/b.sh", "notes"})
            put("repo/keys/" + name, "text");
        put("repo/.gitignore", "key\n");
        QVERIFY(commitAll());
        const Outcome outcome = run("export repo/keys --to hcl -o out -p role=b");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(QFile::exists(path("out/roles/b.sh")) && !QFile::exists(path("out/notes")));
        QVERIFY(get("out/.gitignore").endsWith("\n/key\n"));
        QVERIFY(!QFile::permissions(path("out/key")).testFlag(QFile::ReadGroup));
    }

    void aLinkedOrANewFolderIsComparedRightly()
    {
        put("repo/envs/a/main.tf", "module \"m\" { source = \"../../two-files\" }\n");
        put("repo/.gitignore", "*.tfvars\n");
        QVERIFY(commitAll());
        QVERIFY(QFile::link(path("repo/envs/a"), path("link")));
        QCOMPARE(run("changes --fail-on any --since HEAD link").status, 0);
        put("repo/envs/b/main.tf", get("repo/envs/a/main.tf"));
        put("repo/envs/b/terraform.tfvars", "");
        QVERIFY(run("changes --since HEAD repo/envs/b").out.contains("1 to create"));
    }

    void anExportToTheSameFormatIsTheSource_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QString &folder : QDir(HEARTH_SOURCE "/tests/cli/cases/editing")
                                         .entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(folder)) << "repo/" + folder;
    }

    void anExportToTheSameFormatIsTheSource()
    {
        QFETCH(const QString, folder);
        const Outcome outcome = run("export --to hcl -o out " + folder);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const QStringList names = QDir(path(folder)).entryList({"*.tf"});
        QCOMPARE(QDir(path("out")).entryList({"*.tf"}), names);
        for (const QString &name : names)
            QCOMPARE(get("out/" + name), get(folder + '/' + name));
    }

    void aSourceIsUpgradedOnlyOnRequest()
    {
        QCOMPARE(run("set repo/site.yaml web flavor tiny").status, 0);
        QCOMPARE(run("export repo/site.yaml --to hot -o out").status, 0);
        QCOMPARE(get("out/main.yaml"), get("repo/site.yaml"));
        QCOMPARE(run("export repo/site.yaml --to hot -o out --upgrade").status, 0);
        QCOMPARE(
            changedLines(get("repo/site.yaml"), get("out/main.yaml")),
            "-heat_template_version: 2015-04-30\n+heat_template_version: 2016-10-14\n"
            "-  ip: {type: OS::Nova::FloatingIP, properties: {pool: public}}\n"
            "+  ip: {type: OS::Neutron::FloatingIP, properties: {floating_network: public}}\n");
    }

    void changesSinceARevisionSpeakOfTheSourcesTool()
    {
        QVERIFY(commitAll());
        const QString input = " repo/team-repository";
        QCOMPARE(run("set" + input
                     + " module.app.openstack_blockstorage_volume_v3.data "
                       "availability_zone b")
                     .status,
                 0);
        const QJsonArray changes
            = run("changes --json --since HEAD" + input).json()["changes"].toArray();
        const QString address = "module.app[\"worker\"].openstack_blockstorage_volume_v3.data[0]";
        QVERIFY(std::ranges::any_of(changes, [&](const QJsonValue &each) {
            return each["address"] == address && each["effect"] == "replace";
        }));
        QVERIFY(std::ranges::all_of(changes,
                                    [](const QJsonValue &each) { return each["tool"] == "tofu"; }));
        const Outcome comment = run("changes --format markdown --since HEAD" + input);
        QVERIFY2(comment.out.contains('`' + address + '`') && !comment.out.contains("Heat"),
                 qPrintable(comment.out));
        QCOMPARE(run("changes --fail-on destructive --since HEAD" + input).status, 1);

        const Outcome unknown = run("changes --since nowhere" + input);
        QCOMPARE(unknown.status, 2);
        QVERIFY2(unknown.err.contains("unknown-revision"), qPrintable(unknown.err));
    }

    void aFileOfTheRepositoryIsNotOutside()
    {
        put("repo/scripts/boot.sh", "#!/bin/sh\n");
        put("repo/stack/main.yaml",
            "heat_template_version: rocky\n"
            "outputs: {o: {value: {get_file: ../scripts/boot.sh}}}\n");
        const auto warns
            = [&] { return run("validate repo/stack/main.yaml").err.contains("outside-file"); };
        QVERIFY(warns());
        QVERIFY(git("init"));
        QVERIFY(!warns());
        put("repo/.gitignore", "scripts/\n");
        QVERIFY(warns());
        put("repo/stack/main.yaml",
            "heat_template_version: rocky\noutputs: {o: {value: {get_file: ../.git/config}}}\n");
        QVERIFY(warns());
    }

    void aProblemHasItsColumnsAndItsEnd()
    {
        put("repo/bad/main.tf",
            "resource \"openstack_networking_network_v2\" \"n\" {}\n"
            "resource \"openstack_networking_subnet_v2\" \"s\" {\n"
            "  network_id = openstack_networking_network_v2.n.id\n"
            "  cidr       = \"10.0.0.0/99\"\n}\n");
        const QJsonValue found = run("validate --json repo/bad").json()["diagnostics"][0];
        QCOMPARE((QList{found["line"].toInt(), found["column"].toInt(), found["end_line"].toInt(),
                        found["end_column"].toInt()}),
                 (QList{4, 16, 4, 29}));
        const QJsonObject sarif = run("validate --format sarif repo/bad").json();
        QCOMPARE(
            sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["region"].toObject(),
            (QJsonObject{
                {"startLine", 4}, {"startColumn", 16}, {"endLine", 4}, {"endColumn", 29}}));
    }
};

static const Registration<InPlaceTest> inPlaceTest;

#include "inplacetest.moc"
