#include "core/walk/walkoutcome.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

class WalkTest : public QObject
{
    Q_OBJECT

    using Walk = walk::Walk;
    using Origin = walk::Wait::Origin;
    using StepState = walk::StepState;

    static qsizetype stepOf(const Walk &walk, const QString &title)
    {
        const auto found = std::ranges::find(walk.steps, title, &walk::WalkStep::title);
        if (found == walk.steps.end())
            qFatal("There is no step %s", qPrintable(title));
        return found - walk.steps.begin();
    }

    static int waveOf(const Walk &walk, const QString &title)
    {
        return walk.steps[stepOf(walk, title)].wave;
    }

    static std::optional<Origin> originOf(const Walk &walk, const QString &later,
                                          const QString &earlier)
    {
        const QList<walk::Wait> waits = walk.waitsOf(stepOf(walk, later));
        const auto found = std::ranges::find(waits, stepOf(walk, earlier), &walk::Wait::on);
        return found == waits.end() ? std::nullopt : std::optional(found->origin);
    }

private Q_SLOTS:
    void everyStepFollowsWhatItWaitsFor()
    {
        for (const char *name : {"web", "stages", "replicas", "load-balanced", "onboarding"}) {
            for (const Target target : allTargets) {
                for (const Walk &walk :
                     {walk::creationOf(example(name), target),
                      walk::teardownOf(example(name), target),
                      walk::updateOf(example("three-tier"), example(name), target)}) {
                    QVERIFY2(walk.waveCount() > 1 && walk.stepsIn(0).isEmpty(), name);
                    for (qsizetype step = 0; step < walk.steps.size(); ++step) {
                        int latest = 0;
                        for (const walk::Wait &wait : walk.waitsOf(step)) {
                            latest = std::max(latest, walk.steps[wait.on].wave);
                            QVERIFY(!wait.reason.isEmpty());
                        }
                        QCOMPARE(walk.steps[step].wave, latest + 1);
                    }
                }
            }
        }
    }

    void aWaitSaysWhereItComesFrom()
    {
        const Walk walk = walk::creationOf(
            changed(example(), "volume.v.depends_on: ['${server.web}']"), Target::Hcl);
        QCOMPARE(originOf(walk, "create server web", "create port web"), Origin::Reference);
        QCOMPARE(originOf(walk, "create volume v", "create server web"), Origin::Stated);
        QCOMPARE(originOf(walk, "create server web", "create router interface web"),
                 Origin::Hidden);
        QCOMPARE(originOf(walk, "create floating IP web_ip", "create router edge"),
                 Origin::HiddenButKnown);
        QCOMPARE(originOf(walk, "create network private", "create router edge"), std::nullopt);
    }

    void teardownGoesBackwards()
    {
        const Walk walk = walk::teardownOf(example(), Target::Hot);
        QCOMPARE(waveOf(walk, "delete server web"), 1);
        QCOMPARE(waveOf(walk, "delete network private"), walk.waveCount());
    }

    void theToolsReplaceInOppositeOrders()
    {
        const Design before = changed({}, "volume.v.zone: a");
        const auto createsFirst = [&](Target target, const QString &more = {}) {
            const Walk walk = walk::updateOf(
                before, changed(before, "volume.v.image: cirros\n" + more), target);
            return waveOf(walk, "create the new volume v")
                < waveOf(walk, "delete the old volume v");
        };
        QVERIFY(createsFirst(Target::Hot));
        QVERIFY(!createsFirst(Target::Hcl));
        QVERIFY(createsFirst(Target::Hcl, "volume.v.create_first: true"));
    }

    void heatOrdersARepeatAsAWhole()
    {
        const Walk walk = walk::creationOf(changed(example(), "server.web.count: 2"), Target::Hot);
        QCOMPARE(originOf(walk, "create port web[0]", "create router interface web"), Origin::Tool);
    }

    void afterAFailureHeatStopsAndOpenTofuGoesOn()
    {
        const Design design = changed(
            example(), "volume.v\nvolume_attachment.a.volume: v\nvolume_attachment.a.server: web");
        for (const Target target : allTargets) {
            const Walk walk = walk::creationOf(design, target);
            const walk::WalkOutcome end = outcomeOf(walk, stepOf(walk, "create volume v"));
            QCOMPARE(end.states[stepOf(walk, "create network private")], StepState::Done);
            QCOMPARE(end.states[stepOf(walk, "create volume attachment a")], StepState::Blocked);
            QCOMPARE(end.states[stepOf(walk, "create server web")],
                     target == Target::Hot ? StepState::NotStarted : StepState::Done);
            QCOMPARE(end.undone, target == Target::Hot ? walk.stepsIn(1) : QList<qsizetype>());
        }
    }

    void everyPredictedRefusalFails()
    {
        const Walk walk
            = walk::updateOf(changed({}, "volume.v.size: 5\nvolume.w.size: 5"),
                             changed({}, "volume.v.size: 2\nvolume.w.size: 2"), Target::Hot);
        QCOMPARE(outcomeOf(walk, {}).states, QList<StepState>(2, StepState::Failed));
    }

    void aCycleIsLeftOut()
    {
        const Walk walk = walk::creationOf(
            changed(example(), "network.private.depends_on: ['${server.web}']"), Target::Hcl);
        QCOMPARE(waveOf(walk, "create server web"), 0);
        QCOMPARE(waveOf(walk, "create router edge"), 1);
        QVERIFY(!outcomeOf(walk, {}).states.contains(StepState::Done));
    }
};

static const Registration<WalkTest> walkTest;

#include "walktest.moc"
