#include "core/diagram/layout.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QWheelEvent>

using namespace hearth;
using namespace hearth::test;

class CanvasTest : public QObject
{
    Q_OBJECT

    static const NodeItem &item(Driver &user, const QString &address)
    {
        return *user.canvas().scene().itemFor(idOf(user.design(), address));
    }

private Q_SLOTS:
    void wiringLightsUpTargetsAndExplainsARefusal()
    {
        Driver user(changed(example(), "volume.v"));
        const Design before = user.design();
        user.drag(user.socket("volume.v"), user.node("router.edge"), Qt::LeftButton, [&] {
            QCOMPARE(item(user, "server.web").state().fit, NodeState::Fit::Legal);
            QCOMPARE(item(user, "router.edge").state().fit, NodeState::Fit::Illegal);
        });
        QCOMPARE(user.design(), before);
        QVERIFY(user.textIn("notice").contains("one of these: server"));
        QCOMPARE(item(user, "server.web").state().fit, NodeState::Fit::Idle);

        user.drag(user.socket("volume.v"), user.node("server.web"));
        QCOMPARE(valueAt(user.design(), "volume_attachment.v.server"), "${server.web}");
    }

    void aWireToEmptyCanvasOffersWhatFits()
    {
        Driver user(example());
        user.drag(user.socket("server.web"), user.emptyCanvas());
        user.choose("Volume");
        QCOMPARE(valueAt(user.design(), "volume_attachment.data.server"), "${server.web}");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.design(), example());
    }

    void droppingIntoAFrameLinksAndLeavingKeepsTheLink()
    {
        Driver user(changed(example(), "server.new"));
        const QRect subnet = item(user, "subnet.web").rect();
        user.drag(user.node("server.new"),
                  user.pointOf(QPoint(subnet.center().x(), subnet.bottom() - 8)));
        QCOMPARE(valueAt(user.design(), "port.new.subnet"), "${subnet.web}");
        QVERIFY(item(user, "subnet.web").rect().contains(item(user, "server.new").rect()));

        user.drag(user.node("server.new"), user.emptyCanvas());
        const Link link{idOf(user.design(), "port.new"), PropertyKey("subnet"),
                        idOf(user.design(), "subnet.web")};
        QVERIFY(user.canvas().scene().itemFor(link));
    }

    void aFrameMovesWithItsContentsAndResizes()
    {
        Driver user(example());
        const QRect network = item(user, "network.private").rect();
        const QPoint inside = item(user, "server.web").rect().topLeft() - network.topLeft();
        user.drag(user.node("network.private"), user.node("network.private") + QPoint(-10, 60));
        QVERIFY(item(user, "network.private").rect().top() > network.top());
        QCOMPARE(item(user, "server.web").rect().topLeft()
                     - item(user, "network.private").rect().topLeft(),
                 inside);

        const QPoint grip = user.pointOf(item(user, "network.private").grip().center());
        user.drag(grip, grip + QPoint(0, 50));
        QVERIFY(item(user, "network.private").rect().height() >= network.height() + 50);
    }

    void aCardDroppedOnAServerIsWired()
    {
        Driver user(changed(example(), "security_group.extra"));
        const Layout before = user.design().layout;
        user.drag(user.node("security_group.extra"), user.node("server.web"));
        QCOMPARE(valueAt(user.design(), "server.web.security_groups"),
                 "${[security_group.web, security_group.extra]}");
        const ElementId group = idOf(user.design(), "security_group.extra");
        QCOMPARE(user.design().layout[group], before[group]);
    }

    void escapeCancelsADrag()
    {
        Driver user(example());
        const QRect before = item(user, "router.edge").rect();
        user.drag(user.node("router.edge"), user.emptyCanvas(), Qt::LeftButton,
                  [&] { user.press(Qt::Key_Escape); });
        QCOMPARE(item(user, "router.edge").rect(), before);
        QVERIFY(!user.window().isWindowModified());
    }

    void aWireSelectsItsResourceAndCanBeDeleted()
    {
        Driver user(example());
        const Link link{idOf(user.design(), "router_interface.web"), PropertyKey("router"),
                        idOf(user.design(), "router.edge")};
        user.click(user.pointOf(user.canvas().scene().itemFor(link)->route().pointAtPercent(0.4)));
        QCOMPARE(user.selection(), "router_interface.web");
        user.press(Qt::Key_Delete);
        QVERIFY(!addresses(user.design()).contains("router_interface.web"));
        QTRY_VERIFY(item(user, "floating_ip.web_ip").state().problem);
    }

    void aChipsWireShowsOnSelection()
    {
        Driver user(example());
        const WireItem *wire = user.canvas().scene().itemFor(
            Link{idOf(user.design(), "server.web"), PropertyKey("security_groups"),
                 idOf(user.design(), "security_group.web")});
        QVERIFY(!wire->isVisible());
        user.click(user.node("server.web"));
        QVERIFY(wire->isVisible());
    }

    void selectCopyPasteDuplicateAndUndoItAll()
    {
        Driver user(example());
        const QRect both
            = item(user, "router.edge").rect() | item(user, "floating_ip.web_ip").rect();
        user.drag(user.pointOf(both.topLeft() + QPoint(40, -20)),
                  user.pointOf(both.bottomRight() - QPoint(40, 5)));
        QCOMPARE(user.selection(), "floating_ip.web_ip router.edge");
        user.click(user.node("router.edge"), Qt::ShiftModifier);
        QCOMPARE(user.selection(), "floating_ip.web_ip");

        user.press(Qt::CTRL | Qt::Key_C);
        user.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(user.selection(), "floating_ip.web_ip_2");
        user.click(user.node("server.web"));
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(valueAt(user.design(), "port.web_2.subnet"), "${subnet.web}");
        user.arrange();
        const Design edited = user.design();
        QCOMPARE(edited, arrange(edited));
        user.press(Qt::CTRL | Qt::Key_A);
        user.press(Qt::Key_Delete);
        QVERIFY(user.design().resources.isEmpty());

        for (int step = 0; step < 4; ++step)
            user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.design(), example());
        QVERIFY(!user.window().isWindowModified());
        for (int step = 0; step < 3; ++step)
            user.click("Redo");
        QCOMPARE(user.design(), edited);
    }

    void renamingRefusesABadName()
    {
        Driver user(example());
        user.doubleClick(user.node("router.edge"));
        user.type("two words\n");
        QVERIFY(user.textIn("notice").contains("not a valid name"));
        user.fill("New name", "gate\n");
        QCOMPARE(valueAt(user.design(), "router_interface.web.router"), "${router.gate}");
    }

    void panZoomAndFit()
    {
        Driver user(example());
        const QPoint start = user.node("router.edge");
        user.drag(user.emptyCanvas(), user.emptyCanvas() + QPoint(90, 40), Qt::MiddleButton);
        const QPoint panned = user.node("router.edge");
        QVERIFY((panned - start - QPoint(90, 40)).manhattanLength() <= 3);

        const qreal zoom = user.canvas().zoom();
        QWheelEvent wheel(panned, user.window().mapToGlobal(panned), {}, {0, 360}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(user.window().windowHandle(), &wheel);
        QVERIFY(user.canvas().zoom() > zoom * 1.3);
        QVERIFY((user.node("router.edge") - panned).manhattanLength() <= 3);

        user.click("Fit");
        QVERIFY((user.node("router.edge") - start).manhattanLength() <= 3);
    }
};

static const Registration<CanvasTest> canvasTest;

#include "canvastest.moc"
