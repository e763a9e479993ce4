#pragma once

#include "core/changes/inventory.h"
#include "core/model/topology.h"

namespace hearth::changes {

/// Computes the arguments that a tool compares for each object. A drawn design and its export give
/// the same result: a reference to an item stays a reference, and anything else is replaced by its
/// value.
class SettingsReader
{
public:
    /// `items` has the id of the item of each unrolled object that has one.
    SettingsReader(const Lowered &flat, const QHash<ElementId, ElementId> &items,
                   const QString &deploymentName, const QSet<QString> &newSecrets);

    void fill(Item &item);

private:
    expr::Map argumentsFor(const Resource &object);
    Expression inlineRulesOf(const Resource &group, const Expression &written);
    Expression resolved(const Expression &node);
    Expression attributeOf(const Resource &object, QString attribute);
    Expression plain(const Expression &value);
    void addUses(QList<ElementId> &uses, const Resource &object, QSet<ElementId> &seen) const;

    const Lowered &m_flat;
    const Topology m_topology{m_flat.design};
    QHash<ElementId, ElementId> m_items;
    QString m_deploymentName;
    QSet<QString> m_newSecrets;
    QHash<std::pair<ElementId, QString>, Expression> m_attributes;
};

} // namespace hearth::changes
