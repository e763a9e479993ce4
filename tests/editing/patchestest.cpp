#include "core/edits/clipboard.h"
#include "core/edits/connections.h"
#include "core/edits/modularising.h"
#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "core/model/modules.h"
#include "core/text/filewriting.h"
#include "core/text/yamlfields.h"
#include "editing/saving.h"
#include "tests/core/casefiles.h"
#include "tests/editing/workingcopy.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace hearth;
using namespace hearth::test;
using editing::SourceDocument;

/// See `cases/README.md`.
class PatchesTest : public QObject
{
    Q_OBJECT

    const QMap<QString, YamlNode> m_cases = casesIn("editing/cases");

    static FilesInMemory filesOf(const YamlNode &node, bool before)
    {
        static const QRegularExpression mark("«(.*?)¦(.*?)»",
                                             QRegularExpression::DotMatchesEverythingOption);
        const auto side = [&](QString text) { return text.replace(mark, before ? "\\1" : "\\2"); };
        FilesInMemory files;
        for (const YamlNode &file : node["files"].children)
            files.insert(file.key, side(file.text));
        if (node.find("hcl"))
            files.insert("main.tf", side(node["hcl"].text));
        if (node.find("hot")) {
            files.insert("main.yaml",
                         "heat_template_version: rocky\nresources:\n"
                             + side(node["hot"].text)
                                   .replace(QRegularExpression("^(?=.)",
                                                               QRegularExpression::MultilineOption),
                                            "    "));
        }
        return files;
    }

    static Design editedBy(const Design &whole, const QString &script)
    {
        Design view = whole;
        for (const QString &line : script.split('\n', Qt::SkipEmptyParts)) {
            const QStringList words = line.split(' ');
            const auto id = [&](int word) { return idOf(view, words[word]); };
            if (words[0] == "in")
                view = moduleAsDesign(
                    whole, std::ranges::find(whole.modules, words[1], &Module::name)->id);
            else if (words[0] == "rename")
                view = rename(view, id(1), words[2]).orThrow();
            else if (words[0] == "delete")
                view = removeElements(view, {id(1)});
            else if (words[0] == "wire")
                view = connected(view, id(1), id(2));
            else if (words[0] == "module")
                view = makeModule(view, {id(1)}).orThrow().design;
            else if (words[0] == "paste")
                view = paste(view, copyNodes(view, {id(1)})).design;
            else
                view = changed(view, line);
        }
        return mergeModuleBack(whole, view);
    }

    static QByteArray bytesAt(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void onlyTheMarkedTextChanges_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("lineEnd");
        QTest::addColumn<QStringConverter::Encoding>("encoding");
        for (const QString &name : m_cases.keys()) {
            QTest::newRow(qPrintable(name)) << name << "\n" << QStringConverter::Utf8;
            QTest::newRow(qPrintable(name + " from Windows")) << name << "\r\n"
                                                              << QStringConverter::Utf16LE;
        }
    }

    void onlyTheMarkedTextChanges()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, lineEnd);
        QFETCH(const QStringConverter::Encoding, encoding);
        const YamlNode node = m_cases[name];
        const auto stored = [&](QString text) -> QByteArray {
            if (encoding != QStringConverter::Utf8)
                text.prepend(QChar::ByteOrderMark);
            return QStringEncoder(encoding)(text.replace('\n', lineEnd));
        };
        const FilesInMemory before = filesOf(node, true);
        const WorkingCopy copy(before);
        for (const auto &[file, text] : before.asKeyValueRange())
            QVERIFY(writeFile(copy.path(file), stored(text)));

        const SourceDocument document = copy.open(before.contains("main.yaml") ? "main.yaml" : ".",
                                                  yaml::texts(node["values"]));
        const Result<SourceDocument> edited
            = document.edited(editedBy(document.design(), node["edit"].text));
        const QString refusal = edited ? QString() : edited.error().message();
        QVERIFY2(refusal.contains(node["refused"].text)
                     && refusal.isEmpty() == !node.find("refused"),
                 qPrintable(refusal));
        copy.save(edited ? *edited : document);
        for (const FilesInMemory after = filesOf(node, false);
             const auto &[file, text] : after.asKeyValueRange()) {
            QVERIFY2(bytesAt(copy.path(file)) == stored(text),
                     qPrintable(file + " is now:\n" + *readTextFile(copy.path(file))));
        }
    }

    void whatMovesIntoAModuleKeepsItsText()
    {
        const QString hot = "    # Why.\n    v:\n        type: OS::Cinder::Volume\n"
                            "        properties: { size: 1, name: 'v' } # GiB\n";
        const QString hcl = "# Why.\nresource \"openstack_blockstorage_volume_v3\" \"v\" {\n"
                            "  size = 1 # GiB\n}\n";
        const QString head = "heat_template_version: 2018-08-31\n\nresources:\n";
        for (const auto &[from, to, text] : {std::tuple("main.yaml", "v.yaml", head + hot),
                                             std::tuple("main.tf", "modules/v/main.tf", hcl)}) {
            const WorkingCopy copy(FilesInMemory{{from, text}});
            const SourceDocument document = copy.open(from);
            copy.save(*document.edited(editedBy(document.design(), "module volume.v")));
            QVERIFY2(bytesAt(copy.path(to)).endsWith(text.toUtf8()), bytesAt(copy.path(to)));
        }
    }

    void aRepeatedAssociationBecomesAResource()
    {
        const WorkingCopy copy(FilesInMemory{{"main.tf", R"(
            resource "openstack_networking_port_v2" "p" { network_id = "n" }
            resource "openstack_networking_floatingip_v2" "ip" {
              pool    = "public"
              port_id = openstack_networking_port_v2.p.id
            }
        )"}});
        const SourceDocument document = copy.open();
        const Design design
            = changed(document.design(), "floating_ip_association.ip_association.count: 2");
        QVERIFY(
            copy.changesIn(document.edited(design).orThrow()).contains("floatingip_associate_v2"));
    }

    void aChangedLineKeepsItsEnd()
    {
        QCOMPARE(StoredText{"a\r\nb\nc\r\n"}.changedTo("a\nB\nc\n").text, "a\r\nB\nc\r\n");
    }

    void anEditInAnAnchorReachesItsAliases()
    {
        const WorkingCopy copy(filesOf(m_cases["hot-alias-changes-only-here"], true));
        const SourceDocument document = copy.open("main.yaml");
        const SourceDocument edited
            = document.editedInAnchors(changed(document.design(), "volume.b.size: 3")).orThrow();
        QCOMPARE(copy.changesIn(edited),
                 "main.yaml:\n-      properties: {size: &size 1}\n"
                 "+      properties: {size: &size 3}\n");
        QCOMPARE(valueAt(edited.design(), "volume.a.size"), "${3}");
    }

    void theLayoutFileComesWithTheFirstMove()
    {
        const WorkingCopy copy(filesOf(m_cases["hcl-wire-adds-a-block"], true));
        const auto sideFiles
            = [&] { return QDir(copy.path()).entryList({".hearth*"}, QDir::Files | QDir::Hidden); };
        const SourceDocument document = copy.open();
        copy.save(*document.edited(changed(document.design(), "volume.v.size: 1")));
        QCOMPARE(sideFiles(), QStringList());

        const SourceDocument saved = copy.open();
        Design moved = saved.design();
        const ElementId router = idOf(moved, "router.r");
        moved.layout[router].translate(900, 700);
        const SourceDocument edited = *saved.edited(moved);
        QCOMPARE(copy.changesIn(edited), "");
        copy.save(edited);
        QCOMPARE(sideFiles(), QStringList{".hearth-layout"});
        const Design reopened = copy.open().design();
        QCOMPARE(reopened.layout[idOf(reopened, "router.r")], moved.layout[router]);
    }

    void aRenameInHotIsKeptInTheLayoutFile()
    {
        const WorkingCopy copy(filesOf(m_cases["hot-rename-keeps-the-name-that-heat-knows"], true));
        const SourceDocument document = copy.open("main.yaml");
        copy.save(*document.edited(editedBy(document.design(), "rename volume.a archive")));
        const Design reopened = copy.open("main.yaml").design();
        QCOMPARE(at(reopened, "volume.archive").source->name, "a");
    }

    void aSaveThatFailsChangesNothing()
    {
        const WorkingCopy copy(FilesInMemory{{"a", "old"}, {"z/in-the-way", ""}});
        const Result<> saved = editing::writeAllOrNone(
            {{copy.path("a"), {"new"}}, {copy.path("new/b"), {"new"}}, {copy.path("z"), {"new"}}});
        QVERIFY(!saved);
        QCOMPARE(bytesAt(copy.path("a")), "old");
        QCOMPARE(QDir(copy.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"a", "z"}));
    }

    void aSaveKeepsLinksAndPermissions()
    {
        const WorkingCopy copy(FilesInMemory{{"real", "old"}});
        const auto permissions = QFile::permissions(copy.path("real")) | QFile::ExeOwner;
        QVERIFY(QFile::setPermissions(copy.path("real"), permissions));
        QVERIFY(QFile::link(copy.path("real"), copy.path("link")));
        QVERIFY(editing::writeAllOrNone({{copy.path("link"), {"new"}}}));
        QVERIFY(QFileInfo(copy.path("link")).isSymLink());
        QCOMPARE(bytesAt(copy.path("real")), "new");
        QVERIFY(QFile::permissions(copy.path("real")).testFlag(QFile::ExeOwner));
    }
};

static const Registration<PatchesTest> patchesTest;

#include "patchestest.moc"
