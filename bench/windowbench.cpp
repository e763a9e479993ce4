// Works the real window on one design, and prints pairs of a task and its milliseconds as JSON.

#include "core/diagram/layout.h"
#include "core/edits/movement.h"
#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "gui/backgroundchecker.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/infrastructureview.h"
#include "gui/canvas/wiring.h"
#include "gui/mainwindow.h"
#include "gui/theme.h"
#include "gui/workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

using namespace hearth;

namespace {

double millisecondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    QCoreApplication::processEvents();
    return double(timer.nsecsElapsed()) / 1e6;
}

double millisecondsUntil(const std::function<bool()> &condition)
{
    return millisecondsFor([&] {
        for (const QDeadlineTimer deadline(60'000); !condition();
             QCoreApplication::processEvents()) {
            if (deadline.hasExpired())
                qFatal("The window did not follow");
            QThread::usleep(500);
        }
    });
}

double medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

class Bench
{
public:
    explicit Bench(MainWindow &window)
        : m_window(window)
        , m_canvas(*window.findChild<Canvas *>())
    {
    }

    QJsonArray run(const QString &path)
    {
        note("open in the window", millisecondsFor([&] { m_window.open(path); }));
        awaitReview();
        const Design design = m_canvas.document().openModule();
        // First, or the history would only take over memory that other work has freed.
        measureHistory();
        m_canvas.document().reset(design);
        awaitReview();
        note("arrange", millisecondsFor([&] { arrange(design); }));

        const QList<const Resource *> servers = design.resourcesOf(kinds::server);
        m_server = servers[servers.size() / 2]->id;
        m_canvas.fit();
        const qreal whole = m_canvas.zoom();
        for (const int percent : {100, 55, 30}) {
            m_canvas.setZoom(percent / 100.0);
            m_canvas.centerOn(serverRect().center());
            timeFrames(QString("at %1%").arg(percent));
        }
        m_canvas.setZoom(whole);
        m_canvas.fit();
        timeFrames("with all in view");

        m_canvas.setZoom(1);
        m_canvas.centerOn(serverRect().center());
        timeEdits();
        timeReshaping();
        timeOtherEdits();
        timeView("infrastructure", Workspace::View::Infrastructure);
        timeView("traffic", Workspace::View::Traffic);
        return m_figures;
    }

    /// On a source, whose files each edit patches and reads back.
    QJsonArray runInPlace(const QString &path)
    {
        note("open", millisecondsFor([&] { m_window.open(path); }));
        awaitReview();
        const QList<const Resource *> servers
            = m_canvas.document().openModule().resourcesOf(kinds::server);
        m_canvas.document().reveal({servers[servers.size() / 2]->id, keys::flavor});
        QList<double> keystrokes;
        QList<double> writings;
        QList<double> saves;
        for (const char letter : QByteArray("abcde")) {
            awaitReview();
            const StoredTexts texts = m_canvas.document().texts();
            keystrokes << millisecondsFor(
                [&] { QTest::keyClick(m_window.windowHandle(), letter); });
            writings << keystrokes.last()
                    + millisecondsUntil([&] { return m_canvas.document().texts() != texts; });
            awaitReview();
            const bool wasEdited = m_window.isWindowModified();
            saves << millisecondsFor(
                [&] { QTest::keyClick(m_window.windowHandle(), Qt::Key_S, Qt::ControlModifier); });
            if (!wasEdited || m_window.isWindowModified())
                qFatal("Nothing was saved");
        }
        note("a keystroke holds the window", medianOf(keystrokes));
        note("the code follows after", medianOf(writings));
        note("save", medianOf(saves));
        timeTypingInCode();
        awaitReview();
        EditTimes removals;
        for (qsizetype round = 0; round < 5; ++round) {
            const Design design = m_canvas.document().openModule();
            m_canvas.document().reveal({design.resourcesOf(kinds::server)[round]->id});
            m_canvas.setFocus();
            awaitReview();
            timeEdit(removals, [&] { QTest::keyClick(m_window.windowHandle(), Qt::Key_Delete); });
        }
        note("deleting the server", removals);
        return m_figures;
    }

private:
    /// How long an edit holds the window, and how long it takes until Problems has followed.
    struct EditTimes {
        QList<double> held;
        QList<double> problems;
    };

    void awaitReview() const
    {
        do {
            QThreadPool::globalInstance()->waitForDone();
            QTest::qWait(50);
        } while (m_window.checker().isBusy() || QThreadPool::globalInstance()->activeThreadCount());
    }

    void timeEdit(EditTimes &times, const std::function<void()> &edit) const
    {
        const Design before = m_canvas.document().project();
        QElapsedTimer delay;
        std::optional<double> problems;
        const QObject listener;
        QObject::connect(&m_window.checker(), &BackgroundChecker::problemsChanged, &listener,
                         [&] { problems = problems.value_or(double(delay.elapsed())); });
        delay.start();
        times.held << millisecondsFor(edit);
        if (m_canvas.document().project() == before)
            qFatal("The edit changed nothing");
        while (m_window.checker().isBusy() || QThreadPool::globalInstance()->activeThreadCount()) {
            QThread::usleep(500);
            QCoreApplication::processEvents();
        }
        if (problems)
            times.problems << *problems;
        awaitReview();
    }

    void note(const QString &edit, const EditTimes &times)
    {
        note(edit + " holds the window", medianOf(times.held));
        if (!times.problems.isEmpty())
            note("problems follow " + edit, medianOf(times.problems));
    }

    void note(const QString &task, double milliseconds)
    {
        m_figures.append(QJsonArray{task, milliseconds});
    }

    void timeTypingInCode()
    {
        const Document &document = m_canvas.document();
        const auto editors = m_window.findChildren<QPlainTextEdit *>("code");
        QPlainTextEdit &code = **std::ranges::find_if(editors, &QWidget::isVisible);
        code.setFocus();
        code.moveCursor(QTextCursor::Start);
        code.find("abcd");
        QList<double> delays;
        for (const char letter : QByteArray("vwxyz")) {
            awaitReview();
            const Design before = document.project();
            const double held
                = millisecondsFor([&] { QTest::keyClick(m_window.windowHandle(), letter); });
            delays << held + millisecondsUntil([&] { return document.project() != before; });
        }
        note("the canvas follows typed code after", medianOf(delays));
    }

    QRect serverRect() const { return m_canvas.document().diagram().nodes.at(m_server).rect; }

    /// A frame is an input, and the painting that follows it.
    void timeFrame(const QString &task, const std::function<void(int)> &input)
    {
        constexpr int frames = 30;
        QList<double> times;
        for (int frame = 0; frame < frames; ++frame)
            times << millisecondsFor([&] { input(frame); });
        note(task, medianOf(times));
    }

    void timeViewFrames(ZoomableView &view, const QString &name)
    {
        const auto there = [](int frame) { return frame % 10 < 5 ? 1 : -1; };
        timeFrame("pan " + name, [&](int frame) { view.panBy(QPoint(7, 3) * there(frame)); });
        timeFrame("zoom " + name,
                  [&](int frame) { view.setZoom(view.zoom() * std::pow(1.01, there(frame))); });
    }

    void timeFrames(const QString &view)
    {
        timeViewFrames(m_canvas, view);
        const QPoint grip
            = m_canvas.viewport()->mapTo(&m_window, m_canvas.mapFromScene(serverRect().center()));
        QTest::mousePress(m_window.windowHandle(), Qt::LeftButton, {}, grip);
        timeFrame("drag " + view, [&](int frame) {
            QTest::mouseMove(m_window.windowHandle(), grip + QPoint(3, 2) * (frame + 4));
        });
        QTest::keyClick(m_window.windowHandle(), Qt::Key_Escape);
        QTest::mouseRelease(m_window.windowHandle(), Qt::LeftButton, {}, grip);
    }

    void timeView(const QString &name, Workspace::View which)
    {
        Workspace &workspace = *m_window.findChild<Workspace *>();
        InfrastructureView &view = workspace.infrastructure();
        note(name + " appears after", millisecondsFor([&] {
                 workspace.showView(which);
                 while (view.isBusy())
                     QTest::qWait(1);
             }));
        if (!view.isVisible() || !view.shown().refusal.isEmpty()) {
            m_figures.removeLast();
            return;
        }
        const ElementList<Node> &nodes = view.shown().diagram.nodes;
        view.fit();
        for (const qreal zoom : {1.0, 0.55, 0.3, view.zoom()}) {
            view.setZoom(zoom);
            view.centerOn(zoom < 0.3 ? view.shown().diagram.extent().center()
                                     : nodes.at(nodes.ids()[nodes.size() / 2]).rect.center());
            timeViewFrames(view, QString("%1 at %2%").arg(name).arg(qRound(100 * zoom)));
        }
    }

    void timeEdits()
    {
        m_canvas.document().reveal({m_server, keys::flavor});
        awaitReview();
        bool followed = false;
        const QObject listener;
        QObject::connect(m_window.findChild<QPlainTextEdit *>("code"), &QPlainTextEdit::textChanged,
                         &listener, [&] { followed = true; });

        QElapsedTimer delay;
        QList<double> updates; // The last is that of the whole review.
        QObject::connect(&m_window.checker(), &BackgroundChecker::problemsChanged, &listener,
                         [&] { updates << double(delay.elapsed()); });

        QList<double> problems;
        QList<double> wholeChecks;
        QList<double> keystrokes;
        QList<double> arrivals;
        QList<double> delays;
        for (const char letter : QByteArray("abcde")) {
            delay.start();
            updates.clear();
            keystrokes << millisecondsFor([&] {
                QTest::keyClick(m_window.windowHandle(), letter);
                followed = false;
            });
            double longest = 0;
            while (!followed) {
                QThread::usleep(500);
                longest = std::max(longest, millisecondsFor([] { }));
            }
            arrivals << longest;
            problems << updates.first();
            wholeChecks << updates[updates.size() - 2];
            delays << double(delay.elapsed());
            awaitReview();
        }
        note("a keystroke holds the window", medianOf(keystrokes));
        note("its review holds the window", medianOf(arrivals));
        note("problems follow after", medianOf(problems));
        note("the whole design is checked after", medianOf(wholeChecks));
        note("the code follows after", medianOf(delays));

        QList<double> unpaused;
        for (int round = 0; round < 30; ++round) {
            unpaused << millisecondsFor([&] { QTest::keyClick(m_window.windowHandle(), 'f'); });
            QTest::qWait(30);
        }
        awaitReview();
        note("a keystroke holds it, typing fast", medianOf(unpaused));
    }

    void timeReshaping()
    {
        const auto press = [this](EditTimes &times, QKeyCombination keys) {
            timeEdit(times, [&] {
                QTest::keyClick(m_window.windowHandle(), keys.key(), keys.keyboardModifiers());
            });
        };
        m_canvas.setFocus();
        EditTimes moves;
        EditTimes movesBack;
        EditTimes removals;
        EditTimes undoings;
        for (int round = 0; round < 5; ++round) {
            press(moves, Qt::Key_Right);
            press(movesBack, Qt::CTRL | Qt::Key_Z);
            press(removals, Qt::Key_Delete);
            press(undoings, Qt::CTRL | Qt::Key_Z);
        }
        note("moving a server", moves);
        note("undoing the move", movesBack);
        note("deleting the server", removals);
        note("undoing the deletion", undoings);
    }

    /// The edits that take a drag or a dialog are made by the function that ends the gesture.
    void timeOtherEdits()
    {
        Document &document = m_canvas.document();
        m_canvas.setZoom(1);
        m_canvas.centerOn(serverRect().center());
        awaitReview();
        EditTimes additions;
        EditTimes wirings;
        EditTimes renamings;
        for (int round = 0; round < 5; ++round) {
            timeEdit(additions,
                     [&] { m_canvas.placeAt({kinds::volume}, {-400, 100 * round}, false); });
            const ElementId volume = document.selectedNodes().value(0);
            timeEdit(wirings, [&] { wireUp(m_canvas, document.openModule(), m_server, volume); });
            timeEdit(renamings, [&] {
                document.apply(
                    "Rename",
                    *rename(document.openModule(), volume, QString("renamed%1").arg(round)));
            });
        }
        note("adding a volume", additions);
        note("wiring the volume", wirings);
        note("renaming the volume", renamings);
    }

    static double residentMegabytes()
    {
        QFile status("/proc/self/statm");
        status.open(QFile::ReadOnly);
        return status.readAll().split(' ').value(1).toDouble() * 4096 / 1e6;
    }

    /// Values, moves and deletions take turns.
    void measureHistory()
    {
        Document &document = m_canvas.document();
        awaitReview();
        const double before = residentMegabytes();
        for (int step = 0; step < 1000; ++step) {
            Design design = document.openModule();
            const QList<const Resource *> servers = design.resourcesOf(kinds::server);
            const ElementId server = servers[step % servers.size()]->id;
            if (step % 10 == 9)
                design = removeElements(design, {server});
            else if (step % 2 == 0)
                design.resources.edit(server).set(keys::flavor, expr::Text{QString::number(step)});
            else
                design = moveNodes(design, document.view().wholeDiagram(), {server}, {1, 0});
            document.apply("Edit", design);
        }
        note("1,000 steps of undo take MB", residentMegabytes() - before);
    }

    MainWindow &m_window;
    Canvas &m_canvas;
    ElementId m_server;
    QJsonArray m_figures;
};

} // namespace

/// Usage: windowbench DESIGN [--only-start], or windowbench SOURCE --in-place
int main(int argc, char **argv)
{
    const QTemporaryDir settings;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, settings.path().toUtf8());
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    theme::restore();
    QSettings().setValue("canvas/codeFirst", true);

    MainWindow window;
    window.resize(1500, 940);
    window.show();
    if (arguments.contains("--only-start"))
        window.open(arguments.value(1));
    if (!QTest::qWaitForWindowActive(&window))
        return 1;
    if (arguments.contains("--in-place"))
        QTextStream(stdout) << QJsonDocument(Bench(window).runInPlace(arguments.value(1))).toJson();
    else if (!arguments.contains("--only-start"))
        QTextStream(stdout) << QJsonDocument(Bench(window).run(arguments.value(1))).toJson();
    return 0;
}
