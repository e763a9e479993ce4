#include "deploy/cloud/profiles.h"
#include "deploy/reasons.h"
#include "deploy/ssh.h"
#include "tests/deploy/helpers.h"
#include "tests/support/designs.h"
#include <QRegularExpression>

using namespace hearth;
using namespace hearth::deploy;
using namespace hearth::test;

class DeployAdviceTest : public QObject
{
    Q_OBJECT

    static CloudProfile profile()
    {
        return {"a/b",
                QDateTime::currentDateTimeUtc(),
                {"compute", "image"},
                {{Offering::Images, {"debian-12", "ubuntu-24.04"}},
                 {Offering::Flavors, {"m1.small"}},
                 {Offering::Zones, {}}},
                {{"m1.small", {2, 2048}}},
                {{QuotaKind::Cores, {2, 2}}, {QuotaKind::Routers, {5, -1}}}};
    }

private Q_SLOTS:
    void profileIsKept()
    {
        const QTemporaryDir data;
        qputenv("XDG_DATA_HOME", data.path().toUtf8());
        const CloudProfile kept = profile();
        QVERIFY(!storedProfile(kept.cloud));
        VERIFY_OUTCOME(storeProfile(kept), "ok");
        QVERIFY(storedProfile(kept.cloud) == kept);
        QVERIFY(QFile::resize(data.filePath("hearth/profiles/a%2Fb.json"), 20));
        QVERIFY(!storedProfile(kept.cloud));
    }

    void designIsChecked()
    {
        QCOMPARE(codesOf(checkAgainst(example(), profile())), QStringList());
        const Design design
            = changed(example(), "server.web.image: ubuntu-2404\nserver.second.flavor: m1.small");
        Diagnostics found = checkAgainst(design, profile());
        QCOMPARE(codesOf(found).join(' '), "not-in-cloud over-quota");
        QCOMPARE(found[0].subject.element, idOf(design, "server.web"));
        QVERIFY2(found[0].remedy.contains(QRegularExpression("Did you mean .ubuntu-24.04")),
                 qPrintable(found[0].remedy));
        QCOMPARE(found[1].summary, "vCPUs: the design needs 4, but the quota on a/b is 2");
    }

    void reasons()
    {
        const QList<std::array<QString, 3>> cases = {
            {"web",
             "Property error: resources.web.properties.image: Error validating value 'x': No "
             "images matching {'name': 'x'}.",
             "The cloud has no image “x”"},
            {"data.openstack_images_image_v2.web",
             "Your query returned no results. Please change it.",
             "The cloud has no image “image's value”"},
            {"web", "Invalid key_name provided.",
             "You have no key pair “key_pair's value” in the cloud"},
            {"web", "Unable to find flavor with name m1.huge", "The cloud has no flavor “m1.huge”"},
            {"web",
             "ResourceInError: resources.web: Went to status ERROR due to \"Message: No valid host "
             "was found. , Code: 500\"",
             "No host of the cloud has room for a server of the flavor “flavor's value”"},
            {"edge", "OverQuotaClient: resources.edge: Quota exceeded for resources: ['router'].",
             "The project's quota for router is used up"},
            {"a",
             "Resource CREATE failed: BadRequest: resources.a: Invalid input.\nNeutron server "
             "returns request_ids: ['req-1']",
             "Invalid input"},
            {"a", "Conflict: resources.a: It is in use. (HTTP 409) (Request-ID: req-1)",
             "It is in use"},
            {"a",
             "Error creating it: got 400: {\"NeutronError\": {\"message\": \"Bad \\\"x\\\" "
             "range.\"}}",
             "Bad \"x\" range"},
            {"a", "", "It failed, and the cloud gave no reason"},
        };
        const auto valueOf = [](const PropertyKey &key) { return key.toString() + "'s value"; };
        for (const auto &[resource, reason, summary] : cases)
            QCOMPARE(explain(resource, reason, valueOf).summary, summary);
        QCOMPARE(explain("web", cases[0][1]).subject.property, PropertyKey("image"));
    }

    void ssh()
    {
        const Design design = example();
        Report report;
        QVERIFY(sshCommands(design, report).isEmpty());
        report.addresses[idOf(design, "port.web")] = {"10.0.1.5"};
        QCOMPARE(sshCommands(design, report).value(0).second, "ssh ubuntu@10.0.1.5");
        report.addresses[idOf(design, "floating_ip.web_ip")] = {"203.0.113.9"};
        QCOMPARE(sshCommands(changed(design, "server.web.image: own"), report).value(0).second,
                 "ssh 203.0.113.9");
        report.addresses[idOf(design, "floating_ip.web_ip")] = {"203.0.113.9; ls"};
        QCOMPARE(sshCommands(design, report).value(0).second, "ssh ubuntu@10.0.1.5");
    }

    void sshJumpsThroughTheOnlyPublicServer()
    {
        const Design design = example("three-tier");
        const Report report{{},
                            {{idOf(design, "floating_ip.site_ip"), {"203.0.113.7"}},
                             {idOf(design, "port.db"), {"10.0.3.9"}}}};
        QVERIFY(sshCommands(design, report).last().second.startsWith("ssh -J ubuntu@203.0.113.7 "));
        QCOMPARE(sshCommands(design, report).first().second, "ssh ubuntu@203.0.113.7");
    }

    void planWording()
    {
        using enum PlanStep::Action;
        Plan plan{Plan::Purpose::Update, "web", "Heat", "lab", "north", "shop"};
        plan.steps = {{Create, "a"}, {Create, "b"}, {Resize, "c"}};
        QCOMPARE(plan.question(), "Update web in the project shop of the cloud lab, region north?");
        QCOMPARE(plan.summary(), "1 to resize, 2 to create. Nothing will be lost.");
        plan.blindSpots << "Something is not known.";
        QVERIFY(!plan.summary().contains("Nothing will be lost"));
        plan.steps = {{Rebuild, "a"}, {Delete, "b"}, {Delete, "c"}};
        plan.steps.last().keepOldObject();
        QCOMPARE(
            plan.summary(),
            "1 to delete, 1 to rebuild, 1 to stop managing. 2 objects will be lost or erased.");
    }
};

static const Registration<DeployAdviceTest> deployAdviceTest;

#include "deployadvicetest.moc"
