#pragma once

#include "core/diagram/diagramcache.h"
#include "gui/selection.h"

namespace hearth {

/// The module that the canvas shows, with its diagram. With an empty trail that is the root.
class ModuleView
{
public:
    /// Follows the trail as far as it still exists.
    void show(const Design &project, const ElementId &environment, const QList<ElementId> &trail);

    /// The uses of modules that lead here from the root.
    const QList<ElementId> &trail() const { return m_trail; }
    /// The module as a design of its own.
    const Design &design() const { return m_design; }
    /// The same, with the values that its parameters have in this use as their defaults.
    const Design &withValues() const { return m_withValues; }
    /// Leaves out the nodes inside collapsed frames.
    const Diagram &diagram() const { return m_diagram; }
    /// Includes the nodes inside collapsed frames.
    const Diagram &wholeDiagram() const { return m_cache.diagram(); }
    const Scopes &scopes() const { return m_cache.scopes(); }
    /// It is made when it is first needed after a change.
    const Topology &topology() const;

    /// The empty id stands for the design itself.
    bool has(const ElementId &id) const;
    /// Drops from a selection what is no longer here.
    Selection surviving(Selection selection) const;

    /// Moves nodes aside for what an edit adds or widens. The diagram that this builds is kept for
    /// the show() that follows; call forgetEdit() if none does.
    Design withRoomFor(const Design &edited);
    void forgetEdit() { m_cache.follow(m_withValues); }

private:
    QList<ElementId> m_trail;
    Design m_design;
    Design m_withValues;
    DiagramCache m_cache;
    Diagram m_diagram;
    mutable std::optional<Topology> m_topology;
};

} // namespace hearth
