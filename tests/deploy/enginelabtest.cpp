#include "deploy/cloud/cloudfiles.h"
#include "deploy/cloud/profiles.h"
#include "exporters/review.h"
#include "tests/deploy/helpers.h"
#include "tests/support/designs.h"

#include <QDirIterator>

using namespace hearth;
using namespace hearth::deploy;
using namespace hearth::test;

/// Deploys to the lab of tests/lab.
class EngineLabTest : public QObject
{
    Q_OBJECT

    QMap<QString, Cloud> m_clouds;
    QList<Event> m_events;
    std::optional<QTemporaryDir> m_state;
    PreparedRequest m_request;

    Monitor::Listener recorder()
    {
        return [this](const Event &event) { m_events.append(event); };
    }

    QString log() const
    {
        QStringList lines;
        for (const Event &event : m_events)
            lines << event.line();
        return lines.join('\n');
    }

    Design network(const QString &more = {}) const
    {
        Design design;
        design.name = m_request.name;
        return changed(design, "network.one" + more);
    }

    void useTofu(const Design &design)
    {
        m_request.tool = Tool::Tofu;
        m_request.design = design;
        m_request.files = review(design).exports[Target::Hcl];
    }

    void useSlowStack(int seconds)
    {
        m_request.files = oneFile("main.yaml",
                                  QString("heat_template_version: 2018-08-31\n"
                                          "resources:\n  slow:\n    type: OS::Heat::TestResource\n"
                                          "    properties: {action_wait_secs: {create: %1}}\n"
                                          "outputs: {word: {value: done}}\n")
                                      .arg(seconds));
    }

    static QString tokenOf(const Cloud &cloud)
    {
        const QJsonObject user{{"name", cloud.userName},
                               {"password", cloud.secret.reveal()},
                               {"domain", QJsonObject{{"name", cloud.userDomainName}}}};
        const QJsonObject identity{{"methods", QJsonArray{"password"}},
                                   {"password", QJsonObject{{"user", user}}}};
        const Request request{"POST", QUrl(cloud.authUrl + "/auth/tokens"),
                              QJsonObject{{"auth", QJsonObject{{"identity", identity}}}}};
        return send(request, cloud, {}, Monitor()).headers.value("x-subject-token");
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("HEARTH_LAB"))
            QSKIP(
                "This needs the lab: set HEARTH_LAB, and what labcloud env and labtofu env print");
        const auto clouds = findClouds();
        VERIFY_OUTCOME(clouds, "ok");
        for (const CloudEntry &cloud : *clouds)
            m_clouds[cloud.name] = *cloud.inRegion();
        QVERIFY(m_clouds.contains("lab-alt") && m_clouds.contains("lab-appcred"));

        const QDir folder = QFileInfo(qEnvironmentVariable("OS_CLIENT_CONFIG_FILE")).dir();
        const auto openrc = readOpenrc(folder.filePath("lab-alt-openrc.sh"));
        VERIFY_OUTCOME(openrc, "ok");
        m_clouds["openrc"] = *openrc->inRegion();

        Cloud token = m_clouds["lab-alt"];
        const auto issued = attempt([&] { return tokenOf(token); });
        VERIFY_OUTCOME(issued, "ok");
        token.method = AuthMethod::Token;
        token.secret = Secret(*issued);
        m_clouds["token"] = token;

        Cloud surplus = m_clouds["lab-alt"];
        surplus.userDomainId = surplus.projectDomainId = "default";
        m_clouds["names and ids"] = surplus;
    }

    void init()
    {
        m_events.clear();
        m_state.emplace();
        m_request = {{m_clouds["lab-alt"],
                      Tool::Heat,
                      "engine-" + QString::number(QRandomGenerator::global()->generate(), 36),
                      {},
                      m_state->filePath("state")}};
    }

    void cleanup()
    {
        Monitor monitor;
        if (m_request.tool == Tool::Heat
            || QFile::exists(m_request.stateFolder + "/terraform.tfstate"))
            VERIFY_OUTCOME(carryOut(m_request, monitor, &Engine::planDestroy), "ok");
    }

    void login_data()
    {
        QTest::addColumn<QString>("cloud");
        for (const char *name : {"lab-alt", "lab-appcred", "token", "openrc", "names and ids"})
            QTest::newRow(name) << name;
    }

    void login()
    {
        QFETCH(QString, cloud);
        m_request.cloud = m_clouds[cloud];
        // The provider logs in only when it has something to look up.
        useTofu(network(
            "\nexternal_network.public.name: public\nrouter.edge.external_network: public"));
        Monitor monitor;
        const auto plan
            = attempt([&] { return Engine::open(m_request, monitor).orThrow()->plan().orThrow(); });
        VERIFY_OUTCOME(plan, "ok");
        QCOMPARE(plan->project, cloud == "lab-appcred" ? "demo" : "alt");
        QCOMPARE(plan->purpose, Plan::Purpose::Create);
        QCOMPARE(plan->steps.size(), 2);
        QVERIFY(!QFile::exists(m_request.stateFolder + "/hearth.tfplan"));
    }

    void profile()
    {
        Monitor monitor;
        const auto profile = attempt([&] {
            Session session(m_request.cloud, monitor);
            return fetchProfile(session);
        });
        VERIFY_OUTCOME(profile, "ok");
        QVERIFY(profile->names[Offering::Images].contains("ubuntu-24.04"));
        QVERIFY(profile->names[Offering::KeyPairs].contains("mykey"));
        QVERIFY(profile->names[Offering::ExternalNetworks].contains("public"));
        QVERIFY(!profile->names[Offering::Zones].isEmpty());
        QVERIFY(profile->flavors["m1.small"].memory > 0);
        QCOMPARE(profile->quotas.size(), 9);
        QCOMPARE(codesOf(checkAgainst(example(), *profile)), QStringList());
    }

    void nestedStack()
    {
        m_request.files.files = {
            {"main.yaml",
             MappedText(
                 "heat_template_version: 2018-08-31\nparameters: {word: {type: string, default: "
                 "hello}}\n"
                 "resources: {outer: {type: inner.yaml, properties: {word: {get_param: word}}}}\n"
                 "outputs: {word: {value: {get_attr: [outer, word]}}}\n")},
            {"inner.yaml",
             MappedText("heat_template_version: 2018-08-31\nparameters: {word: {type: string}}\n"
                        "resources: {kept: {type: 'OS::Heat::Value', properties: {value: "
                        "{get_param: word}}}}\n"
                        "outputs: {word: {value: {get_attr: [kept, value]}}}\n")}};
        Monitor monitor(recorder());
        const auto report = carryOut(m_request, monitor);
        VERIFY_OUTCOME(report, "ok");
        QCOMPARE(report->outputs.value(0).second, "hello");
        for (const char *line :
             {"/kept: create complete", "\nouter: create complete", "Stack: create complete"})
            QVERIFY2(log().count(line) == 1, qPrintable(log()));

        m_events.clear();
        MappedText &root = m_request.files.files.first().content;
        root = MappedText(QString(root.text()).replace("hello", "again"));
        const auto updated = carryOut(m_request, monitor);
        VERIFY_OUTCOME(updated, "ok");
        QCOMPARE(updated->outputs.value(0).second, "again");
        QVERIFY2(!log().contains("Stack: create"), qPrintable(log()));
    }

    void heatReportsAddresses()
    {
        const Design design = network(
            "\nsubnet.one.network: one\nsubnet.one.cidr: 10.9.0.0/24\nport.one.subnet: one\n"
            "external_network.public.name: public\nfloating_ip.one.external_network: public");
        m_request.files = review(design).exports[Target::Hot];
        Monitor monitor;
        const auto report = carryOut(m_request, monitor);
        VERIFY_OUTCOME(report, "ok");
        QVERIFY(report->addresses[idOf(design, "port.one")].value(0).startsWith("10.9.0."));
        QVERIFY(
            report->addresses[idOf(design, "floating_ip.one")].value(0).startsWith("203.0.113."));
    }

    void cancelledCreate()
    {
        useSlowStack(40);
        Monitor monitor([&](const Event &event) {
            if (event.resource == "slow")
                monitor.cancel();
        });
        VERIFY_OUTCOME(carryOut(m_request, monitor), "cancelled: .*create failed");
    }

    void leftStackIsPickedUp()
    {
        useSlowStack(10);
        Monitor first([&](const Event &) { first.leave(); });
        VERIFY_OUTCOME(carryOut(m_request, first), "cancelled: Stopped watching");

        Monitor second(recorder());
        const auto engine = Engine::open(m_request, second);
        VERIFY_OUTCOME(engine, "ok");
        VERIFY_OUTCOME((*engine)->plan(), "deployment-busy");
        const auto report = (*engine)->watch();
        VERIFY_OUTCOME(report, "ok");
        QCOMPARE(report->outputs.value(0).second, "done");
        QVERIFY2(log().contains("slow: create complete"), qPrintable(log()));
    }

    void tofuFromApplyToDestroy()
    {
        const Design design = network();
        useTofu(design);
        Monitor monitor(recorder());
        VERIFY_OUTCOME(carryOut(m_request, monitor), "ok");
        QVERIFY(std::ranges::any_of(m_events, [&](const Event &event) {
            return event.state == Event::State::Done
                && event.element == idOf(design, "network.one");
        }));

        Session session(m_request.cloud, monitor);
        const auto networks = [&] {
            return session.list(session.url("network", "/networks?name=" + m_request.name + "-one"),
                                "networks");
        };
        const QString id = networks().at(0)["id"].toString();
        QVERIFY(session
                    .call({"PUT", session.url("network", "/networks/" + id),
                           QJsonObject{{"network", QJsonObject{{"name", m_request.name}}}}})
                    .isOk());
        {
            const auto engine = *Engine::open(m_request, monitor);
            const auto repair = engine->planRepair();
            VERIFY_OUTCOME(repair, "ok");
            QCOMPARE(repair->steps.size(), 1);
            QCOMPARE(repair->steps.first().action, PlanStep::Action::Update);
            VERIFY_OUTCOME(engine->apply(), "ok");
            QVERIFY(!QFile::exists(m_request.stateFolder + "/hearth.tfplan"));
            QCOMPARE(networks().size(), 1);
            VERIFY_OUTCOME(engine->watch(), "ok");
        }

        const Design broken = changed(
            design, "external_network.gone.name: gone\nrouter.edge.external_network: gone");
        useTofu(broken);
        const auto failed = carryOut(m_request, monitor);
        VERIFY_OUTCOME(failed, "deployment-failed: The cloud has no external network “gone”");
        QCOMPARE(failed.error().subject.element, idOf(broken, "external_network.gone"));

        // As if what was looked up had left the cloud since the apply.
        QVERIFY(QDir(m_request.stateFolder + "/.applied").removeRecursively());
        VERIFY_OUTCOME(carryOut(m_request, monitor, &Engine::planDestroy), "ok");
        QCOMPARE(networks().size(), 0);

        const QString secret = m_request.cloud.secret.reveal();
        QVERIFY(!log().contains(secret));
        for (QDirIterator files(m_request.stateFolder,
                                QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(!file.readAll().contains(secret.toUtf8()), qPrintable(file.fileName()));
            if (file.fileName().contains(".tfstate"))
                QCOMPARE(file.permissions() & 0x7077, 0x6000);
        }
        QVERIFY(QFile::exists(m_request.stateFolder + "/terraform.tfstate"));
        QVERIFY(!QFile::exists(m_request.stateFolder + "/hearth.tfplan"));
    }
};

static const Registration<EngineLabTest> engineLabTest;

#include "enginelabtest.moc"
