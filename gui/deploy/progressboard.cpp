#include "gui/deploy/progressboard.h"

#include "core/text/tr.h"

namespace hearth {

void ProgressBoard::begin(const deploy::Plan &plan)
{
    *this = {};
    m_destroying = plan.purpose == deploy::Plan::Purpose::Destroy;
    for (const deploy::Step &step : plan.steps)
        m_entries.insert(step.resource, {step.element, Stage::Waiting});
}

void ProgressBoard::note(const deploy::Event &event)
{
    using State = deploy::Event::State;
    static const QMap<State, Stage> stages = {{State::Running, Stage::Running},
                                              {State::Done, Stage::Done},
                                              {State::Failed, Stage::Failed}};
    if (event.element && stages.contains(event.state))
        m_entries.insert(event.resource, {event.element, stages[event.state]});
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
    m_entries.removeIf([](QHash<QString, Entry>::iterator entry) {
        return entry->stage == Stage::Waiting || entry->stage == Stage::Running;
    });
    m_entries.insert({}, {error.subject.element, Stage::Failed});
}

QHash<ElementId, NodeProgress> ProgressBoard::byNode(const Diagram &diagram) const
{
    QHash<ElementId, NodeProgress> nodes;
    for (const Entry &entry : m_entries) {
        const ElementId node = diagram.nodeFor(entry.element);
        const Stage other = nodes.value(node, {entry.stage, {}}).stage;
        const bool failed = entry.stage == Stage::Failed || other == Stage::Failed;
        const Stage stage = failed ? Stage::Failed : entry.stage == other ? other : Stage::Running;
        const std::array words
            = {Tr::tr("waiting"), Tr::tr("in progress"),
               m_destroying ? Tr::tr("deleted") : Tr::tr("done"), Tr::tr("failed")};
        nodes[node] = {stage, words[size_t(stage)]};
    }

    QHash<ElementId, QStringList> addresses;
    for (const auto &[element, own] : m_addresses.asKeyValueRange())
        addresses[diagram.nodeFor(element)] += own;
    for (auto [node, all] : addresses.asKeyValueRange()) {
        all.sort();
        if (!all.isEmpty())
            nodes[node] = {Stage::Done, all.join(", ")};
    }
    return nodes;
}

} // namespace hearth
