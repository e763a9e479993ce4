#include "core/model/designfile.h"
#include "tests/cli/shell.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace hearth;
using namespace hearth::test;

class CommandLineTest : public QObject, Shell
{
    Q_OBJECT

private Q_SLOTS:
    void gradeMarksEachFile()
    {
        const Outcome table = run("grade first-server web.hearth newer.hearth");
        QCOMPARE(table.status, 1);
        QVERIFY2(table.out.simplified().contains(
                     "web.hearth ✓ ✓ · ✓ 3 Step 3 lacks: Its flavor is m1.tiny"),
                 qPrintable(table.out));
        QVERIFY(table.out.contains("Cannot be read"));

        put("done.hearth",
            writeDesign(
                changed(example(), "server.web.flavor: m1.tiny\nserver.web.image: debian-12")));
        const Outcome csv = run("grade first-server done.hearth --csv");
        QCOMPARE(csv.status, 0);
        QVERIFY(QString(csv.out).remove('"').endsWith("done.hearth,1,1,1,1,4,\r\n"));
        for (const QString format : {"hot", "hcl"}) {
            QCOMPARE(run("export done.hearth -o done-" + format + " --to " + format).status, 0);
            const QString input = format == "hot" ? "done-hot/main.yaml" : "done-hcl";
            QCOMPARE(run("grade first-server " + input).status, 0);
            QVERIFY(run("grade from-outside " + input).out.simplified().contains("· ✓ ✓ ·"));
        }
        const Outcome unknown = run("grade frist-server done.hearth");
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("first-server"));
    }

    void bashCompletesCommandsOptionsAndChoices()
    {
        put("completion", run("completion").out);
        const auto completed = [this](const QString &line) {
            return runProgram("bash",
                              QStringList{"-c", R"(source completion
                COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
                _hearth hearth "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}")",
                                          "bash"}
                                  + line.split(' '))
                .out.trimmed();
        };
        QCOMPARE(completed("hearth expo"), "export");
        QCOMPARE(completed("hearth good"), "good.hearth");
        QCOMPARE(completed("hearth export a --to hc"), "hcl hcl-stack");
        QCOMPARE(completed("hearth validate a --str"), "--strict");
    }

    void theManualHasEachOptionUnderItsCommand()
    {
        const QString section
            = run("manual").out.section(".SS \"hearth changes OLD [NEW]\"", 1).section(".SS", 0, 0);
        QVERIFY2(section.contains(R"(\fB\-\-fail\-on\fR \fIloss|destructive|disruptive|any\fR)"),
                 qPrintable(section));
    }

    void whatIsImportedCanBeOpenedAgain()
    {
        put("deep.yaml",
            "heat_template_version: rocky\nresources: {r: {type: OS::Heat::None, properties: {a: "
                + QString(60, '[') + QString(60, ']') + "}}}\n");
        put("nots/main.tf", "output \"o\" { value = " + QString(60, '!') + "true }\n");
        for (const QString source : {"deep.yaml", "nots"}) {
            QCOMPARE(run("import -o again.hearth " + source).status, 0);
            QVERIFY2(loadDesign(path("again.hearth")), qPrintable(source));
        }
    }

    void aTemplatesOwnNamesAndNestedValuesCount()
    {
        put("named.yaml",
            "heat_template_version: rocky\nparameters: {my.size: {type: number}, j: {type: json, "
            "default: {a: [1]}}}\n");
        put("named-env.yaml", "parameter_defaults: {my.size: 77, j: {a: [88]}}\n");
        QCOMPARE(run("import named.yaml -o named.hearth").status, 0);
        QCOMPARE(run("export named.hearth --to hot -o named").status, 0);
        QVERIFY(get("named/README.md").contains("--parameter \"my.size="));
        QCOMPARE(run("export named.hearth -e named-env.yaml --to hot -o named").err, "");
        QVERIFY(get("named/main.yaml").contains("77") && get("named/main.yaml").contains("88"));
    }

    void aModulesArgumentIsNoKeywordInJson()
    {
        put("mail/main.tf", "variable \"x\" {}\nmodule \"m\" {\nsource = \"./m\"\nto = var.x\n}\n");
        put("mail/m/main.tf", "variable \"to\" {}\n");
        QCOMPARE(run("export mail --to tf-json -o mail-json").status, 0);
        QVERIFY(get("mail-json/main.tf.json").contains(R"("to": "${var.x}")"));
    }

    void aDesignDocumentNamesItsEnvironment()
    {
        QCOMPARE(run("export stages.hearth --env production --to markdown -o paper").status, 0);
        QVERIFY(get("paper/design.md").contains("the environment production."));
    }

    void walkSimulatesAFailure()
    {
        const Outcome outcome = run("walk web.hearth --tool tofu --fail \"subnet web\"");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("create server web: blocked"));
        QVERIFY(run("walk resized.hearth --tool heat --since web.hearth")
                    .out.contains("resize server web"));
        QCOMPARE(run("walk web.hearth --tool tofu --fail nothing").status, 2);
    }

    void initTestCase()
    {
        put("good.hearth", writeDesign(example("three-tier")));
        put("wrong.hearth",
            "hearth: 1\nresources:\n- kind: volume\n  name: v\n  properties:\n    size: 0\n");
        put("hcl-only.hearth", writeDesign(changed(example(), "output.o: ${upper(var.key_name)}")));
        put("doubtful.hearth",
            writeDesign(
                changed(example(), "server.web.image: 11111111-2222-3333-4444-555555555555")));
        put("hidden.hearth",
            writeDesign(changed(example(), "server.web.security_groups: [shared]")));
        put("stages.hearth", writeDesign(example("stages")));
        put("team.hearth", writeDesign(example("onboarding")));
        put("site.yaml",
            "heat_template_version: rocky\nparameters: {size: {type: number}}\nresources:\n  w: "
            "{type: OS::Heat::WaitConditionHandle}\n  disk: {type: OS::Cinder::Volume, properties: "
            "{size: {get_param: size}}}\n");
        put("half.tf", "resource \"openstack_networking_network_v2\" \"n\" {}\nx y z\n");
        put("web.hearth", writeDesign(example()));
        put("resized.hearth", writeDesign(changed(example(), "server.web.flavor: m1.medium")));
        put("rebuilt.hearth", writeDesign(changed(example(), "server.web.image: debian-12")));
        Design renamed = example();
        renamed.resources.edit(idOf(renamed, "server.web")).name = "app";
        put("renamed.hearth", writeDesign(renamed));
        put("newer.hearth", "hearth: 99\n");
        put("wrong.tfvars", "key_name = null\nsize = 1\n");
        put("env.yaml", "parameters:\n  db_size: 0\n");
        put("values.tfvars", "# Sizes\ndb_size = 7 * 11\nkey_name = \"mine\"\n");
    }

    void importingAgainKeepsThePlaces()
    {
        QCOMPARE(run("import site.yaml -o site.hearth").status, 0);
        Design moved = readDesign(get("site.hearth"))->design;
        moved.layout[idOf(moved, "volume.disk")].translate(400, 200);
        put("site.hearth", writeDesign(moved));
        QCOMPARE(run("import site.yaml -p size=3 -o site.hearth").status, 0);
        QVERIFY(get("site.hearth").contains("default: 3"));
        QCOMPARE(readDesign(get("site.hearth"))->design.layout, moved.layout);
    }

    void picturesNeedNoDisplay()
    {
        for (const auto &[name, start] :
             {std::pair("a.png", "\x89PNG"), {"a.pdf", "%PDF"}, {"a.svg", "<?xml"}}) {
            QCOMPARE(run(QString("render good.hearth -o ") + name).status, 0);
            QFile file(path(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY(file.readAll().startsWith(start));
        }
        QVERIFY(get("a.svg").contains(">proxy</text>"));
    }

    void status_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");

        QTest::newRow("--version") << 0 << "hearth 0.";
        QTest::newRow("--help") << 0 << "validate";
        QTest::newRow("validate site.yaml") << 0 << "no problems";
        QTest::newRow("validate site.yaml --for hcl") << 1 << "site.yaml:4: error: w: HCL has no";
        QTest::newRow("render site.yaml -o site.svg --dark --right-angles")
            << 0 << "Wrote site.svg";
        QTest::newRow("render good.hearth -o a.gif") << 2 << "must end in .svg";
        QTest::newRow("render good.hearth -o a.svg --module db") << 2 << "[unknown-module]";
        QTest::newRow("render good.hearth -o absent/a.png") << 1 << "[unwritable-file]";
        QTest::newRow("export good.hearth --to markdown -o paper") << 0 << "Wrote 3 files";
        QTest::newRow("export good.hearth --to ansible -o hosts") << 0 << "[address-unknown]";
        QTest::newRow("validate absent.yaml") << 2 << "unreadable-file";
        QTest::newRow("order site.yaml -p size=2") << 0 << "disk";
        QTest::newRow("import site.yaml -o good.hearth") << 1 << "file-in-the-way";
        QTest::newRow("import site.yaml -o site.yaml") << 2 << "must end in .hearth";
        QTest::newRow("import half.tf -o half.hearth") << 1 << "half.tf:2: error";
        QTest::newRow("import half.tf -o forced.hearth --force") << 0 << "1 resource";
        QTest::newRow("validate good.hearth") << 0 << "no problems";
        QTest::newRow("validate wrong.hearth")
            << 1 << "wrong.hearth:6: error: Volume v: Size in GiB cannot be 0.";
        QTest::newRow("validate doubtful.hearth") << 0 << "[id-for-name]";
        QTest::newRow("validate doubtful.hearth --strict") << 1 << "1 warning";
        QTest::newRow("validate hcl-only.hearth") << 1 << "HOT cannot say";
        QTest::newRow("validate hcl-only.hearth --for hcl") << 0 << "no problems";
        QTest::newRow("validate stages.hearth --env prod") << 2 << "[unknown-environment]";
        QTest::newRow("validate stages.hearth -p app_count=11") << 1 << "It must be from 1 to 10.";
        QTest::newRow("order stages.hearth --env production") << 0 << "server.app[1]";
        QTest::newRow("validate team.hearth -p password=x") << 2 << "HEARTH_SECRET_PASSWORD";
        QTest::newRow("export stages.hearth --to tf-json -o json") << 0 << "Wrote";
        QTest::newRow("export stages.hearth --to hcl-stack -o stack") << 0 << "Wrote";
        QTest::newRow("reach good.hearth internet proxy 80") << 0 << "site_ip leads to proxy";
        QTest::newRow("reach good.hearth server.app db 5432/tcp") << 0 << "app reaches db on 5432";
        QTest::newRow("reach good.hearth proxy db 5432")
            << 1 << "No rule of security group db lets 5432 in from proxy";
        QTest::newRow("reach good.hearth internet db 22 --json") << 1 << "no-floating-ip";
        QTest::newRow("reach good.hearth internet") << 0 << "proxy: 22, 80";
        QTest::newRow("reach good.hearth internet proxi 80") << 2 << "“proxy”";
        QTest::newRow("reach good.hearth internet proxy http") << 2 << "not a port";
        QTest::newRow("reach good.hearth db db 22") << 2 << "two different hosts";
        QTest::newRow("reach hidden.hearth internet web 80") << 0 << "[path-unknown]";
        QTest::newRow("reach hidden.hearth internet web 80 --strict") << 1 << "may or may not";
        QTest::newRow("changes web.hearth web.hearth --fail-on any") << 0 << "Heat: no changes";
        QTest::newRow("changes web.hearth resized.hearth --fail-on destructive")
            << 0 << "resize   server web";
        QTest::newRow("changes web.hearth resized.hearth --fail-on disruptive")
            << 1 << "[grave-change]";
        QTest::newRow("changes web.hearth rebuilt.hearth") << 0 << "Its root disk is erased.";
        QTest::newRow("changes web.hearth rebuilt.hearth --fail-on loss")
            << 1 << "rebuild, loses data";
        QTest::newRow("changes web.hearth renamed.hearth --tool tofu")
            << 0 << "[move-not-recorded]";
        QTest::newRow("changes web.hearth renamed.hearth --tool tofu --with-moves --fail-on loss")
            << 0 << "1 moved";
        QTest::newRow("changes web.hearth renamed.hearth --with-moves --fail-on loss")
            << 1 << "logical_name";
        QTest::newRow("changes site.yaml site.yaml --old-parameter size=3 -p size=2 --tool heat")
            << 0 << "A volume cannot shrink";
        QTest::newRow("changes absent.hearth web.hearth") << 2 << "absent.hearth";
        QTest::newRow("changes half.tf web.hearth") << 2 << "half.tf:2: error";
        QTest::newRow("changes web.hearth wrong.hearth") << 1 << "cannot be 0";
        QTest::newRow("codes") << 0 << "`subnet-overlap`";
        QTest::newRow("kinds") << 0 << "## Load balancer";
        QTest::newRow("validate newer.hearth") << 2 << "newer.hearth:1: error:";
        QTest::newRow("validate absent.hearth") << 2 << "cannot be read";
        QTest::newRow("validate -p db_size=0 good.hearth") << 1 << "cannot be 0";
        QTest::newRow("validate good.hearth -p db_size=many") << 2 << "not a number";
        QTest::newRow("validate good.hearth -p dbsize=1") << 2 << "“db_size”";
        QTest::newRow("validate good.hearth -e env.yaml") << 1 << "cannot be 0";
        QTest::newRow("validate good.hearth -e env.yaml -p db_size=1 -p key_name=k")
            << 0 << "no problems";
        QTest::newRow("validate good.hearth -e wrong.tfvars") << 2 << "wrong.tfvars:2: error";
        QTest::newRow("validate") << 2 << "INPUT";
        QTest::newRow("export good.hearth --to pdf -o out") << 2 << "pdf";
        QTest::newRow("export good.hearth --to hot -o good.hearth") << 1 << "cannot be created";
        QTest::newRow("order good.hearth")
            << 0 << "after router_interface.web: a floating IP needs a route";
#ifdef HEARTH_DEPLOY
        QTest::newRow("deploy good.hearth --tool heat") << 2 << "Pass -p key_name=VALUE";
        QTest::newRow("destroy good.hearth --tool heat --cloud nowhere")
            << 2 << "no cloud “nowhere”";
#endif
        QTest::newRow("good.hearth") << 1 << "no display";
    }

    void status()
    {
        QFETCH(QString, says);
        const Outcome outcome = run(QTest::currentDataTag());
        QVERIFY2((outcome.out + outcome.err).contains(says), qPrintable(outcome.out + outcome.err));
        QTEST(outcome.status, "status");
    }

    void jsonIsOneObject()
    {
        QJsonObject found = run("validate wrong.hearth --json")
                                .json()["diagnostics"]
                                .toArray()
                                .first()
                                .toObject();
        QVERIFY(found.take("message").toString().contains("cannot be 0"));
        QCOMPARE(found,
                 (QJsonObject{{"severity", "error"},
                              {"code", "invalid-value"},
                              {"resource", "v"},
                              {"file", "wrong.hearth"},
                              {"line", 6},
                              {"column", 11},
                              {"end_line", 6},
                              {"end_column", 12}}));
        QCOMPARE(run("order newer.hearth --json").json()["diagnostics"].toArray().size(), 1);
        QCOMPARE(run("order good.hearth --json").json()["waves"].toArray().size(), 5);
    }

    void sarifNamesRulesPlacesAndSuppressions()
    {
        put("a b.hearth", writeDesign(changed(example(), "volume.v.size: 0")));
        const Outcome outcome = run(R"(validate "a b.hearth" --format sarif)");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json()["version"], "2.1.0");
        const QJsonValue log = outcome.json()["runs"].toArray().first();
        QCOMPARE(log["results"].toArray().size(), 2);
        QCOMPARE(log["results"][0]["level"], "error");
        QCOMPARE(log["tool"]["driver"]["rules"][log["results"][0]["ruleIndex"].toInt()]["id"],
                 "invalid-value");
        const QJsonValue place = log["results"][0]["locations"][0]["physicalLocation"];
        QCOMPARE(place["artifactLocation"]["uri"], "a%20b.hearth");
        QCOMPARE(get("a b.hearth").split('\n')[place["region"]["startLine"].toInt() - 1].trimmed(),
                 "size: 0");
        QCOMPARE(log["results"][1]["ruleId"], "open-to-world");
        QVERIFY(log["results"][1]["suppressions"][0]["justification"].isString());

        const QJsonValue unread
            = run("validate absent.hearth --format sarif").json()["runs"].toArray().first();
        QCOMPARE(unread["results"][0]["ruleId"], "unreadable-file");
    }

    void changesAreJson()
    {
        const QJsonArray changes
            = run("changes web.hearth rebuilt.hearth --json").json()["changes"].toArray();
        QCOMPARE(changes.size(), 2);
        QCOMPARE(changes[0]["tool"], "heat");
        QCOMPARE(changes[1]["address"], "openstack_compute_instance_v2.web");
        for (const QJsonValue change : changes) {
            QCOMPARE(change["effect"], "rebuild");
            QCOMPARE(change["loss"], "data");
            QCOMPARE(change["causes"][0]["property"], "image");
        }
    }

    void anExportIsComparedAndCarriesItsMoves()
    {
        QCOMPARE(run("export web.hearth --to hcl -o first").status, 0);
        QVERIFY(run("changes first resized.hearth --tool tofu")
                    .out.startsWith("OpenTofu: 1 to resize\n"));
        QCOMPARE(run("export renamed.hearth --since web.hearth --to hcl -o second").status, 0);
        QVERIFY(run("changes first second --tool tofu")
                    .out.startsWith("OpenTofu: 1 to update, 1 moved\n"));
    }

    void errorsStopAnExportUnlessItIsForced()
    {
        QCOMPARE(run("export wrong.hearth --to hot -o forced").status, 1);
        QVERIFY(!QFile::exists(path("forced")));
        QCOMPARE(run("export wrong.hearth --to hot -o forced --force").status, 0);
        QVERIFY(get("forced/main.yaml").contains("size: 0"));
    }

    void anEditedFileStaysUnlessToldOtherwise()
    {
        const QString command = "export good.hearth --to hcl -o edited -e values.tfvars";
        QCOMPARE(run(command).status, 0);
        const QString first = get("edited/variables.tf");
        QVERIFY(first.contains("default     = 77"));

        put("edited/variables.tf", "# mine\n");
        QCOMPARE(run(command + " --force").status, 1);
        QCOMPARE(get("edited/variables.tf"), "# mine\n");
        QCOMPARE(run(command + " --overwrite").status, 0);
        QCOMPARE(get("edited/variables.tf"), first);
    }
};

static const Registration<CommandLineTest> commandLineTest;

#include "commandlinetest.moc"
