#include "core/model/designfile.h"
#include "core/edits/movement.h"
#include "core/text/textfile.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryFile>

using namespace hearth;
using namespace hearth::test;

namespace {

Result<LoadedDesign> loadBytes(const QByteArray &bytes)
{
    QTemporaryFile file;
    if (file.open())
        file.write(bytes);
    file.close();
    return loadDesign(file.fileName());
}

} // namespace

class DesignFileTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void examplesAreByteStable()
    {
        for (const QString name : {"web", "bastion", "three-tier"})
            QCOMPARE(writeDesign(example(name)), *readTextFile(":/examples/" + name + ".hearth"));
    }

    /// The file stays as format 1 wrote it. Later formats must still read all of it.
    void formatOneOpensWhole()
    {
        const Design design = loadDesign(HEARTH_SOURCE "/tests/core/format-1.hearth")->design;
        QCOMPARE(design.resources.size(), 36);
        QCOMPARE(design.parameters.size(), 4);
        QCOMPARE(design.outputs.size(), 5);
        QCOMPARE(design.layout.size(), 15);
        QCOMPARE(valueAt(design, "security_group_rule.b_from_port.remote_cidr"),
                 "${port.back.address}/32");
        QCOMPARE(readDesign(writeDesign(design))->design, design);
    }

    /// So do these, of format 2.
    void formatTwoOpensWhole()
    {
        for (const QString name : {"format-2", "format-2-modules"}) {
            const QString text = *readTextFile(HEARTH_SOURCE "/tests/core/" + name + ".hearth");
            QVERIFY(text.contains("hearth: 2\n"));
            QCOMPARE(writeDesign(readDesign(text)->design).remove("  shared_state: true\n"),
                     QString(text).replace("hearth: 2\n", "hearth: 4\n"));
        }
    }

    /// And this one, which has every section, kind and property of format 3.
    void formatThreeOpensWhole()
    {
        const QString text = *readTextFile(HEARTH_SOURCE "/tests/core/format-3.hearth");
        QVERIFY(text.startsWith("hearth: 3\n"));
        QVERIFY(readDesign(text)->design.settings.sharedState);
        QCOMPARE(
            writeDesign(readDesign(text)->design).remove("  shared_state: true\n").section('\n', 1),
            text.section('\n', 1));
    }

    /// And this one, which has what format 4 added.
    void formatFourOpensWhole()
    {
        const QString text = *readTextFile(HEARTH_SOURCE "/tests/core/format-4.hearth");
        const Design design = readDesign(text)->design;
        QVERIFY(design.settings.sharedState && design.importStamp.hadState);
        QVERIFY(design.parameters.at(idOf(design, "var.size")).privateValue);
        QCOMPARE(writeDesign(design).section('\n', 1), text.section('\n', 1));
    }

    void movingANodeChangesOneLine()
    {
        const Design design = example();
        const QStringList before = writeDesign(design).split('\n');
        QStringList after
            = writeDesign(moveNodes(design, {idOf(design, "router.edge")}, {-8, 0})).split('\n');
        QCOMPARE(after.size(), before.size());
        after.removeIf([&](const QString &line) { return before.contains(line); });
        QCOMPARE(after.size(), 1);
        QVERIFY(after.first().endsWith("# router.edge"));
    }

    void aLinkToAMalformedOrTakenNameSurvivesSaving()
    {
        for (const QString name : {"my net", "lan"}) {
            Design design = readDesign("hearth: 3\nresources:\n- {kind: network, name: lan}\n"
                                       "- {kind: network, id: n, name: "
                                       + name
                                       + "}\n"
                                         "- {kind: subnet, name: s, id: s}")
                                ->design;
            QCOMPARE(readDesign(writeDesign(design))->design, design);
            design.resources.edit(ElementId("s"))
                .set(keys::network, expr::Reference{ElementId("n")});
            const Design again = readDesign(writeDesign(design))->design;
            QCOMPARE(at(again, "subnet.s").link(keys::network), ElementId("n"));
        }
    }

    void unsetNullAndEmptyStayApart()
    {
        const Design design
            = readDesign("hearth: 1\nresources:\n- {kind: server, name: a, properties: "
                         "{zone: null, key_pair: '', image: 24.10, ports: []}}")
                  ->design;
        const PropertyMap &values = at(design, "server.a").properties;
        QCOMPARE(values.size(), 4);
        QVERIFY(values.value(PropertyKey("zone")).isNull());
        QCOMPARE(values.value(PropertyKey("key_pair")), expr::Text{});
        QCOMPARE(values.value(PropertyKey("image")), expr::Text{"24.10"});
        QCOMPARE(readDesign(writeDesign(design))->design, design);
    }

    void anyTextSurvivesSaving()
    {
        QRandomGenerator random(3);
        Design design = example();
        const ElementId server = idOf(design, "server.web");
        for (int i = 0; i < 200; ++i) {
            design.description = awkwardText(random);
            design.resources.edit(server).set(PropertyKey("user_data"),
                                              expr::Text{awkwardText(random)});
            const QString text = writeDesign(design);
            const Result<LoadedDesign> loaded = loadBytes(text.toUtf8());
            QVERIFY2(loaded && loaded->design == design, qPrintable(text));
        }
    }

    void filesReadTheSameHoweverTheyWereSaved()
    {
        Design design = example();
        design.description = "Größe 🔥";
        const QString text = writeDesign(design).replace('\n', "\r\n");
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            QCOMPARE(loadBytes(encode(text))->design, design);
        }
    }

    void brokenFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("message");
        const auto row
            = [](const char *name, const QByteArray &bytes, int line, const char *message) {
                  QTest::newRow(name) << bytes << line << message;
              };
        const QByteArray head = "hearth: 1\nresources:\n";

        row("empty", "", 1, "not a Hearth design");
        row("a template", "heat_template_version: wallaby\n", 1, "not a Hearth design");
        row("newer", "# x\nhearth: 99\nnovelty: 1\n", 2, "newer Hearth");
        row("Latin-1", "hearth: 1\nname: caf\xe9 noir\n", 2, "UTF-8");
        row("misspelt section", "hearth: 1\nresorces: []\n", 2, "“resources”");
        row("map for a list", head + "  a: b\n", 2, "must be a list");
        row("misspelt kind", head + "- name: a\n  kind: sever\n", 4, "“server”");
        row("no name", head + "- kind: server\n", 3, "“name” is missing");
        row("misspelt property",
            head + "- kind: server\n  name: a\n  properties:\n    flavour: x\n", 6, "“flavor”");
        row("bad expression",
            head
                + "- kind: server\n  name: a\n  properties:\n    user_data: |\n      a\n      "
                  "${B:-c}\n",
            8, "$${");
        row("repeated id",
            head + "- {kind: router, name: a, id: x}\n- {kind: router, name: b, id: x}\n", 4,
            "twice");
        row("bad place", "hearth: 1\nlayout:\n  a: [1, 99999999999]\n", 3, "whole number");
    }

    void brokenFile()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const Result<LoadedDesign> result = loadBytes(bytes);
        QVERIFY(!result);
        QVERIFY2(result.error().message().contains(message), qPrintable(result.error().message()));
        QTEST(result.error().line, "line");
    }
};

static const Registration<DesignFileTest> designFileTest;

#include "designfiletest.moc"
