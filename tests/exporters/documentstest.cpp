#include "exporters/documents/documents.h"
#include "core/text/yamlreader.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QXmlStreamReader>

using namespace hearth;
using namespace hearth::test;

class DocumentsTest : public QObject
{
    Q_OBJECT

    static QString textOf(const Design &design, DocumentFormat format,
                          const DocumentExtras &extras = {})
    {
        return exportDocument(design, format, extras).files.first().content.text();
    }

    static inline const QString markup = "<b a=\"1\">x</b> &amp; \\N | `c` $x$ \"]; %% =1+1";

    static Design withMarkup()
    {
        Design design = changed(example(), "note.n");
        design.resources.edit(idOf(design, "note.n")).set(keys::text, expr::Text{markup + "\x01"});
        design.resources.edit(idOf(design, "server.web")).set(keys::notes, expr::Text{markup});
        return design;
    }

private Q_SLOTS:
    void graphvizDrawsTheDot()
    {
        const QString program = QStandardPaths::findExecutable("dot");
        REQUIRE_TOOL(!program.isEmpty(), "Graphviz's dot")
        QProcess dot;
        dot.start(program, {"-Tsvg"});
        dot.write(textOf(withMarkup(), DocumentFormat::Dot).toUtf8());
        dot.closeWriteChannel();
        QVERIFY(dot.waitForFinished());
        QCOMPARE(dot.readAllStandardError(), "");

        QStringList texts;
        int edges = 0;
        for (QXmlStreamReader svg(dot.readAll()); !svg.atEnd(); svg.readNext()) {
            edges += svg.attributes().value("class") == u"edge";
            if (svg.isStartElement() && svg.name() == u"text")
                texts << svg.readElementText();
        }
        QCOMPARE(edges, 4);
        QVERIFY(texts.contains("web_ip") && texts.contains("private"));
        QVERIFY(texts.contains(markup));
    }

    void toscaSaysWhatItLeavesOut()
    {
        Design design = withMarkup();
        const Parameter wanted{idFor("wanted"), "wanted", ParameterType::Boolean};
        design.parameters.put(wanted);
        design.description = markup;
        design.resources.edit(idOf(design, "server.web"))
            .set(keys::condition, expr::Reference{wanted.id});
        design.outputs = {};
        const Export files = exportDocument(design, DocumentFormat::Tosca, {});
        const QString text = files.files.first().content.text();
        for (const char *words : {"router: edge", "floating IP: web_ip", "taken to exist: web"}) {
            QVERIFY2(text.section("tosca_definitions", 0, 0).contains(words), words);
            QVERIFY(std::ranges::any_of(files.diagnostics, [&](const Diagnostic &each) {
                return each.summary.contains(words);
            }));
        }
        const YamlNode root = readYaml(text).orThrow();
        QCOMPARE(root["description"].text, markup);
        const YamlNode &nodes = root["topology_template"]["node_templates"];
        QCOMPARE(nodes["web_network"]["properties"]["cidr"].text, "10.0.1.0/24");
        QCOMPARE(nodes["web_port"]["requirements"].children.at(0)["binding"]["node"].text,
                 "web_server");
    }

    void aToscaInputHasOneUnit()
    {
        const Design design = changed(example(), R"(var.size: 2
flavor.own.vcpus: 1
flavor.own.ram: ${var.size}
flavor.own.disk: 1
server.web.flavor: ${flavor.own}
volume.data.size: ${var.size}
volume_attachment.data.server: web
volume_attachment.data.volume: data)");
        const QString text = textOf(design, DocumentFormat::Tosca);
        const YamlNode topology = readYaml(text).orThrow()["topology_template"];
        QCOMPARE(topology["inputs"]["size"]["default"].text, "2 MiB");
        QCOMPARE(topology["node_templates"]["data_volume"]["properties"]["size"].text, "2 GiB");
        QVERIFY(text.contains("uses of the input size, so these do not follow it: data\n"));
        QVERIFY(text.contains("guessed location: data\n"));
    }

    void aToscaInputThatIsACountTooIsListed()
    {
        const Design design = changed(example(), R"(var.size: 2
volume.data.size: ${var.size}
volume.spare.size: 1
volume.spare.count: ${var.size})");
        QVERIFY(textOf(design, DocumentFormat::Tosca).contains("do not follow it: spare\n"));
    }

    void drawioHasNestedShapesAndConnectedEdges()
    {
        QHash<QString, QXmlStreamAttributes> cells;
        QXmlStreamReader xml(textOf(withMarkup(), DocumentFormat::Drawio));
        for (; !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"mxCell")
                cells.insert(xml.attributes().value("id").toString(), xml.attributes());
        }
        QVERIFY(!xml.hasError());

        const auto labelOf = [&](QStringView id) {
            return cells[id.toString()].value("value").toString().section('\n', 0, 0);
        };
        QStringList facts;
        for (const QXmlStreamAttributes &cell : std::as_const(cells)) {
            QVERIFY(!cell.value("style").contains(u"html"));
            facts << (cell.hasAttribute("edge")
                          ? labelOf(cell.value("source")) + " to " + labelOf(cell.value("target"))
                          : labelOf(cell.value("id")) + " in " + labelOf(cell.value("parent")));
        }
        for (const QString &fact :
             {QString("web_ip to web"), QString("public to edge"),
              QString("web in web · 10.0.1.0/24 · 1 of 253 used"), markup + " in "})
            QVERIFY2(facts.contains(fact), qPrintable(fact));
    }

    void mermaidLabelsHoldNoMarkup()
    {
        const QString text = textOf(withMarkup(), DocumentFormat::Mermaid);
        QVERIFY(text.contains("#60;b a#61;#34;1#34;#62;x"));
        QCOMPARE(text.count("subgraph "), 2);
        QCOMPARE(text.count(" --- "), 4);
    }

    void theDesignDocumentHasItsTables()
    {
        const QString text = textOf(example("three-tier"), DocumentFormat::Markdown);
        for (const char *line :
             {"| proxy | Server | m1.small · ubuntu-24.04 |",
              "| data | 10.0.3.0/24 | back | 10.0.3.1 | 10.0.3.2 – 10.0.3.254 | 1 | 252 |",
              "| db | db | in | tcp 5432 | group app | IPv4 |", "| db\\_size | number | 20 |"})
            QVERIFY2(text.contains(line), line);
        QVERIFY(textOf(withMarkup(), DocumentFormat::Markdown)
                    .contains("\\<b a=\"1\"\\>x\\</b\\> \\&amp; \\\\N \\| \\`c\\` \\$x\\$"));
    }

    void anInventoryPrefersTheFloatingAddress()
    {
        const Design design = changed(example("three-tier"), "port.db.address: 10.0.3.9");
        QCOMPARE(codesOf(exportDocument(design, DocumentFormat::Ansible, {}).diagnostics),
                 (QStringList{"address-unknown", "address-unknown"}));

        const GivenAddresses given = {{idOf(design, "floating_ip.site_ip"), {"203.0.113.7"}},
                                      {idOf(design, "port.proxy"), {"10.0.1.5"}},
                                      {idOf(design, "port.app"), {"{{ lookup('pipe', 'id') }}"}}};
        const YamlNode inventory = *readYaml(textOf(design, DocumentFormat::Ansible, {{}, given}));
        const YamlNode &hosts = inventory["all"]["hosts"];
        QCOMPARE(hosts["proxy"]["ansible_host"].text, "203.0.113.7");
        QCOMPARE(hosts["proxy"]["private_address"].text, "10.0.1.5");
        QCOMPARE(hosts["db"]["ansible_host"].text, "10.0.3.9");
        QVERIFY(hosts["app"].children.empty());
        QVERIFY(inventory["subnet_data"]["hosts"].find("db"));

        const YamlNode repeated
            = *readYaml(textOf(example("load-balanced"), DocumentFormat::Ansible));
        QVERIFY(repeated["all_web"]["hosts"].find("web_2"));
    }
};

static const Registration<DocumentsTest> documentsTest;

#include "documentstest.moc"
