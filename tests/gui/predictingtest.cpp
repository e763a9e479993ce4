#include "core/model/designfile.h"
#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "gui/canvas/canvas.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QTreeWidget>

using namespace hearth;
using namespace hearth::test;

class PredictingTest : public QObject
{
    Q_OBJECT

    static QString table(Driver &user)
    {
        QStringList rows;
        for (QTreeWidgetItemIterator row(user.widget<QTreeWidget>("Predicted changes")); *row;
             ++row)
            rows << (*row)->text(0) + " | " + (*row)->text(1) + " | " + (*row)->text(2);
        return rows.join('\n');
    }

private Q_SLOTS:
    void anEditShowsInTheTableAndOnTheCanvas()
    {
        Driver user(example());
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QTRY_VERIFY(user.textIn("changesPanel").contains("for Heat: no changes"));

        user.click(user.node("server.web"));
        QVERIFY(user.widget("Image")->accessibleDescription().contains("erasing its root disk"));
        user.fill("Image", "debian-12");
        QTRY_COMPARE(table(user), "server web | rebuild, loses data | rebuild, loses data");
        QCOMPARE(user.badgeOf("server.web"), "rebuild, loses data");
        QVERIFY(user.textIn("changesPanel").contains("“Image” changes from"));

        user.showTab("Problems");
        QCOMPARE(user.badgeOf("server.web"), "");
        user.showTab("Changes");
        QTRY_COMPARE(user.badgeOf("server.web"), "rebuild, loses data");
        user.press(Qt::CTRL | Qt::Key_S);
        QTRY_COMPARE(table(user), "");
    }

    void aDeletedNodeLeavesAGhost()
    {
        Driver user(example());
        user.showTab("Changes");
        const QPoint place = user.node("floating_ip.web_ip");
        user.click(place);
        user.press(Qt::Key_Delete);
        const auto &ghosts = user.canvas().scene().ghosts();
        QTRY_COMPARE(ghosts.size(), 1U);
        QCOMPARE(ghosts[0]->state().change.value_or(NodeChange{}).text,
                 "delete, loses its address");
        user.click(place);
        QCOMPARE(user.selection(), "");

        user.press(Qt::CTRL | Qt::Key_Z);
        QTRY_VERIFY(ghosts.empty());
    }

    void aRenamingIsSavedAsAMoveAndCanKeepItsLogicalName()
    {
        Driver user(example());
        user.showTab("Changes");
        user.click(user.node("server.web"));
        user.fill("Name", "app");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(table(user),
                     "server app | replace, loses data | update\n"
                     "port app | replace | update\n"
                     "floating IP association web_ip | loses its connection | –");
        QCOMPARE(user.badgeOf("server.app"), "Heat: replace, loses data");

        user.click("Keep the old logical names");
        QTRY_COMPARE(table(user), "");
        QCOMPARE(valueAt(user.design(), "server.app.logical_name"), "web");

        user.press(Qt::CTRL | Qt::Key_Z);
        user.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(readDesign(*readTextFile(user.path("design.hearth")))->design.moves,
                 (QList<Move>{
                     {"openstack_networking_port_v2.web", "openstack_networking_port_v2.app"},
                     {"openstack_compute_instance_v2.web", "openstack_compute_instance_v2.app"}}));
    }

    void anotherFileIsTheBaseline()
    {
        Driver user(example());
        QVERIFY(writeTextFile(user.path("small.hearth"),
                              writeDesign(changed(example(), "server.web.flavor: m1.tiny"))));
        user.showTab("Changes");
        user.willEnterPath(user.path("small.hearth"));
        user.click("Compare with");
        user.choose("Another design or template…");
        QTRY_COMPARE(table(user), "server web | resize | resize");

        const auto *list = user.widget<QTreeWidget>("Predicted changes");
        user.click(
            user.pointOf(list->viewport(), list->visualItemRect(list->topLevelItem(0)).center()));
        QCOMPARE(user.selection(), "server.web");
    }
};

static const Registration<PredictingTest> predictingTest;

#include "predictingtest.moc"
