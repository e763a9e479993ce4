#include "importers/import.h"
#include "tests/gui/deploy/labuser.h"

#include <QClipboard>
#include <QDirIterator>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSet>
#include <QSettings>
#include <QTreeWidget>

using namespace hearth;
using namespace hearth::test;

/// Works the deploy panel against the lab. `tests/cloud/run` starts it.
class PanelLabTest : public QObject, LabUser
{
    Q_OBJECT

    static QJsonValue fromNova(const QString &path)
    {
        deploy::Monitor monitor;
        deploy::Session session(lab(), monitor);
        return session.json({"GET", session.url("compute", path)});
    }

    static QJsonValue serverInCloud(const QString &name)
    {
        return fromNova("/servers/detail?name=" + name)["servers"][0];
    }

    static QString flavorInCloud(const QString &server)
    {
        const QString id = serverInCloud(server)["flavor"]["id"].toString();
        return fromNova("/flavors/" + id)["flavor"]["name"].toString();
    }

    static bool underwent(const QString &server, const QString &action)
    {
        const QJsonArray done
            = fromNova("/servers/" + server + "/os-instance-actions")["instanceActions"].toArray();
        return std::ranges::any_of(
            done, [&](const QJsonValue &each) { return each["action"] == action; });
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("HEARTH_LAB"))
            QSKIP("This belongs to the cloud tier: run tests/cloud/run");
    }

    void repeatsAndModulesShowTheirProgress_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("design");
        for (const char *tool : {"Heat", "OpenTofu"}) {
            for (const char *design : {"load-balanced", "replicas"})
                QTest::addRow("%s %s", tool, design) << tool << design;
        }
    }

    void repeatsAndModulesShowTheirProgress()
    {
        QFETCH(QString, tool);
        QFETCH(QString, design);
        const bool modular = design == "replicas";
        const QStringList before = inventory();
        Driver user(example(design));
        prepare(user, tool);
        if (modular)
            user.doubleClick(user.node("module.replica"));

        const QString watched = modular ? "server.db" : "server.web";
        QSet<QString> seen;
        const auto watching
            = QObject::connect(user.widget<QPlainTextEdit>("Events"), &QPlainTextEdit::textChanged,
                               &user.window(), [&] { seen << progressOf(user, watched).text; });
        QCOMPARE(runTask(user, "Review and deploy", "Create"), "Deployed.");
        QObject::disconnect(watching);
        const QString all = QStringList(seen.values()).join(", ");
        QVERIFY2(seen.contains("waiting") || seen.contains("in progress"), qPrintable(all));
        QVERIFY2(seen.contains(modular ? "1 of 2 done" : "1 of 3 done"), qPrintable(all));

        if (modular) {
            QCOMPARE(progressOf(user, "volume.data").text, "2 of 2 done");
            QVERIFY(progressOf(user, "server.db")
                        .text.contains(QRegularExpression(R"(^10\.0\.2\.\d+ \+1$)")));
            user.click("replicas");
            QCOMPARE(progressOf(user, "module.primary").text.count("10.0.2."), 1);
            QVERIFY(progressOf(user, "module.replica")
                        .text.contains(QRegularExpression(R"(^10\.0\.2\.\d+ \+1$)")));
            QVERIFY(
                user.widget<QLineEdit>("replica[1].db")->text().startsWith("ssh debian@10.0.2."));
        } else {
            QVERIFY(progressOf(user, "server.web").text.endsWith(" +2"));
            QVERIFY(progressOf(user, "load_balancer.front").text.startsWith("10.0.1."));

            user.click(user.node("server.web"));
            user.fill("Repeat ×", "4");
            QCOMPARE(runTask(user, "Review and deploy", "Update"), "Deployed.");
            QVERIFY(progressOf(user, "server.web").text.endsWith(" +3"));
            user.fill("Image", "cirros");
            QCOMPARE(runTask(user, "Review and deploy", "Cancel"), "Nothing was changed.");
            QVERIFY2(user.lastDialogText().contains("4 to rebuild."),
                     qPrintable(user.lastDialogText()));
        }
        QCOMPARE(runTask(user, "Destroy", "Destroy"), "Destroyed.");
        QCOMPARE(inventory(), before);
    }

    void theLifeOfADeployment_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::newRow("Heat") << "Heat";
        QTest::newRow("OpenTofu") << "OpenTofu";
    }

    void theLifeOfADeployment()
    {
        QFETCH(QString, tool);
        const QStringList before = inventory();
        Driver user(example());
        prepare(user, tool);

        QCOMPARE(runTask(user, "Review and deploy", "Create"), "Deployed.");
        QVERIFY(user.lastDialogText().contains(m_name + " in the project demo of the cloud lab"));
        const QString address = user.widget<QLineEdit>("web_ip")->text();
        QVERIFY(address.startsWith("203.0.113."));
        QCOMPARE(progressOf(user, "floating_ip.web_ip").text, address);
        QVERIFY(progressOf(user, "server.web").text.startsWith("10.0.1."));
        user.click("Copy", 1);
        QCOMPARE(QGuiApplication::clipboard()->text(), "ssh ubuntu@" + address);

        QVERIFY(runTask(user, "Drift").startsWith("No drift"));

        user.click(user.node("server.web"));
        user.fill("Flavor", "m1.medium");
        QCOMPARE(runTask(user, "Review and deploy", "Update"), "Deployed.");
        QVERIFY2(user.lastDialogText().contains("1 to resize. Nothing will be lost."),
                 qPrintable(user.lastDialogText()));
        QCOMPARE(flavorInCloud(m_name + "-web"), "m1.medium");

        user.fill("Image", "ubuntu-2404");
        user.click(user.node("router.edge"));
        const QString failure = runTask(user, "Review and deploy");
        QVERIFY2(failure.startsWith("web: The cloud has no image"), qPrintable(failure));
        QCOMPARE(user.selection(), "server.web");
        QCOMPARE(progressOf(user, "server.web").stage, NodeProgress::Stage::Failed);

        QCOMPARE(runTask(user, "Destroy", "Destroy"), "Destroyed.");
        QVERIFY(user.lastDialogText().contains("server web: delete, loses data"));
        QCOMPARE(inventory(), before);
    }

    void aFailedCreationIsRetried_data() { theLifeOfADeployment_data(); }

    void aFailedCreationIsRetried()
    {
        QFETCH(QString, tool);
        const QStringList before = inventory();
        Driver user(changed(example("three-tier"), "server.db.zone: nowhere"));
        prepare(user, tool);
        const auto reviewSays
            = [&](const QString &text) { return user.lastDialogText().contains(text); };

        user.fill("key_name", "");
        user.press(Qt::Key_Backspace);
        QCOMPARE(runTask(user, "Review and deploy"), "Give key_name a value");
        user.fill("key_name", "mikey");
        QCOMPARE(status(user), "");
        if (tool == "OpenTofu") { // Heat's own dry run refuses it.
            QCOMPARE(runTask(user, "Review and deploy", "Cancel"), "Nothing was changed.");
            QVERIFY(reviewSays("no key pair “mikey”. Did you mean “mykey”?")
                    && reviewSays("server db: create, would fail"));
        } else {
            QVERIFY(runTask(user, "Review and deploy")
                        .contains("no key pair “mikey”. Did you mean “mykey”?"));
        }
        QCOMPARE(inventory(), before);

        user.fill("key_name", "mykey");
        const QString failure = runTask(user, "Review and deploy", "Create");
        QVERIFY2(failure.startsWith("db: The cloud has no availability zone “nowhere”"),
                 qPrintable(failure));
        QCOMPARE(progressOf(user, "server.db").stage, NodeProgress::Stage::Failed);
        for (const QString name : {"proxy", "app"}) {
            QVERIFY(progressOf(user, "server." + name).stage != NodeProgress::Stage::Done
                    || serverInCloud(m_name + '-' + name).isObject());
        }

        user.fill("Availability zone", "nova");
        QCOMPARE(runTask(user, "Review and deploy", "Update"), "Deployed.");
        QVERIFY2(reviewSays("server db: create") && reviewSays("Nothing will be lost."),
                 qPrintable(user.lastDialogText()));

        user.fill("Image", "cirros");
        user.click(user.node("server.proxy"));
        user.fill("Flavor", "m1.medium");
        QStringList seen;
        user.willWork([&](QWidget &sheet) {
            const auto *table = sheet.findChild<QTreeWidget *>();
            const auto click = [&](const QWidget *widget, QPoint point) {
                QTest::mouseClick(sheet.windowHandle(), Qt::LeftButton, {},
                                  widget->mapTo(&sheet, point));
            };
            const auto clickFirstRow = [&] {
                click(table->viewport(), table->visualItemRect(table->topLevelItem(0)).center());
                seen << user.selection();
            };
            clickFirstRow();
            click(table->header(), {table->header()->sectionPosition(1) + 40, 8});
            clickFirstRow();
        });
        QCOMPARE(runTask(user, "Review and deploy", "Update"), "Deployed.");
        QCOMPARE(seen, (QStringList{"server.db", "server.proxy"}));
        QVERIFY2(reviewSays("1 to rebuild, 1 to resize. 1 object will be lost"),
                 qPrintable(user.lastDialogText()));

        QCOMPARE(runTask(user, "Destroy", "Destroy"), "Destroyed.");
        QCOMPARE(inventory(), before);
    }

    void updatesDoWhatIsPredicted_data() { theLifeOfADeployment_data(); }

    void updatesDoWhatIsPredicted()
    {
        QFETCH(QString, tool);
        const QStringList before = inventory();
        Driver user(example());
        prepare(user, tool);
        QCOMPARE(runTask(user, "Review and deploy", "Create"), "Deployed.");
        const auto idInCloud = [this](const QString &name) {
            return serverInCloud(m_name + '-' + name)["id"].toString();
        };
        const QString first = idInCloud("web");

        user.click(user.node("server.web"));
        for (const QString row : {"Flavor|m1.medium|resize", "Image|debian-12|rebuild",
                                  "User data|#!/bin/sh|replace"}) {
            const QStringList cells = row.split('|');
            const QString &effect = cells[2];
            user.fill(cells[0], cells[1]);
            user.showTab("Changes");
            QTRY_COMPARE(user.badgeOf("server.web").section(',', 0, 0), effect);
            user.showTab("Deploy");
            QCOMPARE(runTask(user, "Review and deploy", "Update"), "Deployed.");
            const QString question = user.lastDialogText();
            QVERIFY2(question.contains("server web: " + effect), qPrintable(question));
            QCOMPARE(idInCloud("web") == first, effect != "replace");
            QVERIFY(effect == "replace" || underwent(first, effect));
        }

        const QString second = idInCloud("web");
        user.fill("Name", "app");
        user.press(Qt::Key_Return);
        if (tool == "Heat") {
            user.showTab("Changes");
            QTRY_COMPARE(user.badgeOf("server.app"), "Heat: replace, loses data");
            user.click("Keep the old logical names");
            user.showTab("Deploy");
        }
        QCOMPARE(runTask(user, "Review and deploy", "Update"), "Deployed.");
        QCOMPARE(idInCloud(tool == "Heat" ? "web" : "app"), second);

        QCOMPARE(runTask(user, "Destroy", "Destroy"), "Destroyed.");
        QCOMPARE(inventory(), before);
    }

    void aRunningStackIsPickedUpAfterARestart()
    {
        const QStringList before = inventory();
        {
            Driver user;
            user.click("web");
            prepare(user, "Heat");
            user.willAnswer("Create");
            user.click("Review and deploy");
            QTRY_VERIFY_WITH_TIMEOUT(
                user.widget<QPlainTextEdit>("Events")->toPlainText().contains("in progress"),
                patience);
        }
        Driver user;
        user.click("web");
        QTRY_COMPARE_WITH_TIMEOUT(status(user), "Deployed.", patience);
        QCOMPARE(runTask(user, "Destroy", "Destroy"), "Destroyed.");
        QCOMPARE(inventory(), before);
    }

    void aRunningStackOpensAndUpdatesInPlace()
    {
        const QStringList before = inventory();
        Driver user(example("replicas"));
        prepare(user, "Heat");
        QCOMPARE(runTask(user, "Review and deploy", "Create"), "Deployed.");
        const QStringList deployed = inventory();

        user.press(Qt::CTRL | Qt::Key_N);
        chooseForStack(user, "Open Its Templates");
        QTRY_VERIFY_WITH_TIMEOUT(status(user).startsWith("Opened"), patience);
        QCOMPARE(user.design().name, m_name);
        QCOMPARE(objectsOf(user.design(), "server").size(), 3);

        QCOMPARE(runTask(user, "Review and deploy", "Update"), "Deployed.");
        QCOMPARE(inventory(), deployed);
        QCOMPARE(runTask(user, "Destroy", "Destroy"), "Destroyed.");
        QCOMPARE(inventory(), before);
    }

    void anAskedPasswordAndTheProfile()
    {
        Driver user(changed(example(), "server.web.image: ubuntu-2404"));
        QFile openrc(user.path("openrc.sh"));
        QVERIFY(openrc.open(QIODevice::WriteOnly));
        openrc.write("export OS_AUTH_URL=" + lab().authUrl.toUtf8()
                     + "\nexport OS_USERNAME=demo\nexport OS_PROJECT_NAME=demo\n"
                       "read -sr INPUT\nexport OS_PASSWORD=$INPUT\n");
        openrc.close();

        user.click("Deploy…");
        user.willEnterPath(openrc.fileName());
        user.click("openrc…");
        user.fill("Secret", "wrong");
        QVERIFY(runTask(user, "Read the cloud").contains("refused the login"));
        user.fill("Secret", lab().secret.reveal());
        QVERIFY(runTask(user, "Read the cloud").startsWith("Read openrc.sh: 3 images"));
        QTRY_VERIFY(user.canvas()
                        .scene()
                        .itemFor(idOf(user.design(), "server.web"))
                        ->toolTip()
                        .contains("Did you mean “ubuntu-24.04”"));

        user.click(user.node("server.web"));
        user.click("Key pair");
        user.press(Qt::CTRL | Qt::Key_Space);
        user.choose("mykey");
        QCOMPARE(valueAt(user.design(), "server.web.key_pair"), "mykey");
    }

    /// Last, so that it sees the settings, profiles and state folders of all the others.
    void noFileHoldsThePassword()
    {
        QSettings().sync();
        int files = 0;
        for (QDirIterator walk(QDir::homePath(), QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                               QDirIterator::Subdirectories);
             walk.hasNext(); ++files) {
            QFile file(walk.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(!file.readAll().contains(lab().secret.reveal().toUtf8()),
                     qPrintable(file.fileName()));
            QVERIFY(!file.fileName().endsWith(".tfplan"));
            if (file.fileName().contains(".tfstate"))
                QCOMPARE(file.permissions() & (QFile::ReadGroup | QFile::ReadOther),
                         QFile::Permissions());
        }
        QVERIFY(files > 0);
    }

    void aProvisionerRunsOnlyOnceItIsTrusted()
    {
        const QTemporaryDir folder;
        const QString mark = folder.filePath("ran");
        const QString source = R"(resource "terraform_data" "t" {
                                    provisioner "local-exec" { command = "touch %1" }
                                  })";
        Driver user(arranged(
            importSource("main.tf", {}, FilesInMemory{{"main.tf", source.arg(mark)}})->design));
        user.click("Deploy…");
        user.click("Tool");
        user.choose("OpenTofu");
        QCOMPARE(runTask(user, "Review and deploy", "Cancel"), "Nothing was run.");
        QVERIFY(!QFile::exists(mark));

        user.willAnswer("Trust It");
        QCOMPARE(runTask(user, "Review and deploy", "Create"), "Deployed.");
        QVERIFY(QFile::exists(mark));
    }
};

static const Registration<PanelLabTest> panelLabTest;

#include "panellabtest.moc"
