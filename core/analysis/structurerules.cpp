#include "core/analysis/order.h"
#include "core/analysis/rules.h"
#include "core/model/addresses.h"
#include "core/text/names.h"

#include <QSet>

namespace hearth::rules {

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
                        .summary = Tr::tr("Another %1 is named %2 too").arg(noun, element.name),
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
}

void checkExclusiveLinks(const Design &design, Diagnostics &out)
{
    const Topology topology(design);
    QHash<Subject, ElementId> firstHolder;
    for (const Link &link : topology.links()) {
        if (!design.resources.at(link.holder).type().property(link.key)->exclusive)
            continue;
        const ElementId first = std::exchange(firstHolder[{link.target, link.key}], link.holder);
        if (!first)
            continue;
        const Resource &target = design.resources.at(link.target);
        out.append(
            {.code = "already-in-use",
             .subject = {link.holder, link.key},
             .summary = Tr::tr("%1 is used by both %2 and %3")
                            .arg(target.name, design.nameOf(first), design.nameOf(link.holder)),
             .remedy
             = Tr::tr("Remove one of the two, or use another %1.").arg(target.type().noun())});
    }
}

void checkCycles(const Deployment &deployment, Diagnostics &out)
{
    for (const QList<ElementId> &cycle : creationOrder(deployment.lowered()).cycles) {
        QStringList path;
        for (const ElementId &id : cycle + QList{cycle.first()})
            path << addressOf(deployment.design(), id);
        out.append(
            {.code = "dependency-cycle",
             .subject = {cycle.first()},
             .summary
             = Tr::tr("Each of these needs the next to exist first: %1").arg(path.join(" → ")),
             .remedy = Tr::tr("Remove one of the references.")});
    }
}

} // namespace hearth::rules
