#include "editing/unwritableedits.h"

#include "core/analysis/rules/scoperules.h"
#include "core/deployment/passes.h"
#include "core/model/modules.h"
#include "core/model/scopes.h"
#include "core/text/yamlediting.h"

namespace hearth::editing {
namespace {

/// The reader makes a parameter of a password that the text has inside a resource.
void checkLiftedSecrets(const Import &source, const Design &edited)
{
    const auto usersOf = [](const Design &design, const ElementId &secret) {
        QSet<std::pair<ElementId, ElementId>> users;
        for (const ElementId &id : design.moduleIds()) {
            for (const Resource &resource : design.moduleAt(id).resources) {
                if (resource.references().contains(secret))
                    users.insert({id, resource.id});
            }
        }
        return users;
    };
    for (const ElementId &id : source.source.liftedSecrets) {
        const Parameter *read = source.design.moduleOf(id).parameters.find(id);
        const Parameter *wanted = edited.moduleOf(id).parameters.find(id);
        if (read && wanted
            && (*wanted != *read || !usersOf(source.design, id).contains(usersOf(edited, id)))) {
            throw refusedEdit(Tr::tr("%1 is Hearth's placeholder for a password that is written in "
                                     "your code, so it cannot be edited here")
                                  .arg(read->name),
                              Tr::tr("Replace the password with a parameter in the code first."));
        }
    }
}

/// Links from outside a repeat to its members, which do not say which member they mean.
QHash<std::pair<ElementId, ElementId>, Diagnostic> linksIntoRepeats(const Module &module)
{
    QHash<std::pair<ElementId, ElementId>, Diagnostic> found;
    if (std::ranges::none_of(module.resources, isRepeater))
        return found;
    const Topology topology(module);
    const Scopes scopes(topology);
    const auto membersOf = [&](const ElementId &id) {
        const Resource *repeater = module.resources.find(scopes.repeatOf(id));
        return repeater ? std::pair(sizeOf(*repeater), repeater->value(keys::each))
                        : std::pair<Expression, Expression>();
    };
    for (const Link &link : topology.links()) {
        const Resource &holder = module.resources.at(link.holder);
        const Property &property = *holder.type().property(link.key);
        const bool isBare
            = holder.value(link.key).items().contains(Expression(expr::Reference{link.target}));
        if (isBare && property.isLink() && !property.gathers && !property.leads
            && scopes.repeatOf(link.target) && membersOf(link.holder) != membersOf(link.target)) {
            found.insert(
                {link.holder, link.target},
                refusedEdit(
                    Tr::tr("%2 is repeated, and %1 would not say which copy it uses")
                        .arg(module.nameOf(link.holder), module.nameOf(link.target)),
                    Tr::tr("Repeat both in the same way, or make this change in the code.")));
        }
    }
    return found;
}

/// Outside its repeat, a resource's value becomes a list. Only an output can take that as it is.
void checkUsesOfNewRepeats(const Design &before, const Design &after)
{
    if (std::ranges::none_of(after.resources, isRepeater))
        return;
    const Scopes earlier(before);
    const Scopes later(after);
    const auto check = [&](const Expression &value, const QString &user, const ElementId &repeat) {
        for (const ElementId &id : value.references()) {
            if (later.repeatOf(id) && later.repeatOf(id) != repeat && before.resources.contains(id)
                && !earlier.repeatOf(id)) {
                throw refusedEdit(
                    Tr::tr("%1 refers to %2 as a single object, so it cannot be repeated here")
                        .arg(user, after.nameOf(id)),
                    Tr::tr("Repeat it in the code, and say there which copy is meant."));
            }
        }
    };
    check(after.native, Tr::tr("A block such as “check”"), {});
    for (const Output &output : after.outputs) {
        if (const Output *old = before.outputs.find(output.id);
            old && old->value == output.value && !output.value.subject())
            check(output.value, Tr::tr("The output %1").arg(output.name), {});
    }
    for (const Resource &resource : after.resources) {
        const Resource *old = before.resources.find(resource.id);
        for (const auto &[key, value] : resource.properties) {
            const Property *property = resource.type().property(key);
            if (old && old->value(key) == value && key != keys::dependsOn
                && !(property && property->isLink()))
                check(value, resource.name, later.repeatOf(resource.id));
        }
    }
}

void checkRepeats(const Design &before, const Design &after)
{
    const auto mistakesOf = [](const Design &module) {
        Diagnostics found;
        rules::checkScopes(module, found);
        found.removeIf([](const Diagnostic &each) {
            return each.code != "conflicting-repeats" && each.code != "not-repeated";
        });
        return found;
    };
    const Diagnostics mistakes = mistakesOf(after);
    const Diagnostics known = mistakes.isEmpty() ? mistakes : mistakesOf(before);
    for (const Diagnostic &each : mistakes) {
        if (std::ranges::count(known, each.subject, &Diagnostic::subject) == 0)
            throw refusedEdit(each.summary, each.remedy);
    }
    auto links = linksIntoRepeats(after);
    for (const auto &ends : links.isEmpty() ? links.keys() : linksIntoRepeats(before).keys())
        links.remove(ends);
    if (!links.isEmpty())
        throw Diagnostic(*links.begin());
}

/// An entry of a server's networks may say things that a port of its own cannot.
void checkInlinePorts(const Module &before, const Module &after, Target format)
{
    const QSet<ElementId> released
        = passes::partsToRelease(after, format) - passes::partsToRelease(before, format);
    for (const ElementId &id : released) {
        const Resource &part = after.resources.at(id);
        if (const auto others = part.value(keys::native).entries();
            part.kind == kinds::port && !others.isEmpty()) {
            throw refusedEdit(Tr::tr("%1 would become a separate port resource, and lose its “%2”")
                                  .arg(part.name, others.first().first));
        }
    }
}

/// Heat cannot look up the network of a subnet.
void checkNetworksOfNewPorts(const Module &module)
{
    for (const Resource *port : module.resourcesOf(kinds::port)) {
        const Resource *subnet = module.linked(*port, keys::subnet);
        if (!port->source && !port->has(keys::network) && subnet && subnet->source
            && subnet->isExisting() && !subnet->has(keys::network)) {
            throw refusedEdit(
                Tr::tr("A port needs the network of subnet %1, which the template does not name")
                    .arg(subnet->name),
                Tr::tr("Wire the subnet to its network first."));
        }
    }
}

} // namespace

Result<> checkCanBeWritten(const Import &source, const Design &edited)
{
    return attempt([&] {
        checkLiftedSecrets(source, edited);
        for (const ElementId &id : edited.moduleIds()) {
            const Design before = !id || source.design.modules.contains(id)
                ? moduleAsDesign(source.design, id)
                : Design();
            const Design after = moduleAsDesign(edited, id);
            if (before.resources == after.resources && before.outputs == after.outputs)
                continue;
            checkRepeats(before, after);
            checkUsesOfNewRepeats(before, after);
            if (source.design.source == Target::Hot)
                checkNetworksOfNewPorts(after);
            checkInlinePorts(before, after, *source.design.source);
        }
        return std::monostate();
    });
}

} // namespace hearth::editing
