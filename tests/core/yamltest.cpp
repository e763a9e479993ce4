#include "core/text/yamlreader.h"
#include "core/text/yamlwriter.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

class YamlTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void scalarsResolveAsInHeat()
    {
        const QList<std::pair<QString, YamlNode::Scalar>> cases = {{"on", true},
                                                                   {"NO", false},
                                                                   {"~", {}},
                                                                   {"0644", 420.0},
                                                                   {"0x1F", 31.0},
                                                                   {"0b11", 3.0},
                                                                   {"1_000", 1000.0},
                                                                   {"22:22", 1342.0},
                                                                   {"-1.5", -1.5},
                                                                   {"1.0e+3", 1000.0},
                                                                   {"y", QString("y")},
                                                                   {"08", QString("08")},
                                                                   {"80:80", QString("80:80")},
                                                                   {"1e3", QString("1e3")}};
        for (const auto &[text, value] : cases)
            QVERIFY2(YamlNode::literal(text).resolved() == value, qPrintable(text));
    }

    void mergeKeysYieldToOwnKeys()
    {
        const YamlNode root = *readYaml("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\n");
        QCOMPARE(root["b"]["x"].text, "1");
        QCOMPARE(root["b"]["y"].text, "3");
    }

    void badInput_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");

        QString bomb = "a0: &a0 [x]\n";
        for (int i = 1; i < 30; ++i)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1);

        QTest::newRow("repeated key") << "a: 1\nb: 2\na: 3\n" << 3 << "twice";
        QTest::newRow("unclosed quote") << "a: 1\nb: \"x\nc: 2\nd: 3\n" << 2 << "never closed";
        QTest::newRow("alias of itself") << "a: &a [*a]\n" << 1 << "alias";
        QTest::newRow("lone comma") << "," << 1 << "after the end";
        QTest::newRow("second document") << "a: 1\n---\nb: 2\n" << 2 << "after the end";
        QTest::newRow("unknown tag") << "a: !Ref b\n" << 1 << "tag";
        QTest::newRow("deep nesting") << QString(300, '[') + QString(300, ']') << 1 << "nest";
        QTest::newRow("alias bomb") << bomb << 17 << "Aliases expand";
    }

    void badInput()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Result<YamlNode> result = readYaml(text);
        QVERIFY(!result);
        QVERIFY2(result.error().summary.contains(cause), qPrintable(result.error().summary));
        QTEST(result.error().line, "line");
        QVERIFY(!result.error().remedy.isEmpty());
    }

    void aLongKeySurvivesWriting()
    {
        const QString key(1100, QChar(0x20ac));
        for (const bool flow : {false, true}) {
            YamlNode inner = YamlNode::map();
            inner.flow = flow;
            inner.add(key, YamlNode::string("a"));
            inner.add("next", YamlNode::string("b"));
            YamlNode root = YamlNode::map();
            root.add(key, YamlNode::list({inner}));
            const YamlNode read = readYaml(writeYaml(root).text()).orThrow();
            QCOMPARE(read[key].children.at(0)[key].text, "a");
            QCOMPARE(read[key].children.at(0)["next"].text, "b");
        }
    }

    void anyTextSurvivesWriting()
    {
        QRandomGenerator random(1);
        for (int i = 0; i < 3000; ++i) {
            const QString text = awkwardText(random);
            YamlNode root = YamlNode::map();
            root.add("flow", YamlNode::list({YamlNode::string(text)})).flow = true;
            root.add("items", YamlNode::list({YamlNode::string(text)}));
            root.add("k" + text, YamlNode::string(text));
            const QString written = writeYaml(root).text();

            const Result<YamlNode> read = readYaml(written);
            QVERIFY2(read, qPrintable(written));
            for (const YamlNode &node : {(*read)["flow"].children.at(0),
                                         (*read)["items"].children.at(0), (*read)["k" + text]})
                QVERIFY2(node.resolved() == YamlNode::Scalar(text), qPrintable(written));
        }
    }
};

static const Registration<YamlTest> yamlTest;

#include "yamltest.moc"
