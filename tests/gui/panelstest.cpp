#include "core/catalog/wellknown.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace hearth;
using namespace hearth::test;

class PanelsTest : public QObject
{
    Q_OBJECT

    static QString markedCode(Driver &user)
    {
        QString text;
        for (const QTextEdit::ExtraSelection &mark :
             user.widget<QPlainTextEdit>("Exported code")->extraSelections())
            text += mark.cursor.selectedText();
        return text;
    }

private Q_SLOTS:
    void typingIsLiveAndOneUndoStep()
    {
        Driver user(example());
        const auto *problems = user.widget<QListView>("Problems")->model();
        user.click(user.node("subnet.web"));
        user.fill("Address range", "10.7.0");
        QTRY_COMPARE(problems->rowCount(), 1);
        QVERIFY(user.textIn("help").contains("not an address range"));
        user.type(".0/16");
        QTRY_COMPARE(problems->rowCount(), 0);
        QVERIFY(user.textIn("help").contains("CIDR form"));

        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.design(), example());
        QCOMPARE(user.widget<QLineEdit>("Address range")->text(), "10.0.1.0/24");
    }

    void aProblemLeadsToItsField()
    {
        Driver user(changed(example(), "port.web.address: 10.9.9.9"));
        const auto *list = user.widget<QListView>("Problems");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        user.click(user.pointOf(list->viewport(), QPoint(200, 20)));
        QCOMPARE(user.selection(), "port.web");
        QVERIFY(user.canvas().scene().itemFor(idOf(user.design(), "server.web"))->state().selected);
        user.type("10.0.1.9");
        QCOMPARE(valueAt(user.design(), "port.web.address"), "10.0.1.9");
    }

    void everyKindHasAForm()
    {
        Driver user(Design{});
        for (const Kind *kind : catalog::placeable()) {
            user.click(user.paletteItem(kind->title));
            if (!kind->isAnnotation() && std::ranges::any_of(kind->properties, &Property::advanced)
                && !user.widget("Advanced")->property("checked").toBool())
                user.click("Advanced");
            for (const Property &property : kind->properties) {
                // Only imports have native properties, and “Source” stands for the last three.
                if (property.derived || property.owned
                    || QList{keys::native, keys::input, keys::existingName, keys::existingId}
                           .contains(property.key))
                    continue;
                const bool hasRows = property.type == PropertyType::Map
                    || (property.list && !property.isLink()
                        && property.type != PropertyType::Resources);
                QWidget *editor
                    = user.widget(hasRows ? "Add to " + property.label : property.label);
                editor->setFocus();
                QVERIFY2(editor->hasFocus(), qPrintable(property.label));
                QVERIFY2(!user.textIn("help").isEmpty(), qPrintable(property.label));
            }
        }
    }

    void theRuleTable()
    {
        Driver user(changed(example(), "security_group.db"));
        user.click(user.node("security_group.db"));
        user.click("Add a rule");
        user.choose("HTTPS");
        QCOMPARE(valueAt(user.design(), "security_group_rule.db_tcp_443.direction"), "ingress");

        user.fill("Ports", "5000-5009");
        user.fill("Remote", "web");
        user.click("Protocol");
        user.choose("udp");
        QCOMPARE(valueAt(user.design(), "security_group_rule.db_udp_5000_5009_web.remote_group"),
                 "${security_group.web}");
        user.click("Remove");
        QVERIFY(addresses(user.design()).filter("rule.db").isEmpty());
    }

    void whatIsTypedIntoARowGoesWithThatRow()
    {
        Driver user(changed(example(), "volume.v.metadata: {a: x, b: y}"));
        user.click(user.node("volume.v"));
        user.click("Key");
        user.type("typed");
        user.click("Remove");
        QCOMPARE(at(user.design(), "volume.v").value(PropertyKey("metadata")),
                 (expr::Map{{{"b", expr::Text{"y"}}}}));
    }

    void aScriptIsLiteralUntilAValueIsInserted()
    {
        Driver user(example());
        user.click(user.node("server.web"));
        user.fill("User data", "echo ${HOME}\necho ");
        QCOMPARE(at(user.design(), "server.web").value(PropertyKey("user_data")),
                 expr::Text{"echo ${HOME}\necho "});
        user.click("Insert a value");
        user.choose("var.key_name");
        user.type("! ${P:-80} ${1}");
        QCOMPARE(valueAt(user.design(), "server.web.user_data"),
                 "echo $${HOME}\necho ${var.key_name}! $${P:-80} $${1}");
    }

    void listsMapsAndSwitches()
    {
        Driver user(example());
        user.click(user.node("server.web"));
        user.click("Security groups");
        user.choose("web");
        QCOMPARE(valueAt(user.design(), "server.web.security_groups"), "");

        user.click("Advanced");
        user.click("Config drive");
        user.click("Add a row");
        user.fill("Key", "role");
        user.fill("Value", "1.10");
        QCOMPARE(valueAt(user.design(), "server.web.config_drive"), "${true}");
        QCOMPARE(valueAt(user.design(), "server.web.metadata"), R"(${{ role = "1.10" }})");
    }

    void parametersAndOutputs()
    {
        Driver user(example());
        user.click(user.node("server.web"));
        user.click("Make Flavor a parameter");
        user.choose("New Parameter");
        QCOMPARE(user.design().defaults().value(idOf(user.design(), "var.web_flavor")),
                 expr::Text{"m1.small"});

        user.showTab("Outputs");
        user.click("Add an output");
        user.type("size\t${var.web_flavor}");
        const Output &output = user.design().outputs[user.design().outputs.size() - 1];
        QCOMPARE(output.name, "size");
        QCOMPARE(output.value.target(), idOf(user.design(), "var.web_flavor"));
    }

    void theCodeFollowsTheSelectionAndTheEdits()
    {
        Driver user(example());
        user.click(user.node("router.edge"));
        QTRY_VERIFY(markedCode(user).contains("OS::Neutron::Router"));
        user.showTab("HCL");
        QCOMPARE(user.widget<QComboBox>("Exported file")->currentText(), "network.tf");
        user.click(user.node("server.web"));
        QCOMPARE(user.widget<QComboBox>("Exported file")->currentText(), "compute.tf");
        user.fill("Flavor", "huge");
        QTRY_VERIFY(markedCode(user).contains("flavor_name = \"huge\""));
    }
};

static const Registration<PanelsTest> panelsTest;

#include "panelstest.moc"
