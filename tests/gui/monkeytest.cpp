#include "tests/gui/monkey.h"
#include "core/changes/moves.h"
#include "core/model/designfile.h"
#include "core/text/filewriting.h"
#include "gui/backgroundchecker.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLoggingCategory>
#include <QSettings>

using namespace hearth;
using namespace hearth::test;

Q_LOGGING_CATEGORY(gestureLog, "monkey", QtInfoMsg)

/// Each round starts from an example, with the next seed. `tests/stress` asks for more rounds.
class MonkeyTest : public QObject
{
    Q_OBJECT

    /// Against a diagram that is folded afresh, and not step by step as the document's is.
    static void checkScene(Driver &user)
    {
        const Diagram wanted
            = withoutHidden(buildDiagram(user.window().document().view().withValues()));
        const CanvasScene &scene = user.canvas().scene();
        for (const Node &node : wanted.nodes) {
            QVERIFY2(scene.itemFor(node.id), qPrintable(node.name));
            QCOMPARE(scene.itemFor(node.id)->node().summary, node.summary);
            QCOMPARE(scene.itemFor(node.id)->rect(), node.rect);
            QVERIFY2(scene.itemFor(node.id)->node() == node, qPrintable(node.name));
        }
        QSet<Link> links;
        for (const Wire &wire : wanted.wires) {
            if (wire.shown == Wire::Shown::Never)
                continue;
            links.insert(wire.link);
            QVERIFY(scene.itemFor(wire.link) && scene.itemFor(wire.link)->wire() == wire);
        }
        QCOMPARE(scene.items().size(),
                 wanted.nodes.size() + links.size() + qsizetype(scene.ghosts().size()));
    }

    /// Against a review that nothing has hurried or stopped.
    static void checkProblems(Driver &user)
    {
        const auto linesOf = [](const Diagnostics &diagnostics) {
            QStringList lines;
            for (const Diagnostic &each : diagnostics)
                lines << each.format({});
            return lines;
        };
        user.awaitWorkers();
        const Document &document = user.window().document();
        const Review wanted
            = review(document.withMoves(), {Target::Hot, Target::Hcl}, document.environment());
        QCOMPARE(linesOf(user.window().checker().problems()), linesOf(wanted.diagnostics));
    }

    static void checkSaving(const Design &design)
    {
        const QString text = writeDesign(design);
        // A crash leaves the folder behind, and in it the design that led there.
        QVERIFY(writeTextFile(QDir::home().filePath("monkey.hearth"), text));
        const Result<LoadedDesign> again = readDesign(text);
        QVERIFY2(again, again ? "" : qPrintable(again.error().format("saved") + '\n' + text));
        QCOMPARE(writeDesign(again->design).split('\n'), text.split('\n'));
    }

private Q_SLOTS:
    void randomGesturesBreakNothing_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariable("HEARTH_SEED", "1").toInt();
        for (int round = 0; round < qEnvironmentVariable("HEARTH_ROUNDS", "2").toInt(); ++round)
            QTest::addRow("seed %d", first + round) << first + round;
    }

    void randomGesturesBreakNothing()
    {
        QFETCH(int, seed);
        const int gestures = qEnvironmentVariable("HEARTH_GESTURES", "200").toInt();
        const QStringList examples
            = {"load-balanced", "stages", "three-tier", "onboarding", "replicas"};
        QSettings().clear();
        QHashSeed::setDeterministicGlobalSeed();

        Driver user;
        user.click(examples[seed % examples.size()]);
        Document &document = user.canvas().document();
        QUndoStack &history = document.history();
        history.resetClean(); // So that whatever would close the design asks, and is cancelled.
        const QString first = writeDesign(document.project());

        Monkey monkey(user, seed);
        for (int number = 1; number <= gestures; ++number) {
            const Design before = document.project();
            const QString name = monkey.act();
            qCDebug(gestureLog).noquote() << number << name;
            checkScene(user);
            if (document.project() != before) {
                checkSaving(document.project());
                checkProblems(user);
            }
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("After gesture %1: %2").arg(number).arg(name)));
        }

        user.awaitWorkers();
        user.press(Qt::Key_Escape);
        user.canvas().setFocus();
        const int edits = history.index();
        qInfo("%d gestures made %d edits", gestures, edits);
        QVERIFY(edits > 0);
        const QString last = writeDesign(document.project());
        for (const auto &[keys, text] :
             {std::pair(Qt::CTRL | Qt::Key_Z, first), std::pair(Qt::CTRL | Qt::Key_Y, last)}) {
            for (int step = 0; step < edits && !QTest::currentTestFailed(); ++step) {
                user.press(keys);
                checkScene(user);
            }
            QCOMPARE(writeDesign(document.project()), text);
        }
    }
};

static const Registration<MonkeyTest> monkeyTest;

#include "monkeytest.moc"
