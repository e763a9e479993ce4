#include "core/analysis/neighbourhood.h"
#include "core/diagram/diagramcache.h"
#include "core/diagram/layout.h"
#include "core/edits/clipboard.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"
#include "core/model/addresses.h"
#include "core/model/changeset.h"
#include "core/model/snapshot.h"
#include "core/text/filewriting.h"
#include "exporters/review.h"
#include "importers/import.h"
#include "tests/core/casefiles.h"
#include "tests/core/randomedits.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace hearth;
using namespace hearth::test;

/// What is patched after an edit equals what is built afresh. HEARTH_SEED and HEARTH_ROUNDS choose
/// the random edits.
class IncrementalTest : public QObject
{
    Q_OBJECT

    static constexpr qsizetype anySize = 100'000;

    /// Several examples side by side, so that most of the design is far from any edit.
    static Design examplesTogether()
    {
        Design design = example("three-tier");
        int row = 0;
        for (const char *name : {"load-balanced", "bastion", "replicas", "autoscaling", "web"}) {
            const Design other = example(name);
            design = paste(design, copyNodes(other, buildDiagram(other).nodes.ids()),
                           QPoint(0, 2000 * ++row))
                         .design;
        }
        return withCompleteLayout(design);
    }

    static Design reimported(const Design &design, Format format)
    {
        const QTemporaryDir folder;
        const Export files = exportAs(design, format);
        for (const ExportedFile &file : files.files) {
            QDir(folder.path()).mkpath(QFileInfo(file.name).path());
            writeTextFile(folder.filePath(file.name), file.content.text()).orThrow();
        }
        const QString input
            = format == Format::Hot ? folder.filePath(files.files.first().name) : folder.path();
        return withCompleteLayout(importSource(input).orThrow().design);
    }

    /// With ids that follow from the addresses, so that two sketches are versions of one design.
    static Design withIdsByAddress(const Design &design)
    {
        if (design.source || !design.environments.isEmpty() || !design.expectations.isEmpty())
            return design;
        const auto renamed = [&](const ElementId &id) {
            return idFor(addressOf(design, id) + ' ' + design.nameOf(id));
        };
        const auto renamedAll = [&]<typename Element>(const ElementList<Element> &elements) {
            ElementList<Element> result;
            for (Element element : elements) {
                element.id = renamed(element.id);
                result.put(element);
            }
            return result;
        };
        Design result = design;
        result.resources = renamedAll(design.resources);
        result.parameters = renamedAll(design.parameters);
        result.outputs = renamedAll(design.outputs);
        result.transformValues([&](const Expression &value) {
            return value.rewritten([&](const Expression &node) {
                return node.target() ? expr::Reference{renamed(node.target())} : node;
            });
        });
        return result;
    }

    static Design anyEdit(const Design &design, QRandomGenerator &random)
    {
        const int sort = random.bounded(10);
        return withCompleteLayout(sort < 1       ? randomRestructuring(design, random)
                                      : sort < 5 ? randomValue(design, random)
                                                 : randomEdit(design, random));
    }

    static QSet<QString> linesOf(const Diagnostics &diagnostics)
    {
        QSet<QString> lines;
        for (const Diagnostic &each : diagnostics) {
            lines << QStringList{toString(each.severity), each.code,
                                 each.subject.element.toString(), each.subject.property.toString(),
                                 each.summary}
                         .join(' ');
        }
        return lines;
    }

    static Diagnostics check(const Design &design) { return firstFindings(design, {}); }

    /// Empty if checking the neighbourhood gives what checking the whole design does.
    static QString differenceAfterEdit(const Neighbourhood &near, const Diagnostics &before,
                                       const Diagnostics &after)
    {
        const QSet<QString> found = linesOf(near.update(before, check));
        QStringList lines;
        for (const QString &line : linesOf(after) - found)
            lines << "missing: " + line;
        for (const QString &line : found - linesOf(after))
            lines << "too much: " + line;
        return lines.join('\n');
    }

    static void addRounds()
    {
        QTest::addColumn<Design>("design");
        QTest::addColumn<int>("seed");
        const Design drawn = examplesTogether();
        const QMap<QString, Design> designs = {{"drawn", drawn},
                                               {"modules", example("stages")},
                                               {"HOT", reimported(drawn, Format::Hot)},
                                               {"HCL", reimported(drawn, Format::Hcl)}};
        const int first = qEnvironmentVariable("HEARTH_SEED", "1").toInt();
        for (int round = 0; round < qEnvironmentVariable("HEARTH_ROUNDS", "1").toInt(); ++round) {
            for (const auto &[name, design] : designs.asKeyValueRange())
                QTest::addRow("%s, seed %d", qPrintable(name), first + round)
                    << design << first + round;
        }
    }

private Q_SLOTS:
    void anEditSharesAllThatItLeavesAlone()
    {
        const Design before = example("three-tier");
        const ElementId server = before.resourcesOf(kinds::server).first()->id;
        const Design edited = setProperties(before, server, {{keys::flavor, expr::Text{"huge"}}});
        QCOMPARE(ChangeSet(before, edited).resources, QSet{server});
        QVERIFY(before.resources.at(server).value(keys::flavor) != expr::Text{"huge"});

        for (const Design &after : {edited, removeElements(before, {server})}) {
            const ChangeSet changes(before, after);
            QVERIFY(changes.isLocal && changes.resources.contains(server));
            for (const Resource &resource : before.resources)
                QCOMPARE(after.resources.find(resource.id) == &resource,
                         !changes.resources.contains(resource.id));
        }
    }

    void reorderingIsNoLocalChange()
    {
        const Design before = example();
        Design after = before;
        after.resources.removeIf(
            [&](const Resource &each) { return &each == &before.resources[0]; });
        after.resources.share(before.resources, 0);
        QVERIFY(ChangeSet(before, after).resources.isEmpty());
        QVERIFY(!ChangeSet(before, after).isLocal);
    }

    void topologyDiagramAndHistoryFollowAnyEdit_data() { addRounds(); }

    void topologyDiagramAndHistoryFollowAnyEdit()
    {
        QFETCH(Design, design);
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        DiagramCache cache(design);
        Topology topology(design);
        QList<std::pair<Design, Snapshot>> history = {{design, Snapshot(design)}};
        for (int step = 0; step < 150; ++step) {
            design = step % 7 == 6 ? history[history.size() - 1 - random.bounded(5)].first
                                   : anyEdit(design, random);
            history.append({design, Snapshot(design, history.last().second)});

            topology = Topology(design, topology);
            const Topology whole(design);
            QVERIFY(topology.links() == whole.links() && topology.mentions() == whole.mentions());
            for (const ElementId &id : design.resources.ids()) {
                QVERIFY(topology.ownerOf(id) == whole.ownerOf(id)
                        && std::ranges::equal(topology.linksTo(id), whole.linksTo(id)));
            }

            cache.follow(design);
            for (const auto &[patched, fresh] :
                 {std::pair(cache.diagram(), buildDiagram(design)),
                  std::pair(buildShapes(design),
                            DiagramCache(design, DiagramCache::Detail::Shapes).diagram())}) {
                QVERIFY(patched.nodes == fresh.nodes);
                QVERIFY(patched.wires == fresh.wires);
                QVERIFY(patched.hosts == fresh.hosts);
            }
        }
        for (const auto &[kept, snapshot] : std::as_const(history))
            QVERIFY(snapshot.design() == kept);
    }

    void findingsFollowAnyEdit_data() { addRounds(); }

    void findingsFollowAnyEdit()
    {
        QFETCH(Design, design);
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        Diagnostics findings = check(design);
        int changesSeenInAPart = 0;
        QStringList differences;
        constexpr int steps = 80;
        for (int step = 0; step < steps; ++step) {
            const Design edited = anyEdit(design, random);
            const Diagnostics wanted = check(edited);
            if (const auto near = Neighbourhood::of(design, edited, anySize)) {
                differences << differenceAfterEdit(*near, findings, wanted);
                changesSeenInAPart += near->after.resources.size() < edited.resources.size()
                    && linesOf(findings) != linesOf(wanted);
            }
            design = edited;
            findings = wanted;
        }
        differences.removeAll("");
        for (const QString &difference : std::as_const(differences))
            qInfo().noquote() << difference;
        // Something unknown anywhere in a design can silence a finding, which a part does not see.
        QVERIFY(differences.size() <= steps / 20);
        QVERIFY(changesSeenInAPart > 0);
    }

    void eachMistakeComesAndGoesInItsNeighbourhood_data()
    {
        QTest::addColumn<Design>("sound");
        QTest::addColumn<Design>("broken");
        const QMap<QString, YamlNode> cases = casesIn("cases");
        for (const auto &[name, mistake] : cases.asKeyValueRange()) {
            const Design sound = withIdsByAddress(designOfCase(mistake, false));
            if (const Design broken = withIdsByAddress(designOfCase(mistake, true));
                Neighbourhood::of(sound, broken, anySize))
                QTest::newRow(qPrintable(name)) << sound << broken;
        }
    }

    void eachMistakeComesAndGoesInItsNeighbourhood()
    {
        QFETCH(Design, sound);
        QFETCH(Design, broken);
        for (const auto &[before, after] : {std::pair(sound, broken), std::pair(broken, sound)}) {
            const QString difference = differenceAfterEdit(
                Neighbourhood::of(before, after, anySize).value(), check(before), check(after));
            QVERIFY2(difference.isEmpty(), qPrintable(difference));
        }
    }

    void aClashIsFoundAmongMorePortsThanANeighbourhoodHolds()
    {
        QString lines;
        for (int i = 0; i < 200; ++i)
            lines += QString("port.p%1.subnet: web\nport.p%1.address: 10.0.1.%2\n")
                         .arg(i)
                         .arg(20 + i);
        const Design before = changed(example(), lines);
        const Design after = changed(before, "port.p199.address: 10.0.1.170");
        const Neighbourhood near = Neighbourhood::of(before, after, 150).value();
        QVERIFY(codesOf(check(after)).contains("duplicate-address"));
        QCOMPARE(differenceAfterEdit(near, check(before), check(after)), "");
    }

    void aNeighbourhoodPastTheLimitIsRefused()
    {
        const Design before = examplesTogether();
        const Design after = setProperties(before, before.resourcesOf(kinds::server).first()->id,
                                           {{keys::flavor, expr::Text{"huge"}}});
        const qsizetype size
            = Neighbourhood::of(before, after, anySize).value().after.resources.size();
        QVERIFY(size < before.resources.size());
        QVERIFY(!Neighbourhood::of(before, after, size - 1));
    }
};

static const Registration<IncrementalTest> incrementalTest;

#include "incrementaltest.moc"
