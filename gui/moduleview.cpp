#include "gui/moduleview.h"

#include "core/diagram/layout.h"
#include "core/model/givenvalues.h"
#include "core/model/modules.h"

namespace hearth {

void ModuleView::show(const Design &project, const ElementId &environment,
                      const QList<ElementId> &trail)
{
    m_withValues = inEnvironment(project, environment);
    QList<ElementId> walked;
    for (const ElementId &id : trail) {
        const Resource *use = m_withValues.resources.find(id);
        if (!use)
            break;
        m_withValues = {asUsedBy(m_withValues, *use), project.modules, {}, project.settings};
        walked.append(id);
    }
    m_trail = walked;
    m_design = moduleAsDesign(project, m_withValues.id);
    m_topology.reset();
    m_cache.follow(m_withValues);
    m_diagram = withoutHidden(m_cache.diagram());
}

const Topology &ModuleView::topology() const
{
    return m_topology ? *m_topology : m_topology.emplace(topologyOf(m_design));
}

bool ModuleView::has(const ElementId &id) const
{
    return !id || m_design.holds(id) || m_design.environments.contains(id)
        || m_design.modules.contains(id);
}

Selection ModuleView::surviving(Selection selection) const
{
    selection.elements.removeIf([this](const ElementId &id) { return !id || !has(id); });
    if (selection.link && std::ranges::count(m_diagram.wires, *selection.link, &Wire::link) == 0)
        selection.link.reset();
    return selection;
}

Design ModuleView::withRoomFor(const Design &edited)
{
    const Diagram before = m_cache.diagram();
    Design withValues = edited;
    if (edited.parameters == m_design.parameters)
        withValues.parameters = m_withValues.parameters;
    m_cache.follow(withValues);
    return makeRoom(before, edited, m_cache.diagram());
}

} // namespace hearth
