#include "core/edits/values.h"
#include "core/text/textfile.h"
#include "exporters/review.h"
#include "gui/canvas/dependencyview.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTreeWidget>

using namespace hearth;
using namespace hearth::test;

/// Arranging, finding, annotating and sharing a drawing.
class SketchingTest : public QObject
{
    Q_OBJECT

    static const NodeItem &item(Driver &user, const QString &address)
    {
        return *user.canvas().scene().itemFor(idOf(user.design(), address));
    }

    static QStringList rowsOf(const QTreeWidget *tree)
    {
        QStringList rows;
        for (QTreeWidgetItemIterator row(const_cast<QTreeWidget *>(tree)); *row; ++row) {
            QStringList cells;
            for (int column = 0; column < (*row)->columnCount(); ++column)
                cells << (*row)->text(column);
            rows << cells.join('|');
        }
        return rows;
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void oneBoxAddsFindsAndRuns()
    {
        Driver user(example("three-tier"));
        user.command("volume");
        QVERIFY(user.selection().startsWith("volume."));
        user.command("undo");
        QCOMPARE(user.design(), example("three-tier"));
        user.command("proxy");
        QCOMPARE(user.selection(), "server.proxy");
        user.command("10.0.3.0");
        QCOMPARE(user.selection(), "subnet.data");

        user.command("no such thing");
        QCOMPARE(rowsOf(user.widget<QTreeWidget>("Matches")), QStringList{"Nothing matches"});
        user.press(Qt::Key_Escape);
        QVERIFY(user.canvas().hasFocus());
    }

    void keysWalkTheNodes()
    {
        Driver user(example());
        user.click(user.node("floating_ip.web_ip"));
        user.press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(user.selection(), "router.edge");
        user.press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(user.selection(), "external_network.public");
        QCOMPARE(user.design(), example());
    }

    void aDraggedNodeComesInLine()
    {
        Driver user(example());
        const QRect above = item(user, "floating_ip.web_ip").rect();
        const auto dragAskew = [&] {
            user.drag(user.node("router.edge"), user.node("router.edge") + QPoint(4, 41));
            return item(user, "router.edge").rect().left();
        };
        QCOMPARE(dragAskew(), above.left());
        user.command("snap while");
        QVERIFY(dragAskew() > above.left());
    }

    void severalNodesAreAlignedAndEditedTogether()
    {
        Driver user(example("three-tier"));
        user.click(user.node("server.proxy"));
        user.click(user.node("server.db"), Qt::ShiftModifier);
        QCOMPARE(user.widget<QLineEdit>("Flavor")->placeholderText(), "several values");
        user.fill("Flavor", "m1.large");
        user.click("Security groups");
        user.choose("app");
        for (const QString name : {"proxy", "db"}) {
            QCOMPARE(valueAt(user.design(), "server." + name + ".flavor"), "m1.large");
            QCOMPARE(at(user.design(), "server." + name).links(keys::securityGroups).size(), 2);
        }
        QCOMPARE(valueAt(user.design(), "server.app.flavor"), "m1.medium");

        user.click(user.node("floating_ip.site_ip"));
        user.click(user.node("external_network.public"), Qt::ShiftModifier);
        user.command("align tops");
        QCOMPARE(item(user, "external_network.public").rect().top(),
                 item(user, "floating_ip.site_ip").rect().top());
        user.command("purple");
        QCOMPARE(item(user, "external_network.public").node().hue, Hue::Purple);
    }

    void aCollapsedFrameBearsTheProblemsInside()
    {
        const Design wrong = changed(example(), "port.web.address: 10.9.9.9");
        Driver user(wrong);
        user.click(user.node("network.private"));
        user.press(Qt::CTRL | Qt::Key_Period);
        QVERIFY(!user.canvas().scene().itemFor(idOf(wrong, "server.web")));
        QCOMPARE(item(user, "network.private").rect().size(), metrics::card);
        QTRY_VERIFY(item(user, "network.private").state().problem == Severity::Error);

        user.drag(user.node("network.private"), user.node("network.private") + QPoint(48, 96));
        user.doubleClick(user.node("network.private"));
        QCOMPARE(user.design().resources, wrong.resources);
        QCOMPARE(item(user, "server.web").node().depth, 2);
        QTRY_VERIFY(item(user, "server.web").state().problem == Severity::Error);
    }

    void notesAndAreasAreDrawnAndNeverDeployed()
    {
        Driver user(example());
        user.click(user.node("router.edge"));
        user.command("area");
        user.press(Qt::CTRL | Qt::Key_A);
        user.type("Run by <b>operations</b>");
        QCOMPARE(item(user, "area.area").node().summary, "Run by <b>operations</b>");

        const QPoint inside
            = item(user, "router.edge").rect().topLeft() - item(user, "area.area").rect().topLeft();
        const QPoint heading
            = user.pointOf(item(user, "area.area").rect().topLeft() + QPoint(6, 8));
        user.drag(heading, heading + QPoint(0, 160));
        QVERIFY(item(user, "router.edge").rect().top() > 250);
        QCOMPARE(item(user, "router.edge").rect().topLeft()
                     - item(user, "area.area").rect().topLeft(),
                 inside);

        user.command("note");
        QCOMPARE(readDesign(writeDesign(user.design()))->design, user.design());
        for (const Format format : {Format::Hot, Format::Hcl})
            QCOMPARE(exportAs(user.design(), format).files.first().content.text(),
                     exportAs(example(), format).files.first().content.text());
    }

    void theOutlineFindsAndFocusFades()
    {
        Driver user(example("three-tier"));
        user.press(Qt::CTRL | Qt::Key_F);
        user.type("debian");
        QCOMPARE(rowsOf(user.widget<QTreeWidget>("Nodes")), (QStringList{"back", "data", "db"}));
        user.type("\n");
        QCOMPARE(user.selection(), "server.db");

        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        QCOMPARE(item(user, "volume.db_data").opacity(), 1);
        QVERIFY(item(user, "server.proxy").opacity() < 0.5);
        user.click(user.emptyCanvas());
        QCOMPARE(item(user, "server.proxy").opacity(), 1);
    }

    void theMinimapPansAndAPinchZooms()
    {
        Driver user(example("three-tier"));
        const QPointF middle
            = user.pointOf(user.canvas().viewport(), user.canvas().viewport()->rect().center());
        const qreal zoom = user.canvas().zoom();
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(),
                                  2, middle, middle, middle, 1.0, {});
        QApplication::sendEvent(user.canvas().viewport(), &pinch);
        QVERIFY(user.canvas().zoom() > 1.9 * zoom);

        const QRect corner = item(user, "security_group.web").rect();
        QVERIFY(!user.canvas().visibleRect().contains(corner));
        const QWidget *map = user.widget("Minimap");
        user.click(user.pointOf(map, QPoint(24, map->height() - 12)));
        QVERIFY(user.canvas().visibleRect().contains(corner.center()));
    }

    void theAddressPlanCountsWhatIsUsed()
    {
        Driver user(example("load-balanced"));
        user.showTab("Addresses");
        auto *plan = user.widget<QTreeWidget>("Address plan");
        QTRY_COMPARE(rowsOf(plan),
                     QStringList{"web|10.0.1.0/24|private|10.0.1.1|10.0.1.2 – 10.0.1.254|4|249"});
        user.click(user.pointOf(plan->viewport(), QPoint(8, 10)));
        QVERIFY(rowsOf(plan).contains("edge|10.0.1.1|router"));
        QVERIFY(rowsOf(plan).contains("web[2]|from the pool|server"));
    }

    void theDependencyViewUnfoldsEverything()
    {
        Driver user(example());
        user.awaitWorkers();
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        auto *view = user.widget<DependencyView>("Dependency graph");
        const ElementId port = idOf(user.design(), "port.web");
        QTRY_VERIFY(view->scene().itemFor(port));
        QVERIFY(view->scene().itemFor(Link{port, {}, idOf(user.design(), "subnet.web")}));
        user.click(user.pointOf(view->viewport(),
                                view->mapFromScene(view->scene().itemFor(port)->rect().center())));
        QCOMPARE(user.selection(), "port.web");
    }

    void nodesAndLinksHaveAccessibleNames()
    {
        Driver user(example());
        user.click(user.node("server.web"));
        QAccessibleInterface *canvas = QAccessible::queryAccessibleInterface(&user.canvas());
        const QAccessibleInterface *server = canvas->focusChild();
        QCOMPARE(canvas->child(canvas->indexOfChild(server)), server);
        QCOMPARE(server->text(QAccessible::Name), "server web, m1.small · ubuntu-24.04");
        QCOMPARE(server->text(QAccessible::Description),
                 "in subnet web, wired to security group web, wired to floating IP web_ip");
        QCOMPARE(server->child(2)->text(QAccessible::Name), "wired to floating IP web_ip");
        user.press(Qt::Key_Delete);
        QVERIFY(!server->isValid());
    }

    void picturesAndDocumentsLeaveTheWindow()
    {
        Driver user(example());
        user.click(user.node("network.private"));
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        const QMimeData *copied = QApplication::clipboard()->mimeData();
        QVERIFY(copied->hasImage());
        QVERIFY(copied->data("image/svg+xml").contains(">private<"));
        QVERIFY(!copied->data("image/svg+xml").contains(">edge<"));

        user.willEnterPath(user.path("all.svg"));
        user.command("svg picture");
        QVERIFY(readTextFile(user.path("all.svg"))->contains(">edge<"));

        user.press(Qt::Key_Shift);
        user.willEnterPath(user.path("paper"));
        user.command("design document");
        QVERIFY(readTextFile(user.path("paper/design.md"))->contains("](diagram.svg)"));
        QVERIFY(readTextFile(user.path("paper/diagram.svg")));

        user.press(Qt::Key_Shift);
        user.willEnterPath(user.path("tosca"));
        user.command("tosca");
        QVERIFY(readTextFile(user.path("tosca/service.yaml"))->contains("tosca.nodes.Compute"));
    }

    void nodesPasteIntoAnotherWindow()
    {
        {
            Driver first(example());
            first.click(first.node("network.private"));
            first.press(Qt::CTRL | Qt::Key_C);
        }
        Driver second(Design{});
        second.willAnswer("Paste the Rest"); // Without its security group.
        second.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(second.selection(), "network.private server.web subnet.web");
    }
};

static const Registration<SketchingTest> sketchingTest;

#include "sketchingtest.moc"
