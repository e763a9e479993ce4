#include "core/changes/forecast.h"
#include "core/deployment/preparation.h"
#include "core/deployment/unrolling.h"
#include "core/diagram/layout.h"
#include "core/edits/clipboard.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/fieldtext.h"
#include "core/edits/modularising.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"
#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/model/modules.h"
#include "core/text/filewriting.h"
#include "core/text/yamlreader.h"
#include "core/walk/walk.h"
#include "exporters/documents/documents.h"
#include "exporters/review.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace hearth;
using namespace hearth::test;

namespace {

/// Makes the edits that the window offers, with no regard for what they mean.
class Bungler
{
public:
    explicit Bungler(quint32 seed)
        : m_random(seed)
    {
    }

    template<typename T>
    T oneOf(const QList<T> &items)
    {
        return items.value(below(items.size()));
    }

    Design edited(const Design &whole)
    {
        const Design view = moduleAsDesign(whole, oneOf(whole.moduleIds()));
        return view.resources.isEmpty()
            ? whole
            : mergeModuleBack(whole, withCompleteLayout(editedModule(view)));
    }

private:
    int below(qsizetype limit) { return m_random.bounded(int(std::max<qsizetype>(limit, 1))); }

    QString someReference(const Design &design)
    {
        if (below(4) == 0) {
            return oneOf(AddressBook(design).addresses()
                         << "repeat.index" << "repeat.value" << "deployment.name" << "var.gone");
        }
        const Resource &resource = design.resources.at(oneOf(design.resources.ids()));
        const QString attribute = oneOf(resource.type().attributeNames() << "" << "nothing");
        return addressOf(design, resource.id)
            + oneOf<QString>({"", "", "", "[0]", "[\"a\"]", "[repeat.index]"})
            + (attribute.isEmpty() ? "" : '.' + attribute);
    }

    QString someText(const Design &design)
    {
        static const QStringList patterns = {"${A}",
                                             "${A}",
                                             "${A}",
                                             "x${A}",
                                             "${A[0]}",
                                             "${A == B}",
                                             "${A}, ${B}",
                                             "${length(A)}",
                                             "${A ? B : 1}",
                                             "${A[B]}",
                                             "${{a = A}}",
                                             "${[for x in A : B]}",
                                             "",
                                             "0",
                                             "2",
                                             "a, b"};
        const QString pattern = oneOf(patterns);
        const QString first = someReference(design);
        return QString(pattern)
            .replace('A', "%1")
            .replace('B', "%2")
            .replace("%1", first)
            .replace("%2", someReference(design));
    }

    Design typedInto(const Design &design, const ElementId &id, const PropertyKey &key)
    {
        const Property *property = design.resources.at(id).type().property(key);
        if (!property)
            return design;
        const Result<Expression> value = parseField(design, *property, someText(design));
        return value ? setProperties(design, id, {{key, *value}}) : design;
    }

    Design editedModule(const Design &design)
    {
        const QList<ElementId> nodes = buildDiagram(design).nodes.ids();
        const ElementId node = oneOf(nodes);
        const ElementId other = oneOf(nodes);
        const Resource &resource = design.resources.at(oneOf(design.resources.ids()));
        const auto &properties = resource.type().properties;
        switch (below(node ? 14 : 1)) {
        case 0: return addNode(design, oneOf(catalog::placeable())->id, {below(900), 300}).design;
        case 1:
        case 2: return connected(design, node, other);
        case 3: return removeElements(design, {resource.id});
        case 4: return paste(design, copyNodes(design, {node, other})).design;
        case 5:
            return resource.type().lookup
                ? setSource(design, resource.id, ObjectSource(below(design.id ? 4 : 3)))
                : design;
        case 6: {
            const Result<Added> made = makeModule(design, {node});
            return made ? made->design : design;
        }
        case 7: {
            const Result<Expression> value = fromTextForm(design, someText(design));
            return value ? addOutput(design, "o", *value).design : design;
        }
        case 8: return setOnAll(design, {node}, keys::count, expr::Number{2});
        case 9:
        case 10:
            return typedInto(design, node,
                             oneOf<PropertyKey>({keys::count, keys::each, keys::condition}));
        default:
            return properties.empty()
                ? design
                : typedInto(design, resource.id, properties[below(std::ssize(properties))].key);
        }
    }

    QRandomGenerator m_random;
};

} // namespace

/// A design that is being drawn is wrong most of the time, and all that reads it must bear that.
/// HEARTH_SEED and HEARTH_ROUNDS choose other runs, and longer ones.
class MistakesTest : public QObject
{
    Q_OBJECT

    static Review checked(const Design &before, const Design &design)
    {
        const QString text = writeDesign(design);
        // A crash leaves the folder behind, and in it the design that led there.
        if (!writeTextFile(QDir::home().filePath("mistaken.hearth"), text) || !readDesign(text))
            QTest::qFail(qPrintable("It cannot be saved and opened:\n" + text), __FILE__, __LINE__);
        exportDocument(design, DocumentFormat::Markdown, {});
        exportDocument(design, DocumentFormat::Ansible, {});
        exportDocument(design, DocumentFormat::Tosca, {});
        for (const Target target : {Target::Hot, Target::Hcl}) {
            predict(before, design, target).summary();
            walk::updateOf(before, design, target);
        }
        return review(design);
    }

private Q_SLOTS:
    void whatCannotBeWorkedOutIsAnError_data()
    {
        QTest::addColumn<QString>("lines");
        const QString repeated = "server.web.count: 2\n";
        QTest::newRow("a count of members")
            << repeated + "volume.v.count: ${length(server.web.address)}";
        QTest::newRow("a condition on members")
            << repeated + "volume.v.count: 2\nvolume.v.condition: ${server.web.id == []}";
        QTest::newRow("a condition on itself")
            << "volume.v\nvolume.v.condition: ${volume.v.id == volume.v.name}";
        QTest::newRow("a member that is not there")
            << repeated + "volume.v.name: ${server.web.address[7]}";
    }

    void whatCannotBeWorkedOutIsAnError()
    {
        QFETCH(QString, lines);
        const Review found = checked(example(), changed(example(), lines));
        QVERIFY(count(found.exports[Target::Hot].diagnostics, Severity::Error) > 0);
    }

    void aTangleLeavesTheRestAlone_data()
    {
        QTest::addColumn<QString>("key");
        QTest::newRow("of conditions") << "condition";
        QTest::newRow("of existing ids") << "existing_id";
    }

    /// Each network leads twice to the one before it, which makes 2³⁰ ways down.
    void aTangleLeavesTheRestAlone()
    {
        QFETCH(QString, key);
        QString lines = "network.n0\n";
        for (int i = 0; i < 30; ++i) {
            lines += QString("network.n%1.%2: ${network.n%3.id == network.n%3.name}\n")
                         .arg(QString::number(i + 1), key, QString::number(i));
        }
        const Design tangled = changed(example(), lines + "subnet.last.network: private");
        const Design flat = unroll(prepare(tangled, Target::Hcl)).design;
        QCOMPARE(valueAt(flat, "subnet.last.network"), "${network.private}");
    }

    void nothingStumbles_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariable("HEARTH_SEED", "1").toInt();
        for (int round = 0; round < qEnvironmentVariable("HEARTH_ROUNDS", "8").toInt(); ++round)
            QTest::addRow("seed %d", first + round) << first + round;
    }

    void nothingStumbles()
    {
        QFETCH(int, seed);
        QHashSeed::setDeterministicGlobalSeed();
        Bungler bungler(seed);
        Design design = example(bungler.oneOf<QString>(
            {"bastion", "load-balanced", "onboarding", "replicas", "stages", "three-tier"}));
        if (seed % 4 == 0)
            design = arranged(reimported(design, seed % 8 == 0 ? Target::Hot : Target::Hcl));

        for (int edits = 0; edits < 12; ++edits) {
            const Design before = std::exchange(design, bungler.edited(design));
            const Review found = checked(before, design);
            for (const ExportedFile &file : found.exports[Target::Hot].files) {
                if (file.name.endsWith(".yaml"))
                    QVERIFY2(readYaml(file.content.text()), qPrintable(file.content.text()));
            }
            if (const Fix fix = bungler.oneOf(found.diagnostics).fix)
                checked(design, fix.apply(design));
        }
    }
};

static const Registration<MistakesTest> mistakesTest;

#include "mistakestest.moc"
