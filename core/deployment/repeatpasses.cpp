#include "core/catalog/wellknown.h"
#include "core/deployment/closure.h"
#include "core/deployment/passes.h"
#include "core/expression/printer.h"
#include "core/model/modules.h"
#include "core/model/scopes.h"
#include "core/text/names.h"

namespace hearth::passes {
namespace {

using namespace expr;

/// One repeat on its way to becoming a nested template and what holds it.
struct Group {
    Resource repeater;
    Terms terms; ///< The conditions of the whole group.
    Lowered members;

    bool scales() const { return repeater.kind == kinds::autoscalingGroup; }
    /// A map gets one resource for each key. Numbering the keys would shift them when one goes.
    bool isKeyed() const { return !scales() && sizeOf(repeater).isNull(); }
    ElementId holder(const QString &key = {}) const
    {
        return scales()
            ? repeater.id
            : ElementId(repeater.id.toString() + ":members" + (key.isEmpty() ? "" : ':' + key));
    }
    QStringList holderKeys() const
    {
        return isKeyed() ? memberKeys(repeater, {}).value_or(QStringList())
                         : QStringList{QString()};
    }
};

class Grouper
{
public:
    Grouper(Lowered &lowered, QString indexVariable)
        : m_lowered(lowered)
        , m_indexVariable(std::move(indexVariable))
    {
    }

    std::vector<Lowered> run()
    {
        for (const Resource &resource : m_drawn.resources) {
            if (resource.repeat && !m_groups.contains(resource.repeat))
                begin(m_drawn.resources.at(resource.repeat));
        }
        if (m_order.isEmpty())
            return {};

        const Expression::Transform gather = [&](const Expression &node) {
            return node.as<Members>()
                ? gathered(*node.withChildren([&](const Expression &child) {
                                    return child.subject() ? child : gather(child);
                                })
                                .as<Members>())
                : node.withChildren(gather);
        };
        m_design.transformValues(gather);
        for (const Resource &resource : m_design.resources) {
            if (resource.repeat)
                moveIntoTemplate(resource);
        }
        m_design.resources.removeIf([](const Resource &resource) { return bool(resource.repeat); });

        // The holders come first, since one group's members may refer to another's.
        for (const ElementId &id : std::as_const(m_order))
            addHolders(m_groups.at(id));
        std::vector<Lowered> templates;
        for (const ElementId &id : std::as_const(m_order))
            close(m_groups.at(id));
        splitDependencies();
        for (const ElementId &id : std::as_const(m_order))
            templates.push_back(m_groups.at(id).members);
        return templates;
    }

private:
    void begin(const Resource &repeater)
    {
        Terms terms = termsOf(repeater.value(keys::condition));
        terms.removeIf([](const Expression &term) { return term.holds<Member>(); });
        Design members;
        members.id = ElementId(repeater.id.toString() + ":member");
        members.name = (m_design.id ? m_design.name + '_' : QString()) + repeater.name + "_member";
        members.settings = m_design.settings;
        members.files = m_design.files;
        m_groups.emplace(repeater.id,
                         Group{repeater, terms, {Target::Hot, members, {}, {}, m_lowered.inlined}});
        m_order.append(repeater.id);
    }

    /// A value of the members becomes an output of their template.
    Expression gathered(const Members &wanted)
    {
        const Resource &source = m_drawn.resources.at(wanted.value.subject());
        Group &group = m_groups.at(source.repeat);
        const Terms own = without(termsOf(source.value(keys::condition)), group.terms);

        ElementList<Output> &outputs = group.members.design.outputs;
        const ElementId id(group.members.design.id.toString() + ':'
                           + printExpression(wanted.value));
        if (!outputs.contains(id)) {
            const QString name = freeName(outputs, wordFor(m_drawn, wanted.value));
            outputs.put({id, name, {}, wanted.value, allOf(own)});
        }
        const auto output = [&](const QString &key) {
            return Attribute{Reference{group.holder(key)}, outputs.at(id).name};
        };

        if (!wanted.key.isNull()) {
            const QString key = literalOf<QString>(wanted.key).value_or("");
            if (!group.isKeyed())
                return Members{output({}), wanted.key};
            return group.holderKeys().contains(key) ? Expression(output(key))
                                                    : Index{Map{}, wanted.key};
        }
        List keyed;
        for (const QString &key : group.holderKeys())
            keyed.items.append(output(key));
        const Expression all = group.isKeyed() ? Expression(keyed) : Members{output({}), {}};
        return onlyIf(group.terms, own.isEmpty() ? all : Call{"compact", {all}}, List{});
    }

    void moveIntoTemplate(Resource resource)
    {
        Group &group = m_groups.at(resource.repeat);
        resource.set(keys::condition,
                     allOf(without(termsOf(resource.value(keys::condition)), group.terms)));
        for (const PropertyKey &key : {keys::count, keys::removed, keys::each, keys::dependsOn})
            resource.set(key, {});
        group.members.design.resources.put(resource);
    }

    void addHolders(const Group &group)
    {
        const Resource &repeater = group.repeater;
        for (const QString &key : group.holderKeys()) {
            Resource holder{.id = group.holder(key),
                            .kind = group.isKeyed() ? kinds::module : kinds::resourceGroup,
                            .name = group.isKeyed() ? toValidName(repeater.name + '_' + key)
                                                    : repeater.name,
                            .origin = repeater.id};
            if (group.scales()) {
                holder = m_design.resources.at(repeater.id);
                for (const Property &property : holder.type().properties) {
                    if (property.leads)
                        holder.set(property.key, {});
                }
            } else if (!group.isKeyed()) {
                holder.set(keys::size, repeater.value(keys::count));
                holder.set(keys::skipped, repeater.value(keys::removed));
                // Otherwise Heat remembers removals that the design has taken back.
                if (m_design.settings.release >= Release::Queens || repeater.has(keys::removed))
                    holder.set(keys::removalMode, Text{"update"});
            }
            holder.set(keys::condition, allOf(group.terms));
            holder.module = group.members.design.id;
            holder.memberKey = key;
            m_design.resources.put(holder);
        }
    }

    void close(Group &group)
    {
        Design &members = group.members.design;
        Closure closure(members, m_design);
        const Module own = members;
        closure.replace([&](const Expression &node) {
            const bool foreign = (node.target() || m_design.resources.contains(node.subject()))
                && !own.resources.contains(node.subject());
            return foreign || node.as<DeploymentName>() || node.as<Members>()
                || (node.as<Member>() && !group.scales());
        });
        // An autoscaling group does not number its members. Their stacks' names end in a random
        // part.
        members.transformValues([](const Expression &value) {
            return value.rewritten([](const Expression &node) -> Expression {
                return node.as<Member>()
                    ? Index{Call{"split", {Text{"-"}, DeploymentName{}}}, Number{-1}}
                    : node;
            });
        });
        guardArguments(members);

        for (const QString &key : group.holderKeys()) {
            Resource &holder = m_design.resources.edit(group.holder(key));
            const auto forMember = [&](const Expression &value) -> Expression {
                if (!value.as<Member>())
                    return value;
                if (!group.isKeyed())
                    return Text{m_indexVariable};
                const Expression each = group.repeater.value(keys::each);
                return value == Member{Member::Part::Value} && each.as<Map>() ? each.field(key)
                                                                              : Text{key};
            };
            holder.set(keys::arguments, Expression(closure.arguments()).withChildren(forMember));
            if (holder.kind == kinds::resourceGroup)
                holder.set(keys::indexVariable, Text{m_indexVariable});
        }
    }

    QList<ElementId> holdersOf(const ElementId &id) const
    {
        const ElementId repeat = m_drawn.resources.at(id).repeat;
        if (!repeat)
            return {id};
        QList<ElementId> ids;
        for (const QString &key : m_groups.at(repeat).holderKeys())
            ids.append(m_groups.at(repeat).holder(key));
        return ids;
    }

    /// Heat sees a group as one resource, so what any member waits for, the group does.
    void splitDependencies()
    {
        const DependencyGraph drawn = std::exchange(m_lowered.dependencies, {});
        for (const Resource &holder : m_design.resources) {
            if (holder.module)
                followReferences(m_lowered, holder, holder.id);
        }
        // Derived dependencies are added last, and skipped wherever they would make a cycle.
        for (const bool optional : {false, true}) {
            for (const Resource &resource : m_drawn.resources) {
                for (const Dependency &edge : drawn.of(resource.id)) {
                    if (optional == (edge.derived && !edge.stated))
                        lift(resource, edge, optional);
                }
            }
        }
    }

    void lift(const Resource &resource, const Dependency &edge, bool optional)
    {
        if (resource.repeat && resource.repeat == m_drawn.resources.at(edge.on).repeat)
            return m_groups.at(resource.repeat).members.dependencies.add(resource.id, edge);
        for (const ElementId &from : holdersOf(resource.id)) {
            for (const ElementId &to : holdersOf(edge.on)) {
                if (from != to && !(optional && m_lowered.dependencies.waitsFor(to, from)))
                    m_lowered.dependencies.add(from, {to, edge.reason, edge.derived});
            }
        }
    }

    Lowered &m_lowered;
    const QString m_indexVariable;
    Design &m_design = m_lowered.design;
    const Design m_drawn = m_design;
    std::map<ElementId, Group> m_groups;
    QList<ElementId> m_order;
};

} // namespace

QString indexVariableFor(const Design &design)
{
    const auto isTaken = [&](const QString &word) {
        bool found = false;
        const auto search = [&found, marked = '%' + word + '%'](const Expression &value) {
            found |= holdsText(value, marked);
            return value;
        };
        for (const ElementId &id : design.moduleIds()) {
            Module module = moduleAsDesign(design, id);
            module.transformValues(search);
            for (const Parameter &parameter : module.parameters)
                search(parameter.defaultValue);
        }
        for (const Environment &environment : design.environments)
            search(List{environment.values.values()});
        return found;
    };
    return '%' + uniqueName("hearth_member", isTaken) + '%';
}

std::vector<Lowered> groupRepeats(Lowered &lowered, const QString &indexVariable)
{
    return Grouper(lowered, indexVariable).run();
}

} // namespace hearth::passes
