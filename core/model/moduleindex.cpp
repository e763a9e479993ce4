#include "core/model/moduleindex.h"

namespace hearth {

ModuleIndex::ModuleIndex(Design design)
    : m_design(std::move(design))
{
    for (qsizetype position = m_design.modules.size() - 1; position >= 0; --position) {
        const Module &module = m_design.modules[position];
        for (const ElementId &id :
             module.resources.ids() + module.parameters.ids() + module.outputs.ids())
            m_positions.insert(id, position);
    }
}

const Module &ModuleIndex::moduleOf(const ElementId &element) const
{
    const qsizetype position = m_positions.value(element, -1);
    return position < 0 || m_design.holds(element) ? m_design : m_design.modules[position];
}

} // namespace hearth
