#pragma once

#include "core/model/design.h"

namespace hearth::recognition {

/// Knows what refers to each resource, so that replacing many resources one after the other does
/// not read the whole module for each.
class UserIndex
{
public:
    /// The module must outlive it.
    explicit UserIndex(Module &module)
        : m_module(module)
    {
    }

    /// Must be called for a resource that gains references by other means.
    void note(const ElementId &user);
    /// The same, for one new value.
    void note(const ElementId &user, const Expression &value);
    /// Edits a module of only that resource and of the resources and outputs that refer to it, and
    /// puts those back.
    void editUsersOf(const ElementId &id, const std::function<void(Module &)> &edit);
    /// Like removeResources(), but the resource itself stays in the module until finish().
    void remove(const ElementId &id, const Expression &substitute = {});
    bool isRemoved(const ElementId &id) const { return m_removed.contains(id); }
    void finish();

private:
    Module &m_module;
    bool m_isBuilt = false; ///< Most modules have nothing to replace.
    QHash<ElementId, QSet<ElementId>> m_users;
    QSet<ElementId> m_removed;
};

} // namespace hearth::recognition
