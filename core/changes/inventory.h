#pragma once

#include "core/deployment/toolnames.h"
#include "core/deployment/unrolling.h"

namespace hearth::changes {

/// One object, as Heat or OpenTofu records it.
struct Item {
    ElementId id; ///< Its address after any move, by which the values of other items refer to it.
    QString address; ///< Before any move.
    QString name;
    QString type;
    Resource object;
    ToolAddress place;
    /// The arguments that the tool compares, normalised so that they are equal whenever the tool
    /// sees no change.
    QMap<QString, Expression> arguments = {};
    PropertyMap values = {}; ///< The catalog's properties, in the same form.
    QList<ElementId> uses = {}; ///< All the items that it refers to or waits for.

    QString noun() const { return object.isNative() ? type : object.type().noun(); }
    /// Whether OpenTofu is told to make its replacement before it destroys it.
    bool createsFirst() const;
    /// Whether `named`, the address in a `removed` block, is this item or a module that contains
    /// it.
    bool isUnder(const QString &named) const;
};

/// Everything that one tool manages after deploying a design with its default values.
class Inventory
{
public:
    /// The named secrets count as having changed, compared with any inventory that does not name
    /// them.
    Inventory(const Design &design, const QString &deploymentName, Target target,
              const QSet<QString> &newSecrets = {});

    /// Renames the items as the `moved` blocks of the later configuration say.
    void moveTo(const Inventory &later);

    Target target() const { return m_lowered.target; }
    const ElementList<Item> &items() const { return m_items; }
    /// The items' objects, with those that the tool keeps no record of, and their dependencies.
    const Lowered &objects() const { return m_objects; }
    /// The block or entry of an item, even if it has no instance here.
    const Resource *declarationOf(const Item &item) const;
    /// Whether the tool stops managing an earlier item without deleting its object.
    bool leavesInTheCloud(const Item &item) const;
    /// Whether a `removed` block is the reason for that.
    bool forgets(const Item &item) const;
    /// Whether an `import` block names the item.
    bool imports(const Item &item) const;
    const QHash<ElementId, UnrolledRepeat> &numberedRepeats() const { return m_numberedRepeats; }
    /// Why the inventory may be incomplete, one sentence each.
    const QStringList &blindSpots() const { return m_blindSpots; }

private:
    /// The keys of an `import` block's `for_each`; nothing if it has none.
    std::optional<QList<Expression>> importedKeysOf(const Expression &block) const;

    LoweredDesign m_lowered;
    Lowered m_objects;
    QHash<QString, Resource> m_declarations; // By pattern.
    ElementList<Item> m_items;
    QHash<ElementId, UnrolledRepeat> m_numberedRepeats;
    QStringList m_blindSpots;
};

/// The inventories before and after an update, with the later design's moves applied to the earlier
/// one. A parameter without a value in one design takes the other's.
std::pair<Inventory, Inventory> inventoriesOf(const Design &before, const Design &after,
                                              Target target, const QSet<QString> &newSecrets = {});

} // namespace hearth::changes
