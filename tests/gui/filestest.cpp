#include "core/model/designfile.h"
#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "exporters/review.h"
#include "gui/theme.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

class FilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void drawSaveReopenAndExportAWebServer()
    {
        Driver user;
        user.click("New design");
        user.click(user.paletteItem("Subnet"));
        user.click(user.paletteItem("Server"));
        user.press(Qt::Key_F2);
        user.type("web\n");
        user.press(Qt::CTRL | Qt::Key_K);
        user.type("flo\n");
        user.drag(user.socket("floating_ip.public_ip"), user.node("server.web"));
        user.click("Do all");

        QCOMPARE(addresses(user.design()).join(' '),
                 "external_network.public floating_ip.public_ip floating_ip_association.public_ip "
                 "network.private port.web router.edge router_interface.lan security_group.ssh "
                 "security_group_rule.ssh_tcp_22 server.web subnet.lan");
        QCOMPARE(codesOf(review(user.design()).diagnostics), QStringList{"open-to-world"});

        user.willEnterPath(user.path("shop"));
        user.press(Qt::CTRL | Qt::Key_S);
        const Design drawn = user.design();
        QCOMPARE(drawn.name, "shop");
        QVERIFY(!user.window().isWindowModified());

        user.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(user.design().resources.isEmpty());
        user.willEnterPath(user.path("shop.hearth"));
        user.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(user.design(), drawn);

        user.willEnterPath(user.path("hot"));
        user.press(Qt::CTRL | Qt::Key_E);
        user.willEnterPath(user.path("hcl"));
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QVERIFY(readTextFile(user.path("hot/main.yaml"))
                    ->contains("OS::Neutron::FloatingIPAssociation"));
        QVERIFY(readTextFile(user.path("hcl/outputs.tf"))->contains("output \"web_ip\""));
    }

    void typingGoesOnAfterSaving()
    {
        Driver user(example());
        user.click(user.node("server.web"));
        user.click("Flavor");
        user.press(Qt::CTRL | Qt::Key_A);
        user.type("m1.");
        user.willEnterPath(user.path("mine.hearth"));
        user.press(Qt::CTRL | Qt::Key_S);
        user.click("Flavor");
        user.press(Qt::Key_End);
        user.type("la");
        user.press(Qt::CTRL | Qt::Key_S);
        user.type("rge");
        QCOMPARE(valueAt(user.design(), "server.web.flavor"), "m1.large");
    }

    void anExampleOpensAsACopy()
    {
        Driver user;
        user.click("bastion");
        QCOMPARE(user.design(), example("bastion"));
        user.willEnterPath(user.path("mine.hearth"));
        user.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(loadDesign(user.path("mine.hearth"))->design, example("bastion"));

        user.press(Qt::CTRL | Qt::Key_W);
        user.click(user.path("mine.hearth"));
        QCOMPARE(user.design(), example("bastion"));
    }

    void changesAreNotLostUnasked()
    {
        Driver user(example());
        user.click(user.node("router.edge"));
        user.fill("Name", "typed_but_not_entered");

        user.willAnswer("Cancel");
        user.press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(user.allDialogsCame() && user.window().isVisible());

        user.willAnswer("Save");
        user.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(addresses(loadDesign(user.path("design.hearth"))->design)
                    .contains("router.typed_but_not_entered"));

        user.click(user.paletteItem("Volume"));
        user.willAnswer("Discard");
        user.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(user.allDialogsCame() && user.design().resources.isEmpty());
    }

    void aBrokenFileLeavesTheDesignOpen()
    {
        Driver user(example());
        QVERIFY(writeTextFile(user.path("new.hearth"), "\nhearth: 7\n"));
        user.willEnterPath(user.path("new.hearth"));
        user.willAnswer("Close");
        user.press(Qt::CTRL | Qt::Key_O);
        QVERIFY(user.lastDialogText().contains("new.hearth:2: error"));
        QCOMPARE(user.design(), example());
    }

    void exportAsksAboutErrorsAndForeignFiles()
    {
        Driver user(changed(example(), "volume.v.size: 0"));
        QVERIFY(writeTextFile(user.path("main.yaml"), "mine"));
        for (const QString answer : {"Cancel", "Overwrite"}) {
            QCOMPARE(*readTextFile(user.path("main.yaml")), "mine");
            user.willAnswer("Export Anyway");
            user.willEnterPath(user.path(""));
            user.willAnswer(answer);
            user.press(Qt::CTRL | Qt::Key_E);
            QVERIFY(user.allDialogsCame());
        }
        QVERIFY(readTextFile(user.path("main.yaml"))->startsWith("heat_template_version"));
    }

    void theDarkThemeReachesTheCanvas()
    {
        Driver user(example());
        const auto lightness = [&] {
            return user.window().grab().toImage().pixelColor(user.emptyCanvas()).lightness();
        };
        QVERIFY(lightness() > 180);
        user.press(Qt::ALT | Qt::Key_V);
        user.choose("Dark Theme");
        QVERIFY(lightness() < 80);
        theme::apply(theme::Mode::Light);
    }
};

static const Registration<FilesTest> filesTest;

#include "filestest.moc"
