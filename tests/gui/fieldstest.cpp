#include "core/catalog/wellknown.h"
#include "core/diagram/summary.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

using namespace hearth;
using namespace hearth::test;

/// Completion, parameters and shortcuts in the inspector's fields.
class FieldsTest : public QObject
{
    Q_OBJECT

    static QStringList offered()
    {
        const auto *list = qobject_cast<QListView *>(QApplication::activePopupWidget());
        QStringList rows;
        for (int row = 0; list && row < list->model()->rowCount(); ++row)
            rows << list->model()->index(row, 0).data().toString();
        return rows;
    }

private Q_SLOTS:
    void theCloudsNamesComplete()
    {
        Driver user(example());
        CloudProfile profile;
        profile.names
            = {{Offering::Flavors, {"c2.large", "g1.small"}}, {Offering::KeyPairs, {"laptop"}}};
        profile.flavors = {{"c2.large", {8, 16384}}, {"g1.small", {1, 512}}};
        user.canvas().document().cloud().setProfile(profile);
        user.click(user.node("server.web"));
        user.fill("Flavor", "lar");
        QCOMPARE(offered(), {"c2.large  ·  8 cores, 16 GiB"});
        user.choose(offered().first());
        QCOMPARE(valueAt(user.design(), "server.web.flavor"), "c2.large");

        user.press(Qt::Key_Down);
        QVERIFY(offered().contains("g1.small  ·  1 core, 0.5 GiB"));
        user.press(Qt::Key_Escape);

        user.fill("Key pair", "la");
        QCOMPARE(offered(), {"laptop"});
        user.type("\n"); // Nothing is chosen, so the text stays.
        QCOMPARE(valueAt(user.design(), "server.web.key_pair"), "la");
        user.type("p");
        user.press(Qt::Key_Down);
        user.type("\n");
        QCOMPARE(valueAt(user.design(), "server.web.key_pair"), "laptop");
    }

    void aDollarOffersWhatExists()
    {
        Driver user(changed(example(), "var.size: m1.large\nvar.copies: 2"));
        user.click(user.node("server.web"));
        user.fill("Flavor", "$size\n");
        QCOMPARE(valueAt(user.design(), "server.web.flavor"), "${var.size}");
        user.fill("Image", "at-$web_ip.addr\n");
        QCOMPARE(valueAt(user.design(), "server.web.image"), "at-${floating_ip.web_ip.address}");

        user.fill("Image", "x");
        const qsizetype parameters = user.design().parameters.size();
        user.click("Make Image a parameter");
        QStringList choices;
        for (const QAction *action : QApplication::activePopupWidget()->actions())
            choices << action->text();
        QCOMPARE(choices, QStringList({"size", "", "New Parameter"}));
        user.choose("size");
        QCOMPARE(valueAt(user.design(), "server.web.image"), "${var.size}");
        QCOMPARE(user.design().parameters.size(), parameters);
    }

    void groupsOnAPortAreNamed()
    {
        Driver user(
            changed(example(), "server.web.security_groups:\nport.web.security_groups: [web]"));
        user.click(user.node("server.web"));
        QCOMPARE(user.widget<QAbstractButton>("Security groups")->text(), "on its ports: web");
    }

    void aLiteralLooksLikeNoParameter()
    {
        const Design design = example();
        QCOMPARE(brief(design, expr::Reference{idOf(design, "var.key_name")}), "$key_name");
        QCOMPARE(brief(design, expr::Text{"$key_name"}), "“$key_name”");
    }

    void effectsShowOnceSomethingIsDeployed()
    {
        Driver user(example());
        user.click(user.node("subnet.web"));
        const auto picture = [&] { return user.widget("Address range")->grab().toImage(); };
        const QImage plain = picture();
        user.canvas().document().baselines().setDeployed(example());
        QVERIFY(picture() != plain);
        user.canvas().document().baselines().setDeployed({});
        QCOMPARE(picture(), plain);
    }

    void shortcutsWorkInAField()
    {
        Driver user(example());
        user.click(user.node("server.web"));
        user.fill("Flavor", "m1.");
        QVERIFY(!offered().isEmpty());
        user.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(user.window().findChild<QWidget *>("commandBox")->isVisible());
        user.press(Qt::Key_Escape);

        user.click("Image");
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.design().resourcesOf(kinds::server).size(), 2);
        QCOMPARE(valueAt(user.design(), "server.web.image"),
                 valueAt(example(), "server.web.image"));

        user.click("Image");
        user.willEnterPath(user.path("out"));
        user.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(QFile::exists(user.path("out/main.yaml")));
    }
};

static const Registration<FieldsTest> fieldsTest;

#include "fieldstest.moc"
