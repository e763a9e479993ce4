#pragma once

#include "core/conversion/moduleconversion.h"

#include <map>

namespace hearth::conversion {

/// Converts the modules of a design, each for the values that its uses give it.
class ModuleUses
{
public:
    explicit ModuleUses(const Design &design)
        : m_design(design)
    {
    }

    /// Leads each use in the module to a converted one.
    void convertAll(ModuleConversion &user);
    /// The value of an output of a use, as far as the module's own values tell. Adds the user's
    /// parameters that it follows from to `taken`, if that is given.
    Expression outputOf(const ModuleConversion &user, const Resource &use, const QString &name,
                        QList<ElementId> *taken);
    /// See holdsNameForId().
    bool givesNameForId(const ModuleConversion &user, const Resource &use, const QString &output);
    /// Whether a parameter or a resource is the whole user data of servers, there or in the modules
    /// that it is handed to, and nothing else.
    bool isOnlyUserData(const Module &module, const ElementId &element) const;
    /// Whether any use of the module may read that output.
    bool isRead(const ElementId &module, const QString &output) const;
    /// The repeats of modules that Heat could only make if it knew the values of each member.
    QSet<ElementId> repeatsThatDifferByMember(const ModuleConversion &user);

    const ElementList<Module> &converted() const { return m_variants; }

private:
    bool takesNull(const Resource &use, const ModuleConversion &job,
                   const Parameter &parameter) const;
    ModuleConversion convertedFor(const ModuleConversion &user, const Resource &use);
    Module shared(Module variant);
    void convertUse(ModuleConversion &user, const ElementId &id);

    const Design &m_design;
    ElementList<Module> m_variants;
    QHash<ElementId, ElementId> m_originals;
    std::map<QString, ModuleConversion> m_done;
    QList<ElementId> m_asked; // The uses that are being converted.
};

} // namespace hearth::conversion
