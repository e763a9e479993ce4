#include "importers/hcl/hclsyntax.h"
#include "core/expression/printer.h"
#include "core/text/textfile.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace hearth;
using namespace hearth::test;

class HclSyntaxTest : public QObject
{
    Q_OBJECT

    static QList<int> linesOf(const hcl::Parsed &parsed)
    {
        QList<int> lines;
        for (const Diagnostic &error : parsed.errors)
            lines << error.line;
        return lines;
    }

private Q_SLOTS:
    void aFileThatTheToolsPassOverIsReadAlone()
    {
        for (const QString name : {"a.hcl", "A.TF", ".a.tf"}) {
            const FilesInMemory files{{name, "variable \"a\" {}"}, {"b.tf", "variable \"b\" {}"}};
            const Design design = importSource(name, {}, files)->design;
            QCOMPARE(design.parameters.size(), 1);
            QCOMPARE(design.parameters.begin()->name, "a");
        }
    }

    void value_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("value");

        QTest::newRow("heredoc") << "<<E\n a\n  ${1 + 1}\nE" << R"(" a\n  2\n")";
        QTest::newRow("indented heredoc") << "<<-E\n    a\n\n      b\n  E" << R"("a\n\n  b\n")";
        QTest::newRow("directives")
            << R"("%{ for n in [1, 2] ~} %{ if n > 1 }b%{ else }a%{ endif }%{ endfor }")"
            << R"("ab")";
        QTest::newRow("escapes") << R"("$${a} %%{b} \u00e9ab🔥")" << R"("$${a} %%{b} éab🔥")";
        QTest::newRow("an escape close before an emoji") << R"("\u0041abc🔥")" << R"("Aabc🔥")";
        QTest::newRow("splats") << "[[{a = [1]}][*].a[0], [{a = [1]}].*.a[0]]" << "[[1], [1]]";
        QTest::newRow("grouping") << R"({for s in ["ab", "ac"] : substr(s, 0, 1) => s...})"
                                  << R"({ a = ["ab", "ac"] })";
        QTest::newRow("spread") << "max([1, 3]...)" << "3";
        QTest::newRow("lines in brackets") << "(1 +\n 2) /* two */ * 2 // done" << "6";
        QTest::newRow("keys") << "{\n (\"a\") = 1\n b : 2, \"c d\" = 3\n}"
                              << R"({ a = 1, b = 2, "c d" = 3 })";
    }

    void value()
    {
        QFETCH(QString, code);
        const hcl::Parsed parsed = hcl::parseNative("x = " + code + '\n');
        QCOMPARE(parsed.errors, Diagnostics());
        QTEST(printExpression(*evaluate(parsed.body.value("x"))), "value");
    }

    void itGoesOnAfterAMistake()
    {
        const hcl::Parsed parsed
            = hcl::parseNative("a {\n  x = 1 +\n  y = 2\n}\nb {\n  z = [\n  ,]\n}\nc {}\n");
        QCOMPARE(linesOf(parsed), QList({2, 7}));
        QCOMPARE(parsed.body.blocks.size(), 3);
        QCOMPARE(parsed.body.blocks.front().value("y"), Expression(expr::Number{2}));
    }

    void hclsOwnCases()
    {
        const QString folder = HEARTH_SOURCE "/../shared/corpus/hcl-syntax";
        if (!QDir(folder).exists())
            QSKIP("The corpus is not beside the checkout");

        // A case gives the lines of its mistakes. One is a mistake only against a schema.
        static const QRegularExpression start(R"(from \{\s*line\s*=\s*(\d+))");
        int cases = 0;
        for (QDirIterator walk(folder, {"*.hcl"}, QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext(); ++cases) {
            const QString path = walk.next();
            QList<int> wanted;
            for (const QRegularExpressionMatch &match :
                 start.globalMatch(*readTextFile(path.chopped(3) + 't'))) {
                if (!path.endsWith("unexpected.hcl"))
                    wanted << match.captured(1).toInt();
            }
            QVERIFY2(linesOf(hcl::parseNative(*readTextFile(path))) == wanted, qPrintable(path));
        }
        QVERIFY(cases >= 15);
    }
};

static const Registration<HclSyntaxTest> hclSyntaxTest;

#include "hclsyntaxtest.moc"
