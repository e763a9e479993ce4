#pragma once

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

    QHash<ElementId, NodeProgress> byNode(const Diagram &diagram) const;

private:
    using Stage = NodeProgress::Stage;
    struct Entry {
        ElementId element;
        Stage stage;
    };

    QHash<QString, Entry> m_entries;
    QHash<ElementId, QStringList> m_addresses;
    bool m_destroying = false;
};

} // namespace hearth
