#pragma once

#include "core/deployment/lowering.h"

namespace hearth {

/// The root's variable that DeploymentName stands for.
/// Gives one module's resources their addresses, and says expressions in terms of those.
class HclValues
{
public:
    HclValues(const Lowered &lowered, Diagnostics &out);

    /// The last label of a resource's block.
    QString labelOf(const Resource &resource) const { return m_labels.value(resource.id); }
    QString addressOf(const Resource &resource) const;
    /// The local values that say which members a repeat has, and what goes with each key.
    QString membersName(const ElementId &repeater) const
    {
        return m_repeats.value(repeater) + "_members";
    }
    QString valuesName(const ElementId &repeater) const
    {
        return m_repeats.value(repeater) + "_values";
    }
    const QList<ElementId> &repeaters() const { return m_repeaters; }
    /// In what has been written so far.
    bool usesDeploymentName() const { return m_usesDeploymentName; }

    /// The expression with references turned into the names that they have in the module.
    Expression write(const Expression &value, const Subject &subject);
    /// The list of a repeater's keys.
    Expression membersOf(const Resource &repeater);
    /// The `count` or `for_each` of a resource; empty if there is always one of it.
    expr::Map repetitionOf(const Resource &resource);

private:
    const Resource *importedRepeater(const Resource *resource) const;
    /// `key` is the code for the key of the member at hand.
    Expression write(const Expression &value, const Subject &subject, const Expression &key);
    Expression reference(const Resource &resource, const QString &attribute, const Subject &subject,
                         const Expression &key);
    Expression member(expr::Member::Part part, const Subject &subject, const Expression &key) const;
    Expression members(const expr::Members &members, const Subject &subject, const Expression &key);
    void report(Severity severity, const QString &code, const Subject &subject,
                const QString &summary, const QString &remedy);

    const Lowered &m_lowered;
    const Design &m_design = m_lowered.design;
    Diagnostics &m_out;
    QHash<ElementId, QString> m_labels;
    QHash<ElementId, QString> m_repeats;
    QList<ElementId> m_repeaters;
    bool m_usesDeploymentName = false;
    QList<ElementId> m_substituting; // Existing objects whose ids are being written.
};

} // namespace hearth
