#pragma once

#include "deploy/live/drift.h"
#include "deploy/monitor.h"
#include "deploy/plan.h"
#include "gui/canvas/nodeitem.h"

namespace hearth {

/// Sums the progress of resources up into that of the nodes that stand for them.
class ProgressBoard
{
public:
    void begin(const deploy::Plan &plan);
    void note(const deploy::Event &event);
    void finish(const deploy::Report &report);
    void fail(const Diagnostic &error);
    void markDrift(const QList<deploy::Difference> &differences);

    /// For the diagram of the module that the trail of uses leads to.
    QHash<ElementId, NodeProgress> byNode(const Diagram &diagram,
                                          const QList<ElementId> &trail) const;

private:
    using Stage = NodeProgress::Stage;
    struct Entry {
        ObjectAddress address;
        Stage stage;
    };

    QHash<QString, Entry> m_entries;
    QHash<ElementId, QStringList> m_addresses;
    QList<deploy::Difference> m_drift;
    ElementId m_failed;
    bool m_destroying = false;
    bool m_hasFailed = false;
};

} // namespace hearth
