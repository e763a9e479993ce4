#include "core/model/designfile.h"
#include "deploy/live/drift.h"
#include "deploy/live/reading.h"
#include "tests/deploy/fakecloud.h"
#include "tests/deploy/helpers.h"

#include <QJsonDocument>

using namespace hearth;
using namespace hearth::deploy;
using namespace hearth::test;

/// What the lab cannot show: faults, and objects of other clouds.
class LiveTest : public QObject
{
    Q_OBJECT

    /// Takes lists of objects by their kinds.
    static LiveProject projectOf(const QByteArray &json)
    {
        ProjectListing listing{"p1"};
        const QJsonObject lists = QJsonDocument::fromJson(json).object();
        for (const QString &kind : lists.keys()) {
            for (const QJsonValue object : lists[kind].toArray())
                listing.objects[KindId(kind)] << object.toObject();
        }
        return liveProjectOf(listing);
    }

    static LiveDesign designFrom(const QByteArray &json)
    {
        const LiveProject project = projectOf(json);
        return designOf(project, ownObjectsOf(project));
    }

    static QStringList namesIn(const LiveDesign &made)
    {
        QStringList names;
        for (const Resource &each : made.design.resources)
            names << each.kind.toString() + '.' + each.name + (each.isExisting() ? "?" : "");
        names.sort();
        return names;
    }

    static QString warningsOf(const Diagnostics &warnings)
    {
        QStringList texts;
        for (const Diagnostic &warning : warnings)
            texts << warning.summary;
        return texts.join('\n');
    }

private Q_SLOTS:
    void initTestCase() { qputenv("no_proxy", "127.0.0.1"); }

    void theCatalogNamesOnlyItsOwnProperties()
    {
        for (const Kind &kind : catalog::all()) {
            const Kind::Api api = kind.api.value_or(Kind::Api());
            for (const PropertyKey &key : api.fields.keys() + api.usual.keys() + api.chosen) {
                QVERIFY2(kind.property(key) && api.fields.contains(key),
                         qPrintable(kind.id.toString() + '.' + key.toString()));
            }
        }
    }

    void whatIsSharedExistsAndWhatTheCloudMakesIsDropped()
    {
        const LiveDesign made = designFrom(R"({
            "network": [{"id": "n1", "name": "campus", "project_id": "p2"},
                        {"id": "n2", "name": "unused", "project_id": "p2"}],
            "subnet": [{"id": "s1", "name": "lan", "network_id": "n1", "project_id": "p2"}],
            "port": [{"id": "a", "device_owner": "network:dhcp"},
                     {"id": "b", "device_owner": "compute:nova", "device_id": "v1",
                      "mac_address": "m2", "fixed_ips": [{"subnet_id": "s1"}]},
                     {"id": "c", "device_owner": "compute:nova", "device_id": "v1", "name": "first",
                      "mac_address": "m1", "fixed_ips": [{"subnet_id": "s1"}],
                      "binding:vnic_type": "direct"}],
            "server": [{"id": "v1", "name": "web", "macs": ["m1", "m2"]},
                       {"id": "v2", "name": "web"}]})");
        QCOMPARE(namesIn(made),
                 (QStringList{"network.campus?", "port.first", "port.web", "server.web",
                              "server.web_2", "subnet.lan?"}));
        const Resource &server = *made.design.resourcesOf(kinds::server).first();
        QCOMPARE(made.design.allLinked(server, keys::ports).first()->name, "first");
        QVERIFY(warningsOf(made.warnings).contains("binding:vnic_type of the port first"));
    }

    void noGroupBecomesWiderInSilence()
    {
        const LiveDesign made = designFrom(R"({
            "security_group": [{"id": "g1", "name": "db"}],
            "security_group_rule": [{"id": "r1", "security_group_id": "g1", "direction": "ingress",
                                     "protocol": "tcp", "remote_address_group_id": "a1"}]})");
        QCOMPARE(namesIn(made),
                 (QStringList{"security_group.db", "security_group_rule.db_closed"}));
        QCOMPARE(made.warnings.size(), 2);
    }

    void firewallsAreReadAndKeysAreNot()
    {
        const LiveDesign made = designFrom(R"({
            "firewall_group": [{"id": "g0", "name": "default"},
                               {"id": "g1", "name": "edge", "ingress_firewall_policy_id": "p1"}],
            "firewall_policy": [{"id": "p0", "name": "default ingress"},
                                {"id": "p1", "name": "in", "firewall_rules": ["r2", "r1"]}],
            "firewall_rule": [{"id": "r1", "name": "rest", "action": "deny", "protocol": null},
                              {"id": "r2", "name": "web", "action": "allow", "protocol": "tcp"}],
            "vpn_connection": [{"id": "c1", "name": "site", "psk": "sesame"}],
            "rbac_policy": [{"id": "b1", "object_type": "address_scope", "object_id": "a1"}]})");
        QCOMPARE(namesIn(made),
                 (QStringList{"firewall_group.edge", "firewall_policy.in", "firewall_rule.rest",
                              "firewall_rule.web", "vpn_connection.site"}));
        const Resource &policy = *made.design.resourcesOf(KindId("firewall_policy")).first();
        QCOMPARE(made.design.allLinked(policy, PropertyKey("rules")).first()->name, "web");
        QVERIFY(made.design.parameters.begin()->secret);
        QVERIFY(!writeDesign(made.design).contains("sesame"));
        QVERIFY(warningsOf(made.warnings).contains("neither a network nor"));
    }

    void aKindThatIsNotListedIsNoDrift()
    {
        const Design design
            = readDesign("hearth: 4\nresources: [{kind: volume, name: v, properties: {size: 1}}]")
                  .orThrow()
                  .design;
        LiveProject project;
        QCOMPARE(driftOf(design, Target::Hot, {}, project).differences.size(), 1);
        project.skipped << kinds::volume;
        VERIFY_OUTCOME(attempt([&] { return driftOf(design, Target::Hot, {}, project); }),
                       "not-listed");
    }

    void volumeTypesAndImagesDrift()
    {
        Design design = readDesign(R"(hearth: 4
resources:
- {kind: volume_type, name: fast, properties: {name: fast, specs: {tier: ssd}}}
- {kind: image, name: base, properties: {name: base, disk_format: qcow2, min_disk: 4}}
)")
                            .orThrow()
                            .design;
        const HeldIds ids = {{ObjectAddress::fromId(design.resources.ids()[0]), "t1"},
                             {ObjectAddress::fromId(design.resources.ids()[1]), "i1"}};
        const auto changedIn = [&](const QString &tier, int disk) {
            const QString lists = QString(R"({
                "volume_type": [{"id": "t1", "name": "fast", "is_public": true, "extra_specs": {"tier": "%1"}}],
                "image": [{"id": "i1", "name": "base", "owner": "p1", "disk_format": "qcow2", "min_disk": %2}]})")
                                      .arg(tier)
                                      .arg(disk);
            QStringList properties;
            for (const Difference &each :
                 driftOf(design, Target::Hcl, ids, projectOf(lists.toUtf8())).differences)
                properties << each.property.toString();
            properties.sort();
            return properties.join(' ');
        };
        QCOMPARE(changedIn("ssd", 4), "");
        QCOMPARE(changedIn("disk", 8), "min_disk specs");
    }

    void contentIsNotReadAndWhatUsesItIsWired()
    {
        const LiveDesign made = designFrom(R"({
            "image": [{"id": "i1", "name": "golden", "owner": "p1"},
                      {"id": "i2", "name": "debian", "owner": "p2"}],
            "secret": [{"id": "k1", "name": "tls"}],
            "load_balancer": [{"id": "b1", "name": "front"}],
            "listener": [{"id": "l1", "name": "https", "loadbalancers": [{"id": "b1"}],
                          "default_tls_container_ref": "/v1/secrets/k1"}],
            "alarm": [{"id": "a1", "name": "busy"}],
            "server": [{"id": "v1", "name": "web", "image": {"id": "i1"}}]})");
        QCOMPARE(namesIn(made),
                 (QStringList{"image.golden?", "listener.https", "load_balancer.front",
                              "secret.tls", "server.web"}));
        const Design &design = made.design;
        QVERIFY(design.linked(*design.resourcesOf(kinds::server).first(), keys::image));
        QVERIFY(design.linked(*design.resourcesOf(kinds::listener).first(),
                              PropertyKey("certificate")));
        QCOMPARE(design.parameters.begin()->name, "tls_payload");
        QVERIFY(warningsOf(made.warnings).contains("alarm busy is left out"));
    }

    void containersAreReadPageByPageWithoutTheirKeys()
    {
        FakeCloud fake;
        fake.add({"POST /v3/auth/tokens", 201, fake.login({"object-store"})});
        fake.add({"GET /object-store/a%20b?", 200, "[]", 1,
                  "X-Container-Read: .r:*\r\nX-Container-Meta-Temp-Url-Key: sesame"});
        fake.add({"GET /object-store/c?", 204});
        fake.add({"GET /object-store?format=json&marker=a%20b", 200, R"([{"name": "c"}])"});
        fake.add({"GET /object-store?format=json&marker=c", 204});
        fake.add({"GET /object-store?format=json", 200, R"([{"name": "a b"}])", 1});
        fake.add({"GET /object-store?format=json", 200, "<html>Log in</html>"});
        Monitor monitor({}, quickTiming());
        const Result<LiveDesign> made = readCloud(fake.cloud(), {}, monitor);
        VERIFY_OUTCOME(made, "ok");
        QCOMPARE(namesIn(*made), (QStringList{"container.a_b", "container.c"}));
        QVERIFY(writeDesign(made->design).contains(".r:*"));
        QVERIFY(!writeDesign(made->design).contains("sesame"));
        VERIFY_OUTCOME(readCloud(fake.cloud(), {}, monitor), "cloud-fault");
    }

    void pagesAreFollowedAndRefusalsAreSaid()
    {
        FakeCloud fake;
        fake.add({"POST /v3/auth/tokens", 201, fake.login({"dns", "compute", "key-manager"})});
        fake.add({"GET /key-manager/", 403, R"({"code": 403, "description": "No secrets"})"});
        fake.add({"GET /compute/", 403, R"({"forbidden": {"message": "Not for you"}})"});
        fake.add({"GET /dns/v2/zones?marker", 200, R"({"zones": [{"id": "2", "name": "b."}]})"});
        fake.add({"GET /dns/v2/zones", 200,
                  R"({"zones": [{"id": "1", "name": "a."}], "links": {"next": "/?marker=1"}})"});
        fake.add({"GET /dns/v2/recordsets", 200, R"({"recordsets": []})", 1});
        fake.add({"GET /dns/v2/recordsets", 500});
        Monitor monitor({}, quickTiming());
        const Result<LiveDesign> made = readCloud(fake.cloud(), {}, monitor);
        VERIFY_OUTCOME(made, "ok");
        QCOMPARE(made->design.resourcesOf(kinds::dnsZone).size(), 2);
        QVERIFY(warningsOf(made->warnings).contains("Not for you"));
        QVERIFY(warningsOf(made->warnings).contains("no network service"));
        QCOMPARE(fake.requests("GET").size() + fake.requests("POST /v3/auth").size(),
                 fake.requests().size());
        // A fault is no reason to go without a service.
        VERIFY_OUTCOME(readCloud(fake.cloud(), {}, monitor), "cloud-fault");
    }
};

static const Registration<LiveTest> liveTest;

#include "livetest.moc"
