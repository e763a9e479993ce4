#include "core/model/scopes.h"

#include "core/catalog/wellknown.h"

#include <QSet>

namespace hearth {
namespace {

using namespace expr;
struct Edge {
    ElementId to;
    bool isInner = false; ///< It leads to something that its source has inside another resource.
};
using Edges = QHash<ElementId, QList<Edge>>;

/// Repeats and conditions do not spread in a source, which states them on each resource.
QList<ElementId> reachedFrom(const Module &module, const Resource &from, const PropertyKey &key,
                             const Edges &edges)
{
    const ElementId start = from.id;
    const bool exact = from.source && from.source->spellings.contains(key);
    const auto isReached = [&](const Resource &other) {
        return !exact || !other.source
            || (other.hasForm(Provenance::Form::Inline) && !other.isExisting())
            || (key == keys::count && other.links(keys::repeatWith).contains(start));
    };
    QList<ElementId> reached = {start};
    QSet<ElementId> seen = {start};
    for (qsizetype i = 0; i < reached.size(); ++i) {
        for (const auto &[next, isInner] : edges.value(reached[i])) {
            if (!seen.contains(next) && !(isInner && exact)
                && isReached(module.resources.at(next))) {
                seen.insert(next);
                reached.append(next);
            }
        }
    }
    return reached;
}

/// Marks the references that leave the repeat `from`, or that name one member.
Expression withMembers(const Expression &node, const Scopes &scopes, const ElementId &from)
{
    if (native::isWhole(node))
        return node;
    const auto *attribute = node.as<Attribute>();
    const Expression object = attribute ? attribute->object : node;
    if (const auto *index = object.as<Index>();
        index && scopes.repeatOf(index->collection.target())) {
        return Members{attribute ? Attribute{index->collection, attribute->name}
                                 : index->collection,
                       withMembers(index->key, scopes, from)};
    }
    if (const ElementId id = object.target()) {
        const ElementId repeat = scopes.repeatOf(id);
        return repeat && repeat != from ? Members{node, {}} : node;
    }
    return node.withChildren(
        [&](const Expression &child) { return withMembers(child, scopes, from); });
}

/// The conditions of the resources that a value uses whatever happens.
Terms termsNeededBy(const Expression &node, const Scopes &scopes)
{
    if (node.as<Conditional>() || node.as<Members>() || node.call("try") || node.call("can")
        || native::isWhole(node))
        return {};
    Terms terms = scopes.termsOf(node.target());
    for (const Expression &child : node.children())
        terms += without(termsNeededBy(child, scopes), terms);
    return terms;
}

} // namespace

Scopes::Scopes(const Module &module)
{
    if (std::ranges::any_of(module.resources, startsAScope))
        *this = Scopes(Topology(module));
}

Scopes::Scopes(const Topology &topology)
{
    const Module &module = topology.design();
    if (std::ranges::none_of(module.resources, startsAScope))
        return;
    Edges repeats;
    Edges conditions;
    for (const Link &link : topology.links()) {
        const Resource &holder = module.resources.at(link.holder);
        const Resource &target = module.resources.at(link.target);
        const Property &property = *holder.type().property(link.key);
        // A part that the source writes inline follows only the resource that contains it.
        const bool inside = holder.hasForm(Provenance::Form::Inline)
            && !(holder.type().ends.value(0) == link.key);
        if (!property.gathers && !property.leads)
            repeats[target.id].append({holder.id, inside});
        // A server needs its first port, and a rule that lost its remote group would admit all.
        const bool needed = property.required || property.binds || holder.type().role == Role::Part
            || (property.owned && holder.links(link.key).first() == target.id);
        if (needed && !inside)
            conditions[target.id].append({holder.id});
        if (property.follows && !target.isExisting()) {
            repeats[holder.id].append({target.id});
            conditions[holder.id].append({target.id});
        }
    }

    for (const Resource &resource : module.resources) {
        for (const ElementId &leader : resource.links(keys::repeatWith))
            repeats[leader].append({resource.id});
    }

    for (const Resource &resource : module.resources) {
        if (const Terms own = hearth::termsOf(resource.value(keys::condition)); !own.isEmpty()) {
            for (const ElementId &id : reachedFrom(module, resource, keys::condition, conditions))
                m_terms[id] += without(own, m_terms.value(id));
        }
        if (!isRepeater(resource))
            continue;
        // An autoscaling group and its policies stand outside what it repeats.
        const bool member = resource.kind != kinds::autoscalingGroup;
        if (!member)
            repeats[resource.id].removeIf(
                [&](const Edge &edge) { return topology.ownerOf(edge.to) == resource.id; });
        bool conflicted = false;
        for (const ElementId &id :
             reachedFrom(module, resource, keys::count, repeats).mid(member ? 0 : 1)) {
            if (!m_repeats.contains(id))
                m_repeats.insert(id, resource.id);
            else if (!std::exchange(conflicted, true))
                m_conflicts.append({id, m_repeats[id], resource.id});
        }
    }

    // User data becomes part of the server that uses it.
    for (const Resource *config : module.resourcesOf(kinds::cloudConfig)) {
        QSet<ElementId> users;
        for (const Link &link : topology.linksTo(config->id))
            users.insert(repeatOf(link.holder));
        if (users.size() == 1 && *users.begin())
            m_repeats.insert(config->id, *users.begin());
    }
}

QSet<ElementId> Scopes::reached() const
{
    return QSet(m_repeats.keyBegin(), m_repeats.keyEnd())
        + QSet(m_terms.keyBegin(), m_terms.keyEnd());
}

bool startsAScope(const Resource &resource)
{
    return resource.has(keys::condition) || isRepeater(resource);
}

bool isRepeater(const Resource &resource)
{
    return resource.kind == kinds::autoscalingGroup
        || ((resource.has(keys::count) || resource.has(keys::each)) && !resource.isExisting());
}

Expression sizeOf(const Resource &repeater)
{
    if (repeater.kind == kinds::autoscalingGroup)
        return repeater.value(repeater.has(keys::desired) ? keys::desired : keys::minSize);
    return repeater.value(keys::count);
}

std::optional<QStringList> memberKeys(const Resource &repeater, const KnownValues &known,
                                      const ObjectTest &isObject)
{
    QStringList result;
    if (const Expression each = repeater.value(keys::each); sizeOf(repeater).isNull()) {
        // HCL's for_each takes any map, or a set of texts.
        const Result<Expression> members = each.as<Map>() ? each : evaluate(each, known, isObject);
        if (!members
            || !(members->as<Map>()
                 || (members->as<List>()
                     && std::ranges::all_of(members->items(), &Expression::as<Text>))))
            return {};
        for (const auto &[key, value] : members->entries())
            result << key;
        for (const Expression &key : members->as<List>() ? members->items() : QList<Expression>())
            result << toText(key);
        result.removeDuplicates();
        return result;
    }

    const Result<Expression> size = evaluate(Call{"tonumber", {sizeOf(repeater)}}, known, isObject);
    const Result<Expression> removed = evaluate(repeater.value(keys::removed), known);
    const std::optional<int> count = size ? literalOf<int>(*size) : std::nullopt;
    if (!count || count > mostMembers || !removed || !removed->isConstant())
        return {};
    const QList<Expression> skipped = removed->items();
    for (int index = 0; result.size() < *count; ++index) {
        if (const QString key = QString::number(index); !skipped.contains(Expression(Text{key})))
            result << key;
    }
    return result;
}

Module resolveScopes(Module module)
{
    const Scopes scopes(module);
    const bool isPlain = scopes.reached().isEmpty();
    for (const ElementId &id : module.resources.ids()) {
        if (const Resource &own = module.resources.at(id);
            isPlain && !own.repeat && !own.properties.contains(keys::condition))
            continue;
        Resource &resource = module.resources.edit(id);
        resource.repeat = scopes.repeatOf(resource.id);
        resource.set(keys::condition, allOf(scopes.termsOf(resource.id)));
        for (const PropertyKey &key : resource.properties.keys()) {
            const Property *property = resource.type().property(key);
            const bool namesResources = property
                && (property->type == PropertyType::Resources
                    || (property->isLink() && !property->byName));
            const Expression value = resource.value(key);
            const bool plain = std::ranges::all_of(
                value.items(), [](const Expression &item) { return bool(item.target()); });
            if (const Expression marked
                = namesResources && plain ? value : withMembers(value, scopes, resource.repeat);
                marked != value)
                resource.properties.insert(key, marked);
        }
    }
    module.outputs.editEach([&](Output &output) {
        output.value = withMembers(output.value, scopes, {});
        const Terms own = termsOf(output.condition);
        output.condition = allOf(own + without(termsNeededBy(output.value, scopes), own));
    });
    return module;
}

} // namespace hearth
