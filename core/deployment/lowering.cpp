#include "core/deployment/lowering.h"

#include "core/catalog/wellknown.h"
#include "core/conversion/conversion.h"
#include "core/deployment/passes.h"
#include "core/deployment/preparation.h"
#include "core/deployment/rulerenewal.h"
#include "core/expression/logic.h"
#include "core/model/modules.h"
#include "core/recognition/spelling.h"

namespace hearth {

using namespace expr;

namespace {

/// The value of a link of `holder`. For a module's input, only the module's user knows it.
Expression linkOf(const Resource &holder, const PropertyKey &key)
{
    return holder.isInput() || (holder.source && holder.isExisting() && !holder.has(key))
        ? Attribute{Reference{holder.id}, key.toString()}
        : holder.value(key);
}

/// Moves a server's security groups to explicit ports, so that changing them is the same update in
/// both tools.
void completePorts(Design &design, Target target)
{
    const Design drawn = design;
    for (const Resource *server : drawn.resourcesOf(kinds::server)) {
        const QList<const Resource *> ports = drawn.allLinked(*server, keys::ports);
        const auto isInline
            = [](const Resource *port) { return port->hasForm(Provenance::Form::Inline); };
        if ((server->source && ports.isEmpty()) || std::ranges::any_of(ports, isInline)
            || (server->isFrom(target) && server->source->spellings.contains(keys::securityGroups)))
            continue;
        for (const Resource *port : ports) {
            for (const Expression &group : server->value(keys::securityGroups).items())
                design.resources.edit(port->id).include(keys::securityGroups, group);
        }
        design.resources.edit(server->id).set(keys::securityGroups, {});
    }
    for (const Resource *port : drawn.resourcesOf(kinds::port)) {
        const Resource *subnet = drawn.linked(*port, keys::subnet);
        const bool saidApart = subnet && subnet->source && port->has(keys::network);
        if (subnet && !saidApart
            && (subnet->has(keys::network) || !port->hasForm(Provenance::Form::Inline)))
            design.resources.edit(port->id).set(keys::network, linkOf(*subnet, keys::network));
    }
    for (const Resource *member : drawn.resourcesOf(kinds::poolMember)) {
        if (const Resource *port = drawn.linked(*member, keys::port)) {
            design.resources.edit(member->id)
                .set(keys::address, Attribute{Reference{port->id}, "address"});
            design.resources.edit(member->id).set(keys::subnet, linkOf(*port, keys::subnet));
        }
    }
    for (const Resource *forwarding : drawn.resourcesOf(kinds::portForwarding)) {
        if (const Resource *port = drawn.linked(*forwarding, keys::port);
            port && !forwarding->has(keys::address))
            design.resources.edit(forwarding->id)
                .set(keys::address, Attribute{Reference{port->id}, "address"});
    }
    for (const Resource *network : drawn.resourcesOf(kinds::shareNetwork)) {
        if (const Resource *subnet = drawn.linked(*network, keys::subnet);
            subnet && !network->has(keys::network) && !network->isFrom(target))
            design.resources.edit(network->id).set(keys::network, linkOf(*subnet, keys::network));
    }
}

/// A server's address is that of its first port.
void forwardAttributes(Design &design)
{
    const Design drawn = design;
    const auto forward = [&](const Expression &node) -> Expression {
        // In a design with mistakes, the port may be no part of its server's repeat.
        if (const auto *all = node.as<Members>();
            all && !drawn.resources.at(all->value.subject()).repeat)
            return all->key.isNull() ? List{{all->value}} : all->value;
        const auto *attribute = node.as<Attribute>();
        const Resource *holder = attribute ? drawn.resources.find(node.subject()) : nullptr;
        const PropertyKey through
            = holder ? holder->type().attributes.value(attribute->name).through : PropertyKey();
        const Resource *source = through ? drawn.linked(*holder, through) : nullptr;
        if (!source || (source->kind == kinds::port && source->hasForm(Provenance::Form::Inline)))
            return node;
        const Expression link = Reference{source->id};
        return source->type().attributes.contains(attribute->name)
            ? Attribute{link, attribute->name}
            : link;
    };
    design.transformValues([&](const Expression &value) { return value.rewritten(forward); });
}

/// The passes that structured and unrolled designs share.
Lowered lowerScope(const Design &design, Target target, const passes::Interfaces &interfaces,
                   const DependencyGraph &acrossModules)
{
    Lowered lowered{target, design};
    completePorts(lowered.design, target);
    passes::completeSecurityRules(lowered);
    passes::addLookupsAndArguments(lowered, interfaces);
    forwardAttributes(lowered.design);

    for (const Resource &resource : lowered.design.resources)
        passes::followReferences(lowered, resource, resource.id);
    if (target == Target::Hot) {
        passes::addHeatsOwnDependencies(lowered);
        passes::inlineSecurityRules(lowered);
    }
    passes::deriveDependencies(lowered, acrossModules);
    return lowered;
}

/// The conditions under which a link's target exists, besides those of its holder.
Terms guardOf(const Module &module, const Resource &holder, const Expression &link)
{
    const Resource *target = module.resources.find(link.subject());
    // An imported source already handles that case itself.
    return target && !(target->source && holder.source)
        ? without(termsOf(target->value(keys::condition)), termsOf(holder.value(keys::condition)))
        : Terms();
}

/// When its last group is switched off, HCL would give a port the default group, and Heat none.
/// OpenTofu would also try to delete the group before it takes it off the port.
void allowForConditionalGroups(Design &design)
{
    const Design drawn = design;
    for (const Resource *port : drawn.resourcesOf(kinds::port)) {
        const QList<Expression> groups = port->value(keys::securityGroups).items();
        Terms allOff;
        for (const Expression &group : groups) {
            if (const Terms guard = guardOf(drawn, *port, group); !guard.isEmpty()) {
                allOff.append(negated(allOf(guard)));
                design.resources.edit(group.target()).set(keys::createFirst, Boolean{true});
            }
        }
        if (!groups.isEmpty() && allOff.size() == groups.size())
            design.resources.edit(port->id).set(keys::noSecurityGroups, allOf(allOff));
    }
}

/// A nested stack shows its parameters, so one that any use gives a secret is hidden too.
void hideSecretArguments(Design &design, const Module user)
{
    for (const Resource *use : user.resourcesOf(kinds::module)) {
        if (!design.modules.contains(use->module))
            continue;
        const Module module = design.modules.at(use->module);
        for (const Parameter &parameter : module.parameters) {
            if (parameter.secret || !user.isSecret(use->value(inputKey(module, parameter.id))))
                continue;
            design.modules.edit(module.id).parameters.edit(parameter.id).secret = true;
            hideSecretArguments(design, design.modules.at(module.id));
        }
    }
}

} // namespace

const Lowered &LoweredDesign::module(const ElementId &id) const
{
    return *std::ranges::find(modules, id, [](const Lowered &each) { return each.design.id; });
}

QList<const Lowered *> LoweredDesign::scopes() const
{
    QList<const Lowered *> result = {this};
    for (const Lowered &each : modules)
        result.append(&each);
    return result;
}

LoweredDesign lower(const Design &design, Target target)
{
    const Design named = underLogicalNames(design);
    const bool converts = design.importedFrom() == otherThan(target);
    const conversion::Conversion conversion
        = converts ? conversion::convert(named) : conversion::Conversion{named, {}};
    const Design ready = converts ? conversion::withGapsMarked(conversion.design, target) : named;
    Design prepared = prepare(ready, target);
    const QList<ElementId> used = modulesUsedBy(prepared, prepared);
    Diagnostics diagnostics = conversion.diagnostics;
    if (target == Target::Hot) {
        diagnostics += passes::passRuleDigestsToModules(prepared);
        hideSecretArguments(prepared, prepared);
        for (const ElementId &id : used)
            hideSecretArguments(prepared, prepared.modules.at(id));
    }
    const DependencyGraph acrossModules
        = used.isEmpty() ? DependencyGraph() : passes::dependenciesAcrossModules(prepared, target);

    std::vector<Lowered> modules;
    passes::Interfaces interfaces;
    const QString indexVariable
        = target == Target::Hot ? passes::indexVariableFor(ready) : QString();
    const auto finished = [&](const ElementId &id) {
        Lowered lowered
            = lowerScope(moduleAsDesign(prepared, id), target, interfaces, acrossModules);
        if (target == Target::Hcl)
            allowForConditionalGroups(lowered.design);
        else
            passes::renewSeparateRules(lowered);
        spellLinks(lowered);
        if (target == Target::Hot && ready.importedFrom())
            passes::keepGroups(lowered.design);
        if (id)
            interfaces.insert(id, passes::closeModule(lowered));
        if (target == Target::Hot)
            std::ranges::move(passes::groupRepeats(lowered, indexVariable),
                              std::back_inserter(modules));
        passes::guardArguments(lowered.design);
        return lowered;
    };
    for (const ElementId &id : used)
        modules.push_back(finished(id));
    const Lowered root = finished({});
    return {root, modules, diagnostics};
}

void spellLinks(Lowered &lowered)
{
    const Design drawn = lowered.design;
    lowered.design.resources.editEach([&](Resource &holder) {
        for (const Property &property : holder.type().properties) {
            if (!property.isLink() || !holder.has(property.key))
                continue;
            const auto spelled = [&](const Expression &link) {
                const Resource *target = drawn.resources.find(link.target());
                if (!target)
                    return link;
                const QString attribute = target->type().actsAs.value(
                    property.link,
                    recognition::mappingOf(holder, property, lowered.target).attribute);
                return onlyIf(guardOf(drawn, holder, link),
                              attribute.isEmpty() ? link : Attribute{link, attribute});
            };
            const Expression value = holder.value(property.key);
            holder.set(property.key,
                       value.as<List>() ? value.withChildren(spelled) : spelled(value));
        }
    });
}

Lowered lowerUnrolled(const Design &unrolled, Target target)
{
    return lowerScope(unrolled, target, {}, {});
}

bool isLookedUp(const Module &module, const Resource &existing, Target target)
{
    const bool byName = !existing.lookupName().isNull();
    if (existing.isFrom(target))
        return !existing.isStandIn();
    // HCL takes some kinds by their names alone.
    if (existing.isStandIn() || existing.type().existing)
        return target == Target::Hcl
            && (byName || !existing.type().spelling.hcl.reference.isEmpty());
    if (byName)
        return target == Target::Hcl;
    const std::optional<Kind::Lookup> &lookup = existing.type().lookup;
    const QList<ElementId> sources = existing.value(keys::existingId).references();
    return lookup && !existing.isInput()
        && (target == Target::Hot ? lookup->external : !lookup->hclId.isEmpty())
        && std::ranges::none_of(sources,
                                [&](const ElementId &id) { return module.resources.contains(id); });
}

} // namespace hearth
