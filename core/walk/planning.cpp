// Creation and teardown are updates too: from nothing, and to nothing.

#include "core/analysis/waves.h"
#include "core/changes/comparison.h"
#include "core/text/tr.h"
#include "core/walk/walk.h"

namespace hearth::walk {
namespace {

using namespace changes;
using Origin = Wait::Origin;

/// An update creates the later design's objects, and clears away the earlier design's.
enum class Phase { Making, Clearing };

/// The stack that holds an object of Heat, and the block that makes one of OpenTofu's instances.
QString groupOf(const QString &address, Target target)
{
    if (target == Target::Hot)
        return address.section('/', 0, -2);
    return address.endsWith(']') ? address.section('[', 0, -2) : QString();
}

/// One inventory's side of the graph.
struct Side {
    Side(const Inventory &inventory, Phase phase)
        : objects(inventory.objects())
        , phase(phase)
    {
        for (const Item &item : inventory.items()) {
            items.insert(item.object.id, &item);
            for (QString group = groupOf(item.address, objects.target); !group.isEmpty();
                 group = groupOf(group, objects.target))
                members[group] << item.object.id;
        }
    }

    const Lowered &objects;
    const Phase phase;
    QHash<ElementId, const Item *> items;
    QHash<QString, QList<ElementId>> members; ///< Of each group, at any depth.
    QHash<ElementId, qsizetype> nodes;
    QHash<QString, qsizetype> entrances; ///< A group's members wait for its entrance.
    QHash<QString, qsizetype> exits; ///< Its exit waits for them.
};

class Planner
{
public:
    Planner(Comparison &comparison, Journey journey)
        : m_comparison(comparison)
        , m_walk{comparison.target(), journey}
        , m_earlier(comparison.before(), Phase::Clearing)
        , m_later(comparison.after(), Phase::Making)
    {
    }

    Walk run()
    {
        for (const Transition &transition : m_comparison.transitions())
            addSteps(transition);
        if (!isHeat())
            findThoseCreatedFirst();
        for (Side *side : {&m_earlier, &m_later}) {
            for (const Resource &object : side->objects.design.resources) {
                for (const Dependency &dependency : side->objects.dependencies.of(object.id))
                    addDependency(*side, object.id, dependency,
                                  originOf(*side, object.id, dependency));
                for (const Dependency &dependency : side->objects.unwritten.of(object.id)) {
                    if (shareATemplate(*side, object.id, dependency.on))
                        addDependency(*side, object.id, dependency, Origin::Heat);
                }
            }
        }
        for (const Transition &transition : m_comparison.transitions())
            orderHalves(transition);
        numberWaves();
        return m_walk;
    }

private:
    bool isHeat() const { return m_walk.target == Target::Hot; }

    qsizetype newNode()
    {
        m_walk.graph.emplace_back();
        return m_walk.graph.size() - 1;
    }

    qsizetype nodeOf(Side &side, const ElementId &object)
    {
        return side.nodes.contains(object) ? side.nodes[object] : side.nodes[object] = newNode();
    }

    bool isStep(qsizetype node) const { return node < m_walk.steps.size(); }

    void order(qsizetype first, qsizetype then, const QString &reason = {},
               Origin origin = Origin::Tool)
    {
        m_walk.graph[then].append({first, origin, reason});
    }

    void addSteps(const Transition &transition)
    {
        const QList<Cause> &causes = transition.prediction.causes;
        const auto isRefusal = [](const Cause &cause) { return cause.effect == Effect::Refuse; };
        const auto cause = std::ranges::find_if_not(causes, isRefusal);
        QString refusal = transition.does(Effect::Refuse) ? causes.first().text : QString();
        const auto add = [&](Side &side, const Item &item, Effect action) {
            nodeOf(side, item.object.id);
            m_walk.steps.append(
                {.action = action,
                 .object = item.object.id,
                 .name = item.name,
                 .noun = item.noun(),
                 .address = transition.isRenamed() ? item.address : transition.item().address,
                 .replaces = transition.does(Effect::Replace),
                 .leavesObject
                 = action == Effect::Delete && m_comparison.after().leavesInTheCloud(item),
                 .cause = m_walk.journey == Journey::Update && cause != causes.end() ? cause->text
                                                                                     : QString(),
                 .refusal = std::exchange(refusal, {})});
        };

        // Of the two halves of a replacement, the one that runs first is the one that fails.
        if (transition.endsAnObject() && !isHeat())
            add(m_earlier, *transition.before, Effect::Delete);
        if (transition.makesAnObject())
            add(m_later, *transition.after, Effect::Create);
        if (transition.endsAnObject() && isHeat())
            add(m_earlier, *transition.before, Effect::Delete);
        if (!transition.makesAnObject() && !transition.endsAnObject() && !causes.isEmpty()
            && causes.first().effect != Effect::Ignore)
            add(m_later, transition.item(), cause == causes.end() ? Effect::Update : cause->effect);
    }

    /// OpenTofu passes `create_before_destroy` on to all that such a resource uses.
    void findThoseCreatedFirst()
    {
        for (const Side *side : {&m_earlier, &m_later}) {
            for (const Item *item : side->items) {
                if (item->createsFirst())
                    m_createdFirst += side->objects.dependencies.allBefore(item->object.id)
                        << item->object.id;
            }
        }
    }

    bool shareATemplate(const Side &side, const ElementId &a, const ElementId &b) const
    {
        const auto templateOf = [&](const ElementId &object) {
            QList<ObjectAddress::Step> steps = ObjectAddress::fromId(object).steps;
            steps.last().element = {};
            return side.objects.design.resources.at(object).isExisting() ? decltype(steps)()
                                                                         : steps;
        };
        return templateOf(a) == templateOf(b);
    }

    Origin originOf(const Side &side, const ElementId &user, const Dependency &dependency) const
    {
        if (dependency.stated)
            return Origin::Stated;
        if (!dependency.derived)
            return dependency.knownToHeat ? Origin::Heat : Origin::Reference;
        return dependency.knownToHeat && shareATemplate(side, user, dependency.on)
            ? Origin::HiddenButKnown
            : Origin::Hidden;
    }

    /// The groups that the tool orders in the place of the two; empty for an object itself.
    std::pair<QString, QString> groupsFor(const Side &side, const ElementId &first,
                                          const ElementId &then) const
    {
        const Item *a = side.items.value(first);
        const Item *b = side.items.value(then);
        if (!a || !b)
            return {};
        if (!isHeat()) {
            const QString block = groupOf(a->address, Target::Hcl);
            const QString other = groupOf(b->address, Target::Hcl);
            return {other.isEmpty() || other == block ? QString() : block, {}};
        }
        const QStringList from = a->address.split('/');
        const QStringList to = b->address.split('/');
        const qsizetype depth = std::ranges::mismatch(from, to).in1 - from.begin() + 1;
        const auto stackOf = [depth](const QStringList &words) {
            return words.size() > depth ? words.first(depth).join('/') : QString();
        };
        return {stackOf(from), stackOf(to)};
    }

    qsizetype gate(Side &side, QHash<QString, qsizetype> &gates, const QString &group)
    {
        if (gates.contains(group))
            return gates[group];
        const qsizetype node = gates[group] = newNode();
        for (const ElementId &member : side.members.value(group)) {
            if (&gates == &side.exits)
                order(nodeOf(side, member), node);
            else
                order(node, nodeOf(side, member));
        }
        return node;
    }

    void addDependency(Side &side, const ElementId &user, const Dependency &dependency,
                       Origin origin)
    {
        const bool making = side.phase == Phase::Making;
        const ElementId first = making ? dependency.on : user;
        const ElementId then = making ? user : dependency.on;
        const auto [earlierGroup, laterGroup] = groupsFor(side, first, then);
        // A nested stack that stays clears up during its own update, and waits for nothing outside.
        if (!making && m_later.members.contains(laterGroup))
            return;

        order(nodeOf(side, first), nodeOf(side, then),
              making ? dependency.reason
                     : Tr::tr("it depended on this resource, so it is removed first"),
              origin);
        if (!earlierGroup.isEmpty() || !laterGroup.isEmpty()) {
            order(
                earlierGroup.isEmpty() ? nodeOf(side, first) : gate(side, side.exits, earlierGroup),
                laterGroup.isEmpty() ? nodeOf(side, then) : gate(side, side.entrances, laterGroup),
                isHeat() ? Tr::tr("Heat treats a nested stack as one step")
                         : Tr::tr("OpenTofu waits for every copy of a repeated resource"));
        }
        if (!making && !isHeat()) {
            orderAroundDeletion(user, dependency.on);
            orderAroundDeletion(dependency.on, user);
        }
    }

    /// OpenTofu deletes an object before it changes those on either side of it.
    void orderAroundDeletion(const ElementId &deleted, const ElementId &neighbour)
    {
        const Item *item = m_earlier.items.value(neighbour);
        const Item *successor = item ? m_comparison.startingAt(item->id)->after : nullptr;
        const qsizetype deletion = nodeOf(m_earlier, deleted);
        if (!successor || !isStep(deletion) || !isStep(nodeOf(m_later, successor->object.id)))
            return;
        const qsizetype change = nodeOf(m_later, successor->object.id);
        if (m_createdFirst.contains(deleted))
            order(change, deletion, Tr::tr("create_before_destroy puts the deletion last"));
        else
            order(deletion, change,
                  Tr::tr("OpenTofu deletes a resource before it changes a related one"));
    }

    void orderHalves(const Transition &transition)
    {
        if (!transition.before || !transition.after || transition.isRenamed())
            return;
        const qsizetype clearing = nodeOf(m_earlier, transition.before->object.id);
        const qsizetype making = nodeOf(m_later, transition.after->object.id);
        if (isHeat())
            order(making, clearing, Tr::tr("Heat creates and updates before it deletes"));
        else if (isStep(clearing) && m_createdFirst.contains(transition.before->object.id))
            order(making, clearing, Tr::tr("create_before_destroy puts the deletion last"));
        else if (isStep(clearing))
            order(clearing, making, Tr::tr("OpenTofu deletes before it creates"));
    }

    void numberWaves()
    {
        const QList<int> waves
            = wavesOf(m_walk.followers(), [this](qsizetype node) { return isStep(node); });
        for (qsizetype step = 0; step < m_walk.steps.size(); ++step)
            m_walk.steps[step].wave = waves[step];
    }

    Comparison &m_comparison;
    Walk m_walk;
    Side m_earlier;
    Side m_later;
    QSet<ElementId> m_createdFirst;
};

Walk planned(const Design &before, const Design &after, Target target, Journey journey)
{
    const auto [earlier, later] = inventoriesOf(before, after, target);
    Comparison comparison(earlier, later);
    addObstacles(comparison);
    Walk walk = Planner(comparison, journey).run();
    walk.caveats += earlier.blindSpots() + later.blindSpots();
    walk.caveats.removeDuplicates();
    return walk;
}

} // namespace

Walk creationOf(const Design &design, Target target)
{
    return planned({}, design, target, Journey::Creation);
}

Walk updateOf(const Design &before, const Design &after, Target target)
{
    return planned(before, after, target, Journey::Update);
}

Walk teardownOf(const Design &design, Target target)
{
    return planned(design, {}, target, Journey::Teardown);
}

} // namespace hearth::walk
