#include "tests/core/casefiles.h"
#include "tests/importers/sources.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

/// See `cases/README.md`.
class ConversionCasesTest : public QObject
{
    Q_OBJECT

    const QMap<QString, YamlNode> m_cases = casesIn("importers/cases");

private Q_SLOTS:
    void conversion_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : m_cases.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void conversion()
    {
        QFETCH(const QString, name);
        const YamlNode node = m_cases[name];
        FilesInMemory others;
        for (const YamlNode &file : node["files"].children)
            others.insert(file.key, file.text);
        const bool isHot = node.find("hot");
        const Import source
            = isHot ? importHot(node["hot"].text, others) : importHcl(node["hcl"].text, others);
        const Export made = exportAs(source.design, isHot ? Format::Hcl : Format::Hot);

        QStringList errors;
        QStringList fixed;
        for (const Diagnostic &each : source.report + made.diagnostics) {
            if (each.severity == Severity::Error)
                errors << each.message();
            if (each.code == "value-fixed")
                fixed += each.summary.section("current value of ", 1).split(", ");
        }
        const QString refusal = errors.join('\n');
        QVERIFY2(refusal.contains(node["refused"].text)
                     && errors.isEmpty() == !node.find("refused"),
                 qPrintable(refusal));
        fixed.removeDuplicates();
        fixed.sort();
        QCOMPARE(fixed.join(' '), node["fixed"].text);
        const QString text = flatText(made);
        for (const YamlNode &wanted : node["holds"].children)
            QVERIFY2(text.contains(wanted.text), qPrintable(wanted.text + " is not in " + text));
        for (const YamlNode &unwanted : node["lacks"].children)
            QVERIFY2(!text.contains(unwanted.text), qPrintable(unwanted.text + " is in " + text));
    }
};

static const Registration<ConversionCasesTest> conversionCasesTest;

#include "conversioncasestest.moc"
