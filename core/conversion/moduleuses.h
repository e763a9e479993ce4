#pragma once

#include "core/conversion/moduleconversion.h"
#include "core/model/moduleindex.h"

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

    /// Points each module use at a converted version of its module.
    void convertAll(ModuleConversion &user);
    /// The value of a module use's output, as far as the module's own values determine it. If
    /// `taken` is given, the caller's parameters that it depends on are added to it.
    Expression outputOf(const ModuleConversion &user, const Resource &use, const QString &name,
                        QList<ElementId> *taken);
    /// See holdsNameForId().
    bool givesNameForId(const ModuleConversion &user, const Resource &use, const QString &output);
    /// Whether a parameter or resource is used only as the complete user data of servers, in this
    /// module or in those that it is passed to.
    bool isOnlyUserData(const Module &module, const ElementId &element) const;
    /// Whether any use of the module may read that output.
    bool isRead(const ElementId &module, const QString &output) const;
    /// The repeated module uses that Heat can create only if each member's values are written out.
    QSet<ElementId> repeatsThatDifferByMember(const ModuleConversion &user);

    const ElementList<Module> &converted() const { return m_variants; }

private:
    bool takesNull(const Resource &use, const ModuleConversion &job,
                   const Parameter &parameter) const;
    ModuleConversion convertedFor(const ModuleConversion &user, const Resource &use);
    Module shared(Module variant);
    void convertUse(ModuleConversion &user, const ElementId &id);

    const Design &m_design;
    const ModuleIndex m_index{m_design};
    ElementList<Module> m_variants;
    QHash<ElementId, ElementId> m_originals;
    std::map<QString, ModuleConversion> m_done;
    QList<ElementId> m_asked; // The uses that are being converted.
};

} // namespace hearth::conversion
