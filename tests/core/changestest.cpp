#include "core/changes/consequences.h"
#include "core/changes/forecast.h"
#include "core/changes/moves.h"
#include "core/model/designfile.h"
#include "core/text/textfile.h"
#include "core/text/yamlfields.h"
#include "tests/core/casefiles.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace hearth;
using namespace hearth::test;

class ChangesTest : public QObject
{
    Q_OBJECT

    /// In the form of `tests/changes`.
    static QString verdicts(const Design &before, const Design &after, Target target)
    {
        QStringList lines;
        for (const Prediction &each : predict(before, withMoves(before, after), target).predictions)
            lines << effectNames[int(each.effect())] + (each.loss == Loss::None ? " " : "! ")
                    + each.noun + ' ' + each.name;
        lines.sort();
        return lines.join(", ");
    }

    static Design renamed(Design design, const QString &address, const QString &name)
    {
        design.resources.edit(idOf(design, address)).name = name;
        return design;
    }

    static QString hclOf(const Design &design)
    {
        return flatText(review(design).exports[Target::Hcl]);
    }

    QMap<QString, YamlNode> m_cases = casesIn("changes");

    static QString reasonsIn(const Forecast &forecast)
    {
        QStringList sentences;
        for (const Prediction &each : forecast.predictions)
            sentences += each.explanation();
        return sentences.join(' ');
    }

private Q_SLOTS:
    void edits_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("tool");
        for (const QString &name : m_cases.keys()) {
            for (const char *tool : {"heat", "tofu"})
                QTest::addRow("%s %s", qPrintable(name), tool) << name << tool;
        }
    }

    void edits()
    {
        QFETCH(QString, name);
        QFETCH(QString, tool);
        const YamlNode &edit = m_cases[name];
        QStringList expected = yaml::texts(edit[edit.find(tool) ? tool : "both"]);
        expected.sort();
        QCOMPARE(verdicts(designOfCase(edit, true), designOfCase(edit, false),
                          tool == "heat" ? Target::Hot : Target::Hcl),
                 expected.join(", "));
    }

    void aDesignIsTheSameAsItsExport_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *folder : {"/resources/examples", "/tests/cloud/designs"}) {
            for (const QFileInfo &file :
                 QDir(HEARTH_SOURCE + QString(folder)).entryInfoList({"*.hearth"}))
                QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void aDesignIsTheSameAsItsExport()
    {
        QFETCH(QString, path);
        const Design design = readDesign(readTextFile(path).orThrow()).orThrow().design;
        const SecretKnowledge same = SecretKnowledge::allSameIn(design);
        for (const Target target : allTargets) {
            QCOMPARE(predict(design, design, target, same).summary(), "no changes");
            // Heat names the members of a scaling group at random.
            if (target == Target::Hot && !design.resourcesOf(kinds::autoscalingGroup).isEmpty())
                continue;
            QCOMPARE(predict(design, reimported(design, target), target, same).summary(),
                     "no changes");
        }
    }

    void aReplacementNamesItsCauseAndItsChain()
    {
        const YamlNode &edit = m_cases["port-of-a-listener"];
        const Forecast forecast
            = predict(designOfCase(edit, true), designOfCase(edit, false), Target::Hot);
        const auto of = [&](const QString &name) {
            return *std::ranges::find(forecast.predictions, name, &Prediction::name);
        };
        QCOMPARE(of("l").causes.first().property, "protocol_port");
        QCOMPARE(of("l").causes.first().text, "“Port” changes from 80 to 8080");
        QCOMPARE(of("m").chain, (QStringList{"listener l", "pool pl", "pool member m"}));
    }

    void aRebuildBesideAGrowingVolumeIsWarnedOf()
    {
        const Design before = changed(
            example(),
            "volume.v.size: 1\nvolume_attachment.v.volume: v\nvolume_attachment.v.server: web");
        const Design grown = changed(before, "volume.v.size: 2");
        for (const Target target : allTargets) {
            QVERIFY(!reasonsIn(predict(before, grown, target)).contains("grows"));
            QVERIFY(reasonsIn(predict(before, changed(grown, "server.web.image: cirros"), target))
                        .contains("if it grows while server web is being rebuilt"));
        }
    }

    void anAddressThatLagsBehindIsWarnedOf()
    {
        const YamlNode &edit = m_cases["address-in-user-data"];
        QVERIFY(reasonsIn(predict(designOfCase(edit, true), designOfCase(edit, false), Target::Hcl))
                    .contains("The server vm keeps the old address"));
    }

    void heatCannotRemoveAMemberThatItNeverMade()
    {
        const Design two = changed({}, "volume.v.size: 1\nvolume.v.count: 2");
        const Design gap = changed(two, "volume.v.count: 3\nvolume.v.removed: [2]");
        QCOMPARE(predict(two, gap, Target::Hot).summary(), "1 would fail");
        QCOMPARE(predict(two, gap, Target::Hcl).summary(), "1 to create");
        QCOMPARE(predict(gap, changed(gap, "volume.v.count: 4"), Target::Hot).summary(),
                 "1 to create");
        QCOMPARE(predict(two, changed(two, "volume.v.removed: [0]"), Target::Hot).summary(),
                 "1 to delete, 1 to create");
    }

    void aSecretMayHaveChanged()
    {
        Design design = changed(example(), "var.word:\nserver.web.user_data: setup ${var.word}");
        design.parameters.edit(idOf(design, "var.word")).secret = true;
        for (const Target target : allTargets) {
            const auto verdict = [&](const SecretKnowledge &secrets) {
                const Forecast forecast = predict(design, design, target, secrets);
                return forecast.predictions.isEmpty() ? QString()
                                                      : forecast.predictions.first().verdict();
            };
            QCOMPARE(verdict({}), "replace?, loses data");
            QCOMPARE(verdict({.changed = {"word"}}), "replace, loses data");
            QCOMPARE(verdict({.same = {"word"}}), "");
        }
    }

    void userDataIsNeverShown()
    {
        const Design before = changed(example(), "server.web.user_data: hunter22");
        const Design after = changed(before, "server.web.user_data: hunter23");
        const Forecast forecast = predict(before, after, Target::Hcl);
        QCOMPARE(forecast.predictions.size(), 1);
        QVERIFY(!forecast.predictions.first().explanation().join(' ').contains("hunter"));
    }

    void movesOutliveSavingAndFurtherRenaming()
    {
        const Design first = example();
        const Design second
            = readDesign(writeDesign(withMoves(first, renamed(first, "server.web", "app"))))
                  ->design;
        const Design third = withMoves(second, renamed(second, "server.app", "shop"));
        for (const Design *deployed : {&first, &second})
            QCOMPARE(predict(*deployed, third, Target::Hcl).summary(), "1 to update, 1 moved");
        QVERIFY(hclOf(third).contains("moved { from = openstack_compute_instance_v2.web "
                                      "to = openstack_compute_instance_v2.app }"));
        QCOMPARE(reimported(third, Target::Hcl).moves, third.moves);

        // OpenTofu refuses a circle of moves.
        const Design back = withMoves(third, renamed(third, "server.shop", "web"));
        QCOMPARE(predict(third, back, Target::Hcl).summary(), "1 to update, 1 moved");
        QCOMPARE(predict(first, back, Target::Hcl).summary(), "no changes");
        QVERIFY(!hclOf(back).contains("from = openstack_compute_instance_v2.web "));
    }

    void withoutItsMoveARenamedServerIsLost()
    {
        const Forecast forecast
            = predict(example(), renamed(example(), "server.web", "app"), Target::Hcl);
        QCOMPARE(forecast.predictions.first().verdict(), "replace, loses data");
    }

    void aMoveFromAFileIsAnAddress()
    {
        const Result<LoadedDesign> loaded
            = readDesign("hearth: 3\nmoved:\n- {from: a.b, to: 'a.c } x {'}\n");
        QVERIFY(!loaded);
        QCOMPARE(loaded.error().line, 3);
    }

    void heatKeepsWhatHasItsOldLogicalName()
    {
        const Design before = example();
        const Design after = renamed(renamed(before, "server.web", "app"), "subnet.web", "app");
        const Forecast forecast = predict(before, after, Target::Hot);
        QVERIFY(forecast.predictions.first().isDestructive() && forecast.fix);
        for (const Target target : allTargets)
            QCOMPARE(verdicts(before, forecast.fix.apply(after), target), "");
    }

    void fieldsSayWhatEditingDoes_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("word");
        for (const QString row :
             {"server.web|flavor|resizes", "server.web|image|rebuilds",
              "server.web|user_data|replaces", "server.web|metadata|",
              "server.web|security_groups|", "server.web|ports|OpenTofu: replaces",
              "subnet.web|cidr|replaces", "port.web|address|disrupts"}) {
            const QStringList cells = row.split('|');
            QTest::newRow(qPrintable(row)) << cells[0] << cells[1] << cells[2];
        }
    }

    void fieldsSayWhatEditingDoes()
    {
        QFETCH(QString, address);
        QFETCH(QString, key);
        const Design design = example();
        const Resource &resource = at(design, address);
        QTEST(consequenceOf(resource, *resource.type().property(PropertyKey(key))).word, "word");
    }
};

static const Registration<ChangesTest> changesTest;

#include "changestest.moc"
