#include "core/edits/naming.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/summary.h"
#include "core/model/addresses.h"
#include "core/model/changeset.h"
#include "core/model/modules.h"
#include "core/model/securityrule.h"
#include "core/text/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace hearth {
namespace {

QString ruleName(const Design &design, const Resource &rule)
{
    QStringList words = {brief(design, rule.value(keys::group)), isEgress(rule) ? "out" : ""};
    words << rule.known<QString>(keys::protocol).value_or("any");
    for (const PropertyKey &key : {keys::portMin, keys::portMax, keys::remoteGroup}) {
        if (rule.has(key))
            words << brief(design, rule.value(key)).remove('$');
    }
    words.removeAll("");
    return toValidName(words.join('_'));
}

/// Empty for a resource that stands for itself.
QString contextName(const Topology &topology, const Resource &resource)
{
    const Design &design = topology.design();
    if (resource.kind == kinds::securityGroupRule)
        return ruleName(design, resource);
    if (const ElementId owner = topology.ownerOf(resource.id)) {
        const bool first
            = topology.partsOf(owner).first() == resource.id || resource.kind != kinds::port;
        return design.nameOf(owner)
            + (first ? "" : '_' + design.nameOf(resource.link(keys::subnet)));
    }
    for (const PropertyKey &end : resource.type().ends) {
        if (resource.type().property(end)->exclusive)
            return design.nameOf(resource.link(end));
    }
    return resource.type().role == Role::Wire
        ? design.nameOf(resource.link(resource.type().ends.last()))
        : QString();
}

/// The resources whose contextName() may differ between the two, in their order.
QList<ElementId> possiblyNamedAfterChanges(const Topology &was, const Topology &is)
{
    const ChangeSet changes(was.design(), is.design());
    QSet<ElementId> near = changes.resources + is.usersOf(changes.resources + changes.parameters);
    for (const ElementId &id : changes.resources) {
        for (const ElementId &part : was.partsOf(id) + is.partsOf(id))
            near.insert(part);
    }
    QList<ElementId> ids = is.design().resources.ids();
    ids.removeIf([&](const ElementId &id) { return !near.contains(id); });
    return ids;
}

void giveName(Design &design, const ElementId &id, const QString &wish)
{
    design.resources.edit(id).name.clear();
    design.resources.edit(id).name = freeName(design, design.resources.at(id).kind, wish);
}

} // namespace

Result<Design> rename(const Design &design, const ElementId &id, const QString &name)
{
    if (name == design.findName(id))
        return design;
    if (!isValidName(name)) {
        return Diagnostic{.code = "invalid-name",
                          .summary = Tr::tr("“%1” is not a valid name").arg(name),
                          .remedy
                          = Tr::tr("Start with a letter, and use letters, digits, “_” and “-”.")};
    }

    Design renamed = design;
    QString free;
    if (const Resource *resource = design.resources.find(id)) {
        free = freeName(design, resource->kind, name);
        renamed.resources.edit(id).name = name;
    } else if (design.parameters.contains(id)) {
        free = freeName(design.parameters, name);
        renamed.parameters.edit(id).name = name;
    } else if (design.environments.contains(id)) {
        free = freeName(design.environments, name);
        renamed.environments.edit(id).name = name;
    } else if (design.modules.contains(id)) {
        free = freeName(design.modules, name);
        Module module = design.modules.at(id);
        module.name = name;
        renamed = withModule(design, module);
        if (design.id == id)
            renamed.name = name;
    } else {
        free = freeName(design.outputs, name);
        renamed.outputs.edit(id).name = name;
    }
    if (free != name) {
        return Diagnostic{.code = "duplicate-name",
                          .summary = Tr::tr("The name %1 is taken").arg(name),
                          .remedy = Tr::tr("Choose another, such as %1.").arg(free)};
    }
    return bindAddresses(design.resources.contains(id) ? followNames(design, renamed) : renamed);
}

Design nameAfterContext(Design design, const ElementId &id)
{
    giveName(design, id, contextName(topologyOf(design), design.resources.at(id)));
    return design;
}

Design followNames(const Design &before, Design after)
{
    static const QRegularExpression counter(R"(_\d+\z)");

    // Only a rule is named after its values.
    const auto isRule = [&](const ElementId &id) {
        return after.resources.at(id).kind == kinds::securityGroupRule;
    };
    if (haveSameStructure(before, after)
        && std::ranges::none_of(ChangeSet(before, after).resources, isRule))
        return after;

    const Topology was = topologyOf(before);
    // A part's name follows its owner's, which may itself be following.
    for (bool renamed = true; std::exchange(renamed, false);) {
        const Topology is = topologyOf(after);
        for (const ElementId &id : possiblyNamedAfterChanges(was, is)) {
            const Resource &resource = is.design().resources.at(id);
            const Resource *old = before.resources.find(resource.id);
            const QString wish = contextName(is, resource);
            if (!old || wish.isEmpty() || old->name != resource.name)
                continue;
            const QString given = contextName(was, *old);
            if (wish != given
                && (old->name == given || QString(old->name).remove(counter) == given)) {
                giveName(after, resource.id, wish);
                renamed |= after.nameOf(resource.id) != old->name;
            }
        }
    }
    return after;
}

} // namespace hearth
