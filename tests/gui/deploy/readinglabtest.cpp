#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "tests/gui/deploy/labuser.h"

#include <QLineEdit>
#include <QProcess>
#include <QTreeWidget>

using namespace hearth;
using namespace hearth::test;

/// Drift, drawing what runs, and takeovers, in the window.
class ReadingLabTest : public QObject, LabUser
{
    Q_OBJECT

    /// Renames the subnet, deletes the rule and the volume, and lets SSH in.
    void changeByHand() const
    {
        deploy::Monitor monitor;
        deploy::Session session(lab(), monitor);
        const auto own = [&](const QString &service, const QString &path, const QString &name) {
            return session
                .list(session.url(service, '/' + path + "?name=" + m_name + '-' + name),
                      QString(path).replace('-', '_'))
                .at(0);
        };
        const auto send = [&](const QByteArray &method, const QString &path,
                              const std::optional<QJsonObject> &body) {
            session.json({method, session.url("network", path), body});
        };
        send("PUT", "/subnets/" + own("network", "subnets", "sub")["id"].toString(),
             QJsonObject{{"subnet", QJsonObject{{"name", "mine"}}}});
        const QJsonValue group = own("network", "security-groups", "sg");
        for (const QJsonValue rule : group["security_group_rules"].toArray()) {
            if (rule["port_range_min"] == 443)
                send("DELETE", "/security-group-rules/" + rule["id"].toString(), std::nullopt);
        }
        send("POST", "/security-group-rules",
             QJsonObject{{"security_group_rule",
                          QJsonObject{{"security_group_id", group["id"]},
                                      {"direction", "ingress"},
                                      {"protocol", "tcp"},
                                      {"port_range_min", 22},
                                      {"port_range_max", 22}}}});
        const QUrl volume = session.url(
            "block-storage", "/volumes/" + own("block-storage", "volumes", "vol")["id"].toString());
        session.json({"DELETE", volume});
        QTRY_COMPARE_WITH_TIMEOUT(session.call({"GET", volume}).status, 404, patience);
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("HEARTH_LAB"))
            QSKIP("This belongs to the cloud tier: run tests/cloud/run");
    }

    void driftIsMarkedAndTakenIntoTheDesign_data()
    {
        QTest::addColumn<QString>("tool");
        for (const char *tool : {"Heat", "OpenTofu"})
            QTest::newRow(tool) << tool;
    }

    void driftIsMarkedAndTakenIntoTheDesign()
    {
        QFETCH(QString, tool);
        const QStringList before = inventory();
        Driver user(loadDesign(HEARTH_SOURCE "/tests/cloud/takeover/drift.hearth")->design);
        prepare(user, tool);
        QCOMPARE(runTask(user, "Review and deploy", "Create"), "Deployed.");
        changeByHand();
        if (tool == "Heat")
            QVERIFY(
                runTask(user, "Review and deploy", "Update").contains("is missing from the cloud"));

        QCOMPARE(runTask(user, "Drift", "Close"), "Drift: 4 differences.");
        QCOMPARE(progressOf(user, "volume.vol").text, "missing");
        QCOMPARE(progressOf(user, "subnet.sub").text, "changed");
        QCOMPARE(progressOf(user, "security_group.sg").text, "2 differences");

        user.willWork([](QWidget &sheet) {
            for (int i = 0; i < 4; ++i)
                clickIn(sheet, "Take into the Design");
            clickIn(sheet, "Close");
        });
        runTask(user, "Drift");
        QVERIFY(user.design().resourcesOf(kinds::volume).isEmpty());
        QCOMPARE(user.design().resourcesOf(kinds::securityGroupRule).first()->name, "tcp_22");
        QCOMPARE(runTask(user, "Review and deploy", "Update"), "Deployed.");
        QVERIFY(runTask(user, "Drift").startsWith("No drift"));
        QCOMPARE(runTask(user, "Destroy", "Destroy"), "Destroyed.");
        QCOMPARE(inventory(), before);
    }

    void aStackIsDrawnAndTakenOver()
    {
        const QStringList before = inventory();
        {
            Driver first(example());
            prepare(first, "Heat");
            QCOMPARE(runTask(first, "Review and deploy", "Create"), "Deployed.");
        }
        QStringList objects = inventory();
        objects.removeIf([](const QString &each) { return each.startsWith("stacks"); });
        {
            Driver other;
            other.click("web");
            other.click("Deploy…");
            chooseForStack(other, "Draw Its Objects");
            QTRY_VERIFY_WITH_TIMEOUT(status(other).startsWith("Drew"), patience);
            QCOMPARE(other.design().resourcesOf(kinds::server).first()->name, m_name + "-web");

            other.willEnterPath(other.path("adopted"));
            other.click("What runs");
            QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), patience);
            other.choose("Export the Drawn Project as HCL with Imports…");
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(other.path("adopted/imports.tf")), patience);

            other.willEnterPath(other.path("moved"));
            other.willAnswer("Cancel");
            chooseForStack(other, "Take It Over with OpenTofu…");
            QTRY_VERIFY_WITH_TIMEOUT(status(other).startsWith("The stack is kept"), patience);
            QVERIFY(QFile::exists(other.path("moved/terraform.tfstate")));
        }

        Driver user(example());
        const QString stack = m_name;
        prepare(user, "OpenTofu");
        user.fill("Deployment name", stack);
        user.willAnswer("Take It Over");
        user.willAnswer("Take over");
        user.click("Review and deploy");
        QTRY_VERIFY2_WITH_TIMEOUT(status(user).startsWith("Taken over"), qPrintable(status(user)),
                                  patience);
        QCOMPARE(inventory(), objects);
        QCOMPARE(runTask(user, "Review and deploy"), "There is nothing to do.");
        QCOMPARE(runTask(user, "Destroy", "Destroy"), "Destroyed.");
        QCOMPARE(inventory(), before);
    }

    void aHiddenParameterIsAskedFor()
    {
        const QStringList before = inventory();
        Driver user(example());
        m_name = "hidden" + QString::number(QRandomGenerator::global()->bounded(1'000'000));
        const QString secret = "Zq7-only-typed";
        QVERIFY(writeTextFile(user.path("stack.yaml"), R"(heat_template_version: rocky
parameters:
  token: {type: string, hidden: true}
resources:
  net: {type: OS::Neutron::Net, properties: {name: kept, tags: [{get_param: token}]}}
)"));
        const auto run = [&](const QStringList &arguments) {
            QProcess program;
            program.setEnvironment(QProcess::systemEnvironment()
                                   << "HEARTH_SECRET_TOKEN=" + secret);
            program.start(HEARTH_PROGRAM, arguments + QStringList{"--cloud=lab", "--yes"});
            return program.waitForFinished(patience) && program.exitCode() == 0
                ? QByteArray()
                : "failed: " + program.readAllStandardError();
        };
        QCOMPARE(run({"deploy", user.path("stack.yaml"), "--tool=heat", "--name", m_name}), "");

        user.click("Deploy…");
        user.willEnterPath(user.path("moved"));
        user.willWork([&](QWidget &dialog) {
            QCOMPARE(dialog.findChild<QLineEdit *>()->echoMode(), QLineEdit::Password);
            for (const QChar letter : secret)
                QTest::keyClick(dialog.windowHandle(), letter.toLatin1());
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        user.willAnswer("Take over");
        chooseForStack(user, "Take It Over with OpenTofu…");
        QTRY_VERIFY2_WITH_TIMEOUT(status(user).startsWith("Taken over"), qPrintable(status(user)),
                                  patience);
        for (const QFileInfo &file :
             QDir(user.path("moved")).entryInfoList({"*.tf", "*.md", "*.tfvars"}))
            QCOMPARE(readTextFile(file.filePath())->contains(secret), file.suffix() == "tfvars");
        QCOMPARE(run({"destroy", user.path("moved"), "--tool=tofu", "--state", user.path("moved")}),
                 "");
        QCOMPARE(inventory(), before);
    }
};

static const Registration<ReadingLabTest> readingLabTest;

#include "readinglabtest.moc"
