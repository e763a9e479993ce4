#include "core/analysis/neighbourhood.h"

#include "core/model/changeset.h"
#include "core/model/modules.h"
#include "core/model/topology.h"

namespace hearth {
namespace {

/// Where a rule asks only whether there are others, such as users of a group, so many are enough.
constexpr int witnesses = 3;

/// A subnet, router or pool with more users than this is seen with only so many. What depends on
/// all of them, such as its capacity, is left to the check of the whole design.
constexpr int crowd = 64;
/// Rules, interfaces and the like are followed for so many steps, which spans a few routers.
constexpr int farthest = 12;

/// What the rules compare between resources that are not wired: a name, an address or a number.
/// It is equal for values that may be equal, and may be empty for those that nothing compares.
QString comparedText(const Expression &value)
{
    if (const auto *number = value.as<expr::Number>())
        return number->toString();
    if (!value.as<expr::Template>())
        return literalOf<QString>(value).value_or(value.target().toString()).toLower();
    QString text;
    for (const Expression &part : value.parts())
        text += comparedText(part);
    return text;
}

/// Collects the ids of a neighbourhood, in both versions of the design at once.
class NeighbourSearch
{
public:
    NeighbourSearch(const Design &before, const Design &after, qsizetype most)
        : m_versions{topologyOf(before), topologyOf(after)}
        , m_most(most)
    {
    }

    std::optional<QSet<ElementId>> run(const QSet<ElementId> &changed) const
    {
        const QSet<ElementId> affected = closure(changed, &NeighbourSearch::affectedBy);
        if (affected.size() > m_most)
            return {};
        // A new single value, such as a flavor, changes nothing about where a card's parts are.
        const bool isRewired = !haveSameStructure(m_versions[0].design(), m_versions[1].design());
        QSet<ElementId> all = closure(affected + rivalsOf(isRewired ? affected : changed)
                                          + namesakesOf(newOrGoneTexts(changed), changed),
                                      &NeighbourSearch::neededBy);
        // Lookups of one name are one object, which goes by the first of them.
        if (all.size() <= m_most)
            all = closure(all + namesakesOf(namesLookedUp(all), changed),
                          &NeighbourSearch::neededBy);
        return all.size() > m_most ? std::nullopt : std::optional(all);
    }

private:
    /// `distance` is the number of steps that led to these elements.
    using Step = QSet<ElementId> (*)(const Topology &, const QSet<ElementId> &, int distance);

    /// It stops early once the result is too large.
    QSet<ElementId> closure(QSet<ElementId> pending, Step step) const
    {
        QSet<ElementId> all = pending;
        for (int distance = 0; !pending.isEmpty() && all.size() <= m_most; ++distance) {
            pending
                = step(m_versions[0], pending, distance) + step(m_versions[1], pending, distance);
            pending.removeIf([&](const ElementId &id) { return !id || all.contains(id); });
            all += pending;
        }
        return all;
    }

    static bool isAttachedBy(const Resource &holder, const PropertyKey &key)
    {
        return holder.type().ends.contains(key) || holder.type().property(key)->leads;
    }

    /// The elements whose findings may change along with these.
    static QSet<ElementId> affectedBy(const Topology &topology, const QSet<ElementId> &ids,
                                      int distance)
    {
        const Design &design = topology.design();
        QSet<ElementId> used = ids;
        used.removeIf([&](const ElementId &id) {
            return distance > 0 && topology.linksTo(id).size() > crowd;
        });
        QSet<ElementId> next = topology.usersOf(used);
        for (const ElementId &id : ids) {
            for (const Link &link : topology.linksFrom(id)) {
                const Resource &holder = design.resources.at(id);
                const Property &property = *holder.type().property(link.key);
                if (property.owned || property.follows || isAttachedBy(holder, link.key))
                    next.insert(link.target);
            }
        }
        for (const Output &output : design.outputs) {
            if (std::ranges::any_of(referencesOf(output),
                                    [&](const ElementId &id) { return ids.contains(id); }))
                next.insert(output.id);
        }
        return next;
    }

    /// The elements without which these would be something else.
    static QSet<ElementId> neededBy(const Topology &topology, const QSet<ElementId> &ids,
                                    int distance)
    {
        const Design &design = topology.design();
        QSet<ElementId> next;
        for (const ElementId &id : ids) {
            const Resource *resource = design.resources.find(id);
            const Output *output = design.outputs.find(id);
            for (const ElementId &used : resource ? resource->references()
                     : output                     ? referencesOf(*output)
                                                  : QList<ElementId>())
                next.insert(used);
            for (int taken = 0; const Link &link : topology.linksTo(id)) {
                if (distance > farthest || taken == crowd)
                    break;
                const Resource &holder = design.resources.at(link.holder);
                const Property &property = *holder.type().property(link.key);
                if (property.owned || property.follows || isAttachedBy(holder, link.key)
                    || (holder.type().role == Role::Frame && property.home)) {
                    next.insert(link.holder);
                    ++taken;
                }
            }
        }
        return next;
    }

    static QList<ElementId> referencesOf(const Output &output)
    {
        return output.value.references() + output.condition.references()
            + output.native.references();
    }

    /// The other users of what these link to, which compete for its addresses, ports and the like.
    QSet<ElementId> rivalsOf(const QSet<ElementId> &ids) const
    {
        QSet<ElementId> rivals;
        for (const Topology &topology : m_versions) {
            QSet<ElementId> targets;
            for (const ElementId &id : ids) {
                for (const Link &link : topology.linksFrom(id))
                    targets.insert(link.target);
            }
            for (const ElementId &id : std::as_const(targets)) {
                const Kind &kind = topology.design().resources.at(id).type();
                const bool isHub = kind.role == Role::Chip || kind.existing;
                for (int others = 0; const Link &link : topology.linksTo(id)) {
                    if (!ids.contains(link.holder) && ++others <= (isHub ? witnesses : crowd))
                        rivals.insert(link.holder);
                }
            }
        }
        return rivals;
    }

    /// The names of the changed resources, and the values that only one version of them has.
    QSet<QString> newOrGoneTexts(const QSet<ElementId> &changed) const
    {
        QSet<QString> texts;
        for (const ElementId &id : changed) {
            std::array<QSet<QString>, 2> own;
            for (size_t i = 0; i < own.size(); ++i) {
                if (const Resource *resource = m_versions[i].design().resources.find(id))
                    forEachText(*resource,
                                [&](PropertyKey, const QString &text) { own[i] << text; });
            }
            texts += (own[0] - own[1]) + (own[1] - own[0]);
        }
        return texts;
    }

    static void forEachText(const Resource &resource, const auto &function)
    {
        function(PropertyKey(), resource.name.toLower());
        for (const auto &[key, value] : resource.properties) {
            for (const Expression &item : value.itemSpan()) {
                if (const QString text = comparedText(item); !text.isEmpty())
                    function(key, text);
            }
        }
    }

    QSet<QString> namesLookedUp(const QSet<ElementId> &ids) const
    {
        QSet<QString> names;
        for (const ElementId &id : ids) {
            if (const Resource *resource = m_versions[1].design().resources.find(id);
                resource && resource->isExisting())
                names << comparedText(resource->lookupValue());
        }
        return names;
    }

    /// Other resources that have one of these names or values too. They may clash with a changed
    /// one, or name it in place of a link.
    QSet<ElementId> namesakesOf(const QSet<QString> &texts, const QSet<ElementId> &changed) const
    {
        QSet<ElementId> namesakes;
        QHash<std::pair<QString, std::pair<KindId, PropertyKey>>, int> counts;
        for (const Resource &resource :
             texts.isEmpty() ? ElementList<Resource>() : m_versions[1].design().resources) {
            forEachText(resource, [&](PropertyKey key, const QString &text) {
                if (texts.contains(text) && !changed.contains(resource.id)
                    && ++counts[{text, {resource.kind, key}}] <= witnesses)
                    namesakes.insert(resource.id);
            });
        }
        return namesakes;
    }

    const std::array<Topology, 2> m_versions;
    const qsizetype m_most;
};

/// The root's uses of the modules that differ, directly or through other modules.
QSet<ElementId> usesOfChangedModules(const Design &before, const Design &after)
{
    const QSet<ElementId> changed = after.modules.differencesFrom(before.modules);
    QSet<ElementId> uses;
    for (const Resource *use :
         changed.isEmpty() ? QList<const Resource *>() : after.resourcesOf(kinds::module)) {
        if (std::ranges::any_of(modulesUsedBy(after, after.modules.at(use->module)) << use->module,
                                [&](const ElementId &id) { return changed.contains(id); }))
            uses.insert(use->id);
    }
    return uses;
}

Design partOf(Design design, const QSet<ElementId> &ids)
{
    const ElementList<Resource> all = std::exchange(design.resources, {});
    for (qsizetype i = 0; i < all.size(); ++i) {
        if (ids.contains(all.idAt(i)))
            design.resources.share(all, i);
    }
    design.outputs.removeIf([&](const Output &output) { return !ids.contains(output.id); });
    const QList<ElementId> used = modulesUsedBy(design, design);
    design.modules.removeIf([&](const Module &module) { return !used.contains(module.id); });
    return design;
}

} // namespace

std::optional<Neighbourhood> Neighbourhood::of(const Design &before, const Design &after,
                                               qsizetype most)
{
    const ChangeSet changes(before, after);
    if (!changes.isLocal
        || std::tie(before.name, before.environments, before.settings, before.expectations)
            != std::tie(after.name, after.environments, after.settings, after.expectations))
        return {};
    const auto ids = NeighbourSearch(before, after, most)
                         .run(changes.resources + changes.parameters + changes.outputs
                              + usesOfChangedModules(before, after));
    if (!ids)
        return {};
    const Neighbourhood part{partOf(before, *ids), partOf(after, *ids)};
    return part.after.resourceCount() > most ? std::nullopt : std::optional(part);
}

Diagnostics Neighbourhood::update(const Diagnostics &findings,
                                  const std::function<Diagnostics(const Design &)> &check) const
{
    using Mistake = std::pair<Subject, QString>;
    const auto byMistake = [](const Diagnostics &all) {
        QHash<Mistake, QStringList> words;
        for (const Diagnostic &each : all)
            words[{each.subject, each.code}] << toString(each.severity) + each.summary;
        return words;
    };
    const Diagnostics found = check(after);
    const auto whole = byMistake(findings);
    const auto was = byMistake(check(before));
    const auto is = byMistake(found);
    // What the part has only because the rest is missing, such as an unused group, is left out.
    const auto hasChanged = [&](const Diagnostic &each) {
        const Mistake mistake(each.subject, each.code);
        return was.value(mistake) != is.value(mistake)
            && (whole.contains(mistake) || !was.contains(mistake));
    };

    Diagnostics result = findings;
    result.removeIf(hasChanged);
    for (const Diagnostic &each : found) {
        if (hasChanged(each))
            result.emplace_back(each).fix = {};
    }
    return tidied(result);
}

} // namespace hearth
