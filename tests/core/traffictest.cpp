#include "core/diagram/layout.h"
#include "core/infrastructure/infrastructure.h"
#include "core/reach/ends.h"
#include "core/reach/trafficedits.h"
#include "exporters/documents/documents.h"
#include "exporters/review.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

class TrafficTest : public QObject
{
    Q_OBJECT

    /// Each as `from>to ports`, sorted, without those to the internet and those that are not known.
    static QStringList flowsOf(const Design &design, const reach::CloudGroups &existing = {})
    {
        const infrastructure::View view
            = infrastructure::unplacedViewOf(design, {true, {}, existing});
        QStringList lines;
        for (const infrastructure::FlowLine &flow : view.flows) {
            if (const QString to = view.diagram.nodes.at(flow.to).name;
                to != "Internet" && flow.services != "?")
                lines << view.diagram.nodes.at(flow.from).name + '>' + to + ' ' + flow.services;
        }
        lines.sort();
        return lines;
    }

    /// `vm` and `other` on the routed subnet `s`, and `db` on `t`. None has a group.
    static Design bare(const QString &more = {}, const QStringList &parts = {})
    {
        return withCompleteLayout(
            sketched(QStringList{"lan", "other", "routed", "host"} + parts,
                     "router_interface j: {router: $router.r, subnet: $subnet.t}\n"
                     "port o: {subnet: $subnet.s}\n"
                     "server other: {flavor: m1.tiny, image: cirros, ports: [$port.o]}\n"
                     "port q: {subnet: $subnet.t}\n"
                     "server db: {flavor: m1.tiny, image: cirros, ports: [$port.q]}\n"
                         + more));
    }

    static reach::AllowedTraffic allowing(const Design &design, const QString &from,
                                          const QString &to, const QString &port)
    {
        const auto end = [&](const QString &address) {
            return address.isEmpty() ? ElementId() : idOf(design, address);
        };
        return reach::allowTraffic(design, {end(from), end(to), *Traffic::parseRun(port)})
            .orThrow();
    }

    static Result<Design> withoutArrow(const Design &design, const QString &reason)
    {
        const infrastructure::View view = infrastructure::unplacedViewOf(design, {true});
        const auto arrow = std::ranges::find(view.diagram.wires, reason, &Wire::reason);
        if (arrow == view.diagram.wires.end())
            qFatal("There is no arrow %s", qPrintable(reason));
        return reach::withoutTraffic(design, view.causes.value(arrow->link));
    }

private Q_SLOTS:
    void theArrowsOfAnExample()
    {
        QCOMPARE(flowsOf(example("three-tier")),
                 (QStringList{"Internet>proxy 22, 80", "app>db 5432", "app>proxy 22, 80",
                              "db>proxy 22, 80", "proxy>app 22, 8080", "proxy>db 22"}));
        const QString document = exportDocument(example("three-tier"), DocumentFormat::Markdown, {})
                                     .files.first()
                                     .content.text();
        QVERIFY2(document.contains("| Internet | proxy | 22, 80 | open to the world |"),
                 qPrintable(document));
    }

    void whatASubnetSharesIsOneArrow()
    {
        QCOMPARE(flowsOf(example("bastion")),
                 (QStringList{"Internet>bastion 22", "bastion>inside 22", "inside>bastion 22",
                              "inside>inside all"}));
    }

    void portsThatBothEndsAllowAreFound()
    {
        const Design design
            = bare("security_group a: {}\nsecurity_group b: {}\n"
                   "security_group_rule out: {group: $security_group.a, direction: egress, "
                   "protocol: tcp, port_min: 10, port_max: 50}\n"
                   "security_group_rule in: {group: $security_group.b, direction: ingress, "
                   "protocol: tcp, port_min: 40, port_max: 90, remote_group: $security_group.a}\n"
                   "port p: {subnet: $subnet.s, security_groups: [$security_group.a]}\n"
                   "port q: {subnet: $subnet.t, security_groups: [$security_group.b]}\n");
        QCOMPARE(flowsOf(design), QStringList{"vm>db 40–50"});
        QCOMPARE(flowsOf(allowing(design, "server.vm", "server.db", "5432").design),
                 QStringList{"vm>db 40–50, 5432"});
        QVERIFY(withoutArrow(design, "vm to Internet: 10–50")
                    .error()
                    .summary.contains("would let everything out"));
    }

    void anArrowOpensNothingElseAndTakesItsGroupsAlong()
    {
        const Design before = bare();
        const reach::AllowedTraffic allowed = allowing(before, "server.vm", "server.db", "5432");
        QCOMPARE(allowed.report, "vm reaches db on 5432.");
        QCOMPARE(flowsOf(allowed.design), QStringList{"vm>db 5432"});
        QCOMPARE(count(review(allowed.design).diagnostics, Severity::Error), 0);
        QCOMPARE(allowing(allowed.design, "server.vm", "server.db", "5432").design, allowed.design);
        QCOMPARE(withoutArrow(allowed.design, "vm to db: 5432")->resources, before.resources);
    }

    void aSharedGroupIsNotOpened()
    {
        const Design design
            = bare("port p: {subnet: $subnet.s, security_groups: [$security_group.g]}\n"
                   "port o: {subnet: $subnet.s, security_groups: [$security_group.g]}\n"
                   "security_group g: {}\n");
        QCOMPARE(flowsOf(allowing(design, "server.db", "server.vm", "8000-8099").design),
                 QStringList{"db>vm 8000–8099"});
    }

    void subnetsAndTheInternetAreEnds()
    {
        QCOMPARE(flowsOf(allowing(bare(), "subnet.s", "server.db", "22").design),
                 QStringList{"s>db 22?"});
        QCOMPARE(flowsOf(allowing(bare(), "server.db", "subnet.s", "icmp").design),
                 QStringList{"db>s icmp"});
        const reach::AllowedTraffic closed = allowing(bare(), {}, "server.vm", "443");
        QVERIFY2(closed.report.contains("vm has no floating IP"), qPrintable(closed.report));
        QVERIFY(flowsOf(closed.nextStep.apply(closed.design)).contains("Internet>vm 443"));
    }

    void aBalancerGetsAListenerAndAMember()
    {
        Design design = allowing(bare("load_balancer lb: {subnet: $subnet.s}\n"), "subnet.t",
                                 "load_balancer.lb", "443")
                            .design;
        design = allowing(design, "load_balancer.lb", "server.vm", "8443").design;
        QCOMPARE(count(review(design).diagnostics, Severity::Error), 0);
        // An amphora has no address of its own that a rule could name.
        QCOMPARE(flowsOf(design), (QStringList{"db>lb 443?", "lb>vm 8443", "other>vm 8443?"}));
        QVERIFY(!flowsOf(*withoutArrow(design, "db to lb: 443?")).contains("db>lb 443?"));
    }

    void theCloudsOwnGroupsAreRead()
    {
        const auto rule = [](const QString &direction, const PropertyMap &more) {
            Resource result{{}, kinds::securityGroupRule, "default", more};
            result.set(keys::group, expr::Text{"default"});
            result.set(keys::direction, expr::Text{direction});
            result.set(keys::ethertype, expr::Text{"IPv4"});
            return result;
        };
        const reach::CloudGroups existing
            = {{"1",
                "default",
                {rule("egress", {}), rule("ingress", {{keys::remoteGroup, expr::Text{"1"}}})}},
               {"2", "closed", {rule("egress", {})}}};
        const Design design = bare("port q: {subnet: $subnet.t, security_groups: [closed]}\n");
        QCOMPARE(flowsOf(design), QStringList());
        QCOMPARE(flowsOf(design, existing), QStringList{"s>s all"});
        const Deployment deployment(design, Target::Hcl);
        const auto way = reach::examine(
            reach::Tracer(deployment, existing), *reach::endNamed(deployment, "db"),
            *reach::endNamed(deployment, "vm"), *Traffic::parse("22"), reach::Pairs::All);
        QCOMPARE(way->decisive().text, "No rule of security group default lets 22 in from db");
    }

    void aSecondPortIsExposedAllTheSame()
    {
        const Design design = bare(
            "security_group g: {}\n"
            "security_group_rule ssh: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 22}\n"
            "port second: {subnet: $subnet.t, security_groups: [$security_group.g]}\n"
            "server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p, $port.second]}\n"
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.second}\n");
        const Deployment deployment(design, Target::Hcl);
        QCOMPARE(reach::exposureOf(reach::Tracer(deployment)).first().ports(), "22");
        QVERIFY(flowsOf(design).contains("Internet>vm 22"));
    }
};

const Registration<TrafficTest> trafficTest;
#include "traffictest.moc"
