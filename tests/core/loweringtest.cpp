#include "core/analysis/order.h"
#include "core/model/addresses.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QSet>

using namespace hearth;
using namespace hearth::test;

namespace {

QStringList derivedFor(const Lowered &lowered, const QString &address)
{
    QStringList result;
    for (const Dependency &dependency : lowered.dependencies.of(idOf(lowered.design, address))) {
        if (dependency.derived)
            result << addressOf(lowered.design, dependency.on);
    }
    return result;
}

} // namespace

class LoweringTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void property_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("hot");
        QTest::addColumn<QString>("hcl");
        const auto both
            = [](const char *name, const char *changes, const char *path, const char *value) {
                  QTest::newRow(name) << changes << path << value << value;
              };

        both("names are always written", "", "port.web.name", "${deployment.name}-web");
        both("groups move to the port", "", "port.web.security_groups", "${[security_group.web]}");
        both("a port learns its network", "", "port.web.network", "${network.private}");
        both("IPv6 is lower case", "subnet.web.cidr: FD00:0::/64", "subnet.web.cidr", "fd00::/64");
        both("the version follows the range", "var.r: fd00::/64\nsubnet.web.cidr: ${var.r}",
             "subnet.web.ip_version", "${6}");
        both("a rule has its subnet's version",
             "subnet.web.cidr: fd00::/64\nsecurity_group_rule.web_tcp_22.remote_cidr: "
             "${subnet.web.cidr}",
             "security_group_rule.web_tcp_22.ethertype", "IPv6");
        both("one port is a range", "", "security_group_rule.web_tcp_22.port_max", "${22}");
        both("all ports are no range",
             "security_group_rule.web_tcp_22.port_min: 1\nsecurity_group_rule.web_tcp_22.port_max: "
             "65535",
             "security_group_rule.web_tcp_22.port_min", "");
        both("a server's address is its port's", "network.n.description: ${server.web.address}",
             "network.n.description", "${port.web.address}");
        QTest::newRow("user data is raw") << "" << "server.web.user_data_format" << "RAW" << "";
        QTest::newRow("HCL looks images up")
            << "" << "server.web.image" << "ubuntu-24.04" << "${image.ubuntu_24_04}";
        QTest::newRow("what looks like base64 is encoded")
            << "server.web.user_data: halt" << "server.web.user_data" << "halt"
            << R"(${base64encode("halt")})";
    }

    void property()
    {
        QFETCH(QString, changes);
        QFETCH(QString, path);
        const Design design = changed(example(), changes);
        QTEST(valueAt(lower(design, Target::Hot).design, path), "hot");
        QTEST(valueAt(lower(design, Target::Hcl).design, path), "hcl");
    }

    void egressIsOpenUntilARuleRestrictsIt()
    {
        const Design restricted
            = changed(example(), "security_group_rule.web_tcp_80.direction: egress");
        for (const Target target : allTargets) {
            QCOMPARE(addresses(lower(example(), target).design).filter("egress").size(), 2);
            QCOMPARE(addresses(lower(restricted, target).design).filter("egress").size(), 0);
        }
    }

    void dependenciesAreDerived()
    {
        const Design design
            = changed(example(), "port.vip.subnet: web\nport.vip.address: 10.0.1.2");
        const Lowered hot = lower(design, Target::Hot);
        QCOMPARE(derivedFor(hot, "floating_ip_association.web_ip"), {"router_interface.web"});
        QCOMPARE(derivedFor(hot, "server.web"), {"router_interface.web"});
        QCOMPARE(derivedFor(hot, "port.web"), {"port.vip"});
        QCOMPARE(derivedFor(lower(design, Target::Hcl), "server.web").filter("rule").size(), 4);
    }

    void manyFixedPortsComeFirstThroughShortLists()
    {
        QString ports;
        for (int i = 10; i < 50; ++i)
            ports += QString("port.p%1.subnet: web\nport.p%1.address: 10.0.1.%1\n").arg(i);
        const Lowered lowered = lower(changed(example(), ports), Target::Hot);
        QVERIFY(derivedFor(lowered, "port.web").size() <= 8);
        for (int i = 10; i < 50; ++i)
            QVERIFY(
                lowered.dependencies.waitsFor(idOf(lowered.design, "port.web"),
                                              idOf(lowered.design, QString("port.p%1").arg(i))));
    }

    void whatAReferenceImpliesIsNotRepeated()
    {
        const Design design
            = changed(example(), "server.web.metadata: {after: '${router_interface.web.id}'}");
        QCOMPARE(derivedFor(lower(design, Target::Hot), "server.web"), QStringList());
    }

    void eachWaveNeedsOnlyEarlierOnes()
    {
        const Lowered lowered = lower(example("three-tier"), Target::Hcl);
        QSet<ElementId> made;
        for (const Resource &resource : lowered.design.resources) {
            if (resource.isExisting())
                made.insert(resource.id);
        }
        for (const QList<ElementId> &wave : creationOrder(lowered).waves) {
            QVERIFY(!wave.isEmpty());
            for (const ElementId &id : wave) {
                for (const Dependency &dependency : lowered.dependencies.of(id))
                    QVERIFY(made.contains(dependency.on));
            }
            made += QSet(wave.begin(), wave.end());
        }
        QCOMPARE(made.size(), lowered.design.resources.size());
    }
};

static const Registration<LoweringTest> loweringTest;

#include "loweringtest.moc"
