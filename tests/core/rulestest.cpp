#include "exporters/review.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

class RulesTest : public QObject
{
    Q_OBJECT

    /// Each row changes the web example, and names all that is then reported as `code@element`.
    static void row(const char *name, const QString &changes, const QStringList &found = {})
    {
        QTest::newRow(name) << changes << found;
    }

    static void structure()
    {
        row("the example is clean", "");
        row("required value", "server.web.flavor:", {"missing-value@web"});
        row("empty text is no value", "server.web.image: ''", {"missing-value@web"});
        row("text for a number", "volume.v.size: big", {"invalid-type@v"});
        row("fraction", "volume.v.size: 1.5", {"invalid-value@v"});
        row("out of range", "volume.v.size: 0", {"invalid-value@v"});
        row("through a parameter", "var.n: 0\nvolume.v.size: ${var.n}", {"invalid-value@v"});
        row("unknown values pass", "var.r:\nsubnet.web.cidr: ${var.r}\nport.web.address: 9.9.9.9");
        row("parameter of another type", "volume.v.size: ${var.key_name}", {"invalid-type@v"});
        row("branches of two types", "var.b: true\noutput.o: '${var.b ? 1 : \"a\"}'",
            {"invalid-type@o"});
        row("text for a list", "subnet.web.dns_servers: 1.1.1.1", {"invalid-type@web"});
        row("unknown choice", "security_group_rule.web_tcp_22.direction: in",
            {"invalid-value@web_tcp_22"});
        row("dangling link", "router.r.external_network: ${external_network.nope}",
            {"dangling-reference@r"});
        row("dangling output", "output.o: ${server.wbe.id}", {"dangling-reference@o"});
        row("shell variable", "server.web.user_data: echo ${HOME}", {"dangling-reference@web"});
        row("wrong kind", "subnet.s.network: ${router.edge}", {"wrong-kind@s"});
        row("name for a link", "subnet.s.network: elsewhere", {"invalid-type@s"});
        row("unknown attribute", "output.o: ${server.web.colour}", {"unknown-attribute@o"});
        row("metadata key", "server.web.metadata: {a/b: c}", {"invalid-value@web"});
        row("a port chosen by an expression",
            "var.b: true\nserver.web.ports: ['${var.b ? port.web : port.web}']",
            {"invalid-type@web"});
        row("a group by its id", "server.web.security_groups: ['${security_group.web.id}']",
            {"invalid-type@web"});
        row("an empty parameter for an address", "var.e: ''\nsubnet.web.gateway: ${var.e}",
            {"invalid-address@web"});
        row("argument of another type", R"(output.o: '${join(",", var.key_name)}')",
            {"invalid-type@o"});
        row("comparing lists", "var.l: [a]\noutput.o: ${var.l == []}", {"invalid-type@o"});
        row("no base 60", "volume.v.size: 20:21", {"invalid-type@v"});
        row("no base 8", "volume.v.size: 022", {"invalid-type@v"});
        row("empty output", "output.o:", {"missing-value@o"});
        row("private key", "server.web.user_data: -----BEGIN OPENSSH PRIVATE KEY-----",
            {"private-key@web"});
        row("cycle", "port.web.name: ${server.web.name}", {"dependency-cycle@web"});
        row("cycle that only Heat has",
            "subnet.s.network: private\nsubnet.s.dns_servers: ['${port.web.address}']",
            {"dependency-cycle@web"});
    }

    static void addressing()
    {
        row("malformed range", "subnet.web.cidr: 10.0.1/24", {"invalid-cidr@web"});
        row("host bits", "subnet.web.cidr: 10.0.1.5/24", {"invalid-cidr@web"});
        row("too small", "subnet.web.cidr: 10.0.1.0/31", {"invalid-cidr@web"});
        row("wrong version", "subnet.s.network: private\nsubnet.s.ip_version: 6",
            {"invalid-cidr@s"});
        const QString twin = "network.n\nsubnet.s.cidr: 10.0.0.0/16\nsubnet.s.network: ";
        const QString routed = "\nrouter_interface.s.router: edge\nrouter_interface.s.subnet: s";
        row("overlap on a network", twin + "private", {"subnet-overlap@s"});
        row("overlap on a router", twin + 'n' + routed, {"subnet-overlap@s"});
        row("overlap on both is reported once", twin + "private" + routed, {"subnet-overlap@s"});
        row("isolated networks may overlap", twin + 'n');
        row("address inside", "port.web.address: 10.0.1.254");
        row("address outside", "port.web.address: 10.0.2.5", {"address-outside-subnet@web"});
        row("broadcast address", "port.web.address: 10.0.1.255", {"address-outside-subnet@web"});
        row("malformed address", "port.web.address: 10.0.1", {"invalid-address@web"});
        row("the router's address", "port.web.address: 10.0.1.1", {"duplicate-address@web"});
        row("address twice",
            "port.web.address: 10.0.1.9\nport.p.subnet: web\nport.p.address: 10.0.1.9",
            {"duplicate-address@p"});
        row("gateway outside", "subnet.web.gateway: 10.0.2.1", {"gateway-outside-subnet@web"});
        row("pool outside", "subnet.web.pools: [{start: 10.0.1.9, end: 10.0.2.9}]",
            {"address-outside-subnet@web"});
        row("pool with the gateway", "subnet.web.pools: [{start: 10.0.1.1, end: 10.0.1.9}]",
            {"invalid-pool@web"});
        row("an IPv6 pool may start at 1",
            "subnet.s.network: private\nsubnet.s.cidr: fd00::/64\nsubnet.s.pools: [{start: "
            "'fd00::1', end: 'fd00::ff'}]");
        row("multicast", "subnet.web.cidr: 224.0.1.0/24", {"invalid-cidr@web"});
        row("half a pool", "subnet.web.pools: [{start: 10.0.1.9}]", {"invalid-type@web"});
    }

    static void wiring()
    {
        row("server on no subnet", "server.s", {"server-without-subnet@s"});
        row("shared port", "server.s.ports: [web]", {"already-in-use@s"});
        row("router without a gateway",
            "router.edge.external_network:", {"floating-ip-unreachable@web_ip"});
        row("gateway elsewhere", "external_network.x.name: other\nrouter.edge.external_network: x",
            {"floating-ip-unreachable@web_ip"});
        row("two cards for one network", "external_network.x\nrouter.edge.external_network: x");
        row("floating IP to IPv6", "subnet.web.cidr: fd00::/64",
            {"floating-ip-unreachable@web_ip"});
        row("routed subnet without a gateway", "subnet.web.no_gateway: true",
            {"subnet-without-gateway@web"});
        row("two routers", "router.r\nrouter_interface.i.router: r\nrouter_interface.i.subnet: web",
            {"already-in-use@i"});
        row("not a public key", "key_pair.k.public_key: mykey", {"invalid-value@k"});
        row("id for an image", "server.web.image: 0b6c5d3e-1111-4222-8333-444455556666",
            {"id-for-name@web"});
    }

    static void securityRules()
    {
        const QString rule = "security_group_rule.web_tcp_22.";
        row("reversed ports", rule + "port_max: 21", {"invalid-rule@web_tcp_22"});
        row("ports without a protocol", rule + "protocol:", {"invalid-rule@web_tcp_22"});
        row("range and group", rule + "remote_cidr: 10.0.0.0/8\n" + rule + "remote_group: web",
            {"invalid-rule@web_tcp_22"});
        row("mixed versions", rule + "remote_cidr: 10.0.0.0/8\n" + rule + "ethertype: IPv6",
            {"invalid-rule@web_tcp_22"});
        row("same rule twice", rule + "port_min: 80\n" + rule + "remote_cidr: 0.0.0.0/0",
            {"duplicate-rule@web_tcp_80"});
        row("ICMP type 0", rule + "protocol: icmp\n" + rule + "port_min: 0",
            {"icmp-zero@web_tcp_22"});
        row("ICMP type alone", rule + "protocol: icmp\n" + rule + "port_min: 8");

        const QString mutual = "security_group.g\nsecurity_group_rule.r.group: "
                               "g\nsecurity_group_rule.r.remote_group: web\n"
            + rule + "remote_group: g\n";
        row("groups that admit each other", mutual);
        row("both with any protocol",
            mutual + rule + "protocol:\n" + rule + "port_min:", {"not-expressible@r"});
    }

    static void formats()
    {
        row("HOT has no upper()", "output.o: ${upper(var.key_name)}", {"not-expressible@o"});
        row("but constants are folded", R"(output.o: ${upper("a")})");
        row("HOT has one namespace", "var.web_server: a", {"name-collision@web"});
        row("HCL reserves names", "var.count: 1", {"reserved-name@count"});
        row("HCL composes accents", "server.web.user_data: cafe\u0301", {"text-normalized@web"});
    }

private Q_SLOTS:
    void reports_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QStringList>("found");
        structure();
        addressing();
        wiring();
        securityRules();
        formats();
    }

    void reports()
    {
        QFETCH(QString, changes);
        QFETCH(QStringList, found);
        const Design design = changed(example(), changes);
        QStringList reported;
        for (const Diagnostic &diagnostic : review(design).diagnostics) {
            reported << diagnostic.code + '@' + design.nameOf(diagnostic.subject.element);
            QVERIFY(!diagnostic.remedy.isEmpty());
        }
        QCOMPARE(reported.join(' '), found.join(' '));
    }

    void namesMustBeValidAndUniqueForTheirKind()
    {
        Design design = changed(example(), "network.a\nnetwork.b\nnetwork.edge");
        const ElementId a = idOf(design, "network.a");
        design.resources.edit(idOf(design, "network.b")).name = "private";
        design.resources.edit(a).name = "two words";
        QCOMPARE(codesOf(review(design).diagnostics),
                 (QStringList{"invalid-name", "duplicate-name", "name-collision"}));
    }

    void aCycleIsReportedByItsPath()
    {
        const Design design = changed(example(), "subnet.web.name: ${server.web.name}");
        QVERIFY(review(design).diagnostics.first().summary.endsWith(
            "subnet.web → server.web → port.web → subnet.web"));
    }
};

static const Registration<RulesTest> rulesTest;

#include "rulestest.moc"
