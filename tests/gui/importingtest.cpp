#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "gui/panels/problemlist.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QTabWidget>

using namespace hearth;
using namespace hearth::test;

class ImportingTest : public QObject
{
    Q_OBJECT

    static QString source()
    {
        return R"(heat_template_version: 2015-04-30
resources:
  net: {type: OS::Neutron::Net}
  lan: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}}
  ip: {type: OS::Nova::FloatingIP, properties: {pool: public}}
  handle: {type: OS::Heat::WaitConditionHandle}
  wait: {type: OS::Heat::WaitCondition, properties: {handle: {get_resource: handle}}}
  app:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks: [{network: {get_resource: net}}]
      user_data: {get_attr: [handle, curl_cli]}
)";
    }

    static void open(Driver &user, const QString &text = source())
    {
        QVERIFY(writeTextFile(user.path("site.yaml"), text));
        user.willEnterPath(user.path("site.yaml"));
        user.press(Qt::CTRL | Qt::Key_O);
    }

    static bool isWired(Driver &user, const QString &from, const QString &to)
    {
        return std::ranges::any_of(user.window().document().diagram().wires, [&](const Wire &wire) {
            return wire.from == idOf(user.design(), from) && wire.to == idOf(user.design(), to);
        });
    }

    static QString clickFirstOf(Driver &user, const QString &name)
    {
        const auto *list = user.widget<ProblemList>(name);
        const QModelIndex first = list->model()->index(0, 0);
        user.click(user.pointOf(list->viewport(), list->visualRect(first).center()));
        return first.data().toString();
    }

    /// Opens a copy, and gives its path.
    static QString openCase(Driver &user, const QString &name)
    {
        const QString path = user.path(QFileInfo(name).fileName());
        writeTextFile(path, *readTextFile(HEARTH_SOURCE "/tests/cli/cases/safety/" + name))
            .orThrow();
        user.willEnterPath(path);
        user.press(Qt::CTRL | Qt::Key_O);
        return path;
    }

private Q_SLOTS:
    void aTemplateOpensArrangedAndIsSavedAsADesign()
    {
        Driver user;
        open(user);
        QCOMPARE(
            user.window().document().diagram().nodes.at(idOf(user.design(), "server.app")).frame,
            idOf(user.design(), "subnet.lan"));
        QVERIFY(isWired(user, "native.wait", "native.handle"));
        QVERIFY(isWired(user, "server.app", "native.handle"));

        user.willEnterPath(user.path("saved"));
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QCOMPARE(loadDesign(user.path("saved.hearth"))->design, user.design());
        QCOMPARE(*readTextFile(user.path("site.yaml")), source());
    }

    void aFileFromElsewhereIsAskedAboutBeforeAnExport()
    {
        Driver user;
        QVERIFY(QDir().mkpath(user.path("site")));
        QVERIFY(writeTextFile(user.path("diary.txt"), "Dear diary"));
        QVERIFY(writeTextFile(user.path("site/site.yaml"),
                              source() + "outputs: {o: {value: {get_file: ../diary.txt}}}"));
        user.willEnterPath(user.path("site/site.yaml"));
        user.press(Qt::CTRL | Qt::Key_O);

        user.willAnswer("Cancel");
        user.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(user.allDialogsCame());
        QVERIFY2(user.lastDialogText().contains("outside its folder"),
                 qPrintable(user.lastDialogText()));
    }

    void theReportAndTheConversionLeadToTheirResources()
    {
        Driver user;
        open(user, source() + "      admin_pass: correct horse\n");
        QVERIFY(clickFirstOf(user, "Import report").contains("admin_pass"));
        QCOMPARE(user.selection(), "server.app");

        QTRY_VERIFY(
            user.window().findChild<QTabWidget *>("bottomTabs")->tabText(6).startsWith("To HCL  "));
        user.showTab("To HCL");
        QVERIFY(clickFirstOf(user, "Conversion").contains("OS::Heat::WaitConditionHandle"));
        QCOMPARE(user.selection(), "native.handle");
    }

    void nativePropertiesAreEditedAsYaml()
    {
        Driver user;
        open(user);
        user.click(user.node("native.wait"));
        user.fill("Other properties", "timeout: [");
        QVERIFY(user.textIn("scrolled").contains("Line 1: "));
        user.type("'${server.app.name}']");
        QVERIFY(isWired(user, "native.wait", "server.app"));
        QVERIFY(!isWired(user, "native.wait", "native.handle"));
    }

    void aChangeOnDiskKeepsThePlaces()
    {
        Driver user;
        open(user);
        user.drag(user.node("native.wait"), user.node("native.wait") + QPoint(40, 90));
        const Design before = user.design();

        QVERIFY(writeTextFile(
            user.path("site.yaml"),
            source().replace(
                "resources:\n",
                "resources:\n  disk: {type: OS::Cinder::Volume, properties: {size: 1}}\n")));
        QTRY_COMPARE(user.design().resources.size(), before.resources.size() + 1);
        Layout kept = user.design().layout;
        QCOMPARE(kept.remove(idOf(user.design(), "volume.disk")), 1);
        QCOMPARE(kept, before.layout);
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.design(), before);
    }

    void importingAgainAsksBeforeItReplacesEdits()
    {
        Driver user;
        openCase(user, "import-overwrites/main.yaml");
        user.click(user.node("volume.v"));
        user.fill("Size in GiB", "7");
        user.willAnswer("Cancel");
        user.press(Qt::Key_F5);
        QVERIFY(user.allDialogsCame());
        QCOMPARE(valueAt(user.design(), "volume.v.size"), "${7}");
        user.willAnswer("Import Again");
        user.press(Qt::Key_F5);
        QCOMPARE(valueAt(user.design(), "volume.v.size"), "${1}");
    }

    void pastingSaysWhatItLeavesOut()
    {
        Driver user;
        openCase(user, "paste-native/main.yaml");
        user.click(user.emptyCanvas());
        user.press(Qt::CTRL | Qt::Key_A);
        user.press(Qt::CTRL | Qt::Key_C);
        openCase(user, "keep-protect/keep.hearth");
        user.click(user.emptyCanvas());
        user.willAnswer("Cancel");
        user.press(Qt::CTRL | Qt::Key_V);
        QVERIFY2(user.lastDialogText().contains("read_only")
                     && user.lastDialogText().contains("wait"),
                 qPrintable(user.lastDialogText()));
        QCOMPARE(user.design().resources.size(), 1);
        user.willAnswer("Paste the Rest");
        user.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(user.design().resources.size(), 2);
    }

    void aFolderOfHclIsDroppedOnTheCanvas()
    {
        Driver user(example());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(HEARTH_SOURCE "/tests/cloud/sources/hcl/modular")});
        const QPoint point = user.emptyCanvas();
        // Qt 6.4 has no other constructor.
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &data,
                                                     Qt::LeftButton, {});)
        QDropEvent drop(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(user.window().windowHandle(), &drop);
        QTRY_COMPARE(user.design().name, "modular");
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
    }
};

static const Registration<ImportingTest> importingTest;

#include "importingtest.moc"
