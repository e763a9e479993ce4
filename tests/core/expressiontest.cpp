#include "core/expression/evaluator.h"
#include "core/expression/parser.h"
#include "core/expression/printer.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

namespace {

using namespace expr;

Expression randomExpression(QRandomGenerator &random, int depth)
{
    const auto sub = [&] { return randomExpression(random, depth - 1); };
    const auto name = [&] { return Name{QString(QChar('a' + random.bounded(3)))}; };
    static const QStringList symbols = {"||", "&&", "==", "<", "<=", "+", "-", "*", "/", "%"};
    switch (random.bounded(depth > 0 ? 14 : 5)) {
    case 0: return Text{awkwardText(random)};
    case 1: return Number{random.bounded(-400, 400) / 8.0};
    case 2: return Boolean{random.bounded(2) == 0};
    case 3: return {};
    case 4: return name();
    case 5: return List{{sub(), sub()}};
    case 6: return Map{{{awkwardText(random), sub()}}};
    case 7: return Attribute{sub(), "id"};
    case 8: return Index{sub(), sub()};
    case 9: return concatenate({Text{awkwardText(random)}, name(), sub()});
    case 10: return Conditional{sub(), sub(), sub()};
    case 11: return Call{"!", {sub()}};
    case 12: return For{"", "x", sub(), sub(), sub()};
    default: return Call{symbols[random.bounded(int(symbols.size()))], {sub(), sub()}};
    }
}

} // namespace

class ExpressionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void value_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("value");

        QTest::newRow("precedence") << "1 + 2 * 3 - 4 / 2" << "5";
        QTest::newRow("left to right") << "10 - 3 - 2" << "5";
        QTest::newRow("logic") << "1 < 2 && !(2 == 3) || false" << "true";
        QTest::newRow("text is no number") << R"("1" == 1)" << "false";
        QTest::newRow("only the chosen branch counts") << "true ? 1 : 1 / 0" << "1";
        QTest::newRow("template") << R"("a${1 + 1}$${b}")" << R"("a2$${b}")";
        QTest::newRow("member") << "{ a = [4, 5] }.a[1]" << "5";
        QTest::newRow("for visits keys in order")
            << "[for k, v in { b = 1, a = 2 } : k]" << R"(["a", "b"])";
        QTest::newRow("subnet") << R"(cidrsubnet("10.0.0.0/8", 12, 258))" << R"("10.16.32.0/20")";
        QTest::newRow("IPv6 host") << R"(cidrhost("fd00::/64", 258))" << R"("fd00::102")";
        QTest::newRow("reversing keeps characters whole") << R"(strrev("ab😀"))" << R"("😀ba")";
        QTest::newRow("sets") << R"(setsubtract(["a", "b", "c"], ["b"]))" << R"(["a", "c"])";
        QTest::newRow("unknowns remain")
            << R"("${upper("a")}-${x.y}-${1 + 1}")" << R"("A-${x.y}-2")";
    }

    void value()
    {
        QFETCH(QString, code);
        QTEST(printExpression(*evaluate(*parseExpression(code))), "value");
    }

    void mistake_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");

        QTest::newRow("open hole") << "${a" << "Expected “}”";
        QTest::newRow("shell default") << "${A:-b}" << "write $${";
        QTest::newRow("shell argument") << "echo ${1}" << "write $${";
        QString doubling = "a";
        for (int i = 0; i < 9; ++i)
            doubling = "[for a in [\"" + QString("${a}").repeated(10) + "\"] : " + doubling + ']';
        QTest::newRow("runaway growth") << "${[for a in [1] : " + doubling + "]}" << "steps";
        QTest::newRow("bad escape") << R"(${"\d"})" << "backslash";
        QTest::newRow("deep brackets") << "${" + QString(9000, '(') << "levels deep";
        QTest::newRow("long chain") << "${1" + QString("+1").repeated(9000) + '}' << "levels deep";
        QTest::newRow("misspelt function") << "${uper(1)}" << "“upper”";
        QTest::newRow("too few arguments") << "${join(1)}" << "too few";
        QTest::newRow("zero") << "${1 / 0}" << "zero";
        QTest::newRow("index") << "${[1][1]}" << "no item at index 1";
        QTest::newRow("list in text") << "a${[1]}" << "is not text";
        QTest::newRow("host beyond the range") << R"(${cidrhost("10.0.0.0/30", 4)})" << "no host";
    }

    void mistake()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Result<Expression> parsed = parseTextForm(text);
        const Result<Expression> result = parsed ? evaluate(*parsed) : parsed;
        QVERIFY(!result);
        QVERIFY2(result.error().message().contains(message), qPrintable(result.error().message()));
    }

    void printingThenParsingChangesNothing()
    {
        QRandomGenerator random(2);
        for (int i = 0; i < 3000; ++i) {
            const Expression expression = randomExpression(random, 3);
            const QString code = printExpression(expression);
            const QString text = printTextForm(expression);
            QVERIFY2(parseExpression(code) && *parseExpression(code) == expression,
                     qPrintable(code));
            QVERIFY2(parseTextForm(text) && *parseTextForm(text) == expression, qPrintable(text));
        }
    }
};

static const Registration<ExpressionTest> expressionTest;

#include "expressiontest.moc"
