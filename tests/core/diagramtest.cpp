#include "core/diagram/diagramcache.h"
#include "core/diagram/layout.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/movement.h"
#include "core/model/addresses.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

namespace {

QStringList drawnWires(const Design &design)
{
    QStringList result;
    for (const Wire &wire : buildDiagram(design).wires) {
        if (wire.shown == Wire::Shown::Always)
            result << design.nameOf(wire.from) + '-' + addressOf(design, wire.to);
    }
    result.sort();
    return result;
}

void verifyTidy(const Diagram &diagram)
{
    for (const Node &node : diagram.nodes) {
        if (node.frame)
            QVERIFY(diagram.nodes.at(node.frame).rect.contains(node.rect));
        for (const Node &other : diagram.nodes)
            QVERIFY(&node == &other || node.frame != other.frame
                    || !node.rect.intersects(other.rect));
    }
}

} // namespace

class DiagramTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void followingAnEditGivesWhatFoldingAfreshDoes()
    {
        QRandomGenerator random(9);
        const QList<Expression> values = {{},
                                          expr::Text{"10.7.0.0/25"},
                                          expr::Number{3},
                                          expr::Boolean{true},
                                          expr::Text{"teal"}};
        for (const char *name : {"three-tier", "stages", "replicas", "load-balanced"}) {
            const Design design = example(name);
            const DiagramCache first(design);
            for (const Resource &resource : design.resources) {
                for (const Property &property : resource.type().properties) {
                    Design edited = design;
                    edited.resources.edit(resource.id)
                        .set(property.key, values[random.bounded(values.size())]);
                    DiagramCache folding = first;
                    folding.follow(edited);
                    const Diagram fresh = buildDiagram(edited);
                    QVERIFY2(folding.diagram().nodes == fresh.nodes
                                 && folding.diagram().wires == fresh.wires,
                             qPrintable(resource.name + '.' + property.key.toString()));
                }
            }
        }
    }

    void plumbingIsFoldedAway()
    {
        const Design design = example();
        const Diagram diagram = buildDiagram(design);
        const Node &server = diagram.nodes.at(idOf(design, "server.web"));
        QCOMPARE(diagram.nodes.size(), 7);
        QCOMPARE(diagram.nodeFor(idOf(design, "port.web")), server.id);
        QCOMPARE(server.frame, idOf(design, "subnet.web"));
        QCOMPARE(server.summary, "m1.small · ubuntu-24.04");
        QCOMPARE(server.chips.size(), 2);
        QCOMPARE(drawnWires(design),
                 (QStringList{"edge-external_network.public", "edge-subnet.web",
                              "web_ip-external_network.public", "web_ip-server.web"}));
    }

    void outsideItsFrameANodeGetsAWire()
    {
        const Design design = moveNodes(example(), {idOf(example(), "server.web")}, {0, 900});
        QCOMPARE(design.resources, example().resources);
        QVERIFY(drawnWires(design).contains("web-subnet.web"));
    }

    void aWireWithoutAnEndIsACard()
    {
        const Design design
            = withCompleteLayout(changed(example(), "router_interface.web.router:"));
        QVERIFY(buildDiagram(design).nodes.contains(idOf(design, "router_interface.web")));
        verifyTidy(buildDiagram(design));
    }

    void arrangingLeavesNoOverlap()
    {
        for (const QString name : {"web", "bastion", "three-tier"}) {
            const Design design = arrange(example(name));
            verifyTidy(buildDiagram(design));
            for (const Resource *server : design.resourcesOf(KindId("server")))
                QCOMPARE(buildDiagram(design).nodes.at(server->id).depth, 2);
            QCOMPARE(arrange(design), design);
        }
    }

    void aGrowingFramePushesItsNeighbours()
    {
        Design design = example("three-tier");
        for (int i = 0; i < 4; ++i) {
            const Diagram before = buildDiagram(design);
            const Added added = addNode(design, KindId("server"),
                                        before.nodes.at(idOf(design, "server.app")).anchor());
            design = makeRoom(before, added.design);
            verifyTidy(buildDiagram(design));
            QCOMPARE(buildDiagram(design).nodes.at(added.id).frame, idOf(design, "subnet.app"));
            QCOMPARE(buildDiagram(design).nodes.at(idOf(design, "server.db")).depth, 2);
        }
    }

    void aWideRankIsWrapped()
    {
        Design design = example();
        for (int i = 0; i < 150; ++i) {
            const Added address = addResource(design, KindId("floating_ip"));
            design = connected(address.design, address.id, idOf(design, "external_network.public"));
        }
        const Diagram diagram = buildDiagram(arrange(design));
        verifyTidy(diagram);
        QRect extent;
        for (const Node &node : diagram.nodes)
            extent |= node.rect;
        QVERIFY(extent.height() < 2 * extent.width() && extent.width() < 3 * extent.height());
    }
};

static const Registration<DiagramTest> diagramTest;

#include "diagramtest.moc"
