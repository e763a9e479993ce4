#include "core/diagram/layout.h"
#include "core/diagram/wirepath.h"
#include "core/edits/alignment.h"
#include "core/edits/creation.h"
#include "core/edits/patterns.h"
#include "core/edits/values.h"
#include "core/model/modules.h"
#include "exporters/review.h"
#include "importers/import.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace hearth;
using namespace hearth::test;

class ArrangingTest : public QObject
{
    Q_OBJECT

    /// Nodes that overlap although neither holds the other.
    static QStringList overlapsIn(const Design &design)
    {
        const Diagram diagram = withoutHidden(buildDiagram(design));
        QStringList found;
        for (const Node &a : diagram.nodes) {
            for (const Node &b : diagram.nodes) {
                if (a.id < b.id && a.rect.intersects(b.rect) && a.role != Role::Area
                    && b.role != Role::Area && !diagram.isWithin(a, b.id)
                    && !diagram.isWithin(b, a.id))
                    found << a.name + " and " + b.name;
            }
        }
        return found;
    }

    static Design manyPatterns(int count)
    {
        Design design;
        for (int i = 0; i < count; ++i)
            design = addPattern(design, patterns().keys()[i % patterns().size()], {}).design;
        return design;
    }

    static QRect rectOf(const Design &design, const QString &address)
    {
        return buildDiagram(design).nodes.at(idOf(design, address)).rect;
    }

private Q_SLOTS:
    void noCardsOverlap_data()
    {
        QTest::addColumn<QStringList>("paths");
        for (const QString folder : {"resources/examples", "tests/cloud", "../shared/corpus"}) {
            QStringList paths;
            for (QDirIterator file(HEARTH_SOURCE "/" + folder, {"*.hearth", "*.yaml", "*.tf"},
                                   QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();) {
                file.next();
                paths << (file.fileInfo().suffix() == "tf" ? file.fileInfo().path()
                                                           : file.filePath());
            }
            paths.removeDuplicates();
            QTest::newRow(qPrintable(folder)) << paths;
        }
    }

    void noCardsOverlap()
    {
        QFETCH(QStringList, paths);
        if (paths.isEmpty())
            QSKIP("The corpus is not beside the checkout");
        qsizetype opens = 0;
        for (const QString &path : paths) {
            const Result<Import> input = openInput(path, {}); // An environment file is no design.
            opens += bool(input);
            for (const ElementId &module : input ? input->design.moduleIds() : QList<ElementId>()) {
                const QStringList overlaps
                    = overlapsIn(arrange(moduleAsDesign(input->design, module)));
                QVERIFY2(overlaps.isEmpty(), qPrintable(path + ": " + overlaps.join(", ")));
            }
        }
        QVERIFY(opens > paths.size() / 2);
    }

    void patternsJoinAnyDesignWithoutProblems()
    {
        for (const QString &pattern : patterns().keys()) {
            for (const Design &start : {Design(), example()}) {
                const Design design
                    = addPattern(addPattern(start, pattern, {}).design, pattern, {}).design;
                QCOMPARE(codesOf(review(design).diagnostics), QStringList());
                QCOMPARE(design.resourcesOf(kinds::externalNetwork).size(), 1);
                QCOMPARE(overlapsIn(design), QStringList());
            }
        }
    }

    void aLargeDesignTakesTheWindowsShape()
    {
        const Design design = manyPatterns(30);
        for (const double shape : {0.7, 1.6, 2.5}) {
            const Design arranged = arrange(design, shape);
            QCOMPARE(overlapsIn(arranged), QStringList());
            const QRect extent = buildDiagram(arranged).extent();
            const double ratio = double(extent.width()) / extent.height() / shape;
            QVERIFY2(ratio > 0.6 && ratio < 1.6, qPrintable(QString::number(ratio)));
            QCOMPARE(rectOf(arranged, "external_network.public").left(), extent.left());
        }
    }

    void arrangingASelectionMovesNothingElse()
    {
        const Design design = example("three-tier");
        const QList<ElementId> chosen
            = {idOf(design, "security_group.db"), idOf(design, "security_group.web"),
               idOf(design, "router.edge")};
        const Design arranged = arrange(design, 1.6, chosen);
        QCOMPARE(overlapsIn(arranged), QStringList());
        QVERIFY(arranged != design);
        for (const ElementId &id : design.layout.keys())
            QVERIFY(chosen.contains(id) || arranged.layout[id] == design.layout[id]);
    }

    void collapsedFramesAreArrangedAsCardsAndOpenAgain()
    {
        const Design open = example("three-tier");
        const QList<ElementId> subnets = {idOf(open, "subnet.app"), idOf(open, "subnet.data")};
        const Design small = arrange(setOnAll(open, subnets, keys::collapsed, expr::Boolean{true}));
        QCOMPARE(overlapsIn(small), QStringList());
        QVERIFY(rectOf(small, "network.back").height() < rectOf(open, "network.back").height());

        const Design again
            = makeRoom(buildDiagram(small), setOnAll(small, subnets, keys::collapsed, {}));
        QCOMPARE(overlapsIn(again), QStringList());
        QCOMPARE(buildDiagram(again).nodes.at(idOf(open, "server.db")).depth, 2);
    }

    void distributingMakesEqualGaps()
    {
        Design design = example("three-tier");
        const QStringList groups
            = {"security_group.web", "security_group.app", "security_group.db"};
        QList<ElementId> ids;
        for (const QString &address : groups)
            ids << idOf(design, address);
        design.layout[ids[2]].translate(300, 70);
        design = distributeNodes(alignNodes(design, ids, Qt::AlignBottom), ids, Qt::Horizontal);
        QCOMPARE(rectOf(design, groups[1]).topLeft() - rectOf(design, groups[0]).topLeft(),
                 QPoint(374, 0));
        QCOMPARE(rectOf(design, groups[2]).topLeft() - rectOf(design, groups[1]).topLeft(),
                 QPoint(374, 0));
    }

    void wiresGoAroundWhatIsInTheWay()
    {
        Design design = example();
        const ElementId router = idOf(design, "router.edge");
        const ElementId outside = idOf(design, "external_network.public");
        design.layout[outside] = QRect(-600, design.layout[router].y(), 0, 0);
        const Added obstacle
            = addNode(design, kinds::volume, {-100, design.layout[router].y() + 20});
        const Diagram diagram = buildDiagram(obstacle.design);
        const Wire wire = *std::ranges::find_if(diagram.wires, [&](const Wire &each) {
            return each.from == router && each.to == outside;
        });
        QVERIFY(pathOf(wire, buildDiagram(design), WireStyle::Curved).isCurve);

        for (const WireStyle style : {WireStyle::Curved, WireStyle::RightAngled}) {
            const WirePath path = pathOf(wire, diagram, style);
            QVERIFY(path.isClear && !path.isCurve);
            QCOMPARE(path.points.first(), diagram.nodes.at(router).sockets()[0]);
            QCOMPARE(path.points.last(), diagram.nodes.at(outside).sockets()[1]);
            for (qsizetype i = 1; i < path.points.size(); ++i) {
                const QRect stretch = QRect::span(path.points[i - 1], path.points[i]);
                QVERIFY(stretch.width() == 1 || stretch.height() == 1);
                QVERIFY(!stretch.intersects(diagram.nodes.at(obstacle.id).rect));
            }
        }
    }

    void aValueCannotReferToANote()
    {
        const Design design = changed(changed(example(), "note.n"),
                                      "output.o: ${note.n}\nserver.web.depends_on: ['${note.n}']");
        QVERIFY(count(review(design).diagnostics, Severity::Error) > 0);
    }
};

static const Registration<ArrangingTest> arrangingTest;

#include "arrangingtest.moc"
