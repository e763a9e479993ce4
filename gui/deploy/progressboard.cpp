#include "gui/deploy/progressboard.h"

#include "core/text/tr.h"
#include "core/text/wording.h"

namespace hearth {

void ProgressBoard::begin(const deploy::Plan &plan)
{
    *this = {};
    m_destroying = plan.purpose == deploy::Plan::Purpose::Destroy;
    for (const deploy::PlanStep &step : plan.steps)
        m_entries.insert(step.resource, {step.address, Stage::Waiting});
}

void ProgressBoard::note(const deploy::Event &event)
{
    using State = deploy::Event::State;
    static const QMap<State, Stage> stages = {{State::Running, Stage::Running},
                                              {State::Done, Stage::Done},
                                              {State::Failed, Stage::Failed},
                                              {State::NotBegun, Stage::Waiting}};
    if (event.element && stages.contains(event.state))
        m_entries.insert(event.resource, {event.address, stages[event.state]});
}

void ProgressBoard::finish(const deploy::Report &report)
{
    if (m_destroying) {
        *this = {};
        return;
    }
    m_addresses = report.addresses;
    for (Entry &entry : m_entries)
        entry.stage = Stage::Done;
}

void ProgressBoard::fail(const Diagnostic &error)
{
    m_hasFailed = true;
    m_failed = error.subject.element;
}

void ProgressBoard::markDrift(const QList<deploy::Difference> &differences)
{
    *this = {};
    m_drift = differences;
}

QHash<ElementId, NodeProgress> ProgressBoard::byNode(const Diagram &diagram,
                                                     const QList<ElementId> &trail) const
{
    const auto together = [](Stage a, Stage b) {
        return a == Stage::Failed || b == Stage::Failed ? Stage::Failed
            : a == b                                    ? a
                                                        : Stage::Running;
    };
    const auto nodeOf = [&](const ObjectAddress &address) {
        return diagram.nodeFor(drawnId(address.stepInside(trail).element));
    };

    // Inside a module that is repeated, each node has members too.
    QHash<ElementId, QMap<QString, Stage>> members;
    for (const Entry &entry : m_entries) {
        QString member;
        for (const ObjectAddress::Step &step : entry.address.steps.mid(0, trail.size() + 1))
            member += step.key.isEmpty() ? step.key : step.key + '/';
        QMap<QString, Stage> &stages = members[nodeOf(entry.address)];
        stages[member] = together(stages.value(member, entry.stage), entry.stage);
    }
    members[diagram.nodeFor(m_failed)][{}] = Stage::Failed;

    // After a failure, a server whose port was made and that was never begun itself is not done.
    const std::array words = {m_hasFailed ? Tr::tr("not begun") : Tr::tr("waiting"),
                              m_hasFailed ? Tr::tr("not finished") : Tr::tr("in progress"),
                              m_destroying ? Tr::tr("deleted") : Tr::tr("done"), Tr::tr("failed")};
    QHash<ElementId, NodeProgress> nodes;
    for (auto [node, stages] : members.asKeyValueRange()) {
        const Stage stage = std::reduce(stages.cbegin(), stages.cend(), stages.first(), together);
        stages.remove({});
        const Stage counted = stage == Stage::Failed ? stage : Stage::Done;
        const auto number = std::ranges::count(stages, counted);
        nodes[node] = {
            m_hasFailed && stage == Stage::Running ? Stage::Waiting : stage,
            stages.size() > 1 && number > 0
                ? Tr::tr("%1 of %2 %3").arg(number).arg(stages.size()).arg(words[size_t(counted)])
                : words[size_t(stage)]};
    }

    QHash<ElementId, QStringList> addresses;
    for (const auto &[object, own] : m_addresses.asKeyValueRange())
        addresses[nodeOf(ObjectAddress::fromId(object))] += own;
    for (auto [node, all] : addresses.asKeyValueRange()) {
        all.sort();
        if (!all.isEmpty())
            nodes[node] = {Stage::Done,
                           all.size() > 1 ? QString("%1 +%2").arg(all.first()).arg(all.size() - 1)
                                          : all.first()};
    }

    QHash<ElementId, QStringList> drift;
    for (const deploy::Difference &each : m_drift) {
        const ElementId node = nodeOf(each.address);
        const bool isOfPart = node != each.element || each.type == deploy::Difference::Type::Added;
        drift[node] << (isOfPart ? catalog::kind(each.kind).noun().section(' ', -1) + ' ' : "")
                + each.typeName();
    }
    for (const auto &[node, all] : drift.asKeyValueRange()) {
        nodes[node] = {Stage::Failed,
                       all.size() > 1 ? counted(all.size(), Tr::tr("difference")) : all.first()};
    }
    return nodes;
}

} // namespace hearth
