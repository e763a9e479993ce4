#include "core/catalog/wellknown.h"
#include "core/deployment/closure.h"
#include "core/deployment/passes.h"
#include "core/expression/logic.h"
#include "core/model/modules.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"

namespace hearth::passes {
namespace {

using namespace expr;

/// Collects the look-ups of one module, each once.
class Lookups
{
public:
    explicit Lookups(const Module &module)
        : m_module(module)
    {
    }

    /// The look-up is made only where its user exists, and once for all members if it can be.
    Expression add(Resource lookup, const Resource &user)
    {
        const auto variesByMember = [&](const Expression &value) {
            return value.holds<Member>()
                || std::ranges::any_of(value.references(), [&](const ElementId &id) {
                       return m_module.resources.contains(id) && m_module.resources.at(id).repeat;
                   });
        };
        const bool repeated
            = variesByMember(lookup.lookupName()) || variesByMember(lookup.value(keys::existingId));
        Terms terms = termsOf(user.value(keys::condition));
        terms += without(termsOf(lookup.value(keys::condition)), terms);
        if (!repeated)
            terms.removeIf(variesByMember);
        lookup.set(keys::condition, allOf(terms));
        lookup.repeat = repeated ? user.repeat : ElementId();

        for (const Resource &other : std::as_const(m_found)) {
            if (other.kind == lookup.kind && other.properties == lookup.properties
                && other.repeat == lookup.repeat)
                return Reference{other.id};
        }
        lookup.name = uniqueName(lookup.name, [this](const QString &taken) {
            return std::ranges::count(m_found, taken, &Resource::name) > 0;
        });
        lookup.id
            = ElementId(user.id.toString() + ':' + lookup.kind.toString() + ':' + lookup.name);
        lookup.origin = user.drawn();
        m_found.append(lookup);
        return Reference{lookup.id};
    }

    Expression byName(const KindId &kind, const Expression &name, const Resource &user)
    {
        if (m_module.resources.contains(name.target()) || name.isNull())
            return name;
        if (const auto *choice = name.as<Conditional>(); choice && linksResources(name))
            return Conditional{choice->condition, byName(kind, choice->then, user),
                               byName(kind, choice->otherwise, user)};

        const QString wish = literalOf<QString>(name).value_or(m_module.nameOf(name.target()));
        const PropertyKey key = catalog::kind(kind).lookupKey();
        return add({{},
                    kind,
                    toValidName(wish.isEmpty() ? user.name : wish).toLower().replace('-', '_'),
                    {{key, name}}},
                   user);
    }

    const QList<Resource> &found() const { return m_found; }

private:
    bool linksResources(const Expression &value) const
    {
        const auto *choice = value.as<Conditional>();
        return choice ? linksResources(choice->then) || linksResources(choice->otherwise)
                      : m_module.resources.contains(value.target());
    }

    const Module m_module;
    QList<Resource> m_found;
};

void setArguments(Resource &use, const Design &design, const Interface &interface, Target target,
                  Lookups &lookups)
{
    const Module &module = design.modules.at(use.module);
    QHash<ElementId, Expression> meanings;
    Map arguments;
    for (const Parameter &parameter : module.parameters) {
        const Expression given = use.properties.take(inputKey(module, parameter.id));
        meanings.insert(parameter.id, given.isNull() ? parameter.defaultValue : given);
        if (!given.isNull())
            arguments.set(parameter.nameFor(target), given);
    }
    for (const Resource &input : module.resources) {
        if (input.isInput())
            meanings.insert(input.id, use.properties.take(inputKey(module, input.id)));
    }
    const auto outside = [&](const Expression &value) {
        return value.rewritten([&](const Expression &node) {
            return node.as<DeploymentName>() ? (use.has(keys::name) ? use.value(keys::name) : node)
                                             : meanings.value(node.target(), node);
        });
    };

    for (Resource lookup : interface.lookups) {
        lookup.properties.transform(outside);
        if (const auto name = literalOf<QString>(lookup.lookupName()))
            lookup.name = toValidName(*name).toLower().replace('-', '_');
        // If the module is given the id of a resource that is defined here, no look-up is needed.
        const Result<Expression> id = evaluate(lookup.value(keys::existingId));
        const Resource *own = design.resources.find(id ? id->target() : ElementId());
        meanings.insert(lookup.id,
                        own && own->kind == lookup.kind ? Reference{own->id}
                                                        : lookups.add(lookup, use));
    }
    for (const auto &[name, inside] : interface.arguments.entries) {
        const Expression value = outside(inside);
        // A load balancer that is given for a port stands for its own port.
        const Resource *input = module.resources.find(inside.target());
        const Resource *given = design.resources.find(value.target());
        const QString attribute
            = input && given ? given->type().actsAs.value(input->kind) : QString();
        arguments.set(name, attribute.isEmpty() ? value : Attribute{value, attribute});
    }
    use.set(keys::name, {});
    use.set(keys::arguments, arguments);
}

} // namespace

Interface closeModule(Lowered &lowered)
{
    Design &module = lowered.design;
    const Design drawn = module;
    const auto needsOnlyParameters = [&](const Expression &value) {
        return !value.holds<Member>()
            && std::ranges::all_of(value.references(), [&](const ElementId &id) {
                   return drawn.parameters.contains(id);
               });
    };

    Interface interface;
    QSet<ElementId> foreign;
    for (Resource resource : drawn.resources) {
        resource.set(keys::network, {});
        const bool lifted = lowered.target == Target::Hcl && !resource.isFrom(Target::Hcl)
            && resource.isExisting() && !resource.isInput()
            && isLookedUp(drawn, resource, Target::Hcl)
            && std::ranges::all_of(resource.properties, needsOnlyParameters,
                                   &PropertyMap::Entry::second);
        if (lifted)
            interface.lookups.append(resource);
        if (lifted || resource.isInput())
            foreign.insert(resource.id);
    }
    module.resources.removeIf(
        [&](const Resource &resource) { return foreign.contains(resource.id); });
    lowered.dependencies.remove(foreign);

    Closure closure(module, drawn);
    closure.replace([&](const Expression &node) {
        // In a nested template of a source, the stack's name is that of the nested stack.
        const bool own = lowered.target == Target::Hot && drawn.source == Target::Hot;
        return (node.as<DeploymentName>() && !own) || foreign.contains(node.subject());
    });
    interface.arguments = closure.arguments();
    return interface;
}

void addLookupsAndArguments(Lowered &lowered, const Interfaces &interfaces)
{
    const Design drawn = lowered.design;
    Lookups lookups(drawn);
    lowered.design.resources.editEach([&](Resource &resource) {
        if (resource.module)
            return setArguments(resource, drawn, interfaces[resource.module], lowered.target,
                                lookups);
        for (const Property &property : resource.type().properties) {
            const KindId kind = recognition::mappingOf(resource, property, lowered.target).lookup;
            if (!kind || !resource.has(property.key))
                continue;
            QList<Expression> items = resource.value(property.key).items();
            for (Expression &item : items) {
                // In HCL, a source gives an id wherever one is wanted.
                const bool id = resource.isFrom(Target::Hcl)
                    ? !item.isConstant() || !property.isLink()
                    : resource.source && drawn.resources.contains(item.subject());
                item = id ? item : lookups.byName(kind, item, resource);
            }
            resource.set(property.key, property.list ? List{items} : items.first());
        }
    });
    for (const Resource &lookup : lookups.found())
        lowered.design.resources.put(lookup);
}

void guardArguments(Module &module)
{
    const Module drawn = module;
    module.resources.editEach([&](Resource &use) {
        const auto guarded = [&](const Expression &value) {
            const Resource *source = drawn.resources.find(value.subject());
            if (!source || (source->source && use.source))
                return value;
            const std::array<Expression, 6> blanks
                = {Text{}, Text{}, Number{0}, Boolean{false}, List{}, Map{}};
            return onlyIf(without(termsOf(source->value(keys::condition)),
                                  termsOf(use.value(keys::condition))),
                          value, blanks[size_t(drawn.typeOf(value))]);
        };
        if (use.module)
            use.set(keys::arguments, use.value(keys::arguments).withChildren(guarded));
    });
}

} // namespace hearth::passes
