#include "core/deployment/dependencysearch.h"
#include "core/deployment/lowering.h"
#include "core/edits/creation.h"
#include "core/model/moduleindex.h"
#include "core/text/linechanges.h"
#include "exporters/review.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

/// What only a large input brings into play gives the same as a small one would.
class GrowthTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aServerWaitsForEachOfManyRulesThroughAFew()
    {
        Design design = example();
        const ElementId group = design.resourcesOf(kinds::securityGroup).first()->id;
        for (int port = 1000; port < 1100; ++port) {
            design = addResource(design, kinds::securityGroupRule,
                                 {{keys::group, expr::Reference{group}},
                                  {keys::portMin, expr::Number{double(port)}}})
                         .design;
        }
        const Lowered lowered = lower(design, Target::Hcl);
        const ElementId server = idOf(design, "server.web");
        QVERIFY(lowered.dependencies.of(server).size() < 20);
        const QSet<ElementId> before = lowered.dependencies.allBefore(server);
        for (const Resource *rule : lowered.design.resourcesOf(kinds::securityGroupRule))
            QVERIFY2(before.contains(rule->id), qPrintable(rule->name));
    }

    void aSearchInAGrowingGraphEqualsAFullWalk()
    {
        QRandomGenerator random(11);
        const QList all = {kinds::server, kinds::port, kinds::router, kinds::volume};
        const auto orders = [](const ElementId &, const Dependency &edge) { return edge.derived; };
        for (int round = 0; round < 20; ++round) {
            Module module;
            for (int i = 0; i < 150; ++i)
                module.resources.put({ElementId(QString::number(i)), all[random.bounded(4)], {}});
            // Few goals are asked for often enough to have all their waiters kept.
            const auto any
                = [&](int among = 150) { return &module.resources[random.bounded(among)]; };
            DependencyGraph graph;
            DependencySearch search(module, graph, orders);
            for (int step = 0; step < 300; ++step) {
                const auto [from, to] = std::pair(any(), any());
                if (!graph.waitsFor(from->id, to->id)) {
                    const Dependency edge{to->id, {}, random.bounded(5) > 0};
                    graph.add(from->id, edge);
                    search.noteEdge(*from, *to, edge);
                }
                const ElementId asker = any()->id;
                const QList goals = {any(3), any()};
                const QSet ids = {goals[0]->id, goals[1]->id};
                QCOMPARE(search.awaitedBy(asker, goals), graph.allBefore(asker, orders) & ids);
                QSet waiting = ids;
                waiting.removeIf([&](const ElementId &id) { return !graph.waitsFor(id, asker); });
                QCOMPARE(search.waitingFor(asker, ids), waiting);
            }
        }
    }

    void anIndexFindsTheModuleOfEachElement()
    {
        const Design design = example("replicas");
        QVERIFY(!design.modules.isEmpty());
        const ModuleIndex index(design);
        for (const ElementId &id : design.moduleIds()) {
            const Module &module = design.moduleAt(id);
            for (const ElementId &element :
                 module.resources.ids() + module.parameters.ids() + module.outputs.ids())
                QCOMPARE(index.moduleOf(element).id, id);
        }
        QVERIFY(!index.resource(ElementId("nowhere")));
    }

    void aLargeMapFindsItsKeys()
    {
        expr::Map map;
        for (int i = 0; i < 100; ++i)
            map.entries.append({QString::number(i % 99), expr::Number{double(i)}});
        const Expression large = map;
        QVERIFY(large.field("57") == expr::Number{57});
        QVERIFY(large.field("0") == expr::Number{0});
        QVERIFY(!large.find("99"));
    }

    void hunksTurnOneSequenceIntoTheOther()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 200; ++round) {
            std::vector<int> before(size_t(random.bounded(2000)));
            std::ranges::generate(before, [&] { return random.bounded(round % 2 ? 3 : 1000); });
            std::vector<int> after = before;
            for (int change = 0; change < 3 && after.size() > 5; ++change) {
                const auto place = after.begin() + random.bounded(int(after.size()) - 5);
                after.insert(after.erase(place, place + random.bounded(5)),
                             size_t(random.bounded(5)), -1);
            }
            std::vector<int> patched = before;
            qsizetype replaced = 0;
            for (const Hunk &hunk : hunksBetween<int>(before, after, 8)) {
                const auto start = patched.begin() + hunk.newStart;
                patched.insert(patched.erase(start, start + hunk.oldEnd - hunk.oldStart),
                               after.begin() + hunk.newStart, after.begin() + hunk.newEnd);
                replaced += hunk.newEnd - hunk.newStart;
            }
            QVERIFY(patched == after);
            QVERIFY(round % 2 || replaced < 200);
        }
    }

    void theFirstFindingsKeepWhatOnlyWritingFinds()
    {
        Design design = example();
        design.settings.release = Release::Newton;
        design.resources.edit(design.resourcesOf(kinds::network).first()->id)
            .set(keys::tags, expr::List{{expr::Text{"new"}}});
        const ElementId subnet = design.resourcesOf(kinds::subnet).first()->id;
        Design broken = design;
        broken.resources.edit(subnet).set(keys::cidr, expr::Text{"ten"});

        Diagnostics told;
        const ReviewWatch watch{.tellsFirst = [&](const Diagnostics &found) { told = found; }};
        const auto has = [](const Diagnostics &all, const char *code) {
            return std::ranges::count(all, code, &Diagnostic::code) > 0;
        };
        const Review last = review(broken, {Target::Hot, Target::Hcl}, {}, watch);
        QVERIFY(has(told, "invalid-cidr") && !has(told, "too-new")
                && has(last.diagnostics, "too-new"));
        review(design, {Target::Hot, Target::Hcl}, {}, watch);
        const Diagnostics shown = provisionalFindings(told, last);
        QVERIFY(!has(shown, "invalid-cidr") && has(shown, "too-new"));
    }

    void aStoppedReviewTellsNothing()
    {
        const std::stop_source stop;
        stop.request_stop();
        bool told = false;
        const Review result = review(example(), {Target::Hot, Target::Hcl}, {},
                                     {stop.get_token(), [&](const Diagnostics &) { told = true; }});
        QVERIFY(!told && result.exports.hot.files.isEmpty());
    }
};

static const Registration<GrowthTest> growthTest;

#include "growthtest.moc"
