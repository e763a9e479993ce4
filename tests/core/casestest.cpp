#include "core/analysis/codes.h"
#include "core/analysis/silences.h"
#include "core/diagram/layout.h"
#include "core/text/textfile.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"
#include "exporters/codereference.h"
#include "exporters/review.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace hearth;
using namespace hearth::test;

class CasesTest : public QObject
{
    Q_OBJECT

    static QString textOf(const QString &path)
    {
        return readTextFile(HEARTH_SOURCE "/" + path).orThrow();
    }

    static QString describe(const Diagnostics &diagnostics)
    {
        QStringList lines;
        for (const Diagnostic &diagnostic : diagnostics)
            lines << toString(diagnostic.severity) + ' ' + diagnostic.code;
        return lines.join(", ");
    }

    static Diagnostics problemsOf(const Design &design) { return review(design).diagnostics; }

    QMap<QString, YamlNode> m_cases = casesIn("cases");

private Q_SLOTS:
    void oneMistakeGivesOneDiagnostic_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : m_cases.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void oneMistakeGivesOneDiagnostic()
    {
        QFETCH(QString, name);
        const YamlNode &mistake = m_cases[name];
        QCOMPARE(describe(problemsOf(designOfCase(mistake, false))), "");

        const Design broken = designOfCase(mistake, true);
        const Diagnostics found = problemsOf(broken);
        QCOMPARE(describe(found),
                 mistake.find("error") ? "error " + mistake["error"].text
                                       : "warning " + mistake["warning"].text);
        const Diagnostic &only = found.first();
        QVERIFY(!only.remedy.isEmpty() && !broken.findName(only.subject.element).isEmpty());
        QVERIFY(only.severity == Severity::Error ? findCode(only.code)->fails
                                                 : findCode(only.code)->warns);
        QVERIFY(!only.message().contains("hunter22") && !only.message().contains("abc123"));

        QCOMPARE(only.fix.title, mistake["fix"].text);
        if (only.fix) {
            const Design fixed = readDesign(writeDesign(only.fix.apply(broken))).orThrow().design;
            QCOMPARE(describe(problemsOf(fixed)), "");
            // What is exported must be mended too, not only the drawing.
            if (const std::optional<Target> format = fixed.importedFrom())
                QCOMPARE(describe(problemsOf(reimported(fixed, *format))), "");
        }
        if (canSilence(broken, only) && only.code != "invalid-silence") {
            const Review silenced
                = review(readDesign(writeDesign(silence(broken, only, "It is meant")))->design);
            QCOMPARE(describe(silenced.diagnostics), "");
            QCOMPARE(silenced.silenced.value(0).excuse, "It is meant");
        }
    }

    void faults_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QStringList>("blamed");
        for (const QString &line :
             textOf("tests/faults/cases.tsv").split('\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = line.split('\t');
            for (const QString &path : cells[4] == "-" ? QStringList{cells[0] + ".yaml"}
                                                       : QStringList{cells[0] + ".yaml", cells[0]})
                QTest::newRow(qPrintable(path)) << path << cells[1].split(' ');
        }
    }

    void faults()
    {
        QFETCH(QString, path);
        QFETCH(QStringList, blamed);
        const auto errorsOf = [](const Design &design) {
            Diagnostics found = problemsOf(design);
            found.removeIf([](const Diagnostic &each) { return each.severity != Severity::Error; });
            return found;
        };
        QCOMPARE(describe(errorsOf(
                     importSource(HEARTH_SOURCE "/tests/faults/repaired/" + path)->design)),
                 "");

        const Design broken = withCompleteLayout(
            importSource(HEARTH_SOURCE "/tests/faults/broken/" + path)->design);
        const Diagnostics errors = errorsOf(broken);
        QVERIFY2(errors.size() == 1, qPrintable(describe(errors)));
        const QString name = broken.nameInInput(errors.first().subject.element);
        QVERIFY2(blamed.contains(name), qPrintable(name));
        if (errors.first().fix)
            QCOMPARE(describe(errorsOf(errors.first().fix.apply(broken))), "");
    }

    void aFixChangesOnlyTheEnvironmentThatIsWrong()
    {
        Design design = sketched(
            {"lan"},
            "var range: {default: 10.2.0.0/24}\nsubnet t: {network: $network.n, cidr: $var.range}");
        const ElementId range = idOf(design, "var.range");
        design.environments.put({newId(), "dev", {{range, expr::Text{"10.1.0.0/25"}}}});
        const Diagnostic overlap = problemsOf(design).value(0);
        QVERIFY(overlap.summary.startsWith("In the environment dev: "));

        const Design fixed = overlap.fix.apply(design);
        QCOMPARE(describe(problemsOf(fixed)), "");
        QCOMPARE(fixed.parameters, design.parameters);
    }

    void aFixReachesIntoAModule()
    {
        const Design design
            = changedInside(example("replicas"), example("replicas").modules.begin()->name,
                            "subnet.x.cidr: 10.77.0.1/24\nnetwork.y\nsubnet.x.network: y");
        QCOMPARE(describe(problemsOf(design)), "error invalid-cidr");
        QCOMPARE(describe(problemsOf(problemsOf(design).first().fix.apply(design))), "");
    }

    void rulesSeeThroughAnImportedModule()
    {
        const QString inner
            = "heat_template_version: rocky\nparameters: {net: {type: string}}\nresources:\n"
              "  t: {type: OS::Neutron::Subnet, properties: {network: {get_param: net}, cidr: "
              "10.1.0.0/25}}";
        const QString outer = "resources:\n  "
            + partsText("hot", {"lan", "router"}).replace('\n', "\n  ")
            + "use: {type: inner.yaml, properties: {net: {get_resource: %1}}}";
        QCOMPARE(describe(problemsOf(importHot(outer.arg("n"), {{"inner.yaml", inner}}).design)),
                 "error subnet-overlap");
        QCOMPARE(describe(problemsOf(importHot(outer.arg("r"), {{"inner.yaml", inner}}).design)),
                 "error wrong-kind");
    }

    void anIndexPastACountIsAnError()
    {
        const QString source = "resource \"openstack_networking_network_v2\" \"n\" { count = 2 }\n"
                               "resource \"openstack_networking_port_v2\" \"p\" {\ncount = %1\n"
                               "network_id = openstack_networking_network_v2.n[count.index].id\n}";
        QCOMPARE(describe(problemsOf(importHcl(source.arg(3)).design)), "error invalid-expression");
        QCOMPARE(describe(problemsOf(importHcl(source.arg(1)).design)), "");
    }

    void aSecretIsFoundInAFileThatIsRead()
    {
        const Import import = importHot("resources: {c: {type: OS::Heat::SoftwareConfig, "
                                        "properties: {config: {get_file: c.txt}}}}",
                                        {{"c.txt", "#cloud-config\npassword: hunter22\n"}});
        QCOMPARE(describe(problemsOf(import.design)), "warning plain-secret");
    }

    void whatIsNotKnownCausesNoError()
    {
        const Design design = sketched(
            {"lan", "routed", "floating"},
            "var joined: {type: boolean}\n"
            "router_interface i: {router: $router.r, subnet: $subnet.s, condition: $var.joined}\n"
            "router r: {external_network: $external_network.public, routes: [{destination: "
            "10.9.0.0/16, nexthop: 10.1.0.9}]}");
        QCOMPARE(describe(problemsOf(design)), "");
    }

    void everyRefusalAndEveryFixHasACase()
    {
        QSet<QString> onLab;
        QSet<QString> fixed = {"expectation-broken"}; // See the tests of reachability.
        for (const YamlNode &mistake : std::as_const(m_cases)) {
            if (!mistake.find("lab"))
                onLab << mistake["error"].text;
            if (mistake.find("fix"))
                fixed << mistake["error"].text + mistake["warning"].text;
        }
        for (const Code &code : allCodes()) {
            QVERIFY2(code.ofCloud == onLab.contains(code.name), qPrintable(code.name));
            QVERIFY2(code.fix.isEmpty() != fixed.contains(code.name), qPrintable(code.name));
        }
    }

    void theCodesAreThoseOfTheSourceAndOfTheDocs()
    {
        QString source;
        for (const QString folder :
             {"cli", "core", "deploy", "editing", "exporters", "gui", "importers"}) {
            for (QDirIterator files(HEARTH_SOURCE "/" + folder, {"*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();)
                source += *readTextFile(files.next());
        }
        const QRegularExpression given(
            "(?:[.]code = "
            "|(?:fail|warn|report)[(]\\s*(?:[^\"();]+,\\s*)?)\"([a-z]+(?:-[a-z]+)+)\"");
        for (const QRegularExpressionMatch &match : given.globalMatch(source))
            QVERIFY2(findCode(match.captured(1)), qPrintable(match.captured(1)));
        source.remove(QRegularExpression("[.]name = \"[a-z-]+\""));
        QSet<QString> described;
        for (const Code &code : allCodes()) {
            QVERIFY2(source.contains('"' + code.name + '"'), qPrintable(code.name));
            QVERIFY2(!described.contains(code.name), qPrintable(code.name));
            described << code.name;
        }
        QCOMPARE(textOf("docs/codes.md"), codeReference());
    }
};

static const Registration<CasesTest> casesTest;

#include "casestest.moc"
#include "tests/core/casefiles.h"
