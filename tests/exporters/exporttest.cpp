#include "core/text/yamlreader.h"
#include "exporters/review.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QSet>

using namespace hearth;
using namespace hearth::test;

namespace {

MappedText fileOf(const Design &design, Target target, const QString &name)
{
    const Review result = review(design, {target});
    for (const ExportedFile &file : result.exports[target].files) {
        if (file.name == name)
            return file.content;
    }
    return {};
}

} // namespace

/// The form of the output. Whether it deploys is for the cloud tier to say.
class ExportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void hclIsSplitByConcern()
    {
        QStringList names;
        for (const ExportedFile &file : review(example("three-tier")).exports.hcl.files)
            names << file.name;
        QCOMPARE(names.join(' '),
                 "main.tf compute.tf data.tf network.tf outputs.tf storage.tf variables.tf "
                 "terraform.tfvars.example .gitignore README.md");
    }

    void value_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("hot");
        QTest::addColumn<QString>("hcl");

        QTest::newRow("a word that YAML knows") << "'no'" << R"(value: "no")" << R"(value = "no")";
        QTest::newRow("text stays text")
            << "'$${a} %{b}'" << R"(value: "${a} %{b}")" << R"(value = "$${a} %%{b}")";
        QTest::newRow("attribute")
            << "${port.web.address}" << "{ get_attr: [web_port, fixed_ips, 0, ip_address] }"
            << "openstack_networking_port_v2.web.all_fixed_ips[0]";
        QTest::newRow("look-up") << "${external_network.public.name}" << "value: public"
                                 << "data.openstack_networking_network_v2.public.name";
        QTest::newRow("a placeholder avoids the text")
            << "'{{key_name}} ${var.key_name}'" << R"("{{key_name}} {{key_name_2}}")"
            << R"("{{key_name}} ${var.key_name}")";
        QTest::newRow("condition") << R"('${var.key_name == "a" ? 1 : 2}')"
                                   << "if: [{ equals: [{ get_param: key_name }, a] }, 1, 2]"
                                   << R"(var.key_name == "a" ? 1 : 2)";
        QTest::newRow("a key that Heat would run")
            << "{get_file: x}" << "map_replace: [{ key: x }, { keys: { key: get_file } }]"
            << R"(get_file = "x")";
        QTest::newRow("a line that would join its indentation")
            << "\"a\\n\u0e33\\n\"" << "|\n      a\n"
            << "value = \"a\\n";
        QTest::newRow("a script without a last line end")
            << R"("a\nEOT")" << "|-\n      a\n      EOT\n"
            << "chomp(<<-EOT_2\n    a\n    EOT\n  EOT_2\n  )";
    }

    void value()
    {
        QFETCH(QString, value);
        QFETCH(QString, hot);
        QFETCH(QString, hcl);
        const Design design = changed(example(), "output.o: " + value);
        const QString outputs
            = fileOf(design, Target::Hot, "main.yaml").text().section("\n  o:\n", 1);
        QVERIFY2(outputs.contains(hot), qPrintable(outputs));
        const QString block
            = fileOf(design, Target::Hcl, "outputs.tf").text().section("output \"o\"", 1);
        QVERIFY2(block.contains(hcl), qPrintable(block));
    }

    void aVariableHoldsNoFunction()
    {
        const Design design = changed(example(), R"(var.v: "a\nb")");
        QVERIFY(fileOf(design, Target::Hcl, "variables.tf").text().contains(R"(default = "a\nb")"));
    }

    void addingAResourceRenamesNoOther()
    {
        const auto names = [](const Design &design) {
            const YamlNode root = *readYaml(fileOf(design, Target::Hot, "main.yaml").text());
            QSet<QString> keys;
            for (const YamlNode &resource : root["resources"].children)
                keys << resource.key;
            return keys;
        };
        QCOMPARE(names(changed(example(), "volume.edge\nnetwork.web")),
                 (names(example()) + QSet<QString>{"edge_volume", "web_network"}));
    }

    void spansCoverTheirElement()
    {
        const MappedText file = fileOf(example(), Target::Hcl, "compute.tf");
        const auto span = std::ranges::find(file.spans(), idOf(example(), "server.web"),
                                            &MappedText::Span::owner);
        const QStringList lines = file.text().split('\n').mid(span->firstLine, span->lineCount);
        QCOMPARE(lines.first(), R"(resource "openstack_compute_instance_v2" "web" {)");
        QCOMPARE(lines.indexOf("}"), lines.size() - 1);
    }

    void theReadmeNamesWhatIsStillToSet()
    {
        const QString text = fileOf(example("three-tier"), Target::Hot, "README.md").text();
        QVERIFY(text.contains("openstack stack create three-tier"));
        QVERIFY(text.contains("--parameter \"key_name="));
        QVERIFY(!text.contains("db_size"));
    }
};

static const Registration<ExportTest> exportTest;

#include "exporttest.moc"
