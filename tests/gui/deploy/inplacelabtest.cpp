#include "core/text/filewriting.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <filesystem>

using namespace hearth;
using namespace hearth::test;

/// Edits what the tools themselves have deployed on the lab. `tests/cloud/run` starts it.
class InPlaceLabTest : public QObject
{
    Q_OBJECT

    struct Outcome {
        bool succeeded;
        QByteArray out;
        QByteArray err;
    };

    static Outcome runIn(Driver &user, const QString &command)
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OS_CLOUD", "lab");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(user.path("repo"));
        process.startCommand(command);
        return {process.waitForFinished(400'000) && process.exitCode() == 0,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static void changeAFlavorAndAddAServer(Driver &user, const QString &subnet)
    {
        user.click(user.node("server.jump"));
        user.fill("Flavor", "m1.small");
        user.click(user.node(subnet));
        user.click(user.paletteItem("Server"));
        user.press(Qt::CTRL | Qt::Key_S);
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("HEARTH_LAB"))
            QSKIP("This belongs to the cloud tier: run tests/cloud/run");
    }

    void thePlanHoldsJustTheEdits()
    {
        Driver user;
        std::filesystem::copy(
            QDir(HEARTH_SOURCE "/tests/cli/cases/editing/team-repository").filesystemPath(),
            QDir(user.path("repo")).filesystemPath(), std::filesystem::copy_options::recursive);
        const auto destroy = qScopeGuard([&] { runIn(user, "tofu destroy -auto-approve"); });
        for (const char *command : {"tofu init", "tofu apply -auto-approve"}) {
            const Outcome outcome = runIn(user, command);
            QVERIFY2(outcome.succeeded, outcome.err);
        }

        user.window().open(user.path("repo"));
        changeAFlavorAndAddAServer(user, "subnet.this");
        user.click(user.node("router.this"));
        user.fill("Name", "edge");
        user.press(Qt::Key_Return);
        user.press(Qt::CTRL | Qt::Key_S);
        for (const char *command : {"tofu fmt -check -recursive", "tofu plan -out plan"}) {
            const Outcome outcome = runIn(user, command);
            QVERIFY2(outcome.succeeded, outcome.out + outcome.err);
        }
        QStringList planned;
        const QJsonDocument plan = QJsonDocument::fromJson(runIn(user, "tofu show -json plan").out);
        for (const QJsonValue change : plan["resource_changes"].toArray()) {
            const QString actions
                = change["change"]["actions"].toVariant().toStringList().join('+');
            if (actions != "no-op" || change["previous_address"].isString())
                planned << actions + ' ' + change["address"].toString();
        }
        planned.sort();
        QCOMPARE(planned,
                 (QStringList{"create openstack_compute_instance_v2.server",
                              "create openstack_networking_port_v2.server",
                              "no-op openstack_networking_router_v2.edge",
                              "update openstack_compute_instance_v2.jump"}));
        for (const char *command : {"tofu apply plan", "tofu plan -detailed-exitcode"}) {
            const Outcome outcome = runIn(user, command);
            QVERIFY2(outcome.succeeded, outcome.out + outcome.err);
        }
    }

    void theStackKeepsAllElse()
    {
        Driver user;
        QVERIFY(QDir().mkdir(user.path("repo")));
        QVERIFY(writeTextFile(user.path("repo/site.yaml"), R"(heat_template_version: 2015-04-30
resources:
  net: {type: OS::Neutron::Net}
  lan: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.7.0.0/24}}
  jump:
    type: OS::Nova::Server
    properties: {image: cirros, flavor: m1.tiny, networks: [{subnet: {get_resource: lan}}]}
)"));
        const QString stack = "inplace" + QString::number(QRandomGenerator::global()->generate());
        const auto objects = [&] {
            const QString listing = "openstack stack resource list -f value -c resource_name "
                                    "-c physical_resource_id --sort-column resource_name ";
            return QString(runIn(user, listing + stack).out).split('\n', Qt::SkipEmptyParts);
        };
        const auto destroy
            = qScopeGuard([&] { runIn(user, "openstack stack delete --yes --wait " + stack); });
        QVERIFY(runIn(user, "openstack stack create --wait -t site.yaml " + stack).succeeded);
        const QStringList before = objects();

        user.window().open(user.path("repo/site.yaml"));
        changeAFlavorAndAddAServer(user, "subnet.lan");
        const Outcome updated = runIn(user, "openstack stack update --wait -t site.yaml " + stack);
        QVERIFY2(updated.succeeded, updated.out + updated.err);
        const QStringList after = objects();
        QCOMPARE(after.size(), 5);
        QCOMPARE(after.mid(0, 3), before);
        QVERIFY(runIn(user, "openstack server show -f value -c flavor " + before[0].section(' ', 1))
                    .out.contains("m1.small"));
    }
};

static const Registration<InPlaceLabTest> inPlaceLabTest;

#include "inplacelabtest.moc"
