#pragma once

#include "core/changes/forecast.h"
#include "core/changes/inventory.h"

namespace hearth::changes {

/// An object before and after an update. Either half may be null.
struct Transition {
    const Item *before = nullptr;
    const Item *after = nullptr;
    Prediction prediction = {}; ///< Without causes if nothing happens.

    const Item &item() const { return after ? *after : *before; }
    bool does(Effect effect) const
    {
        return std::ranges::count(prediction.causes, effect, &Cause::effect) > 0;
    }
    /// Whether the address changes, so that the tool deletes one resource and creates another.
    bool isRenamed() const { return before && after && before->id != after->id; }
    bool makesAnObject() const { return does(Effect::Create) || does(Effect::Replace); }
    bool endsAnObject() const { return does(Effect::Delete) || does(Effect::Replace); }
};

/// Pairs the objects of two inventories, and follows each change to everything that it affects.
class Comparison
{
public:
    Comparison(const Inventory &before, const Inventory &after);
    Q_DISABLE_COPY_MOVE(Comparison)

    const Inventory &before() const { return m_before; }
    const Inventory &after() const { return m_after; }
    Target target() const { return m_after.target(); }
    std::vector<Transition> &transitions() { return m_transitions; }
    /// The transition that ends at this item of the later inventory; null if there is none.
    Transition *leadingTo(const ElementId &item);
    /// The transition that starts at this item of the earlier inventory; null if there is none.
    Transition *startingAt(const ElementId &item);

private:
    void pairUp();
    /// Computes the transition's effects on first use, and returns it.
    Transition &withEffectsWorkedOut(Transition &transition);
    void compare(Transition &transition);
    void compareArgument(Transition &transition, const QString &argument);
    void addPolicies(Transition &transition);
    /// The first transition that replaces or readdresses an object that the value refers to; null
    /// if there is none.
    const Transition *renewalIn(const Expression &value);
    Cause causeOf(const QString &label, const Expression &old, const Expression &value,
                  bool mayShow);

    const Inventory &m_before;
    const Inventory &m_after;
    std::vector<Transition> m_transitions;
    QHash<ElementId, size_t> m_byBefore;
    QHash<ElementId, size_t> m_byAfter;
    QSet<const Transition *> m_settled;
};

/// Adds the steps that the tool or the cloud would refuse, and warnings about those that may fail.
void addObstacles(Comparison &comparison);

} // namespace hearth::changes
