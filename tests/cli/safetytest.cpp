#include "core/text/yamlreader.h"
#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace hearth;
using namespace hearth::test;

/// Runs the program on copies of the folders in `cases/`.
class SafetyTest : public QObject, Shell
{
    Q_OBJECT

    Outcome runIn(const QString &folder, const QString &arguments) const
    {
        return run(arguments, "cd " + folder);
    }

    /// By their paths below the folder.
    QMap<QString, QString> filesIn(const QString &folder) const
    {
        QMap<QString, QString> files;
        const QDir root(path(folder));
        for (QDirIterator file(root.path(), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString name = root.relativeFilePath(file.next());
            files.insert(name, get(folder + '/' + name));
        }
        return files;
    }

    QStringList filesHolding(const QString &folder, const QStringList &words) const
    {
        QStringList found;
        for (const auto files = filesIn(folder);
             const auto &[name, text] : files.asKeyValueRange()) {
            if (std::ranges::any_of(words,
                                    [&](const QString &word) { return text.contains(word); }))
                found << name;
        }
        return found;
    }

private Q_SLOTS:
    void init()
    {
        for (const QString group : {"safety", "changes", "traffic"}) {
            QDir(path(group)).removeRecursively();
            std::filesystem::copy(QDir(HEARTH_SOURCE "/tests/cli/cases/" + group).filesystemPath(),
                                  QDir(path(group)).filesystemPath(),
                                  std::filesystem::copy_options::recursive);
        }
    }

    void expected_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QStringList>("cells");
        for (const QString group : {"safety", "changes", "traffic"}) {
            const QString table
                = *readTextFile(HEARTH_SOURCE "/tests/cli/cases/" + group + "/expected.tsv");
            for (const QString &row : table.split('\n', Qt::SkipEmptyParts).mid(1)) {
                const QStringList cells = row.split('\t');
                QTest::newRow(qPrintable(cells[0])) << group + '/' + cells[0] << cells;
            }
        }
    }

    void expected()
    {
        QFETCH(QString, folder);
        QFETCH(QStringList, cells);
        const Outcome outcome = runIn(folder, cells[1]);
        const QString said = outcome.out + outcome.err;
        QVERIFY2(cells[2].split(',').contains(QString::number(outcome.status)), qPrintable(said));
        QVERIFY2(said.contains(QRegularExpression(cells[3])), qPrintable(said));
    }

    void aSecretThatMayHaveChangedCounts()
    {
        const QString command = "changes main.hearth main.hearth --fail-on loss";
        const Outcome outcome = runIn("safety/secret-change", command);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out.count("replace? server db"), 2);
        QCOMPARE(runIn("safety/secret-change", command + " --same-secrets").status, 0);
    }

    void whatCannotBeComparedCounts()
    {
        const QString design
            = "hearth: 3\nparameters: [{name: n, type: number}]\n"
              "resources: [{kind: volume, name: v, properties: {size: 1, count: '${var.n%1}'}}]\n";
        put("blind/old.hearth", design.arg(""));
        put("blind/new.hearth", design.arg(" - 1"));
        const Outcome outcome = runIn("blind", "changes old.hearth new.hearth --fail-on loss");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.contains("how many copies of v")
                     && !outcome.out.contains("no changes"),
                 qPrintable(outcome.err));

        QVERIFY(QFile::rename(path("changes/environment-unseen/new/environments/prd.tfvars"),
                              path("changes/environment-unseen/new/environments/live.tfvars")));
        const Outcome renamed
            = runIn("changes/environment-unseen", "changes old new --tool tofu --fail-on loss");
        QVERIFY2(renamed.err.contains(QRegularExpression("prd was removed.*not-compared")),
                 qPrintable(renamed.err));
    }

    void noFalseAllClear_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text"); // With «old¦new».
        QTest::addColumn<QString>("says");
        const QString volume = "resource \"openstack_blockstorage_volume_v3\" \"v\" { size = 1 }\n";
        QTest::newRow("a database")
            << "main.tf" << volume + R"(«resource "openstack_db_instance_v1" "d" {
name = "d"
volume_type = "t"
size = 1
datastore {
type = "mysql"
version = "8"
}
}¦»)" << "loses data";
        QTest::newRow("a remote module")
            << "main.tf" << volume + R"(«module "d" { source = "a/b/c" }¦»)"
            << "not know whether data is lost";
        QTest::newRow("another region")
            << "main.tf" << volume + R"(provider "openstack" { region = "«a¦b»" })"
            << "backend settings change";
        QTest::newRow("the time") << "main.tf"
                                  << "resource \"openstack_compute_instance_v2\" \"s\" {\nname = "
                                     "\"s\"\nflavor_name = \"f\"\n"
                                     "image_name = \"i\"\nuser_data = \"at ${timestamp()}\"\n}"
                                  << "replace, loses data";
        QTest::newRow("defaults of an environment")
            << "environments/live.yaml" << "parameter_defaults: {n: «3¦1»}" << "in live: delete";
        QTest::newRow("its registry")
            << "environments/live.yaml" << "resource_registry: {'OS::Cinder::Volume': «a¦b».yaml}"
            << "environment live changes";
        QTest::newRow("the values of an export")
            << "values.yaml" << "parameters: {n: «3¦1»}" << "loses data";
    }

    void noFalseAllClear()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, says);
        const QString folder = "pair-" + QString(QTest::currentDataTag()).remove(' ');
        for (const auto &[side, group] : {std::pair("/old/", "\\1"), std::pair("/new/", "\\2")}) {
            put(folder + side + file,
                QString(text).replace(QRegularExpression("(?s)«(.*)¦(.*)»"), group));
            if (file.endsWith(".tf"))
                continue;
            put(folder + side + ".hearth-export", {});
            put(folder + side + "main.yaml",
                "heat_template_version: 2018-08-31\nparameters: {n: {type: number, default: 2}}\n"
                "resources: {g: {type: 'OS::Heat::ResourceGroup', properties: {count: {get_param: "
                "n},\n"
                "  resource_def: {type: 'OS::Cinder::Volume', properties: {size: 1}}}}}\n");
        }
        const Outcome outcome = runIn(folder, "changes old new --fail-on loss");
        QVERIFY2(outcome.status == 1 && outcome.err.contains(says),
                 qPrintable(outcome.out + outcome.err));
        QCOMPARE(runIn(folder, "changes old old --fail-on loss").status,
                 text.contains("«") ? 0 : 1);
    }

    void privateValuesAreNeitherShownNorLost()
    {
        put("private/src/main.tf", R"(variable "n" { type = number }
            variable "a" { type = list(string) }
            variable "b" { type = string }
            locals { url = "app.example.org/${var.b}" }
            resource "openstack_blockstorage_volume_v3" "v" {
              count = var.n
              size  = 1
            }
            resource "openstack_compute_instance_v2" "s" {
              name        = "s"
              flavor_name = var.b
              image_name  = "i"
              user_data   = file("${var.b}.sh")
              dynamic "network" {
                for_each = var.a
                content { name = network.value }
              }
            })");
        put("private/src/terraform.tfvars", "n = 3\na = [\"LEAKa\"]\nb = \"LEAKb\"\n");
        for (const QString format : {"hcl", "hot", "mermaid", "dot", "drawio", "markdown"})
            QCOMPARE(
                runIn("private", "export src -o out --force --overwrite --to " + format).status, 0);
        QCOMPARE(runIn("private", "render src -o out/picture.svg").status, 0);
        QCOMPARE(filesHolding("private/out", {"LEAK"}).join(' '), "terraform.tfvars values.yaml");
        QVERIFY(get("private/out/.gitignore").contains("*.tfvars\n")
                && get("private/out/.gitignore").contains("values.yaml\n"));

        const QString import = "import src -o d.hearth --force";
        QCOMPARE(runIn("private", import).status, 0);
        put("private/copy.hearth", get("private/d.hearth"));
        const QString compare = "changes copy.hearth d.hearth --tool tofu --fail-on loss";
        QVERIFY(runIn("private", compare).err.contains("how many copies of v"));
        QCOMPARE(runIn("private", compare + " --same-secrets").status, 0);

        put("private/src/terraform.tfvars", get("private/src/terraform.tfvars").replace("3", "2"));
        QCOMPARE(runIn("private", import).status, 0);
        const QString saved = "private/.hearth-values/d.hearth.yaml";
        put(saved, get(saved).replace("LEAKb", "mine"));
        QCOMPARE(runIn("private", import).status, 1);
    }

    void aRetiredTypeThatIsGivenUpCounts()
    {
        put("retired/old.yaml",
            "heat_template_version: 2015-04-30\n"
            "resources: {ip: {type: 'OS::Nova::FloatingIP', properties: {pool: public}}}\n");
        QCOMPARE(runIn("retired", "export old.yaml --to hot -o new --upgrade").status, 0);
        QCOMPARE(runIn("retired", "changes old.yaml old.yaml --tool heat --fail-on loss").status,
                 0);
        const Outcome outcome
            = runIn("retired", "changes old.yaml new/main.yaml --tool heat --fail-on loss");
        QVERIFY2(outcome.status == 1 && outcome.err.contains("OS::Nova::FloatingIP"),
                 qPrintable(outcome.err));
    }

    void anExportLeavesItsInputAlone()
    {
        const QString folder = "safety/export-deletes-source";
        const QString source = get(folder + "/infra.tf");
        for (const QString format : {"hcl", "hot", "tf-json", "ansible", "hcl", "markdown"}) {
            runIn(folder, "export . -o . --to " + format);
            QCOMPARE(get(folder + "/infra.tf"), source);
        }

        // Nor does it take an export for its own, once that is the input.
        QCOMPARE(runIn("safety/keep-protect", "export keep.hearth --to hcl -o out").status, 0);
        const auto before = filesIn("safety/keep-protect/out");
        runIn("safety/keep-protect", "export out --to hot -o out");
        for (const auto &[name, text] : before.asKeyValueRange())
            QVERIFY(name == ".hearth-export" || get("safety/keep-protect/out/" + name) == text);
    }

    void anExportLeavesOtherFormatsAloneAndSaysWhatItRemoves()
    {
        const QString folder = "safety/ansible-groups";
        QCOMPARE(runIn(folder, "export main.hearth --to hcl -o out").status, 0);
        const QStringList names = filesIn(folder + "/out").keys();
        QCOMPARE(runIn(folder, "export main.hearth --to ansible -o out").status, 0);
        for (const QString &name : names)
            QVERIFY2(QFile::exists(path(folder + "/out/" + name)), qPrintable(name));
        QCOMPARE(runIn(folder, "export main.hearth --to tf-json -o out").status, 1);

        const Outcome smaller = runIn(folder, "export ../keep-protect/keep.hearth --to hcl -o out");
        QVERIFY2(smaller.out.contains("Removed compute.tf."), qPrintable(smaller.out));
        QVERIFY(QFile::exists(path(folder + "/out/inventory.yaml")));
    }

    void anImportNeverOverwritesEdits()
    {
        const QString folder = "safety/import-overwrites";
        const QString command = "import main.yaml -o d.hearth";
        QCOMPARE(runIn(folder, command).status, 0);
        put(folder + "/main.yaml", get(folder + "/main.yaml").replace("size: 1", "size: 2"));
        QCOMPARE(runIn(folder, command).status, 0);
        const QString imported = get(folder + "/d.hearth");
        QVERIFY(imported.contains("size: 2"));
        put(folder + "/d.hearth", "# Mine\n" + imported);
        QCOMPARE(runIn(folder, command).status, 0);
        QCOMPARE(get(folder + "/d.hearth"), "# Mine\n" + imported);
        const QString edited = QString(imported).replace("size: 2", "size: 3");
        put(folder + "/d.hearth", edited);
        QCOMPARE(runIn(folder, command).status, 1);
        QCOMPARE(get(folder + "/d.hearth"), edited);
        QCOMPARE(runIn(folder, command + " --overwrite").status, 0);
    }

    void valuesOfTfvarsStayOutOfGit_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("holder");
        for (const QString row : {"hcl terraform.tfvars", "tf-json terraform.tfvars",
                                  "hot values.yaml", "hcl-stack terraform.tfvars", "markdown ",
                                  "ansible ", "drawio ", "mermaid ", "dot ", "tosca "})
            QTest::newRow(qPrintable(row)) << row.section(' ', 0, 0) << row.section(' ', 1);
    }

    void valuesOfTfvarsStayOutOfGit()
    {
        QFETCH(QString, format);
        QFETCH(QString, holder);
        const QString folder = "safety/tfvars-secrets";
        const QStringList values = {"LEAK"};
        QDir(path("safety")).mkdir("design");
        QCOMPARE(runIn(folder, "import . -o ../design/d.hearth").status, 0);
        QCOMPARE(filesHolding("safety/design", values), {".hearth-values/d.hearth.yaml"});
        QCOMPARE(get("safety/design/.hearth-values/.gitignore"), "*\n");

        for (const QString input : {".", "../design/d.hearth"}) {
            const Outcome outcome
                = runIn(folder, "export " + input + " --force -o ../out --to " + format);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QCOMPARE(filesHolding("safety/out", values).join(' '), holder);
            QVERIFY(holder.isEmpty()
                    || get("safety/out/.gitignore")
                           .contains(holder.endsWith("tfvars") ? "*.tfvars\n" : holder));
        }
    }

    void aCommaInAListIsRefusedWhereItWouldSplitTheItem()
    {
        const Outcome outcome
            = runIn("safety/hcl-stack-comma", "export main.hearth --to hcl-stack -o out");
        QVERIFY2(outcome.status == 1 && outcome.err.contains("comma"), qPrintable(outcome.err));
        QCOMPARE(runIn("safety/hcl-stack-comma", "export main.hearth --to hot -o out").status, 0);
    }

    void ansibleGroupsStayApart()
    {
        QCOMPARE(runIn("safety/ansible-groups", "export main.hearth --to ansible -o out").status,
                 0);
        const YamlNode root = *readYaml(get("safety/ansible-groups/out/inventory.yaml"));
        QStringList members;
        for (const YamlNode &group : root.children) {
            for (const YamlNode &host : group["hosts"].children) {
                if (group.key.startsWith("group_"))
                    members << group.key + ' ' + host.key;
            }
        }
        QCOMPARE(members, (QStringList{"group_web_a two", "group_web_a_2 one"}));
    }

    void documentsMaskPasswords()
    {
        QCOMPARE(
            runIn("safety/secret-default", "export main.yaml -e env.yaml --to markdown -o ../doc")
                .status,
            0);
        QCOMPARE(
            filesHolding("safety/doc",
                         {"Hunter2", "EnvToken", "HIDDEN", "AdminPass", "MetaPass", "ScriptPass"}),
            QStringList());
        QVERIFY(!filesHolding("safety/doc", {"m1.tiny"}).isEmpty());
    }

    void anImportedRandomStringIsSecret()
    {
        put("random/main.yaml",
            "heat_template_version: 2018-08-31\nresources: {word: {type: "
            "'OS::Heat::RandomString'}}\n"
            "outputs: {o: {value: {get_attr: [word, value]}}}\n");
        QCOMPARE(runIn("random", "export main.yaml --to hcl -o out").status, 0);
        QVERIFY(!filesHolding("random/out", {"resource \"random_password\""}).isEmpty());
        QVERIFY(get("random/out/outputs.tf").contains("sensitive"));
    }

    void bareExportsUseTheNearestSafeSetting()
    {
        for (const QString design : {"keep.hearth", "protect.hearth", "retain.yaml"}) {
            QCOMPARE(runIn("safety/keep-protect", "export " + design + " --to hcl -o hcl").status,
                     0);
            QCOMPARE(get("safety/keep-protect/hcl/storage.tf").count("prevent_destroy = true"),
                     design == "retain.yaml" ? 2 : 1);
            QCOMPARE(runIn("safety/keep-protect", "export " + design + " --to hot -o hot").status,
                     0);
            QVERIFY(get("safety/keep-protect/hot/main.yaml").contains("deletion_policy: Retain"));
        }
    }

    void eachEnvironmentIsExportedWithItsOwnState()
    {
        const QString design = get("safety/s3-shared-key/main.hearth").remove(" key: k,");
        const auto keyOf = [&](const QString &text) {
            put("keys/main.hearth", text);
            runIn("keys", "export main.hearth --env dev --to hcl -o out");
            return get("keys/out/main.tf").section("key ", 1).section('"', 1, 1);
        };
        QCOMPARE(keyOf(QString(design).replace("hearth: 3", "hearth: 4")),
                 "case-envs-dev/terraform.tfstate");
        QCOMPARE(keyOf(design), "case-envs/terraform.tfstate"); // Where it has been deployed.
    }
};

static const Registration<SafetyTest> safetyTest;

#include "safetytest.moc"
