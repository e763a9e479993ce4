#pragma once

#include "core/walk/walkoutcome.h"
#include "gui/canvas/canvasscene.h"

namespace hearth {

/// A walk-through at one position: 0 before it, then one for each wave, then its end, and then any
/// rollback.
class PlaybackPosition
{
public:
    PlaybackPosition(const walk::Walk &walk, const walk::WalkOutcome &outcome, int position);

    bool hasEnded() const { return m_position > m_waveCount; }
    bool isRolledBack() const { return m_position > m_waveCount + 1; }
    /// Nothing while its turn has not come.
    std::optional<Highlight> stateOf(qsizetype index) const;
    /// Each node of the open module shows the step of its objects that matters most now. `former`
    /// has the nodes that an update deletes.
    QHash<ElementId, Highlight> highlights(const Document &document, const Diagram &former) const;

private:
    const walk::Walk &m_walk;
    const walk::WalkOutcome &m_outcome;
    const int m_position;
    const int m_waveCount;
    const QSet<qsizetype> m_undone;
};

} // namespace hearth
