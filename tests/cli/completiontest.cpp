#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

using namespace hearth;
using namespace hearth::test;

/// Drives the real shells with what `hearth completion` prints.
class CompletionTest : public QObject, Shell
{
    Q_OBJECT

    /// Each row is a line, and what it is after Tab.
    static void addLines()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("completed");
        const auto row = [](const char *name, const QString &typed, const QString &added) {
            QTest::newRow(name) << "hearth " + typed << "hearth " + typed + added;
        };
        row("a command", "expo", "rt");
        row("a file to open", "sho", "p.hearth");
        row("an option before any command", "--vers", "ion");
        row("an input", "validate sho", "p.hearth");
        row("a flag", "validate shop.hearth --str", "ict");
        row("an input after a flag", "validate --strict sho", "p.hearth");
        row("no option of another command", "validate shop.hearth --upgr", "");
        row("a choice", "export shop.hearth --to tf", "-json");
        row("a choice after an equals sign", "export shop.hearth --to=tf", "-json");
        row("no file for a choice", "export shop.hearth --to sho", "");
        row("a folder, and no file", "export shop.hearth -o out", "put/");
        row("a file for an option", "validate shop.hearth -e sho", "p.hearth");
        row("a repeated option", "validate shop.hearth -e a -e sho", "p.hearth");
        row("no file for a name", "validate shop.hearth --env sho", "");
        row("any number of designs", "grade a b c sho", "p.hearth");
        row("an input named like a command", "validate export --upgr", "");
        row("a positional choice", "completion fi", "sh");
        row("no file where none is taken", "codes sho", "");
    }

    /// Types the line and a Tab into an interactive zsh, which has run `setup`.
    QString completedByZsh(const QString &setup, const QString &typed) const
    {
        QFile::remove(path("line"));
        put(".zshrc", "autoload -Uz compinit\n" + setup + R"(
            finish() { print -r -- "$BUFFER" >line; exit }
            zle -N finish
            bindkey '^X' finish
            PROMPT='ready>')");
        const Outcome outcome = runProgram("zsh",
                                           {"-fc", R"(zmodload zsh/zpty
            zpty shell env ZDOTDIR=$PWD TERM=xterm zsh -di
            zpty -r shell screen '*ready>*'
            zpty -wn shell "$1"$'\t\C-x'
            zpty -r shell)",
                                            "zsh", typed});
        return QFile::exists(path("line")) ? get("line").trimmed() : outcome.out + outcome.err;
    }

    Outcome offeredByFish(const QString &typed) const
    {
        return runProgram("env",
                          {"HOME=" + path("home"), "fish", "--no-config", "-c",
                           "source hearth.fish; complete --do-complete $argv[1]", typed});
    }

private Q_SLOTS:
    void initTestCase()
    {
        put("functions/_hearth", run("completion zsh").out);
        put("hearth.fish", run("completion fish").out);
        for (const char *name : {"shop.hearth", "outline.txt", "output/main.tf"})
            put(name, "");
    }

    void bashIsTheDefault()
    {
        QVERIFY(run("completion").out.contains("complete -o default"));
        QCOMPARE(run("completion bash").out, run("completion").out);
        QCOMPARE(run("completion csh").status, 2);
    }

    void zshCompletes_data() { addLines(); }
    void zshCompletes()
    {
        REQUIRE_TOOL(!QStandardPaths::findExecutable("zsh").isEmpty(), "zsh");
        QFETCH(QString, typed);
        QTEST(completedByZsh("fpath=($PWD/functions $fpath); compinit -u", typed), "completed");
    }

    void zshCanSourceTheFile()
    {
        REQUIRE_TOOL(!QStandardPaths::findExecutable("zsh").isEmpty(), "zsh");
        QCOMPARE(completedByZsh("compinit -uD; source functions/_hearth", "hearth expo"),
                 "hearth export");
    }

    void fishCompletes_data() { addLines(); }
    void fishCompletes()
    {
        REQUIRE_TOOL(!QStandardPaths::findExecutable("fish").isEmpty(), "fish");
        QFETCH(QString, typed);
        const Outcome outcome = offeredByFish(typed);
        QCOMPARE(outcome.err, "");
        // Fish also lists loose matches, but Tab prefers those that start with what was typed.
        const QString word = typed.section(' ', -1);
        QStringList offers = outcome.out.split('\n', Qt::SkipEmptyParts);
        offers.removeIf([&](const QString &offer) { return !offer.startsWith(word); });
        QVERIFY2(offers.size() <= 1, qPrintable(outcome.out));
        QTEST(typed.chopped(word.size()) + offers.value(0, word).section('\t', 0, 0), "completed");
    }

    void fishShowsTheHelp()
    {
        REQUIRE_TOOL(!QStandardPaths::findExecutable("fish").isEmpty(), "fish");
        QVERIFY(offeredByFish("hearth validate --env").out.contains("the design's environments"));
    }
};

static const Registration<CompletionTest> completionTest;

#include "completiontest.moc"
