#include "core/catalog/wellknown.h"
#include "core/deployment/deployment.h"
#include "core/diagram/diagram.h"
#include "core/edits/parameters.h"
#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/model/givenvalues.h"
#include "core/model/modules.h"
#include "exporters/review.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

/// Repeats, conditions and environments: what they deploy, and what is flagged.
class ScopesTest : public QObject
{
    Q_OBJECT

    static inline const QString withVolume
        = "volume.v\nvolume_attachment.v.volume: v\nvolume_attachment.v.server: web\n";

    static QStringList problemsOf(const Design &design)
    {
        QStringList result;
        for (const Diagnostic &diagnostic : review(design).diagnostics)
            result << diagnostic.code + '@' + design.findName(diagnostic.subject.element);
        return result;
    }

private Q_SLOTS:
    void objects_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("names");
        const auto row
            = [](const char *name, const QString &changes, const QString &kind,
                 const QString &names) { QTest::newRow(name) << changes << kind << names; };

        row("a server's port follows it", "server.web.count: 2", "port", "web[0] web[1]");
        row("so does its floating IP", "server.web.count: 2", "floating_ip", "web_ip[0] web_ip[1]");
        row("and its volume", withVolume + "server.web.count: 2", "volume", "v[0] v[1]");
        row("its group does not", "server.web.count: 2", "security_group", "web");
        row("volumes are repeated without their server", withVolume + "volume.v.count: 2", "server",
            "web");
        row("but with their attachments", withVolume + "volume.v.count: 2", "volume_attachment",
            "v[0] v[1]");
        row("what is in a repeated network is repeated", "network.private.count: 2", "server",
            "web[0] web[1]");
        row("none", "server.web.count: 0", "port", "");
        row("removed numbers are skipped", "server.web.count: 2\nserver.web.removed: [1]", "server",
            "web[0] web[2]");
        row("by key", "server.web.each: {a: x, b: y}", "port", "web[a] web[b]");
        row("an unknown number gives one", "server.web.count: ${tonumber(var.key_name)}", "server",
            "web[0]");
        row("autoscaling starts with the least",
            "autoscaling_group.g.server: web\nautoscaling_group.g.min_size: 2", "port",
            "web[0] web[1]");
        row("a condition takes the followers", "server.web.condition: false", "floating_ip", "");
        row("a follower's condition leaves the server", "floating_ip.web_ip.condition: false",
            "server", "web");
        row("a subnet's takes the servers on it", "subnet.web.condition: false", "server", "");
        row("a router's leaves the subnet", "router.edge.condition: false", "subnet", "web");
        row("a group's leaves its users", "security_group.web.condition: false", "port", "web");
        row("a condition on the member",
            "server.web.count: 3\nfloating_ip.web_ip.condition: ${repeat.index == 1}",
            "floating_ip", "web_ip[1]");
        row("an existing volume is not created", withVolume + "volume.v.existing_id: abc", "volume",
            "");
    }

    void objects()
    {
        QFETCH(QString, changes);
        QFETCH(QString, kind);
        QTEST(objectsOf(changed(example(), changes), kind).join(' '), "names");
    }

    void problems_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QStringList>("expected");
        const auto row
            = [](const char *name, const QString &changes, const QStringList &expected = {}) {
                  QTest::newRow(name) << changes << expected;
              };
        const QString three = "server.web.count: 3\n";

        row("an output of a repeat is a list", three);
        row("which is no text", three + "output.o: x${server.web.address}", {"invalid-type@o"});
        row("one member is", three + "output.o: x${server.web[2].address}");
        row("a member that is not there", three + "output.o: ${server.web[3].address}",
            {"left-out-reference@o"});
        row("one fixed address for all is reported once", three + "port.web.address: 10.0.1.9",
            {"duplicate-address@web"});
        row("an address for each", three + "port.web.address: 10.0.1.1${repeat.index}");
        row("a value that only one member breaks",
            three + "port.web.address: 10.0.1.${repeat.index}99", {"invalid-address@web"});
        row("an index beyond a list",
            three + "var.zones: [a, b]\nserver.web.zone: ${var.zones[repeat.index]}",
            {"invalid-expression@web"});
        row("the index outside a repeat", "server.web.zone: z${repeat.index}",
            {"not-repeated@web"});
        row("the index among keys", "server.web.each: {a: b}\nserver.web.zone: z${repeat.index}",
            {"not-repeated@web"});
        row("two repeats meet", three + withVolume + "volume.v.count: 2",
            {"conflicting-repeats@v"});
        row("an existing volume for every member", three + withVolume + "volume.v.existing_id: abc",
            {"already-in-use@v"});
        row("a count from a resource", "volume.v.count: ${tonumber(subnet.web.name)}",
            {"invalid-type@v", "not-expressible@v"});
        row("an output follows what it shows", "var.on: false\nserver.web.condition: ${var.on}");
        row("a value from what is left out",
            "var.on: false\nserver.web.condition: ${var.on}\nvolume.v.description: "
            "${server.web.name}",
            {"left-out-reference@v"});
        row("unless it is chosen by the same condition",
            "var.on: false\nserver.web.condition: ${var.on}\nvolume.v.description: '${var.on ? "
            "server.web.name : \"none\"}'");
        row("a floating IP whose router is left out", "router.edge.condition: false",
            {"floating-ip-unreachable@web_ip"});
        row("alternatives may share an address",
            "var.on: true\nport.a.subnet: web\nport.a.address: 10.0.1.9\nport.a.condition: "
            "${var.on}\n"
            "port.b.subnet: web\nport.b.address: 10.0.1.9\nport.b.condition: ${!var.on}");
        row("a bad condition is reported where it is written",
            "server.web.condition: ${var.key_name}", {"invalid-type@web"});
        row("a member needs what needs all members",
            three
                + "volume.v.description: '${join(\",\", "
                  "server.web.address)}'\nserver.web.metadata: {a: '${volume.v.name}'}",
            {"dependency-cycle@v"});
        row("waiting for each other",
            "volume.a.depends_on: ['${volume.b}']\nvolume.b.depends_on: ['${volume.a}']",
            {"dependency-cycle@a"});
        row("keeping is safe in both tools", "volume.v.keep: true");
        row("so is protecting", "volume.v.protect: true");
        row("a record that is no address",
            "dns_zone.z\nrecord_set.r.zone: z\nrecord_set.r.records: [192.0.2.999]",
            {"invalid-address@r"});
        row("source NAT with no gateway", "router.r.snat: false", {"conflicting-values@r"});
        row("creating first is Heat's way", "volume.v.create_first: true");
        row("a kept subnet on a network that goes", "subnet.web.keep: true", {"kept-in-part@web"});
        row("autoscaling has no HCL", "autoscaling_group.g.server: web", {"no-equivalent@g"});
        row("an existing subnet on a new network", "subnet.web.existing_name: x",
            {"conflicting-values@web"});
        row("a password in plain text", "user.u.password: hunter2", {"secret-in-design@u"});
        row("a random one", "random_password.p\nuser.u.password: ${random_password.p.value}");
        row("a secret in an output", "random_password.p\noutput.o: ${random_password.p.value}",
            {"no-equivalent@o"});
        row("over Heat's number of resources",
            "server.web.count: 200\nsubnet.web.cidr: 10.0.0.0/16", {"stack-too-large@"});
        row("just under it", "server.web.count: 198\nsubnet.web.cidr: 10.0.0.0/16");
        row("booting from a volume that is attached", withVolume + "server.web.boot_volume: v",
            {"already-in-use@v"});
    }

    void problems()
    {
        QFETCH(QString, changes);
        QTEST(problemsOf(changed(example(), changes)), "expected");
    }

    void aReleaseKnowsOnlyWhatItHad()
    {
        Design design = example("load-balanced");
        design.settings.release = Release::Queens;
        QCOMPARE(problemsOf(design), QStringList());
        QVERIFY(exportAs(design, Format::Hot)
                    .files.first()
                    .content.text()
                    .startsWith("heat_template_version: 2018-03-02"));
        design.settings.release = Release::Pike;
        QCOMPARE(problemsOf(design).filter("too-new").size(), 5);
        QCOMPARE(exportAs(design, Format::Hcl).diagnostics, Diagnostics());

        design
            = changed(example(),
                      "network.private.tags: [a]\nvar.l: [a]\noutput.o: '${concat(var.l, var.l)}'");
        design.settings.release = Release::Ocata;
        QCOMPARE(problemsOf(design), QStringList({"too-new@private", "too-new@o"}));
    }

    void eachEnvironmentIsChecked()
    {
        const Design design = changed(example("stages"), "port.app.address: 10.0.1.9");
        const Diagnostics all = review(design).diagnostics;
        QCOMPARE(codesOf(all), {"duplicate-address"});
        QVERIFY(all.first().summary.startsWith("In the environment production: "));
        QCOMPARE(review(design, {Target::Hot}, design.environments.ids().first()).diagnostics,
                 Diagnostics());
    }

    void theDiagramFollowsTheEnvironment()
    {
        const auto shown = [](const QString &environment, const QString &address) {
            const Design design = *withEnvironment(example("stages"), environment);
            const Node node = buildDiagram(design).nodes.at(idOf(design, address));
            return node.repeat + (node.absent ? " absent" : "");
        };
        QCOMPARE(shown("dev", "load_balancer.front"), " absent");
        QCOMPARE(shown("dev", "floating_ip.balanced"), " absent");
        QCOMPARE(shown("production", "floating_ip.balanced"), "");
        QCOMPARE(shown("production", "floating_ip.direct"), "×2 absent");
    }

    void removingAMemberKeepsTheOthers()
    {
        const Design three = changed(example(), "server.web.count: 3");
        const ElementId web = idOf(three, "server.web");
        const Design two = *removeMember(three, web, "1");
        QCOMPARE(objectsOf(two, "server").join(' '), "web[0] web[2]");
        QCOMPARE(objectsOf(*removeMember(two, web, "0"), "server").join(' '), "web[2]");
        QCOMPARE(objectsOf(changed(two, "server.web.count: 3"), "server").join(' '),
                 "web[0] web[2] web[3]");
        QVERIFY(!removeMember(two, web, "1"));
    }

    void removingAMemberOfOneEnvironmentLeavesTheOthers()
    {
        const Design design = example("stages");
        const Design fewer = *removeMember(design, idOf(design, "server.app"), "0",
                                           design.environments.ids().last());
        QCOMPARE(objectsOf(*withEnvironment(fewer, "production"), "server"), {"app[1]"});
        QCOMPARE(objectsOf(*withEnvironment(fewer, "dev"), "server"), {"app[0]"});
        QCOMPARE(problemsOf(fewer), QStringList());
    }

    void constraints_data()
    {
        QTest::addColumn<QString>("parameter");
        QTest::addColumn<QString>("code");

        QTest::newRow("a choice") << "default: a, constraints: {choices: [a, b]}" << "";
        QTest::newRow("no choice")
            << "default: c, constraints: {choices: [a, b]}" << "broken-constraint";
        QTest::newRow("an item that is no choice")
            << "type: list, default: [a, c], constraints: {choices: [a]}" << "broken-constraint";
        QTest::newRow("on the bound")
            << "type: number, default: 3, constraints: {least: 3, most: 3}" << "";
        QTest::newRow("below it") << "type: number, default: 2.5, constraints: {least: 3}"
                                  << "broken-constraint";
        QTest::newRow("too long") << "default: abc, constraints: {most: 2}" << "broken-constraint";
        QTest::newRow("too few entries")
            << "type: map, default: {a: b}, constraints: {least: 2}" << "broken-constraint";
        QTest::newRow("a pattern is for the whole")
            << "default: ab1, constraints: {pattern: '[a-z]+'}" << "broken-constraint";
        QTest::newRow("a later alternative") << "default: ab, constraints: {pattern: 'a|ab'}" << "";
        QTest::newRow("bounds the wrong way")
            << "constraints: {least: 3, most: 2}" << "invalid-constraint";
        QTest::newRow("a malformed pattern")
            << "constraints: {pattern: '('}" << "invalid-constraint";
        QTest::newRow("one that Go lacks")
            << "constraints: {pattern: 'a(?=b)'}" << "invalid-constraint";
        QTest::newRow("an escaped plus, repeated") << "constraints: {pattern: '\\++'}" << "";
        QTest::newRow("a secret with a value")
            << "secret: true, default: hunter2" << "secret-in-design";
    }

    void constraints()
    {
        QFETCH(QString, parameter);
        const Design design
            = readDesign("hearth: 2\nparameters: [{name: p, " + parameter + "}]")->design;
        QTEST(codesOf(review(design).diagnostics).join(' '), "code");
    }

    void aSecretsValueIsNeitherSavedNorExported()
    {
        const Design design
            = readDesign("hearth: 2\nparameters: [{name: p, secret: true, default: hunter2}]\n"
                         "environments: [{name: dev, values: {p: hunter2}}]\n"
                         "resources: [{kind: user, name: u, properties: {password: hunter2}}]")
                  ->design;
        QString all = writeDesign(design);
        for (const Format format : {Format::Hot, Format::Hcl, Format::TfJson, Format::HclStack}) {
            const Export files = exportAs(design, format);
            for (const ExportedFile &file : files.files)
                all += file.content.text();
            for (const Diagnostic &diagnostic : files.diagnostics)
                all += diagnostic.message();
        }
        QVERIFY(all.contains("sensitive") && all.contains("hidden: true"));
        QVERIFY(!all.contains("hunter2"));
        QVERIFY(!withParameter(design, "p", "hunter2"));
    }
};

static const Registration<ScopesTest> scopesTest;

#include "scopestest.moc"
