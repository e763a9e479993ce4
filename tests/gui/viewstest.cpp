#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "exporters/documents/pictures.h"
#include "gui/canvas/infrastructureview.h"
#include "gui/canvas/picture.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QDir>
#include <QLineEdit>

using namespace hearth;
using namespace hearth::test;

class ViewsTest : public QObject
{
    Q_OBJECT

    static InfrastructureView &view(Driver &user)
    {
        auto *found = user.window().findChild<InfrastructureView *>();
        if (!QTest::qWaitFor([&] { return !found->isBusy(); }, 60'000))
            qFatal("The view never settled");
        return *found;
    }

    static const Node &node(Driver &user, const QString &name)
    {
        const ElementList<Node> &nodes = view(user).shown().diagram.nodes;
        const auto found = std::ranges::find(nodes, name, &Node::name);
        if (found == nodes.end())
            qFatal("The view has no node %s", qPrintable(name));
        return *found;
    }

    static QPoint pointIn(Driver &user, QPoint scenePoint)
    {
        return user.pointOf(view(user).viewport(), view(user).mapFromScene(scenePoint));
    }

    static QPoint nameOf(Driver &user, const QString &name)
    {
        return pointIn(user, node(user, name).rect.topLeft() + QPoint(70, 20));
    }

    static void allow(Driver &user, const QString &from, const QString &to, const QString &service)
    {
        user.drag(pointIn(user, node(user, from).sockets()[1]), nameOf(user, to));
        user.choose(service);
    }

    static QStringList arrows(Driver &user)
    {
        QStringList reasons;
        for (const Wire &wire : view(user).shown().diagram.wires) {
            if (wire.meaning != Wire::Meaning::UnknownTraffic
                && !wire.reason.contains("to Internet"))
                reasons << wire.reason;
        }
        reasons.sort();
        return reasons;
    }

    static void openCluster(Driver &user)
    {
        QDir(user.path(".")).mkpath("cluster/node");
        writeTextFile(user.path("cluster/node/main.tf"),
                      "variable \"network\" {}\n"
                      "resource \"openstack_compute_instance_v2\" \"vm\" {\n  name = \"vm\"\n"
                      "  flavor_name = \"m1.tiny\"\n  image_name = \"cirros\"\n"
                      "  network { uuid = var.network }\n}\n")
            .orThrow();
        QString root = "resource \"openstack_networking_network_v2\" \"lan\" {}\n"
                       "resource \"openstack_networking_subnet_v2\" \"inner\" {\n"
                       "  network_id = openstack_networking_network_v2.lan.id\n  cidr = "
                       "\"10.0.0.0/24\"\n}\n";
        for (const QString name : {"masters", "workers"})
            root += "module \"" + name
                + "\" {\n  source = \"./node\"\n  network = "
                  "openstack_networking_network_v2.lan.id\n}\n";
        writeTextFile(user.path("cluster/main.tf"), root).orThrow();
        user.window().open(user.path("cluster"));
        user.awaitWorkers();
    }

private Q_SLOTS:
    void fittingTheSelectionWorksInTheInfrastructureView()
    {
        Driver user({}, Driver::FirstView::Infrastructure);
        openCluster(user);
        const Node server = node(user, "workers");
        user.click(nameOf(user, server.name));
        view(user).setZoom(0.2);
        user.press(Qt::CTRL | Qt::Key_2);
        QVERIFY(view(user).zoom() > 0.5);
        QVERIFY(
            view(user).viewport()->rect().contains(view(user).mapFromScene(server.rect.center())));
    }

    void aSourceOpensAsInfrastructureAndIsEditedThere()
    {
        Driver user({}, Driver::FirstView::Infrastructure);
        openCluster(user);
        QVERIFY(view(user).isVisible());
        user.click(nameOf(user, "workers"));
        QCOMPARE(user.selection(), "server.vm");
        QVERIFY2(user.textIn("notice").contains("also changes 1 other use"),
                 qPrintable(user.textIn("notice")));
        user.fill("Flavor", "m1.large");
        QCOMPARE(node(user, "masters").summary, "m1.large · cirros");

        user.click(nameOf(user, "inner"));
        user.click(user.paletteItem("Load balancer"));
        QCOMPARE(view(user).shown().diagram.nodes.at(view(user).selectedNode()).frame,
                 node(user, "inner").id);
        view(user).setFocus();
        user.press(Qt::Key_Delete);
        QCOMPARE(view(user).shown().diagram.nodes.size(), 4);

        user.showTab("Code Structure");
        QVERIFY(user.canvas().isVisible());
        QCOMPARE(user.design().resourcesOf(kinds::module).size(), 2);
    }

    void aModuleCollapsesAndExpands()
    {
        Driver user({}, Driver::FirstView::Infrastructure);
        openCluster(user);
        const QPoint place
            = view(user).viewport()->mapFrom(&user.window(), nameOf(user, "workers"));
        QContextMenuEvent menu(QContextMenuEvent::Mouse, place,
                               view(user).viewport()->mapToGlobal(place));
        QCoreApplication::sendEvent(view(user).viewport(), &menu);
        user.choose("Collapse workers");
        QCOMPARE(node(user, "workers").summary, "1 server");
        user.doubleClick(nameOf(user, "workers"));
        QCOMPARE(node(user, "workers").summary, "m1.tiny · cirros");
    }

    void trafficIsDrawnIntoASource()
    {
        Driver user({}, Driver::FirstView::Infrastructure);
        openCluster(user);
        user.click(nameOf(user, "inner"));
        user.click(user.paletteItem("Server"));
        const QString added = view(user).shown().diagram.nodes.at(view(user).selectedNode()).name;
        user.showTab("Traffic");
        allow(user, "masters", added, "SSH");
        QVERIFY2(user.textIn("notice").contains("admits the whole subnet"),
                 qPrintable(user.textIn("notice")));
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(readTextFile(user.path("cluster/main.tf"))
                    ->contains("openstack_networking_secgroup_rule_v2"));
    }

    void threeTiersNeedNoVisitToAGroup()
    {
        Design design = example("three-tier");
        design.expectations.clear();
        design.resources.removeIf([](const Resource &each) {
            return each.kind == kinds::securityGroup || each.kind == kinds::securityGroupRule;
        });
        design.resources.editEach([](Resource &each) { each.set(keys::securityGroups, {}); });
        Driver user(design, Driver::FirstView::Infrastructure);
        QVERIFY(user.canvas().isVisible());
        user.drag(user.socket("external_network.public"), user.node("server.proxy"));
        user.choose("HTTPS");
        user.drag(user.socket("server.proxy"), user.node("server.app"));
        user.willWork([](QWidget &question) {
            QTest::keyClicks(question.findChild<QLineEdit *>(), "8080");
            QTest::keyClick(question.findChild<QLineEdit *>(), Qt::Key_Return);
        });
        user.choose("Another port…");
        // There is no window manager to give it the focus.
        if (QWidget *question = QApplication::activeModalWidget())
            question->activateWindow();
        QTRY_COMPARE(user.textIn("notice"), "proxy reaches app on 8080.");
        user.press(Qt::Key_Escape);

        user.showTab("Traffic");
        allow(user, "app", "db", "PostgreSQL");
        QCOMPARE(arrows(user),
                 (QStringList{"Internet to proxy: 443", "app to db: 5432", "app to proxy: 443",
                              "db to proxy: 443", "proxy to app: 8080"}));

        const QList<Wire> wires = view(user).shown().diagram.wires;
        user.click(pointIn(
            user, std::ranges::find(wires, "app to db: 5432", &Wire::reason)->labelRect.center()));
        view(user).setFocus();
        user.press(Qt::Key_Delete);
        QVERIFY(!arrows(user).contains("app to db: 5432"));
        QVERIFY(!addresses(user.design()).contains("security_group.db_traffic"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(arrows(user).contains("app to db: 5432"));
    }

    void dropsNeitherOverlapNorMoveTheView()
    {
        Driver user(example());
        QRandomGenerator random(7);
        const QRect visible = user.canvas().visibleRect();
        const QStringList kinds = {"server", "volume",        "subnet",        "floating_ip",
                                   "router", "load_balancer", "security_group"};
        for (int drop = 0; drop < 25; ++drop) {
            const QPoint point = visible.topLeft()
                + QPoint(random.bounded(visible.width()), random.bounded(visible.height()));
            user.canvas().placeAt({KindId(kinds[random.bounded(kinds.size())])}, point, true);
            QCOMPARE(user.canvas().visibleRect(), visible);
            const Diagram &diagram = user.window().document().diagram();
            for (const Node &one : diagram.nodes) {
                for (const Node &other : diagram.nodes) {
                    QVERIFY2(!one.rect.intersects(other.rect) || diagram.isWithin(one, other.id)
                                 || diagram.isWithin(other, one.id),
                             qPrintable(
                                 QString("drop %1: %2 on %3").arg(drop).arg(one.name, other.name)));
                }
            }
        }
    }

    void noNameIsCutOffInAPicture()
    {
        Design design = example();
        const QString name = "a_server_with_a_very_long_name_indeed_0123";
        design.resources.edit(idOf(design, "server.web")).name = name;
        for (const bool traffic : {false, true}) {
            const QString svg = Picture(pictureOf(design, {.traffic = traffic})).svg();
            QVERIFY(svg.contains(name) && svg.contains("Legend") && !svg.contains("…"));
        }
    }
};

const Registration<ViewsTest> viewsTest;
#include "viewstest.moc"
