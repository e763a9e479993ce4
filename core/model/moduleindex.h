#pragma once

#include "core/model/design.h"

namespace hearth {

/// A design that finds the module of an element in constant time, for those that ask about each.
class ModuleIndex
{
public:
    ModuleIndex() = default;
    explicit ModuleIndex(Design design);

    const Design &design() const { return m_design; }
    /// The same as Design::moduleOf().
    const Module &moduleOf(const ElementId &element) const;
    /// A resource of any module; null if there is none.
    const Resource *resource(const ElementId &id) const { return moduleOf(id).resources.find(id); }

private:
    Design m_design;
    QHash<ElementId, qsizetype> m_positions; ///< Of the first module that holds each element.
};

} // namespace hearth
