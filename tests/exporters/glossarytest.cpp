#include "exporters/glossary.h"
#include "core/expression/functions.h"
#include "core/text/linechanges.h"
#include "exporters/review.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace hearth;
using namespace hearth::test;

class GlossaryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void words_data()
    {
        QTest::addColumn<bool>("hot");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("counterpart");
        const QString server = "resources:\n  a:\n    type: OS::Nova::Server\n    properties:\n";
        const QString port = "resource \"openstack_networking_port_v2\" \"a\" {\n";
        QTest::newRow("type") << true << "    type: OS::Nova::^Server"
                              << "In HCL: openstack_compute_instance_v2";
        QTest::newRow("property") << true << server + "      ^key_name: k" << "In HCL: key_pair";
        QTest::newRow("in a list")
            << true << server + "      networks:\n        - ^port: p" << "In HCL: network.port";
        QTest::newRow("function") << true << server + "      flavor: {^get_param: f}"
                                  << "In HCL: var.NAME";
        QTest::newRow("a value") << true << server + "      name: ^flavor" << "";
        QTest::newRow("a script") << true << server + "      user_data: |\n        ^type: x" << "";
        QTest::newRow("a comment") << true << "# ^resources: x" << "";
        QTest::newRow("HCL's type")
            << false << "resource \"^openstack_networking_port_v2\"" << "In HOT: OS::Neutron::Port";
        QTest::newRow("in a block")
            << false << port + "  fixed_ip {\n    ^subnet_id = x" << "In HOT: fixed_ips.subnet";
        QTest::newRow("call") << false << port + "  name = ^join(x)" << "In HOT: list_join";
        QTest::newRow("none in Heat")
            << false << port + "  name = ^upper(x)" << "HOT has no equivalent.";
    }

    void words()
    {
        QFETCH(bool, hot);
        QFETCH(QString, text);
        const qsizetype column = text.section('\n', -1).indexOf('^');
        const auto found
            = define(text.remove('^').split('\n'), column, hot ? Target::Hot : Target::Hcl);
        QTEST(found.value_or(Definition()).counterpart, "counterpart");
    }

    void everyFunctionIsExplained()
    {
        for (const QString &name : functionNames())
            QVERIFY2(define({name + "("}, 0, Target::Hcl), qPrintable(name));
    }

    void everyTypePropertyAndFunctionOfTheExamplesIsExplained()
    {
        const PerTarget<QRegularExpression> patterns = {
            QRegularExpression("OS::[\\w:]+|(?<=^ {6})\\w+(?=:)|\\b(?:get|list|str|map)_\\w+(?=:)"),
            QRegularExpression("(?<=^resource \")\\w+|(?<=^  )\\w+(?= +[={])|\\w+(?=\\()")};
        QSet<QString> unexplained;
        int explained = 0;
        for (const char *name : {"three-tier", "stages", "bastion", "onboarding"}) {
            const Review result = review(example(name));
            for (const Target target : allTargets) {
                for (const ExportedFile &file : result.exports[target].files) {
                    QStringList lines;
                    bool inResource = false;
                    for (const QString &line : file.content.text().split('\n')) {
                        lines << line;
                        if (!line.isEmpty() && line[0].isLetter())
                            inResource = line.startsWith("resource");
                        for (const auto &word : patterns[target].globalMatch(
                                 inResource && !line.contains(".yaml") ? line : QString())) {
                            if (define(lines, word.capturedStart(), target))
                                ++explained;
                            else
                                unexplained << file.name + ": " + word.captured();
                        }
                    }
                }
            }
        }
        QCOMPARE(QStringList(unexplained.values()).join(", "), "");
        QVERIFY(explained > 500);
    }

    void anEditMarksItsOwnLines()
    {
        const auto fileOf = [](const Design &design) {
            return exportAs(design, Format::Hot).files.first().content;
        };
        const MappedText after = fileOf(
            changed(example(), "server.web.flavor: m1.large\nsubnet.web.cidr: 10.0.9.0/24"));
        const LineChanges changes = changesBetween(fileOf(example()), after);
        QStringList lines;
        for (const int line : changes.added)
            lines << after.text().section('\n', line, line).trimmed();
        QCOMPARE(lines, (QStringList{"cidr: 10.0.9.0/24", "flavor: m1.large"}));
        QCOMPARE(changes.removed, 2);
    }
};

static const Registration<GlossaryTest> glossaryTest;

#include "glossarytest.moc"
