#include "core/catalog/wellknown.h"
#include "core/diagram/layout.h"
#include "core/edits/access.h"
#include "core/edits/clipboard.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/modularising.h"
#include "core/edits/movement.h"
#include "core/edits/naming.h"
#include "core/edits/parameters.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"
#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/model/modules.h"
#include "exporters/review.h"
#include "tests/core/randomedits.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

namespace {

QString gained(const Design &before, const Design &after)
{
    QStringList result = addresses(after);
    result.removeIf(
        [old = addresses(before)](const QString &address) { return old.contains(address); });
    return result.join(' ');
}

} // namespace

class EditsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aNewServerTakesTheKeyPairThatAllOthersHave()
    {
        const auto keyOfNewServer = [](const Design &design) {
            const Added added = addNode(design, kinds::server, {});
            return added.design.resources.at(added.id).value(keys::keyPair);
        };
        const Design design = example("bastion");
        QCOMPARE(keyOfNewServer(design), expr::Reference{idOf(design, "var.key_name")});
        QVERIFY(keyOfNewServer(changed(design, "server.bastion.key_pair: other")).isNull());
    }

    void aNewListenerTakesAFreePort()
    {
        const Design design
            = changed({},
                      "load_balancer.lb\n"
                      "listener.a.load_balancer: lb\nlistener.a.protocol_port: 8080\n"
                      "listener.b.load_balancer: lb\nlistener.b.protocol_port: 80");
        const Added added = addPart(design, idOf(design, "load_balancer.lb"), kinds::listener);
        QCOMPARE(added.design.resources.at(added.id).known<int>(keys::protocolPort), 8081);
    }

    void newNodesWorkAsTheyAre()
    {
        // These are of no use until they are wired to something, or given a URL; or Heat lacks
        // them.
        const QStringList unwired{"missing-value"};
        const QStringList notInHeat{"not-convertible"};
        const QHash<KindId, QStringList> unfinished{
            {kinds::autoscalingGroup, {"missing-value", "no-equivalent"}},
            {kinds::loadBalancer, {"empty-pool"}},
            {kinds::pool, {"missing-value", "empty-pool"}},
            {kinds::recordSet, unwired},
            {kinds::image, unwired},
            {kinds::trunk, unwired},
            {KindId("vpn_service"), unwired},
            {KindId("vpn_connection"), unwired},
            {KindId("firewall_rule"), notInHeat},
            {KindId("firewall_policy"), notInHeat},
            {KindId("firewall_group"), notInHeat}};
        for (const Kind *kind : catalog::placeable()) {
            const Design base = addNode({}, kinds::subnet, {}).design;
            const Design design = addNode(base, kind->id, {}).design;
            const QStringList expected = unfinished.value(kind->id);
            QVERIFY2(
                codesOf(review(design).diagnostics) == expected,
                qPrintable(kind->title + ": " + codesOf(review(design).diagnostics).join(' ')));
        }
    }

    void aSubnetBringsItsNetworkAndAFreeRange()
    {
        const Design design = addNode(example(), kinds::subnet, {0, 2000}).design;
        QCOMPARE(gained(example(), design), "network.private_2 subnet.lan");
        QCOMPARE(valueAt(design, "subnet.lan.cidr"), "10.0.2.0/24");
    }

    void wiring_data()
    {
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::addColumn<QString>("result");

        QTest::newRow("server to subnet") << "server.s" << "subnet.web" << "port.s";
        QTest::newRow("a second subnet") << "server.web" << "subnet.n" << "port.web_n";
        QTest::newRow("a network stands for its only subnet")
            << "server.s" << "network.n" << "port.s";
        QTest::newRow("router to subnet") << "router.edge" << "subnet.n" << "router_interface.n";
        QTest::newRow("floating IP to server")
            << "floating_ip.f" << "server.web" << "floating_ip_association.f";
        QTest::newRow("volume to server") << "volume.v" << "server.web" << "volume_attachment.v";
        QTest::newRow("twice") << "server.web" << "subnet.web" << "wired already";
        QTest::newRow("a second router") << "router.r" << "subnet.web" << "in use";
        QTest::newRow("server without a port") << "floating_ip.f" << "server.s" << "no address yet";
        QTest::newRow("unrelated kinds") << "volume.v" << "router.edge" << "cannot be wired";
    }

    void wiring()
    {
        QFETCH(QString, a);
        QFETCH(QString, b);
        QFETCH(QString, result);
        const Design design = changed(
            example(),
            "server.s\nnetwork.n\nsubnet.n.network: n\nfloating_ip.f\nvolume.v\nrouter.r");
        for (const auto &[from, to] : {std::pair(a, b), std::pair(b, a)}) {
            const auto plan
                = planConnection(Topology(design), idOf(design, from), idOf(design, to));
            if (plan)
                QCOMPARE(gained(design, plan->apply(design)), result);
            else
                QVERIFY2(plan.error().summary.contains(result), qPrintable(plan.error().summary));
        }
    }

    void removal_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("lost");

        QTest::newRow("a server takes its ports and wires")
            << "server.db" << "port.db server.db volume_attachment.db_data";
        QTest::newRow("a network takes its subnets, not its servers")
            << "network.front"
            << "floating_ip_association.site_ip network.front port.proxy router_interface.web "
               "subnet.web";
        QTest::newRow("a group takes the rules that admit it")
            << "security_group.app"
            << "security_group.app security_group_rule.app_tcp_22_web "
               "security_group_rule.app_tcp_8080_web "
               "security_group_rule.db_tcp_5432_app";
    }

    void removal()
    {
        QFETCH(QString, address);
        const Design design = example("three-tier");
        QTEST(gained(removeElements(design, {idOf(design, address)}), design), "lost");
    }

    void aReferenceToWhatWasRemovedIsReportedAndCanHeal()
    {
        const Design design = removeElements(example(), {idOf(example(), "floating_ip.web_ip")});
        QCOMPARE(codesOf(review(design).diagnostics), {"dangling-reference"});
        const Added added = addNode(design, kinds::floatingIp, {});
        QCOMPARE(codesOf(review(*rename(added.design, added.id, "web_ip")).diagnostics),
                 QStringList());
    }

    void foldedNamesFollow()
    {
        const Design design = example();
        QCOMPARE(gained(design, *rename(design, idOf(design, "server.web"), "www")),
                 "port.www server.www");
        const ElementId rule = idOf(design, "security_group_rule.web_tcp_80");
        QCOMPARE(setProperties(design, rule, {{keys::portMin, expr::Number{443}}}).nameOf(rule),
                 "web_tcp_443");
        QCOMPARE(
            setProperties(*rename(design, rule, "mine"), rule, {{keys::portMin, expr::Number{443}}})
                .nameOf(rule),
            "mine");
    }

    void aDuplicateSharesTheSubnetButNotTheAddress()
    {
        const Design design = example("three-tier");
        const Design result = withCompleteLayout(
            paste(design, copyNodes(design, {idOf(design, "server.db")})).design);
        QCOMPARE(gained(design, result), "port.db_2 server.db_2");
        QCOMPARE(valueAt(result, "port.db_2.address"), "");
        QCOMPARE(valueAt(result, "server.db_2.security_groups"), "${[security_group.db]}");
        QCOMPARE(buildDiagram(result).nodes.at(idOf(result, "server.db_2")).frame,
                 idOf(result, "subnet.data"));
        QCOMPARE(codesOf(review(result).diagnostics), QStringList());
    }

    void pastingElsewhereBringsParametersAndDropsLooseLinks()
    {
        const Design result
            = paste({}, copyNodes(example(), {idOf(example(), "server.web")})).design;
        QCOMPARE(addresses(result), {"server.web"});
        QCOMPARE(valueAt(result, "server.web.key_pair"), "${var.key_name}");
        QCOMPARE(codesOf(review(result).diagnostics), {"server-without-subnet"});
    }

    void aCopyGetsANameOfItsOwnInTheCloud()
    {
        Design design = changed(example(), "server.web.name: ${var.key_name}-www");
        const auto copied = copyNodes(design, {idOf(design, "server.web")});
        design = paste(paste(design, copied).design, copied).design;
        QCOMPARE(valueAt(design, "server.web_2.name"), "${var.key_name}-www-2");
        QCOMPARE(valueAt(design, "server.web_3.name"), "${var.key_name}-www-3");
        QCOMPARE(valueAt(paste({}, copied).design, "server.web.name"), "${var.key_name}-www");
    }

    void aPastedPartJoinsTheOwnerThatItNames()
    {
        const Design design = example("load-balanced");
        Resource monitor = *design.resourcesOf(kinds::monitor).first();
        const ElementId pool = monitor.link(keys::pool);
        monitor.set(keys::pool, unbind(design, monitor.value(keys::pool)));
        Design copy;
        copy.resources.put(monitor);
        const Pasted pasted = paste(design, copy);
        QCOMPARE(pasted.design.resourcesOf(kinds::monitor).size(), 2);
        QCOMPARE(pasted.design.resourcesOf(kinds::monitor).last()->link(keys::pool), pool);
        QVERIFY(pasted.nodes.isEmpty());
    }

    void theOffersLeadToALogin()
    {
        const Added server = addNode(addNode({}, kinds::subnet, {}).design, kinds::server, {});
        const Added address = addNode(server.design, kinds::floatingIp, {-600, 0});
        const Design wired = connected(address.design, address.id, server.id);
        QCOMPARE(loginOffers(wired, address.id).size(), 4);

        const Design done = takeAllOffers(wired, address.id);
        QCOMPARE(
            gained(wired, done),
            "router.edge router_interface.lan security_group.ssh security_group_rule.ssh_tcp_22");
        QVERIFY(loginOffers(done, address.id).isEmpty());
        QCOMPARE(codesOf(review(done).diagnostics), QStringList{"open-to-world"});
    }

    void anyRestructuringCanBeSavedAndExported()
    {
        for (quint32 seed = 0;
             seed < quint32(std::max(qEnvironmentVariableIntValue("HEARTH_SEEDS"), 10)); ++seed) {
            QRandomGenerator random(seed);
            Design design = example(QStringList{"load-balanced", "replicas", "stages"}[seed % 3]);
            for (int step = 0; step < 30; ++step) {
                const Design view = moduleAsDesign(
                    design,
                    design.modules.ids().value(random.bounded(int(design.modules.size()) + 2)));
                design = mergeModuleBack(
                    design,
                    withCompleteLayout(random.bounded(3) == 0 ? randomEdit(view, random)
                                                              : randomRestructuring(view, random)));
                const QString text = writeDesign(design);
                const Result<LoadedDesign> loaded = readDesign(text);
                QVERIFY2(loaded,
                         qPrintable(loaded
                                        ? QString()
                                        : QString::number(seed) + ' ' + loaded.error().message()));
                QVERIFY2(loaded->design == design,
                         qPrintable(QString("%1 at %2").arg(seed).arg(step)));
                QVERIFY(!exportAs(design, Format(step % 4)).files.isEmpty());
            }
        }
    }

    void anySeriesOfEditsGivesASoundDesign()
    {
        for (quint32 seed = 0; seed < 12; ++seed) {
            QRandomGenerator random(seed);
            Design design = example();
            for (int step = 0; step < 60; ++step) {
                design = withCompleteLayout(randomEdit(design, random));
                const QString text = writeDesign(design);
                QVERIFY2(readDesign(text)->design == design, qPrintable(text));
                Diagnostics found = review(design).diagnostics;
                // A copy of a zone has the domain of its original.
                found.removeIf(
                    [](const Diagnostic &each) { return each.summary.endsWith("domain name"); });
                const QStringList codes = codesOf(found);
                for (const QString code :
                     {"duplicate-name", "invalid-name", "wrong-kind", "invalid-type"})
                    QVERIFY2(!codes.contains(code), qPrintable(code + '\n' + text));
            }
        }
    }
};

static const Registration<EditsTest> editsTest;

#include "editstest.moc"
