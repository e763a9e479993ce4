#include "core/edits/clipboard.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

class ConversionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void source_data()
    {
        QTest::addColumn<Target>("format");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("atHome");
        QTest::addColumn<QString>("converted");
        QTest::addColumn<QString>("codes");

        const auto hot = [](const char *name, const QString &resources) -> QTestData & {
            return QTest::newRow(name) << Target::Hot
                                       << "parameters: {p: {type: string}, groups: {type: "
                                          "comma_delimited_list}}\nresources:\n"
                + resources;
        };
        const auto hcl = [](const char *name, const QString &source) -> QTestData & {
            return QTest::newRow(name) << Target::Hcl << source;
        };
        const QString heatServer
            = "  s: {type: OS::Nova::Server, properties: {image: i, flavor: f, %1}}\n";
        const QString onNetwork = heatServer.arg("networks: [{network: n}], %1");
        const QString instance = "resource \"openstack_compute_instance_v2\" \"s\" {\nimage_name = "
                                 "\"i\"\nflavor_name = \"f\"\nnetwork { name = \"n\" }\n%1\n}\n";

        hot("an inline network", onNetwork.arg(""))
            << "networks: - network: n" << "resource \"openstack_networking_port_v2\" \"s_port\""
            << "";
        hot("a network that Nova allocates", heatServer.arg("networks: [{allocate_network: auto}]"))
            << "allocate_network: auto" << "network_mode = \"auto\"" << "";
        hot("a floating IP among a server's networks",
            "  f: {type: OS::Neutron::FloatingIP, properties: {floating_network: public}}\n"
                + heatServer.arg("networks: [{subnet: lan, floating_ip: {get_resource: f}}]"))
            << "floating_ip: { get_resource: f }"
            << "port_id = openstack_networking_port_v2.s_port.id" << "";
        hot("a server's default network",
            heatServer.arg("") + "outputs: {o: {value: {get_attr: [s, networks, private, 0]}}}")
            << "{ get_attr: [s, networks, private, 0] }"
            << "openstack_compute_instance_v2.s.access_ip_v4" << "";
        hot("scheduler hints", onNetwork.arg("scheduler_hints: {reservation: r}"))
            << "reservation: r" << "additional_properties = { reservation = \"r\" }" << "";
        hot("Heat's default protocol",
            "  g: {type: OS::Neutron::SecurityGroup}\n  r: {type: OS::Neutron::SecurityGroupRule, "
            "properties: {security_group: {get_resource: g}}}")
            << "properties: security_group: { get_resource: g }" << "protocol = \"tcp\"" << "";
        hot("comments and descriptions",
            "  # Why.\n  net: {type: OS::Neutron::Net, description: What.}")
            << "# Why. net:" << "# Why. # What. resource" << "";
        hot("all of an object",
            "  net: {type: OS::Neutron::Net}\noutputs: {o: {value: {get_attr: [net]}}}")
            << "{ get_attr: [net] }" << "id = openstack_networking_network_v2.net.id"
            << "no-equivalent";
        hot("a subnet by its id",
            "  b: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: {get_param: p}}}")
            << "vip_subnet: { get_param: p }" << "data \"openstack_networking_subnet_v2\"" << "";
        hot("text stays text", onNetwork.arg("user_data_format: RAW, user_data: '#!${a} %{b}'"))
            << "#!${a} %{b}" << "#!$${a} %%{b}" << "";
        hot("groups that are not known", onNetwork.arg("security_groups: {get_param: groups}"))
            << "security_groups: { get_param: groups }"
            << "security_group_ids = [for found in data.openstack_networking_secgroup_v2.groups : "
               "found.id]"
            << "";
        hot("a native type", "  w: {type: OS::Heat::WaitConditionHandle}")
            << "w: type: OS::Heat::WaitConditionHandle"
            << "HEARTH GAP: w (OS::Heat::WaitConditionHandle)" << "not-convertible";
        hot("a property that only Heat has",
            "  net: {type: OS::Neutron::Net, properties: {dhcp_agent_ids: [a]}}")
            << "dhcp_agent_ids:" << "HEARTH GAP: “dhcp_agent_ids”" << "not-convertible";

        hcl("a function that Heat lacks",
            "variable \"v\" { default = \"a\" }\n" + instance.arg("name = upper(var.v)"))
            << "upper(var.v)" << "name: A" << "value-fixed";
        hcl("a count that Heat can make",
            "variable \"v\" { default = 2 }\n"
                + instance.arg("count = var.v\nname = \"s${count.index}\""))
            << "count = var.v" << "count: { get_param: v }" << "";
        hcl("a pattern with a hole",
            "variable \"v\" {}\n"
                + instance.arg("count = 2\nname = format(\"${var.v}-%02d\", count.index + 1)"))
            << "count = 2" << "{{v}}-02" << "";
        hcl("a search",
            "data \"openstack_networking_network_v2\" \"x\" { external = true }\nresource "
            "\"openstack_networking_floatingip_v2\" \"a\" { pool = "
            "data.openstack_networking_network_v2.x.name }")
            << "external = true" << "floating_network: { get_param: x_name }"
            << "search-as-parameter";
        hcl("a port that is looked up",
            instance.arg("")
                + "data \"openstack_networking_port_v2\" \"p\" { fixed_ip = "
                  "openstack_compute_instance_v2.s.access_ip_v4 }\n"
                  "resource \"openstack_networking_floatingip_v2\" \"a\" {\npool = "
                  "\"public\"\nport_id = data.openstack_networking_port_v2.p.id\ndepends_on = "
                  "[data.openstack_networking_port_v2.p]\n}")
            << "port_id = data.openstack_networking_port_v2.p.id"
            << "port_id: { get_resource: s_port }" << "";
        const QString rule = "rule {\nfrom_port = \"22\"\nto_port = 22\nip_protocol = "
                             "\"tcp\"\ncidr = \"::/0\"\n}\n";
        hcl("a retired set of rules",
            "resource \"openstack_compute_secgroup_v2\" \"g\" {\n" + rule + rule + '}')
            << "ethertype = \"IPv6\"" << "port_range_min: 22" << "";
        hcl("a key on the author's machine",
            "resource \"openstack_compute_keypair_v2\" \"k\" { public_key = file(\"~/k.pub\") }")
            << "file(\"~/k.pub\")" << "public_key: { get_param: k_pub_content }"
            << "file-as-parameter";
        hcl("a description in the README", "variable \"v\" { description = \"a_b\" }")
            << "`v`: a\\_b" << "`v`: a\\_b" << "";
        hcl("keys that are computed",
            instance.arg("count = 2")
                + "output \"o\" { value = { for s in openstack_compute_instance_v2.s : s.id => "
                  "s.access_ip_v4 } }")
            << "s.id => s.access_ip_v4" << "entry 1: { get_resource: s_1_server }" << "";
        hcl("a list of members",
            "resource \"openstack_lb_members_v2\" \"m\" {\npool_id = \"p\"\ndynamic \"member\" "
            "{\nfor_each = [1, 2]\ncontent {\naddress = \"10.0.0.${member.value}\"\nprotocol_port "
            "= 80\n}\n}\n}")
            << "dynamic \"member\"" << "address: 10.0.0.2" << "";
        hcl("a block as a map", instance.arg("scheduler_hints = { target_cell = \"c\" }"))
            << "scheduler_hints { target_cell" << "target_cell: c" << "";
        hcl("the name of a new object",
            "resource \"openstack_compute_keypair_v2\" \"k\" { name = \"mine\" }\n"
                + instance.arg("key_pair = \"mine\""))
            << "key_pair = \"mine\"" << "key_name: { get_resource: k_key }" << "";
        hcl("the provider's login",
            "variable \"user\" {}\nprovider \"openstack\" { user_name = var.user }")
            << "user_name = var.user" << "Parameters to set None." << "";
        hcl("an optional key",
            "variable \"k\" { default = \"\" }\n"
                + instance.arg("key_pair = var.k != \"\" ? var.k : null"))
            << "var.k : null" << "key_name: { get_param: k }" << "";
        hcl("a key that is null",
            "variable \"k\" {\ntype = string\ndefault = null\n}\n"
                + instance.arg("key_pair = var.k"))
            << "default = null" << "key_name: { get_param: k }" << "";
        hcl("groups from a variable",
            "variable \"g\" { default = [\"a\"] }\n" + instance.arg("security_groups = var.g"))
            << "security_groups = var.g" << "network: n security_groups: { get_param: g }" << "";
        hcl("a flavor by its id",
            "data \"openstack_compute_flavor_v2\" \"f\" { name = \"big\" }\n"
                + instance.arg("").replace("flavor_name = \"f\"",
                                           "flavor_id = data.openstack_compute_flavor_v2.f.id"))
            << "flavor_id = data.openstack_compute_flavor_v2.f.id" << "flavor: big" << "";
        hcl("a wait for the only subnet",
            "resource \"openstack_networking_network_v2\" \"n\" {}\nresource "
            "\"openstack_networking_subnet_v2\" \"s\" {\nnetwork_id = "
            "openstack_networking_network_v2.n.id\ncidr = \"10.0.0.0/24\"\n}\nresource "
            "\"openstack_networking_port_v2\" \"p\" {\nnetwork_id = "
            "openstack_networking_network_v2.n.id\ndepends_on = "
            "[openstack_networking_subnet_v2.s]\n}")
            << "depends_on = [openstack_networking_subnet_v2.s]"
            << "subnet: { get_resource: s_subnet }" << "";
        hot("an attribute of nothing",
            "  x: {type: OS::Heat::None}\noutputs: {o: {value: [{get_attr: [x, a]}]}}")
            << "get_attr: [x, a]" << "value = [null]" << "";
        hcl("user data that ends the template", instance.arg("user_data = \"a\\nb\\n\""))
            << "user_data" << "user_data: | a b ..." << "";
        hcl("a value that fails in the side that is not looked at",
            "variable \"a\" { default = \"x\" }\nvariable \"b\" { default = false }\n"
            "output \"o\" { value = tonumber(var.a) == 1 && var.b }")
            << "tonumber(var.a) == 1 && var.b" << "allowed_values: [x]" << "value-fixed";
        hot("a script that ends the template",
            "  s:\n    type: OS::Nova::Server\n    properties:\n      image: i\n      flavor: f\n  "
            "    networks: [{network: n}]\n"
            "      user_data_format: RAW\n      user_data: |\n        a\n        b\n\n")
            << "user_data: |- a b" << "(\"a\\nb\")" << "";
        hcl("a provisioner",
            instance.arg("provisioner \"local-exec\" { command = \"echo ${self.id}\" }"))
            << "provisioner \"local-exec\" { command = \"echo ${self.id}\" }" << "HEARTH GAP"
            << "not-convertible";
    }

    void source()
    {
        QFETCH(Target, format);
        QFETCH(QString, source);
        QFETCH(QString, atHome);
        QFETCH(QString, converted);
        const Design design
            = (format == Target::Hot ? importHot(source) : importHcl(source)).design;
        QCOMPARE(readDesign(writeDesign(design))->design, design);

        const Export own = exportAs(design, formatOf(format));
        QVERIFY2(count(own.diagnostics, Severity::Error) == 0,
                 qPrintable(own.diagnostics.value(0).message()));
        QVERIFY2(flatText(own).contains(atHome), qPrintable(flatText(own)));
        const Export other = exportAs(design, formatOf(otherThan(format)));
        QVERIFY2(flatText(other).contains(converted), qPrintable(flatText(other)));
        Diagnostics ofConverting = other.diagnostics;
        ofConverting.removeIf(
            [&](const Diagnostic &each) { return own.diagnostics.contains(each); });
        QTEST(codesOf(ofConverting).join(' '), "codes");
    }

    void anOverrideFileMergesAsInOpenTofu()
    {
        const QString source = R"(terraform {
  required_version = ">= 1.6"
  required_providers {
    a = { source = "x/a" }
    b = { source = "x/b" }
  }
  backend "local" { path = "first" }
}
resource "terraform_data" "x" {
  lifecycle { prevent_destroy = true }
})";
        const QByteArray later = R"(terraform {
  required_version = ">= 1.7"
  required_providers { b = { source = "y/b" } }
  backend "local" { path = "second" }
}
resource "terraform_data" "x" {
  lifecycle { ignore_changes = [input] }
})";
        const QString text = flatText(
            exportAs(importHcl(source, {{"override.tf", later}}).design, formatOf(Target::Hcl)));
        for (const char *kept : {">= 1.7", "x/a", "y/b", "second", "prevent_destroy = true",
                                 "ignore_changes = [input]", "required_providers"})
            QVERIFY2(text.count(kept) == 1, kept);
        for (const char *gone : {">= 1.6", "x/b", "\"first\""})
            QVERIFY2(!text.contains(gone), gone);
    }

    void whatCannotBeConvertedIsNamedAtItsLine()
    {
        const Import import
            = importHot("resources:\n  net:\n    type: OS::Neutron::Net\n    properties:\n      "
                        "dhcp_agent_ids: [a]\n  w:\n    type: OS::Heat::WaitConditionHandle\n");
        QCOMPARE(placesOf(import, exportAs(import.design, Format::Hcl).diagnostics),
                 QStringList({"6 not-convertible", "7 not-convertible"}));
    }

    void aPathToAServersPortIsAWireAndAWarning()
    {
        const Import import = importHot(R"(resources:
  s: {type: OS::Nova::Server, properties: {image: i, flavor: f, networks: [{network: n}]}}
  a:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: public, port_id: {get_attr: [s, addresses, n, 0, port]}})");
        QCOMPARE(valueAt(import.design, "floating_ip_association.a_association.port"),
                 "${port.s_port}");
        QCOMPARE(codesOf(review(import.design).diagnostics),
                 QStringList({"port-by-address", "floating-ip-closed"}));
        QVERIFY(!flatText(exportAs(import.design, Format::Hot)).contains("OS::Neutron::Port"));

        const Design mended = changed(import.design, "port.s_port.name: own");
        QCOMPARE(codesOf(review(mended).diagnostics), QStringList{"floating-ip-closed"});
        QVERIFY(
            flatText(exportAs(mended, Format::Hot)).contains("port_id: { get_resource: s_port }"));
    }

    void aPastedCopyIsANewResource()
    {
        const Design design = importHot("resources: {w: {type: OS::Heat::WaitCondition}, net: "
                                        "{type: OS::Neutron::Net, properties: {odd: 1}}}")
                                  .design;
        const Design copy = copyNodes(design, design.resources.ids());
        const QString twice = flatText(exportAs(paste(design, copy, {}).design, Format::Hot));
        QVERIFY2(twice.contains("w_2: type: OS::Heat::WaitCondition") && twice.count("odd: 1") == 2,
                 qPrintable(twice));

        const Pasted drawn = paste({}, copy, {});
        QCOMPARE(addresses(drawn.design), QStringList{"network.net"});
        QCOMPARE(drawn.leftOut.filter(QRegularExpression("odd|WaitCondition")).size(), 2);
    }
};

static const Registration<ConversionTest> conversionTest;

#include "conversiontest.moc"
