#include "core/model/designfile.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

using namespace hearth;
using namespace hearth::test;

/// Qt's offscreen platform cannot run a QDrag, so this one works the real program under Xvfb. An
/// offscreen window of the same size tells where things are.
class DragTest : public QObject
{
    Q_OBJECT

    int xdotool(const QString &arguments) const
    {
        QProcess process;
        process.setProcessEnvironment(m_environment);
        process.start("xdotool", arguments.split(' '));
        process.waitForFinished();
        return process.exitCode();
    }

    void drag(QPoint from, QPoint to) const
    {
        const auto moveTo = [](QPoint point) {
            return QString("mousemove %1 %2 sleep 0.3 ").arg(point.x()).arg(point.y());
        };
        xdotool(moveTo(from) + "mousedown 1 " + moveTo(from + QPoint(15, 0))
                + moveTo(from + QPoint(30, 0)) + moveTo(to - QPoint(5, 0)) + moveTo(to)
                + "mouseup 1 sleep 0.5");
    }

    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();

private Q_SLOTS:
    void aServerIsDroppedIntoASubnet()
    {
        REQUIRE_TOOL(!QStandardPaths::findExecutable("Xvfb").isEmpty(), "Xvfb")
        REQUIRE_TOOL(!QStandardPaths::findExecutable("xdotool").isEmpty(), "xdotool")
        const Driver twin(Design{});
        const QString file = twin.path("design.hearth");

        QProcess server;
        QProcess program;
        const auto stop = qScopeGuard([&] {
            for (QProcess *process : {&program, &server}) {
                process->terminate();
                process->waitForFinished();
            }
        });
        server.start("Xvfb",
                     {"-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"});
        QVERIFY(server.waitForReadyRead());
        m_environment.insert("DISPLAY", ':' + server.readLine().trimmed());
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        program.setProcessEnvironment(m_environment);
        program.start(HEARTH_PROGRAM, {file});
        QCOMPARE(
            xdotool("search --sync --onlyvisible --name design.hearth windowfocus --sync sleep 1"),
            0);

        const QPoint target = twin.pointOf(twin.canvas().viewport(), twin.canvas().rect().center());
        drag(twin.paletteItem("Subnet"), target);
        drag(twin.paletteItem("Server"), target);
        xdotool("key ctrl+s");
        QTRY_COMPARE_WITH_TIMEOUT(addresses(loadDesign(file)->design).join(' '),
                                  "network.private port.server server.server subnet.lan", 20'000);
    }
};

static const Registration<DragTest> dragTest;

#include "dragtest.moc"
