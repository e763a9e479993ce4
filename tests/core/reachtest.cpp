#include "core/diagram/layout.h"
#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "core/model/designfile.h"
#include "core/model/expectations.h"
#include "core/reach/ends.h"
#include "exporters/review.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

class ReachTest : public QObject
{
    Q_OBJECT

    /// Each row is named after the behaviour of Neutron or Octavia that it rests on. It starts from
    /// `client` and `vm` on one subnet, with port 80 of `vm` open, and expects “open” or the
    /// obstacle and where it is.
    static void row(const char *behaviour, const QString &parts, const QString &lines,
                    const QString &question, const QString &answer, const QString &fix = {})
    {
        QTest::newRow(behaviour) << parts << lines << question << answer << fix;
    }

    static void filters()
    {
        row("a rule admits its protocol and port", "", "", "client vm 80", "open");
        row("ingress is denied unless a rule allows it", "", "", "client vm 443", "inbound g",
            "Allow 443 from client");
        row("a rule is for one protocol", "", "", "client vm 80/udp", "inbound g",
            "Allow 80/udp from client");
        row("a range of ports includes both its ends", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, port_max: 90}\n",
            "client vm 90", "open");
        row("a rule without a protocol admits all", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, remote_cidr: "
            "10.0.0.0/8}\n",
            "client vm 53/udp", "open");
        row("a ping is ICMP type 8", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "icmp, port_min: 8}\n",
            "client vm icmp", "open");
        row("an ICMP rule admits only its type", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "icmp, port_min: 3}\n",
            "client vm icmp", "inbound g", "Allow icmp from client");
        row("a rule is for one ethertype", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, ethertype: IPv6}\n",
            "client vm 80", "inbound g", "Allow 80 from client");
        row("the groups of a port add up", "",
            "port p: {subnet: $subnet.s, security_groups: [$security_group.own, "
            "$security_group.g]}\n",
            "client vm 80", "open");
        row("a remote prefix is matched against the source address", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_cidr: 10.2.0.0/24}\n",
            "client vm 80", "inbound g", "Allow 80 from client");
        row("a fixed address decides within a subnet", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_cidr: 10.1.0.64/26}\n"
            "port q: {subnet: $subnet.s, security_groups: [$security_group.own], address: "
            "10.1.0.70}\n",
            "client vm 80", "open");
        row("IPAM may hand out any address of the pools", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_cidr: 10.1.0.64/26}\n",
            "client vm 80", "hidden http");
        row("a remote group stands for the ports that have it", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_group: $security_group.own}\n",
            "client vm 80", "open");
        row("a remote group admits no other port of the subnet", "",
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_group: $security_group.g}\n",
            "client vm 80", "inbound g", "Allow 80 from client");
        row("egress is filtered too, once the default rules are gone", "",
            "security_group_rule out: {group: $security_group.own, direction: egress, protocol: "
            "tcp, port_min: 443}\n",
            "client vm 80", "outbound own", "Allow 80 to vm");
        row("groups keep state, so an answer needs no rule", "",
            "security_group_rule out: {group: $security_group.g, direction: egress, protocol: "
            "udp}\n",
            "client vm 80", "open");
        row("a port without port security is not filtered", "",
            "port p: {subnet: $subnet.s, port_security: false}\n", "client vm 443", "open");
        row("a port inherits its network's port security", "",
            "network n: {port_security: false}\n"
            "port p: {subnet: $subnet.s}\n"
            "port q: {subnet: $subnet.s}\n",
            "client vm 443", "open");
        row("a port that names no group gets the project's default", "",
            "port p: {subnet: $subnet.s}\n", "client vm 80", "hidden p", "Allow 80 from client");
        row("an existing group has rules of its own", "",
            "security_group g: {existing_name: shared}\n", "client vm 443", "hidden p",
            "Allow 443 from client");
        row("a rule that is added to an existing group counts", "",
            "security_group g: {existing_name: shared}\n", "client vm 80", "open");
    }

    static void routes()
    {
        row("a router forwards between its subnets", "other routed",
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router_interface j: {router: $router.r, subnet: $subnet.t}\n",
            "client vm 80", "open");
        row("networks are isolated without a router", "other",
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n", "client vm 80",
            "no-route t", "Add a router");
        row("a subnet that is not attached has no gateway that answers", "other routed",
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n", "client vm 80",
            "no-route t", "Attach t to r");
        row("a router knows only the subnets that it is on", "other routed",
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.g]}\n",
            "vm client 80", "no-route r", "Attach t to r");
        row("only the DHCP agent tells of other subnets of a network", "",
            "subnet t: {network: $network.n, cidr: 10.2.0.0/24}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n",
            "client vm 80", "hidden t", "Add a router");
        row("IPv4 and IPv6 do not meet", "other routed",
            "subnet t: {network: $network.m, cidr: \"fd00:2::/64\"}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router_interface j: {router: $router.r, subnet: $subnet.t}\n",
            "client vm 80", "no-route vm");
        row("an existing router may have routes of its own", "other routed",
            "router r: {existing_name: core}\n"
            "router far: {existing_name: far}\n"
            "router_interface j: {router: $router.far, subnet: $subnet.t}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n",
            "client vm 80", "hidden far");
        row("an existing subnet's gateway is not in the design", "other",
            "network m: {existing_name: campus}\n"
            "subnet t: {network: $network.m, existing_name: campus}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n",
            "client vm 80", "hidden t");
        row("a host route wins over the gateway", "other routed",
            "subnet t: {network: $network.m, cidr: 10.2.0.0/24, host_routes: [{destination: "
            "10.1.0.0/24, nexthop: 10.2.0.9}]}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router_interface j: {router: $router.r, subnet: $subnet.t}\n",
            "client vm 80", "no-route t");
        row("anti-spoofing keeps a server from routing", "other routed",
            "subnet t: {network: $network.m, cidr: 10.2.0.0/24, host_routes: [{destination: "
            "10.1.0.0/24, nexthop: 10.2.0.9}]}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router_interface j: {router: $router.r, subnet: $subnet.t}\n"
            "port hop: {subnet: $subnet.t, address: 10.2.0.9}\n",
            "client vm 80", "spoofing hop");
        row("address pairs let a server route", "other routed",
            "subnet t: {network: $network.m, cidr: 10.2.0.0/24, host_routes: [{destination: "
            "10.1.0.0/24, nexthop: 10.2.0.9}]}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router_interface j: {router: $router.r, subnet: $subnet.t}\n"
            "port hop: {subnet: $subnet.t, address: 10.2.0.9, address_pairs: [{ip_address: "
            "10.1.0.0/24}]}\n",
            "client vm 80", "hidden hop");
        row("extra routes join two routers", "other routed",
            "network x: {}\n"
            "subnet transit: {network: $network.x, cidr: 10.3.0.0/24}\n"
            "port leg: {subnet: $subnet.transit, address: 10.3.0.9}\n"
            "router_interface near: {router: $router.r, subnet: $subnet.transit}\n"
            "router_interface over: {router: $router.far, port: $port.leg}\n"
            "router_interface j: {router: $router.far, subnet: $subnet.t}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router far: {routes: [{destination: 0.0.0.0/0, nexthop: 10.3.0.1}]}\n"
            "router r: {external_network: $external_network.public, routes: [{destination: "
            "10.2.0.0/24, nexthop: 10.3.0.9}]}\n",
            "client vm 80", "open");
        row("each direction needs its route", "other routed",
            "network x: {}\n"
            "subnet transit: {network: $network.x, cidr: 10.3.0.0/24}\n"
            "port leg: {subnet: $subnet.transit, address: 10.3.0.9}\n"
            "router_interface near: {router: $router.r, subnet: $subnet.transit}\n"
            "router_interface over: {router: $router.far, port: $port.leg}\n"
            "router_interface j: {router: $router.far, subnet: $subnet.t}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router far: {routes: [{destination: 0.0.0.0/0, nexthop: 10.3.0.1}]}\n",
            "client vm 80", "no-route-back r");
        row("the longest prefix wins", "other routed",
            "network x: {}\n"
            "subnet transit: {network: $network.x, cidr: 10.3.0.0/24}\n"
            "port leg: {subnet: $subnet.transit, address: 10.3.0.9}\n"
            "router_interface near: {router: $router.r, subnet: $subnet.transit}\n"
            "router_interface over: {router: $router.far, port: $port.leg}\n"
            "router_interface j: {router: $router.far, subnet: $subnet.t}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router far: {routes: [{destination: 0.0.0.0/0, nexthop: 10.3.0.1}]}\n"
            "router r: {external_network: $external_network.public, routes: [{destination: "
            "10.0.0.0/8, nexthop: 10.3.0.77}, {destination: 10.2.0.0/24, nexthop: 10.3.0.9}]}\n",
            "client vm 80", "open");
        row("routes may loop", "other routed",
            "network x: {}\n"
            "subnet transit: {network: $network.x, cidr: 10.3.0.0/24}\n"
            "port leg: {subnet: $subnet.transit, address: 10.3.0.9}\n"
            "router_interface near: {router: $router.r, subnet: $subnet.transit}\n"
            "router_interface over: {router: $router.far, port: $port.leg}\n"
            "router_interface j: {router: $router.far, subnet: $subnet.t}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router far: {routes: [{destination: 0.0.0.0/0, nexthop: 10.3.0.1}]}\n"
            "router r: {external_network: $external_network.public, routes: [{destination: "
            "0.0.0.0/0, nexthop: 10.3.0.9}]}\n",
            "client internet 80", "no-route far");
        row("OVN translates only the subnets that a router is on", "other routed",
            "network x: {}\n"
            "subnet transit: {network: $network.x, cidr: 10.3.0.0/24}\n"
            "port leg: {subnet: $subnet.transit, address: 10.3.0.9}\n"
            "router_interface near: {router: $router.r, subnet: $subnet.transit}\n"
            "router_interface over: {router: $router.far, port: $port.leg}\n"
            "router_interface j: {router: $router.far, subnet: $subnet.t}\n"
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router far: {routes: [{destination: 0.0.0.0/0, nexthop: 10.3.0.1}]}\n"
            "router r: {external_network: $external_network.public, routes: [{destination: "
            "10.2.0.0/24, nexthop: 10.3.0.9}]}\n",
            "client internet 80", "hidden r");
    }

    static void translation()
    {
        row("a floating IP is translated to its port", "routed",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}\n",
            "internet vm 80", "open");
        row("source NAT lets nothing in", "routed", "", "internet vm 80", "no-floating-ip p",
            "Add a floating IP");
        row("a floating IP needs a router", "", "external_network public: {name: public}\n",
            "internet vm 80", "no-floating-ip p", "Add a floating IP and a route");
        row("groups filter after translation", "routed",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}\n",
            "internet vm 443", "inbound g", "Allow 443 from the internet");
        row("a private prefix admits nothing from outside", "routed",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}\n"
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_cidr: 10.0.0.0/8}\n",
            "internet vm 80", "inbound g", "Allow 80 from the internet");
        row("translation keeps an outside client's address", "routed",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}\n"
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_cidr: 198.51.100.0/24}\n",
            "198.51.100.7 vm 80", "open");
        row("a public prefix admits no other address", "routed",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}\n"
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_cidr: 198.51.100.0/24}\n",
            "192.0.2.7 vm 80", "inbound g", "Allow 80 from 192.0.2.7");
        row("a virtual IP is served through an address pair", "routed",
            "port vip: {subnet: $subnet.s}\n"
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.vip}\n"
            "port p: {subnet: $subnet.s, security_groups: [$security_group.g], address_pairs: "
            "[{ip_address: $port.vip.address}]}\n",
            "internet vm 80", "open");
        row("a gateway does source NAT by default", "routed", "", "vm internet 443", "open");
        row("a router without a gateway leads nowhere", "routed", "router r: {}\n",
            "vm internet 443", "no-gateway r", "Wire r to public");
        row("without source NAT, private addresses do not get out", "routed",
            "router r: {external_network: $external_network.public, snat: false}\n",
            "vm internet 443", "no-source-nat r", "Switch source NAT on");
        row("a floating IP is translated on the way out too", "routed",
            "router r: {external_network: $external_network.public, snat: false}\n"
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}\n",
            "vm internet 443", "open");
        row("one router's servers reach another's floating IP", "other routed",
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router far: {external_network: $external_network.public}\n"
            "router_interface j: {router: $router.far, subnet: $subnet.t}\n"
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}\n",
            "client vm 80", "open");
        row("a remote group does not hold translated addresses", "other routed",
            "port q: {subnet: $subnet.t, security_groups: [$security_group.own]}\n"
            "router far: {external_network: $external_network.public}\n"
            "router_interface j: {router: $router.far, subnet: $subnet.t}\n"
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}\n"
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_group: $security_group.own}\n",
            "client vm 80", "no-route far");
        row("IPv6 has no NAT", "routed", "subnet s: {network: $network.n, cidr: \"fd00:1::/64\"}\n",
            "vm internet 443", "no-source-nat s");
        row("global IPv6 is routed as the operator arranges", "routed",
            "subnet s: {network: $network.n, cidr: \"2001:db8:1::/64\"}\n"
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, ethertype: IPv6}\n",
            "internet vm 80", "hidden s");
    }

    static void balancers()
    {
        row("a listener hands traffic to its pool's members", "routed balancer",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $load_balancer.lb}\n"
            "pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 80}\n",
            "internet lb 80", "open");
        row("a member needs no floating IP", "routed balancer",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $load_balancer.lb}\n"
            "pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 80}\n",
            "internet vm 80", "open");
        row("the VIP takes only its listeners' ports", "routed balancer",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $load_balancer.lb}\n"
            "pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 80}\n",
            "internet lb 443", "no-listener lb");
        row("an empty pool serves nothing", "routed balancer",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $load_balancer.lb}\n",
            "internet lb 80", "no-member l");
        row("a member is reached on its own port, not the listener's", "routed balancer",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $load_balancer.lb}\n"
            "pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 8080}\n",
            "internet lb 80", "inbound g", "Allow 8080 from lb");
        row("an amphora sends from the member's subnet", "routed balancer",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $load_balancer.lb}\n"
            "pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 80}\n"
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_cidr: $subnet.s.cidr}\n",
            "internet lb 80", "open");
        row("OVN's load balancer keeps the client's address", "routed balancer",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $load_balancer.lb}\n"
            "pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 80}\n"
            "load_balancer lb: {subnet: $subnet.s, provider: ovn}\n"
            "security_group_rule http: {group: $security_group.g, direction: ingress, protocol: "
            "tcp, port_min: 80, remote_cidr: $subnet.s.cidr}\n",
            "internet lb 80", "inbound g", "Allow 80 from the internet");
        row("a member with no weight gets no new connections", "balancer",
            "pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 80, weight: 0}",
            "client lb 80", "down m");
        row("allowed ranges filter at the listener", "routed balancer",
            "floating_ip ip: {external_network: $external_network.public}\n"
            "floating_ip_association a: {floating_ip: $floating_ip.ip, port: $load_balancer.lb}\n"
            "pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 80}\n"
            "listener l: {load_balancer: $load_balancer.lb, protocol: HTTP, protocol_port: 80, "
            "allowed_cidrs: [10.0.0.0/8]}\n",
            "internet lb 80", "not-allowed l");
    }

    static QString answerTo(const QString &question, const Design &design, Target target,
                            Fix *fix = nullptr)
    {
        const Deployment deployment(design, target);
        const QStringList words = question.split(' ');
        const reach::Tracer tracer(deployment);
        const reach::Trace trace = *reach::examine(tracer, *reach::endNamed(deployment, words[0]),
                                                   *reach::endNamed(deployment, words[1]),
                                                   *Traffic::parse(words[2]), reach::Pairs::All);
        if (fix)
            *fix = trace.fix();
        return trace.verdict() == reach::Verdict::Open
            ? "open"
            : toString(trace.decisive().obstacle) + ' ' + trace.decisive().object->name;
    }

    static Design expecting(Design design, const QString &sentence)
    {
        design.expectations = {fromSentence(design, sentence).orThrow()};
        return design;
    }

private Q_SLOTS:
    void traces_data()
    {
        for (const char *column : {"parts", "lines", "question", "answer", "fix"})
            QTest::addColumn<QString>(column);
        filters();
        routes();
        translation();
        balancers();
    }

    void traces()
    {
        QFETCH(QString, parts);
        QFETCH(QString, lines);
        QFETCH(QString, question);
        const Design design = withCompleteLayout(
            sketched(("lan group host " + parts).split(' '),
                     "port p: {subnet: $subnet.s, security_groups: [$security_group.g]}\n"
                     "security_group own: {}\n"
                     "port q: {subnet: $subnet.s, security_groups: [$security_group.own]}\n"
                     "server client: {flavor: m1.tiny, image: cirros, ports: [$port.q]}\n"
                         + lines));
        Fix fix;
        for (const Target target : allTargets)
            QTEST(answerTo(question, design, target, &fix), "answer");
        QTEST(fix.title, "fix");
        if (fix) {
            QCOMPARE(answerTo(question, fix.apply(design), Target::Hot), "open");
            QCOMPARE(codesOf(review(fix.apply(design)).diagnostics)
                         .filter(QRegularExpression("^(?!floating-ip-closed|member-closed)")),
                     codesOf(review(design).diagnostics)
                         .filter(QRegularExpression("^(?!floating-ip-closed|member-closed)")));
        }
    }

    void bothFormatsOfAnExampleAnswerAlike()
    {
        const Design design = example("three-tier");
        for (const Target target : allTargets) {
            const Design imported = reimported(design, target);
            const QString suffix = target == Target::Hot ? "_server" : "";
            QCOMPARE(answerTo(QString("app%1 db%1 5432").arg(suffix), imported, target), "open");
            QVERIFY(answerTo(QString("proxy%1 db%1 5432").arg(suffix), imported, target)
                        .startsWith("inbound db"));
        }
    }

    void aGroupWhoseDefaultRulesAreDeletedLetsNothingOut()
    {
        const Design design = importHcl(partsText("hcl", {"lan"}) + R"(
            resource "openstack_networking_secgroup_v2" "g" {
              name                 = "g"
              delete_default_rules = true
            }
            resource "openstack_networking_port_v2" "p" {
              network_id         = openstack_networking_subnet_v2.s.network_id
              security_group_ids = [openstack_networking_secgroup_v2.g.id]
            })")
                                  .design;
        QCOMPARE(answerTo("p internet 80", design, Target::Hcl), "outbound g");
    }

    void whatASourceSaysBeyondTheCatalogCounts()
    {
        const QString source = partsText("hcl", {"lan", "group"})
            + "resource \"openstack_networking_port_v2\" \"a\" {\n"
              "network_id = openstack_networking_subnet_v2.s.network_id\nport_security_enabled = "
              "false\n}\n"
              "resource \"openstack_networking_port_v2\" \"b\" {\nnetwork_id = "
              "openstack_networking_subnet_v2.s.network_id\n%1\n}\n";
        const auto answer = [&](const QString &argument, const QString &more = {}) {
            return answerTo("a b 80", importHcl(source.arg(argument) + more).design, Target::Hcl);
        };
        QCOMPARE(answer("value_specs = { port_security_enabled = false }"), "open");
        QCOMPARE(answer("port_security_enabled = false\nadmin_state_up = false"), "down b");
        QCOMPARE(answer("no_security_groups = true"), "inbound b");
        QCOMPARE(answer("no_security_groups = true",
                        "resource \"openstack_compute_instance_v2\" \"vm\" {\nsecurity_groups = "
                        "[openstack_networking_secgroup_v2.g.name]\n"
                        "network { port = openstack_networking_port_v2.b.id }\n}"),
                 "hidden b");
        QCOMPARE(answer("no_security_groups = true",
                        "resource \"openstack_lb_pool_v2\" \"l7\" {\nloadbalancer_id = "
                        "\"x\"\nprotocol = \"HTTP\"\n}\n"
                        "resource \"openstack_lb_member_v2\" \"m\" {\npool_id = "
                        "openstack_lb_pool_v2.l7.id\nprotocol_port = 80\n"
                        "address = openstack_networking_port_v2.b.all_fixed_ips[0]\n}"),
                 "hidden l7");
    }

    void expectations_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QStringList>("codes");
        const QStringList broken = {"expectation-broken"};
        QTest::newRow("internet reaches proxy:80") << "three-tier" << QStringList();
        QTest::newRow("internet reaches site_ip:443") << "three-tier" << broken;
        QTest::newRow("internet never reaches db") << "three-tier" << QStringList();
        QTest::newRow("internet never reaches proxy") << "three-tier" << broken;
        QTest::newRow("proxy never reaches db:5432") << "three-tier" << QStringList();
        QTest::newRow("proxy never reaches db") << "three-tier" << broken;
        QTest::newRow("db reaches internet:53/udp") << "three-tier" << QStringList();
        QTest::newRow("internet reaches web:80") << "load-balanced" << QStringList();
        QTest::newRow("internet never reaches web:22") << "load-balanced" << QStringList();
        QTest::newRow("web never reaches web:80") << "load-balanced" << broken;
    }

    void expectations()
    {
        QFETCH(QString, example);
        const Design design = expecting(test::example(example), QTest::currentDataTag());
        QCOMPARE(readDesign(writeDesign(design))->design.expectations, design.expectations);
        QCOMPARE(toSentence(design, design.expectations.first()), QTest::currentDataTag());
        QTEST(codesOf(review(design).diagnostics), "codes");
    }

    void aBrokenExpectationOffersTheFixAndAHiddenOneWarns()
    {
        const Design design = expecting(example(), "internet reaches web:443");
        QCOMPARE(codesOf(review(review(design).diagnostics.first().fix.apply(design)).diagnostics),
                 QStringList());
        QCOMPARE(
            codesOf(review(changed(design, "server.web.security_groups: [shared]")).diagnostics),
            QStringList{"expectation-unknown"});
    }

    void anExpectationFollowsItsNodes()
    {
        const Design design = expecting(example("three-tier"), "internet never reaches db");
        const ElementId db = idOf(design, "server.db");
        QVERIFY(
            writeDesign(*rename(design, db, "store")).contains("- internet never reaches store\n"));
        QVERIFY(!writeDesign(removeElements(design, {db})).contains("reaches"));

        const Result<LoadedDesign> misspelt
            = readDesign(writeDesign(design).replace("reaches db", "reaches proxi"));
        QVERIFY(misspelt.error().line > 0 && misspelt.error().remedy.contains("“proxy”"));
    }

    void exposure()
    {
        const auto exposed = [](const Design &design) {
            const Deployment deployment(design, Target::Hcl);
            QStringList lines;
            for (const reach::Exposure &each : reach::exposureOf(reach::Tracer(deployment)))
                lines << each.host->name + ": " + each.ports();
            return lines.join("; ");
        };
        QCOMPARE(exposed(example("three-tier")), "proxy: 22, 80");
        QCOMPARE(exposed(changed(example(),
                                 "security_group_rule.web_tcp_22.remote_cidr: 198.51.100.0/24")),
                 "web: 22*, 80");
        QCOMPARE(exposed(changed(example(),
                                 "server.web.security_groups:\nport.web.port_security: false")),
                 "web: everything");
        QCOMPARE(exposed(changed(example(), "server.web.security_groups: [shared]")),
                 "web: unknown");
        QVERIFY(exposed(example("load-balanced")).startsWith("front: 80; web[0]: 80; web[1]: 80"));
    }
};

static const Registration<ReachTest> reachTest;

#include "reachtest.moc"

#include <QRegularExpression>
