#include "deploy/cloud/cloudfiles.h"
#include "deploy/heat/stack.h"
#include "importers/import.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include <QHeaderView>
#include <QTreeWidget>

#include <QClipboard>
#include <QDirIterator>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSet>
#include <QSettings>

using namespace hearth;
using namespace hearth::test;

/// Works the deploy panel against the lab. `tests/cloud/run` starts it.
class PanelLabTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 240'000;

    static deploy::Cloud lab()
    {
        const QList<deploy::CloudEntry> clouds = deploy::findClouds().orThrow();
        return *std::ranges::find(clouds, QString("lab"), &deploy::CloudEntry::name)->inRegion();
    }

    /// The ids and names of what the project holds.
    static QStringList inventory()
    {
        deploy::Monitor monitor;
        deploy::Session session(lab(), monitor);
        QStringList found;
        for (const QString entry :
             {"compute /servers servers", "network /networks networks", "network /routers routers",
              "network /ports ports", "network /floatingips floatingips",
              "network /security-groups security_groups", "orchestration /stacks stacks"}) {
            const QStringList words = entry.split(' ');
            for (const QJsonValue object : session.list(session.url(words[0], words[1]), words[2]))
                found << words[2] + ' ' + object["id"].toString() + ' ' + object["name"].toString();
        }
        found.sort();
        return found;
    }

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

    static NodeProgress progressOf(Driver &user, const QString &address)
    {
        return user.canvas()
            .scene()
            .itemFor(idOf(user.design(), address))
            ->state()
            .progress.value_or(NodeProgress{});
    }

    static QString status(Driver &user) { return user.textIn("deployStatus"); }

    /// Clicks a button of the panel, answers its question if there is to be one, and waits for the
    /// end.
    static QString runTask(Driver &user, const QString &button, const QString &answer = {})
    {
        if (!answer.isEmpty())
            user.willAnswer(answer);
        user.click(button);
        const bool ended = QTest::qWaitFor(
            [&] { return !status(user).endsWith("…") && user.widget("Tool")->isEnabled(); },
            patience);
        QCoreApplication::processEvents(); // Shows the new widgets.
        return ended ? status(user) : "timed out";
    }

    void prepare(Driver &user, const QString &tool)
    {
        m_name = "panel" + QString::number(QRandomGenerator::global()->bounded(1'000'000));
        user.click("Deploy…");
        user.click("Tool");
        user.choose(tool);
        user.fill("Deployment name", m_name);
        if (!user.design().parameters.isEmpty())
            user.fill("key_name", "mykey");
    }

    void chooseForStack(Driver &user, const QString &entry)
    {
        user.click("What runs");
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), patience);
        QWidget *menu = QApplication::activePopupWidget();
        QTest::keyClick(menu->windowHandle(), Qt::Key_End);
        QTest::keyClick(menu->windowHandle(), Qt::Key_Right);
        QTRY_VERIFY(QApplication::activePopupWidget() != menu);
        user.choose(entry);
    }

    static void clickIn(QWidget &dialog, const QString &text)
    {
        for (const QPushButton *button : dialog.findChildren<QPushButton *>()) {
            if (button->text() == text)
                QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {},
                                  button->mapTo(&dialog, button->rect().center()));
        }
    }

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

    QString m_name;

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

        user.fill("key_name", "mikey");
        if (tool == "OpenTofu") { // Heat's own dry run refuses it.
            QCOMPARE(runTask(user, "Review and deploy", "Cancel"), "Nothing was changed.");
            QVERIFY(reviewSays("no key pair “mikey”. Did you mean “mykey”?")
                    && reviewSays("server db: create, would fail"));
        } else {
            QVERIFY(runTask(user, "Review and deploy")
                        .contains("“mikey” in the cloud. Did you mean “mykey”?"));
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

    void driftIsMarkedAndTakenIntoTheDesign_data() { theLifeOfADeployment_data(); }

    void driftIsMarkedAndTakenIntoTheDesign()
    {
        QFETCH(QString, tool);
        const QStringList before = inventory();
        Driver user(loadDesign(HEARTH_SOURCE "/tests/cloud/takeover/drift.hearth")->design);
        prepare(user, tool);
        QCOMPARE(runTask(user, "Review and deploy", "Create"), "Deployed.");
        changeByHand();
        if (tool == "Heat")
            QVERIFY(runTask(user, "Review and deploy", "Update").contains("the cloud lacks the"));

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
            other.choose("Export HCL That Adopts What Was Drawn…");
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
