#include "core/analysis/order.h"
#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"
#include "core/model/addresses.h"
#include "core/text/names.h"

#include <QSet>

namespace hearth::rules {
namespace {

Diagnostic describeCycle(const Design &design, const QList<ElementId> &cycle)
{
    QStringList path;
    for (const ElementId &id : cycle + QList{cycle.first()})
        path << addressOf(design, id);
    return {
        .code = "dependency-cycle",
        .subject = {cycle.first()},
        .summary
        = Tr::tr(
              "These resources wait for each other in a circle, so none can be created first: %1")
              .arg(path.join(" → ")),
        .remedy = Tr::tr("Remove one of the references.")};
}

void checkNames(const Design &design, Diagnostics &out)
{
    QSet<std::pair<QString, QString>> seen;
    const auto check = [&](const auto &element, const QString &noun) {
        if (!isValidName(element.name)) {
            out.append({.code = "invalid-name",
                        .subject = {element.id},
                        .summary = Tr::tr("“%1” is not a valid name").arg(element.name),
                        .remedy = Tr::tr("Start with a letter, and use letters, digits, “_” and "
                                         "“-”, as in “%1”.")
                                      .arg(toValidName(element.name))});
        } else if (seen.contains({noun, element.name})) {
            out.append({.code = "duplicate-name",
                        .subject = {element.id},
                        .summary = Tr::tr("More than one %1 is named %2").arg(noun, element.name),
                        .remedy = Tr::tr("Rename one of them.")});
        }
        seen.insert({noun, element.name});
    };
    for (const Parameter &parameter : design.parameters)
        check(parameter, Tr::tr("parameter"));
    for (const Resource &resource : design.resources)
        check(resource, resource.type().noun());
    for (const Output &output : design.outputs)
        check(output, Tr::tr("output"));
    if (design.id)
        return;
    for (const Module &module : design.modules)
        check(module, Tr::tr("module definition"));
    for (const Environment &environment : design.environments)
        check(environment, Tr::tr("environment"));
}

void checkProvenance(const Design &design, Diagnostics &out)
{
    for (const Resource &resource : design.resources) {
        const auto conflict
            = [&](const PropertyKey &key, const QString &summary, const QString &remedy) {
                  out.append({.code = "conflicting-values",
                              .subject = {resource.id, key},
                              .summary = summary.arg(resource.name),
                              .remedy = remedy});
              };
        const Resource *network
            = resource.kind == kinds::subnet ? design.linked(resource, keys::network) : nullptr;
        if (resource.isInput()) {
            if (!design.id)
                conflict(keys::input,
                         Tr::tr("%1 is marked as a module input, but is not inside a module"),
                         Tr::tr("Switch off “Module input”."));
        } else if (resource.has(keys::existingName) && resource.has(keys::existingId)) {
            conflict(keys::existingId, Tr::tr("%1 sets both “Existing name” and “Existing id”"),
                     Tr::tr("Clear one of the two."));
        } else if (network && resource.isExisting() && !network->isExisting()) {
            conflict(
                keys::network,
                Tr::tr("Subnet %1 is marked as existing, but its network would be newly created"),
                Tr::tr("Set “Existing name” or “Existing id” on the network too."));
        } else if (resource.has(keys::bootSize) && resource.has(keys::bootVolume)) {
            conflict(keys::bootSize, Tr::tr("Server %1 sets both “Root volume” and “Boot from”"),
                     Tr::tr("Clear one of the two."));
        }

        if (const auto fault = resource.known<QString>(keys::fileFault)) {
            out.append({.severity = Severity::Warning,
                        .code = "stale-file",
                        .subject = {resource.id, keys::file},
                        .summary = Tr::tr("The file of %1 cannot be read, so the copy stored in "
                                          "the design is used: %2")
                                       .arg(resource.name, *fault),
                        .remedy
                        = Tr::tr("Put the file back and open the design again, or clear “File”.")});
        }
    }
}

void checkExclusiveLinks(const Deployment &deployment, Diagnostics &out)
{
    const Design &design = deployment.design();
    // In messages, a wire goes by the name of the resource at its other end.
    const auto nameOfUser = [&](const ElementId &id) {
        const Resource &user = design.resources.at(id);
        for (const PropertyKey &end :
             user.type().role == Role::Wire ? user.type().ends : QList<PropertyKey>()) {
            if (!user.type().property(end)->exclusive && design.linked(user, end))
                return titleOf(design.resources.at(deployment.cardOf(user.link(end))));
        }
        return titleOf(user);
    };
    QHash<std::pair<ElementId, KindId>, ElementId> firstHolder;
    for (const Link &link : deployment.links()) {
        const Resource &holder = design.resources.at(link.holder);
        if (!holder.type().property(link.key)->exclusive)
            continue;
        // Booting from a volume is attaching it.
        const KindId use = link.key == keys::bootVolume ? kinds::volumeAttachment : holder.kind;
        const ElementId first = std::exchange(firstHolder[{link.target, use}], link.holder);
        // Sending a floating IP to the same port a second time changes nothing.
        if (!first
            || (holder.kind == kinds::floatingIpAssociation
                && design.resources.at(first).value(keys::port) == holder.value(keys::port)))
            continue;
        const Resource &target = design.resources.at(link.target);
        // A volume's type may allow several attachments, which only a source can ask for.
        const bool mayShare = holder.source && target.kind == kinds::volume
            && (target.has(keys::type) || target.isExisting());
        out.append(
            {.severity = mayShare ? Severity::Warning : Severity::Error,
             .code = "already-in-use",
             .subject = {link.holder, link.key},
             .summary = nameOfUser(first) == nameOfUser(link.holder)
                 ? Tr::tr("%1 %2 is used twice by %3")
                       .arg(target.type().title, target.name, nameOfUser(first))
                 : Tr::tr("%1 %2 is used by both %3 and %4")
                       .arg(target.type().title, target.name, nameOfUser(first),
                            nameOfUser(link.holder)),
             .remedy
             = Tr::tr("It can be used only once. Remove one of the two uses, or add another %1.")
                   .arg(target.type().noun()),
             .fix = holder.type().role == Role::Wire ? fixes::remove(deployment, holder) : Fix()});
    }
}

void checkCycles(const Deployment &deployment, Diagnostics &out)
{
    for (const QList<ElementId> &cycle : creationOrder(deployment.lowered()).cycles)
        out.append(describeCycle(deployment.design(), cycle));
}

/// Heat takes a group or a module for one resource, and OpenTofu all members of a repeated one.
void checkWrittenCycles(const Lowered &lowered, Diagnostics &out)
{
    for (const QList<ElementId> &cycle : creationOrder(lowered).cycles) {
        // OpenTofu looks into a module, unless depends_on names all of it.
        const auto isSeenThrough = [&](const ElementId &id) {
            return lowered.design.resources.at(id).module
                && std::ranges::none_of(lowered.dependencies.of(id), [&](const Dependency &edge) {
                       return edge.derived && cycle.contains(edge.on);
                   });
        };
        if (lowered.target == Target::Hot || std::ranges::none_of(cycle, isSeenThrough))
            out.append(describeCycle(lowered.design, cycle));
    }
}

} // namespace

RuleSet structurerules()
{
    RuleSet set;
    set.ofModule = {checkNames, checkProvenance};
    set.ofWritten = {checkWrittenCycles};
    set.ofDeployment = {checkExclusiveLinks, checkCycles};
    set.codes << Code{
        .name = "stale-file",
        .topic = "Files",
        .meaning = "A user data file cannot be read, so the copy stored in the design is used.",
        .warns = true};
    return set;
}

} // namespace hearth::rules
