#include "deploy/cloud/profiles.h"
#include "tests/deploy/fakecloud.h"
#include "tests/deploy/helpers.h"

#include <QProcess>
#include <QStandardPaths>

#include <thread>

using namespace hearth;
using namespace hearth::deploy;
using namespace hearth::test;

class BadNetworkTest : public QObject
{
    Q_OBJECT

    const QByteArray m_logIn = "POST /v3/auth/tokens";
    const QByteArray m_create = "POST /orchestration/stacks ";
    const QByteArray m_list = "GET /orchestration/stacks?";
    const QByteArray m_poll = "GET /orchestration/stacks/demo/s1?";
    std::optional<FakeCloud> m_fake;

    static PreparedRequest requestFor(const Cloud &cloud)
    {
        return {{cloud, Tool::Heat, "demo"}, oneFile("main.yaml", "resources: {}")};
    }

    static Result<Report> deployTo(const Cloud &cloud, const Timing &timing = quickTiming())
    {
        Monitor monitor({}, timing);
        return carryOut(requestFor(cloud), monitor);
    }

private Q_SLOTS:
    void initTestCase() { qputenv("no_proxy", "127.0.0.1"); }
    void init() { m_fake.emplace(); }

    void mishap_data()
    {
        QTest::addColumn<FakeCloud::Rule>("rule");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("creates");
        const auto row = [](const char *name, const FakeCloud::Rule &rule, const char *expected,
                            int creates) { QTest::newRow(name) << rule << expected << creates; };
        const QByteArray html = "<html>Please sign in</html>";
        const QByteArray fault = R"({"error": {"message": "Out of order"}})";

        row("none", {"nothing", 0}, "ok", 1);
        row("wrong password", {m_logIn, 401}, "login-refused: .*password", 0);
        row("second factor", {m_logIn, 401, {}, 1, "Openstack-Auth-Receipt: r"},
            "login-refused: .*second factor", 0);
        row("401 at the create", {m_create, 401, {}, 1}, "ok", 2);
        row("401 for good", {m_poll, 401, fault}, "cloud-refused: Out of order", 1);
        row("5xx that passes", {m_poll, 503, html, 2}, "ok", 1);
        row("5xx for good", {m_list, 500, fault}, "cloud-fault: .*500: Out of order", 0);
        row("5xx at the create", {m_create, 500, fault}, "cloud-fault: .*operator", 1);
        row("5xx after the create", {m_create, 504, html, 1, {}, true}, "ok", 1);
        row("dropped poll", {m_poll, FakeCloud::Drop, {}, 2}, "ok", 1);
        row("dropped create", {m_create, FakeCloud::Drop}, "cloud-unreachable", 1);
        row("dropped answer", {m_create, FakeCloud::Drop, {}, 1, {}, true}, "ok", 1);
        row("empty answer", {m_create, 201, {}, 1, {}, true}, "ok", 1);
        row("HTML at the login", {m_logIn, 200, html}, "cloud-fault: .*not OpenStack's JSON", 0);
        row("HTML at the create", {m_create, 200, html}, "cloud-fault: .*not OpenStack's JSON", 1);
        row("HTML at a poll", {m_poll, 200, html}, "cloud-fault: .*not OpenStack's JSON", 1);
        row("other JSON for a list", {m_list, 200, "{}"}, "cloud-fault: .*list of stacks", 0);
        row("other JSON for a stack", {m_poll, 200, "{}"}, "cloud-fault: .*not a stack", 1);
        row("redirect nearby", {m_poll, 302, {}, 1, "Location: /orchestration/stacks/demo/s1"},
            "ok", 1);
        row("endless redirect", {m_list, 302, {}, 99, "Location: ?again"}, "cloud-fault: .*302", 0);
        row("echoed secrets",
            {m_list, 400, R"({"message": "correct-horse-battery, fake-token-1"})"},
            "cloud-refused: \\*{3}, \\*{3}", 0);
    }

    void mishap()
    {
        QFETCH(FakeCloud::Rule, rule);
        QFETCH(QString, expected);
        QFETCH(int, creates);
        m_fake->add(rule);
        const auto report = deployTo(m_fake->cloud());
        VERIFY_OUTCOME(report, expected);
        QCOMPARE(m_fake->requests(m_create).size(), creates);
        QVERIFY(m_fake->requests(rule.request).size() <= 5);
        if (report)
            QCOMPARE(report->outputs.value(0).second, "[42]");
    }

    void revokedToken()
    {
        m_fake->add({m_poll, 401, {}, 1});
        VERIFY_OUTCOME(deployTo(m_fake->cloud()), "ok");
        QCOMPARE(m_fake->requests(m_logIn).size(), 2);
        QVERIFY(m_fake->requests().last().contains("fake-token-2"));
    }

    void expiringToken()
    {
        m_fake->add({m_logIn, 201, m_fake->login({"orchestration"}, "p1", 5), 1});
        VERIFY_OUTCOME(deployTo(m_fake->cloud()), "ok");
        QCOMPARE(m_fake->requests(m_logIn).size(), 2);
        QVERIFY(!m_fake->requests().join().contains("fake-token-1"));
    }

    void stall()
    {
        Timing timing = quickTiming();
        timing.request = std::chrono::milliseconds(700);
        m_fake->add({m_create, FakeCloud::Stall, {}, 1, {}, true});
        VERIFY_OUTCOME(deployTo(m_fake->cloud(), timing), "ok");
        QCOMPARE(m_fake->requests(m_create).size(), 1);
        m_fake->add({m_logIn, FakeCloud::Stall});
        VERIFY_OUTCOME(deployTo(m_fake->cloud(), timing), "cloud-unreachable: .*timed out");
    }

    void cancelEndsAStall()
    {
        m_fake->add({m_logIn, FakeCloud::Stall});
        Monitor monitor;
        const std::jthread canceller([&] {
            while (m_fake->requests().isEmpty())
                QThread::msleep(5);
            monitor.cancel();
        });
        VERIFY_OUTCOME(carryOut(requestFor(m_fake->cloud()), monitor),
                       "cancelled: .*Nothing was changed");
    }

    void redirectToAnotherPort()
    {
        const FakeCloud other;
        for (const QByteArray &request : {m_list, m_logIn}) {
            m_fake->add({request, 307, {}, 1, "Location: " + other.origin() + "/v3/auth/tokens"});
            VERIFY_OUTCOME(deployTo(m_fake->cloud()), "foreign-redirect");
        }
        QCOMPARE(other.requests().size(), 0);
    }

    void certificate()
    {
        REQUIRE_TOOL(!QStandardPaths::findExecutable("openssl").isEmpty(), "openssl");
        const QTemporaryDir folder;
        QProcess openssl;
        openssl.setWorkingDirectory(folder.path());
        openssl.startCommand("openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=fake "
                             "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem");
        QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);

        const FakeCloud secure(folder.path());
        Cloud cloud = secure.cloud();
        VERIFY_OUTCOME(deployTo(cloud), "untrusted-certificate: .*cacert");
        cloud.caFile = folder.filePath("missing.pem");
        VERIFY_OUTCOME(deployTo(cloud), "untrusted-certificate: .*missing.pem");
        QCOMPARE(secure.requests().size(), 0);
        cloud.caFile = folder.filePath("cert.pem");
        VERIFY_OUTCOME(deployTo(cloud), "ok");
    }

    void noHeat()
    {
        m_fake->add({m_logIn, 201, m_fake->login({"compute"})});
        VERIFY_OUTCOME(deployTo(m_fake->cloud()), "missing-service: .*no Heat.*OpenTofu");
    }

    void credentialWithoutTrust()
    {
        m_fake->add({m_create, 500, R"({"error": {"message": "Internal Error"}})"});
        Cloud cloud = m_fake->cloud();
        cloud.method = AuthMethod::ApplicationCredential;
        cloud.credentialId = "c1";
        VERIFY_OUTCOME(deployTo(cloud), "cloud-fault: .*trust.*password");
        QVERIFY(!m_fake->requests(m_logIn).first().contains("scope"));
    }

    void onlyTheLatestPlanIsApplied()
    {
        VERIFY_OUTCOME(deployTo(m_fake->cloud()), "ok");
        Monitor monitor({}, quickTiming());
        const auto engine = *Engine::open(requestFor(m_fake->cloud()), monitor);
        VERIFY_OUTCOME(engine->apply(), "no-plan");
        VERIFY_OUTCOME(engine->planDestroy(), "ok");
        QVERIFY(!engine->plan());
        VERIFY_OUTCOME(engine->apply(), "no-plan");
        QCOMPARE(m_fake->requests("DELETE").size(), 0);
    }

    void changeThatNeverBegins()
    {
        VERIFY_OUTCOME(deployTo(m_fake->cloud()), "ok");
        m_fake->add({"DELETE", 204});
        Monitor monitor({}, quickTiming());
        VERIFY_OUTCOME(carryOut(requestFor(m_fake->cloud()), monitor, &Engine::planDestroy),
                       "cloud-fault: .*not started on it");
    }

    void aStackThatChangesAfterTheReviewIsLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::newRow("busy") << QByteArray(R"("stack_status": "UPDATE_IN_PROGRESS")");
        QTest::newRow("updated") << QByteArray(
            R"("stack_status": "UPDATE_COMPLETE", "updated_time": "now")");
    }

    void aStackThatChangesAfterTheReviewIsLeftAlone()
    {
        QFETCH(QByteArray, change);
        VERIFY_OUTCOME(deployTo(m_fake->cloud()), "ok");
        m_fake->add(
            {"PUT /orchestration/stacks/demo/s1/preview", 200, R"({"resource_changes": {}})"});
        Monitor monitor({}, quickTiming());
        const auto engine = *Engine::open(requestFor(m_fake->cloud()), monitor);
        VERIFY_OUTCOME(engine->plan(), "ok");
        m_fake->add({m_poll, 200, R"({"stack": {"id": "s1", )" + change + "}}"});
        VERIFY_OUTCOME(engine->apply(), "deployment-busy");
    }

    void pagedLists()
    {
        const FakeCloud other; // A proxy may put a wrong origin into links.
        const QByteArray next
            = "_links\": [{\"rel\": \"next\", \"href\": \"" + other.origin() + "/x?marker=1\"}]}";
        m_fake->add({"GET /image/v2/images?marker=1", 200,
                     R"({"images": [{"name": "a"}, {"name": null}]})"});
        m_fake->add({"GET /image/v2/images", 200,
                     R"({"images": [{"name": "b"}], "next": "/v2/images?marker=1"})"});
        m_fake->add(
            {"GET /compute/flavors/detail?marker=1", 200,
             "{\"flavors\": [{\"name\": \"m\", \"vcpus\": 2, \"ram\": 64}], \"flavors" + next});
        m_fake->add({"GET /compute/flavors/detail", 200,
                     "{\"flavors\": [{\"name\": \"s\"}], \"flavors" + next});
        m_fake->add(
            {"GET /network/v2.0/networks?marker=1", 200,
             R"({"networks": [{"name": "y"}], "networks_links": [{"rel": "previous", "href": "x?marker=0"}]})"});
        m_fake->add({"GET /network/v2.0/networks", 200,
                     "{\"networks\": [{\"name\": \"x\"}], \"networks" + next});

        Monitor monitor({}, quickTiming());
        const auto profile = attempt([&] {
            Session session(m_fake->cloud(), monitor);
            return fetchProfile(session);
        });
        VERIFY_OUTCOME(profile, "ok");
        QCOMPARE(profile->names[Offering::Images].join(' '), "a b");
        QCOMPARE(profile->names[Offering::Flavors].join(' '), "m s");
        QCOMPARE(profile->names[Offering::ExternalNetworks].join(' '), "x y");
        QCOMPARE(profile->flavors["m"].cores, 2);
        QVERIFY(!profile->names.contains(Offering::KeyPairs));
        QCOMPARE(other.requests().size(), 0);
    }
};

static const Registration<BadNetworkTest> badNetworkTest;

#include "badnetworktest.moc"
