#include "core/text/textfile.h"
#include "core/text/yamlsyntax.h"
#include "tests/importers/sources.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace hearth;
using namespace hearth::test;

class ToolChecksTest : public QObject
{
    Q_OBJECT

    static QStringList problemsOf(const Import &input)
    {
        const std::optional<Target> format = input.design.importedFrom();
        const Diagnostics found
            = (format ? review(input.design, {*format}) : review(input.design)).diagnostics;
        QStringList lines;
        for (const Diagnostic &each : input.report + found + input.mistakes(input.design, found))
            lines << each.format("input");
        return lines;
    }

    static Import sourceOf(const YamlNode &node, bool isBroken)
    {
        static const QRegularExpression difference("«([^¦]*)¦([^»]*)»");
        FilesInMemory files;
        for (const YamlNode &file : node["files"].children)
            files.insert(file.key,
                         QString(file.text).replace(difference, isBroken ? "\\1" : "\\2"));
        QString text = node["hot"].text + node["hcl"].text;
        text.replace(difference, isBroken ? "\\1" : "\\2");
        return node.find("hot") ? importHot(text, files) : importHcl(text, files);
    }

    const YamlNode m_mistakes
        = readYamlSyntax(*readTextFile(HEARTH_SOURCE "/tests/importers/checks/mistakes.yaml"))
              .orThrow()
              .root;

private Q_SLOTS:
    void retainingKeepsImplicitPortsAndHidesStacks()
    {
        QCOMPARE(problemsOf(importHot(
                     "resources:\n  s:\n    type: OS::Nova::Server\n    deletion_policy: Retain\n"
                     "    properties: {image: i, flavor: f, networks: [{network: n}]}\n")),
                 QStringList());
        const FilesInMemory child = {{"child.yaml",
                                      "heat_template_version: 2018-08-31\nresources:\n"
                                      "  v: {type: OS::Cinder::Volume, properties: {size: 1}}\n"}};
        for (const QString use :
             {"type: child.yaml",
              "type: OS::Heat::ResourceGroup, properties: {resource_def: {type: child.yaml}}",
              "type: OS::Heat::ResourceGroup, properties: {resource_def: {type: "
              "OS::Neutron::Net}}"}) {
            const Import kept
                = importHot("resources:\n  g: {deletion_policy: Retain, " + use + "}\n", child);
            QVERIFY2(problemsOf(kept).join(' ').contains("leaves a hidden nested stack"),
                     qPrintable(use));
        }
    }

    void whatAConditionLeavesOutMayHaveAnyType()
    {
        const FilesInMemory nested = {{"n.yaml", R"(
heat_template_version: rocky
parameters: {wanted: {type: boolean}}
resources:
  w: {type: OS::Cinder::Volume, condition: {get_param: wanted}, properties: {size: abc}})"}};
        const QString text = R"(
parameters: {p: {type: boolean, default: %1}}
conditions: {c: {contains: [true, [{get_param: p}]]}}
resources:
  v: {type: OS::Cinder::Volume, condition: c, properties: {size: abc}}
  g: {type: OS::Neutron::SecurityGroup, condition: c, properties: {rules: [{port_range_min: abc}]}}
  r: {type: OS::Neutron::SecurityGroupRule, condition: c}
  use: {type: n.yaml, properties: {wanted: {get_param: p}}})";
        for (const bool wanted : {false, true}) {
            const QString errors
                = problemsOf(importHot(text.arg(wanted ? "true" : "false"), nested))
                      .filter("error: ")
                      .join('\n');
            for (const char *words : {"v: Size", "w: Size", "First port"})
                QVERIFY2(errors.contains(words) == wanted, qPrintable(errors));
            QCOMPARE(errors.isEmpty(), !wanted);
        }
    }

    void oneMistakeGivesOneDiagnostic_data()
    {
        QTest::addColumn<QString>("name");
        for (const YamlNode &node : m_mistakes.children)
            QTest::newRow(qPrintable(node.key)) << node.key;
    }

    void oneMistakeGivesOneDiagnostic()
    {
        QFETCH(QString, name);
        QCOMPARE(problemsOf(sourceOf(m_mistakes[name], false)).join('\n'), "");
        const QStringList found = problemsOf(sourceOf(m_mistakes[name], true));
        QVERIFY2(found.size() == 1 && found.first().contains(m_mistakes[name]["says"].text),
                 qPrintable(found.join('\n')));
    }

    void table_data()
    {
        QTest::addColumn<QStringList>("cells");
        for (const QString &row : readTextFile(HEARTH_SOURCE "/tests/importers/checks/expected.tsv")
                                      ->split('\n', Qt::SkipEmptyParts)
                                      .mid(1))
            QTest::newRow(qPrintable(row.section('\t', 0, 0))) << row.split('\t');
    }

    void table()
    {
        QFETCH(QStringList, cells);
        const Import input = openInput(HEARTH_SOURCE "/tests/importers/checks/" + cells[0] + '/'
                                       + cells[1].section(' ', 1))
                                 .orThrow();
        const QString output = problemsOf(input).join('\n');
        QVERIFY2(cells[2].contains(output.contains("error: ") ? '1' : '0'), qPrintable(output));
        QVERIFY2(cells[2] == "0" || output.contains(QRegularExpression(cells[3])),
                 qPrintable(output));
    }

    void aValueThatIsGivenLaterCounts()
    {
        const Import source = importHcl(
            "variable \"size\" { default = \"big\" }\n"
            "resource \"openstack_lb_quota_v2\" \"q\" {\nproject_id = \"p\"\npool = var.size\n}");
        QCOMPARE(source.mistakes(source.design, {}).size(), 1);
        Design given = source.design;
        given.parameters.edit(given.parameters.begin()->id).defaultValue = expr::Text{"5"};
        QCOMPARE(source.mistakes(given, {}).size(), 0);
    }
};

static const Registration<ToolChecksTest> toolChecksTest;

#include "toolcheckstest.moc"
