#include "importers/hcl/hclrepeats.h"

#include "core/expression/logic.h"
#include "core/recognition/spelling.h"

namespace hearth::hcl {

using namespace expr;

namespace {

Expression asCount(const Expression &value)
{
    return recognition::coerced(value, PropertyType::Integer, Target::Hcl);
}

/// The condition of `c ? 1 : 0`; null for any other count.
Expression conditionOfCount(const Expression &count)
{
    const auto *choice = count.as<Conditional>();
    const std::pair sizes(choice ? asCount(choice->then) : Expression(),
                          choice ? asCount(choice->otherwise) : Expression());
    if (sizes == std::pair<Expression, Expression>(Number{1}, Number{0}))
        return choice->condition;
    return sizes == std::pair<Expression, Expression>(Number{0}, Number{1})
        ? negated(choice->condition)
        : Expression();
}

} // namespace

void takeRepetition(Resource &resource, Map &arguments)
{
    const Expression count = asCount(arguments.take("count"));
    const Expression each = arguments.take("for_each");
    if (const Expression condition = conditionOfCount(count); !condition.isNull()) {
        resource.set(keys::condition, condition);
        resource.source->spellings.insert(keys::condition, {"count"});
        for (auto &[name, value] : arguments.entries)
            value = value.rewritten([](const Expression &node) {
                return node == Member{Member::Part::Index} ? Number{0} : node;
            });
    } else if (!count.isNull() || !each.isNull()) {
        resource.properties.insert(count.isNull() ? keys::each : keys::count,
                                   count.isNull() ? each : count);
        resource.source->spellings.insert(keys::count, {"count"});
    }
}

void joinRepeats(Module &module)
{
    const auto repetitionOf = [](const Resource &resource) {
        return std::pair(resource.value(keys::count), resource.value(keys::each));
    };
    QHash<ElementId, ElementId> leaders;
    const auto leaderOf = [&](ElementId id) {
        while (leaders.contains(id))
            id = leaders[id];
        return id;
    };
    for (const Resource &resource : module.resources) {
        for (const auto &[key, value] : resource.properties) {
            value.any([&](const Expression &node) {
                const bool byMember = (node.as<Index>() || node.call("element"))
                    && node.children().value(1).as<Member>();
                for (const ElementId &id :
                     byMember ? node.children().first().references() : QList<ElementId>()) {
                    const Resource *other = module.resources.find(leaderOf(id));
                    const ElementId own = leaderOf(resource.id);
                    if (!other || other->id == own || repetitionOf(*other) != repetitionOf(resource)
                        || !(other->has(keys::count) || other->has(keys::each)))
                        continue;
                    // Prefer a server as the repeat's leader: users think of it that way, and a
                    // lookup may be removed later.
                    const bool leads = other->source->type == "openstack_compute_instance_v2"
                        || module.resources.at(own).source->type.startsWith(native::dataPrefix)
                        || (module.resources.at(own).source->type != "openstack_compute_instance_v2"
                            && !other->source->type.startsWith(native::dataPrefix));
                    leaders.insert(leads ? own : other->id, leads ? other->id : own);
                }
                return false;
            });
        }
    }
    for (const ElementId &id : leaders.keys()) {
        Resource &follower = module.resources.edit(id);
        follower.set(keys::count, {});
        follower.set(keys::each, {});
        follower.set(keys::repeatWith, List{{Reference{leaderOf(id)}}});
        follower.source->spellings.take(keys::count);
    }
}

} // namespace hearth::hcl
