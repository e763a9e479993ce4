#include "core/catalog/wellknown.h"
#include "core/deployment/deployment.h"
#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/model/modules.h"
#include "core/text/filewriting.h"
#include "exporters/review.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLineEdit>

using namespace hearth;
using namespace hearth::test;

/// Builds examples from an empty canvas, by mouse and keyboard alone.
class BuildingTest : public QObject
{
    Q_OBJECT

    /// Every object, with its values. Descriptions are prose, and left out.
    static QStringList deployed(const Design &design)
    {
        const Design flat = Deployment(design, Target::Hot).design();
        QStringList lines;
        for (const Resource &object : flat.resources) {
            for (const auto &[key, value] : object.properties) {
                if (key != PropertyKey("description"))
                    lines << addressOf(flat, object.id) + '.' + key.toString() + " = "
                            + toTextForm(flat, value);
            }
        }
        lines.sort();
        return lines;
    }

    static void add(Driver &user, const QString &title, const QString &name = {})
    {
        user.click(user.paletteItem(title));
        if (!name.isEmpty()) {
            user.press(Qt::Key_F2);
            user.type(name + '\n');
        }
    }

    static void wire(Driver &user, const QString &from, const QString &to)
    {
        user.arrange();
        user.drag(user.socket(from), user.node(to));
    }

    /// A routed subnet, and a group that admits one port from it.
    static void drawNetwork(Driver &user, const QString &subnet, const QString &group,
                            const QString &preset)
    {
        user.click("New design");
        add(user, "Subnet", subnet);
        add(user, "Router");
        wire(user, "router.edge", "subnet." + subnet);
        add(user, "Security group", group);
        user.click("Add a rule");
        user.choose(preset);
        user.fill("Remote", "${subnet." + subnet + ".cidr}");
    }

    static void renameLastParameter(Driver &user, const QString &name)
    {
        user.showTab("Parameters");
        user.fill("Parameter name", name + '\n', int(user.design().parameters.size()) - 1);
    }

    static void addOutput(Driver &user, const QString &name, const QString &value)
    {
        user.showTab("Outputs");
        user.click("Add an output");
        user.type(name + '\n');
        user.fill("Value", value, int(user.design().outputs.size()) - 1);
    }

    static const NodeItem &item(Driver &user, const QString &address)
    {
        return *user.canvas().scene().itemFor(idOf(user.design(), address));
    }

private Q_SLOTS:
    void theWebExampleByKeyboardAlone()
    {
        Driver user;
        const auto addNamed = [&](const QString &title, const QString &name) {
            user.command(title);
            user.press(Qt::Key_F2);
            user.type(name + '\n');
        };
        const auto wireTo = [&](const QString &target) {
            user.press(Qt::Key_W);
            user.type(target + '\n');
        };
        const auto tabTo = [&](const QString &name, int occurrence = 0) {
            for (int step = 0; step < 40 && !user.widget(name, occurrence)->hasFocus(); ++step)
                user.press(Qt::Key_Tab);
            QVERIFY2(user.widget(name, occurrence)->hasFocus(), qPrintable(name));
        };

        user.press(Qt::Key_Space); // New design
        addNamed("subnet", "web");
        addNamed("server", "web");
        addNamed("floating", "web_ip");
        wireTo("web server");
        user.command("do all");

        user.command("ssh");
        user.press(Qt::Key_F2);
        user.type("web\n");
        QCOMPARE(user.selection(), "security_group.web");
        user.press(Qt::Key_F6);
        tabTo("Add a rule");
        user.press(Qt::Key_Space);
        QWidget *presets = QApplication::activePopupWidget();
        QVERIFY(presets);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(presets->windowHandle(), key);
        user.press(Qt::Key_Shift);

        user.command("web server");
        user.press(Qt::Key_F6);
        tabTo("User data");
        user.type("#cloud-config\npackage_update: true\npackages:\n  - nginx\n");

        QCOMPARE(deployed(user.design()), deployed(example()));
        QCOMPARE(user.design().outputs.size(), 1);
    }

    void theLoadBalancedExample()
    {
        Driver user;
        drawNetwork(user, "web", "web", "HTTP");
        add(user, "Load balancer");
        add(user, "Server", "web");
        user.click("Make Key pair a parameter");
        user.choose("New Parameter");
        user.fill("Repeat ×", "3");
        QCOMPARE(item(user, "server.web").node().repeat, "×3");

        user.click("User data");
        user.type("#cloud-config\npackages:\n  - nginx\nruncmd:\n  - echo \"Hello from web-");
        user.click("Insert a value");
        user.choose("repeat.index");
        user.type("\" > /var/www/html/index.html\n");
        renameLastParameter(user, "key_name");
        user.click(user.node("server.web"));
        user.click("Make Repeat × a parameter");
        user.choose("New Parameter");
        renameLastParameter(user, "web_count");

        add(user, "Server group");
        add(user, "Floating IP", "site");
        for (const QString other :
             {"security_group.web", "server_group.spread", "load_balancer.front"})
            wire(user, "server.web", other);
        wire(user, "floating_ip.site", "load_balancer.front");
        addOutput(user, "url", "http://${floating_ip.site.address}/");
        addOutput(user, "web_addresses", "${server.web.address}");

        QCOMPARE(deployed(user.design()), deployed(example("load-balanced")));
        QCOMPARE(review(user.design()).diagnostics, Diagnostics());
        QCOMPARE(valueAt(user.design(), "server.web.count"), "${var.web_count}");

        // A small environment does without the load balancer.
        user.click(user.node("load_balancer.front"));
        user.click("Make Only if a parameter");
        user.choose("New Parameter");
        user.showTab("Environments");
        user.click("Add an environment");
        user.type("small\n");
        user.fill("front_enabled in small", "false");
        user.fill("web_count in small", "1");
        QVERIFY(item(user, "load_balancer.front").node().absent);
        QVERIFY(item(user, "floating_ip.site").node().absent);
        QCOMPARE(item(user, "server.web").node().repeat, "×1");

        user.fill("web_count in small", "20000");
        QTRY_VERIFY(item(user, "server.web").state().problem);
        user.click("Environment");
        user.choose("no environment");
        QVERIFY(!item(user, "load_balancer.front").node().absent);
        QTRY_VERIFY(!item(user, "server.web").state().problem);

        user.click(user.emptyCanvas());
        while (user.window().document().isModified())
            user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.design(), Design());
    }

    void theModuleExample()
    {
        Driver user;
        drawNetwork(user, "data", "postgres", "PostgreSQL");
        user.click(user.node("subnet.data"));
        user.fill("Address range", "10.0.2.0/24");
        add(user, "Server", "db");
        user.fill("Image", "debian-12");
        user.click("Make Key pair a parameter");
        user.choose("New Parameter");
        renameLastParameter(user, "key_name");
        add(user, "Volume");
        wire(user, "volume.data", "server.db");
        wire(user, "server.db", "security_group.postgres");

        user.click(user.node("server.db"));
        user.click(user.node("volume.data"), Qt::ShiftModifier);
        user.press(Qt::CTRL | Qt::Key_G);
        user.press(Qt::Key_F2);
        user.type("primary\n");
        user.doubleClick(user.node("module.primary"));
        QVERIFY(user.textIn("breadcrumb").contains("primary"));

        user.fill("Name", "database\n");
        user.click(user.node("volume.data"));
        user.click("Make Size in GiB a parameter");
        user.choose("New Parameter");
        renameLastParameter(user, "size");
        user.click("Add a parameter");
        user.type("upstream\t\tnone");
        user.click(user.node("server.db"));
        user.click("User data");
        user.type("#cloud-config\npackages:\n  - postgresql\nwrite_files:\n  - path: "
                  "/etc/postgresql/upstream\n    content: ");
        user.click("Insert a value");
        user.choose("var.upstream");
        user.type("\n");
        addOutput(user, "address", "${server.db.address}");
        user.click("untitled");
        QCOMPARE(user.selection(), "module.primary");

        add(user, "database", "replica");
        wire(user, "module.replica", "security_group.postgres");
        user.click(user.node("module.replica"));
        user.fill("key_name", "${key\n");
        user.fill("upstream", "${module.p\n");
        user.fill("Repeat ×", "2");

        const Design &whole = user.window().document().project();
        QCOMPARE(deployed(whole), deployed(example("replicas")));
        QCOMPARE(review(whole).diagnostics, Diagnostics());
        QCOMPARE(readDesign(writeDesign(whole))->design, whole);
    }

    void undoGoesBackIntoTheModuleWhereTheEditWasMade()
    {
        Driver user(example("replicas"));
        user.doubleClick(user.node("module.replica"));
        user.click(user.node("server.db"));
        user.fill("Flavor", "m1.large");
        user.click("replicas");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.selection(), "server.db");
        QCOMPARE(user.window().document().project(), example("replicas"));
        user.click(user.emptyCanvas());
        user.press(Qt::Key_Escape);
        QCOMPARE(user.selection(), "module.replica");
    }

    void aProblemInsideAModuleShowsOnItsUsesAndLeadsThere()
    {
        Driver user(changedInside(example("replicas"), "database", "volume.data.size: 0"));
        QTRY_VERIFY(item(user, "module.replica").state().problem);
        user.click(user.pointOf(user.widget("Problems"), QPoint(80, 20)));
        QCOMPARE(user.selection(), "volume.data");
        QVERIFY(user.widget("Size in GiB")->hasFocus());
    }

    void aModuleIsCopiedInFromAnotherDesign()
    {
        Driver user(example());
        writeTextFile(user.path("other.hearth"), writeDesign(example("replicas"))).orThrow();
        user.press(Qt::ALT | Qt::Key_E);
        user.willEnterPath(user.path("other.hearth"));
        user.choose("Copy a Module from Another Design…");
        user.choose("database");
        QCOMPARE(user.selection(), "module.database");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.design(), example());
    }

    void anUnfinishedExpressionLeavesTheOldValue()
    {
        Driver user(example());
        user.click(user.node("server.web"));
        user.fill("Image", "img-${zzz");
        user.click(user.emptyCanvas());
        QCOMPARE(user.design(), example());
    }

    void aScriptOffersToFillInWhatItNames()
    {
        Driver user(example());
        user.click(user.node("server.web"));
        user.fill("User data", "echo ${HOME} ${var.key_name}");
        QCOMPARE(valueAt(user.design(), "server.web.user_data"), "echo $${HOME} $${var.key_name}");
        user.click("Replace ${…} with values from the design");
        QCOMPARE(valueAt(user.design(), "server.web.user_data"), "echo $${HOME} ${var.key_name}");
    }

    void aChosenMemberIsRemoved()
    {
        Driver user(example("load-balanced"));
        user.click(user.node("server.web"));
        const QWidget *member = user.widget("Member 1");
        user.click(user.pointOf(member, QPoint(member->width() + 14, member->height() / 2)));
        QCOMPARE(objectsOf(user.design(), "server").join(' '), "web[0] web[2]");
    }

    void listsMapsAndConstraintsHaveEditors()
    {
        Driver user(example());
        user.showTab("Parameters");
        user.click("Label, secret and constraints");
        user.click("Format");
        user.choose("Any text");
        user.click("Add to One of");
        user.type("a, b");
        user.fill("Minimum length", "2");
        user.fill("Pattern", "[a-z, ]+");
        QCOMPARE(user.design().parameters.begin()->constraints,
                 (Constraints{.choices = {expr::Text{"a, b"}}, .least = 2, .pattern = "[a-z, ]+"}));

        user.click("Type");
        user.choose("map");
        user.click("Add to Default");
        user.type("size");
        user.fill("Value", "${large}");
        QCOMPARE(user.design().parameters.begin()->defaultValue,
                 Expression(expr::Map{{{"size", expr::Text{"${large}"}}}}));
        user.click("Secret");
        QVERIFY(user.design().parameters.begin()->secret);
        QVERIFY(user.design().parameters.begin()->defaultValue.isNull());
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!user.design().parameters.begin()->secret);
    }

    void aSwitchOrAChoiceTakesAParameterOrAnExpression()
    {
        Driver user(changed(example(), "var.on: true"));
        user.click(user.node("subnet.web"));
        user.click("Advanced");
        user.click("Give DHCP an expression");
        user.type("!var.o");
        QVERIFY(QApplication::activePopupWidget());
        user.choose("var.on");
        QCOMPARE(valueAt(user.design(), "subnet.web.dhcp"), "${!var.on}");

        user.click("Make IP version a parameter");
        user.choose("New Parameter");
        QCOMPARE(user.widget<QLineEdit>("IP version")->text(), "${var.web_ip_version}");
    }

    void aSubnetBecomesOneThatExists()
    {
        Driver user(example());
        user.click(user.node("subnet.web"));
        user.click("Source");
        user.choose("Existing, by name");
        user.fill("Existing name", "shared");
        QCOMPARE(item(user, "subnet.web").node().summary, "existing · shared");
        QCOMPARE(objectsOf(user.design(), "network") + objectsOf(user.design(), "subnet"),
                 QStringList());
        QCOMPARE(review(user.design()).diagnostics, Diagnostics());
    }

    void aLoadBalancerIsEditedThroughItsParts()
    {
        Driver user(example("load-balanced"));
        user.click(user.node("load_balancer.front"));
        user.click("Add a listener");
        user.choose("Listener");
        user.fill("Port", "8443");
        QCOMPARE(item(user, "load_balancer.front").node().summary, "balances HTTP 80, HTTP 8443");
        wire(user, "server.web", "load_balancer.front");
        QCOMPARE(valueAt(user.design(), "pool_member.web_2.pool"), "${pool.front_2}");
    }

    /// tests/cloud deploys the design that this draws.
    void anHttpsBalancerWithAPathRuleIsDrawn()
    {
        Driver user(example("load-balanced"));
        user.click(user.emptyCanvas());
        user.command("certificate");
        user.arrange();
        wire(user, "secret.tls", "load_balancer.front");
        QCOMPARE(item(user, "load_balancer.front").node().summary, "balances TLS 443");
        QCOMPARE(item(user, "load_balancer.front").node().chips.value(0).text, "tls");
        user.click(user.node("load_balancer.front"));
        user.click("Add a listener");
        user.choose("L7 policy for front");
        user.click("Action");
        user.choose("REDIRECT_TO_URL");
        user.fill("URL", "https://admin.example.org/");
        user.click("L7 rule");
        user.fill("Value", "/staff");

        const Design deployed
            = loadDesign(HEARTH_SOURCE "/tests/cloud/designs/https.hearth")->design;
        Design drawn = user.design();
        drawn.name = deployed.name;
        QCOMPARE(exportAs(drawn, Format::Hot).files.first().content.text(),
                 exportAs(deployed, Format::Hot).files.first().content.text());
    }

    void anyTypeOfAToolIsAddedFilledInAndWired()
    {
        Driver user(example());
        user.click(user.emptyCanvas());
        user.command("OS::Neutron::Segment");
        user.awaitWorkers();
        QVERIFY(user.widget("network_type")->property("wrong").toBool()
                || user.widget("network")->property("wrong").toBool());
        user.fill("network_type", "vxlan");
        user.fill("segmentation_id", "7");
        user.arrange();
        wire(user, "native.segment", "network.private");

        const Export forHeat = exportAs(user.design(), Format::Hot);
        QCOMPARE(count(forHeat.diagnostics, Severity::Error), 0);
        const QString written = forHeat.files.first().content.text().simplified();
        QVERIFY2(written.contains("type: OS::Neutron::Segment properties: network_type: vxlan "
                                  "segmentation_id: 7 network: { get_resource: private_network }"),
                 qPrintable(written));
        QCOMPARE(exportAs(user.design(), Format::Hcl).diagnostics.value(0).code, "not-convertible");
        QCOMPARE(readDesign(writeDesign(user.design()))->design.resources, user.design().resources);
    }

    void userDataIsTakenFromAFile()
    {
        Driver user(changed(example(), "cloud_config.c"));
        writeTextFile(user.path("boot.sh"), "#!/bin/sh\n").orThrow();
        user.click(user.node("cloud_config.c"));
        user.click("File");
        user.willEnterPath(user.path("boot.sh"));
        user.choose("Choose a File…");
        QCOMPARE(valueAt(user.design(), "cloud_config.c.file"), "boot.sh");
        QCOMPARE(valueAt(user.design(), "cloud_config.c.content"), "#!/bin/sh\n");

        writeTextFile(user.path("boot.sh"), "#!/bin/bash\n").orThrow();
        user.willAnswer("Cancel");
        user.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(valueAt(user.design(), "cloud_config.c.content"), "#!/bin/bash\n");
    }

    void exportSettingsAreSavedWithTheDesign()
    {
        Driver user(example());
        user.click("OpenStack");
        user.choose("Queens · HOT 2018-03-02");
        user.click("State");
        user.choose("S3-compatible, with locking");
        user.fill("Endpoint", "https://s3.example.org");
        user.fill("Bucket", "states");
        user.press(Qt::CTRL | Qt::Key_S);
        const Design saved = loadDesign(user.path("design.hearth"))->design;
        QCOMPARE(saved.settings.release, Release::Queens);
        QVERIFY(exportAs(saved, Format::Hcl).files.first().content.text().contains("use_lockfile"));
    }
};

static const Registration<BuildingTest> buildingTest;

#include "buildingtest.moc"
