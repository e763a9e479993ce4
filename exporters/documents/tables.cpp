#include "exporters/documents/tables.h"

#include "core/diagram/summary.h"
#include "core/model/securityrule.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

QString cellOf(const Design &design, const Resource &object, const PropertyKey &key,
               const QString &otherwise = {})
{
    // Some attributes, such as a subnet's range, only repeat what the design says.
    const Expression value = object.value(key);
    const Resource *other
        = value.as<expr::Attribute>() ? design.resources.find(value.subject()) : nullptr;
    const Expression repeated
        = other ? other->value(PropertyKey(value.as<expr::Attribute>()->name)) : Expression();
    return value.isNull() ? otherwise : brief(design, repeated.isNull() ? value : repeated);
}

QString freeIn(const QList<Pool> &pools, const AddressPlan &plan, const Resource &subnet)
{
    constexpr qint64 countless = 1 << 24;
    qint64 free = 0;
    for (const auto &[first, last] : pools)
        free += std::min(first.distanceTo(last) + 1, countless);
    if (free >= countless)
        return Tr::tr("millions");
    for (const AddressAssignment &assignment : plan.assignmentsOn(subnet) + plan.routersOn(subnet))
        free -= assignment.address ? isPooled(*assignment.address, pools) : !assignment.router;
    return QString::number(free);
}

QString trafficCell(const Design &design, const Resource &rule)
{
    const QString protocol = cellOf(design, rule, keys::protocol, Tr::tr("everything"));
    const QString first = cellOf(design, rule, keys::portMin);
    const QString last = cellOf(design, rule, keys::portMax);
    if (isIcmp(rule) && !first.isEmpty())
        return last.isEmpty() ? Tr::tr("%1 type %2").arg(protocol, first)
                              : Tr::tr("%1 type %2 code %3").arg(protocol, first, last);
    return (protocol + ' ' + first + (last.isEmpty() || last == first ? "" : "–" + last)).trimmed();
}

} // namespace

Table inventoryTable(const Deployment &deployment)
{
    Table table{{Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Details"), Tr::tr("Notes")}};
    const Design &design = deployment.design();
    for (const Kind &kind : catalog::all()) {
        if (kind.derived || kind.role == Role::Wire || kind.role == Role::Part)
            continue;
        for (const Resource *object : design.resourcesOf(kind.id)) {
            const QString details = summaryOf(deployment, *object);
            if (!deployment.ownerOf(object->id)) {
                table.rows.append(
                    {object->id,
                     {object->name, kind.title, details == kind.noun() ? QString() : details,
                      cellOf(design, *object, keys::notes,
                             cellOf(design, *object, PropertyKey("description")))}});
            }
        }
    }
    return table;
}

Table subnetTable(const Deployment &deployment)
{
    Table table{{Tr::tr("Subnet"), Tr::tr("Range"), Tr::tr("Network"), Tr::tr("Gateway"),
                 Tr::tr("Pools"), Tr::tr("Used"), Tr::tr("Free")}};
    const Design &design = deployment.design();
    for (const Resource *subnet : design.resourcesOf(kinds::subnet)) {
        const std::optional<QList<Pool>> pools
            = subnet->isExisting() ? std::nullopt : poolsOf(*subnet);
        const std::optional<IpAddress> gateway = gatewayOf(*subnet);
        QStringList ranges;
        for (const auto &[first, last] : pools.value_or(QList<Pool>()))
            ranges << first.toString() + " – " + last.toString();
        table.rows.append(
            {subnet->id,
             {subnet->name, cellOf(design, *subnet, keys::cidr, Tr::tr("existing")),
              cellOf(design, *subnet, keys::network), gateway ? gateway->toString() : QString(),
              ranges.join(", "), QString::number(deployment.plan().assignmentsOn(*subnet).size()),
              pools ? freeIn(*pools, deployment.plan(), *subnet) : Tr::tr("unknown")}});
    }
    return table;
}

Table hostTable(const Deployment &deployment, const Resource &subnet)
{
    Table table{{Tr::tr("Host"), Tr::tr("Address"), Tr::tr("Kind")}};
    for (const AddressAssignment &assignment :
         deployment.plan().routersOn(subnet) + deployment.plan().assignmentsOn(subnet)) {
        const Resource &host
            = assignment.router ? *assignment.router : deployment.userOf(*assignment.holder);
        table.rows.append({host.id,
                           {host.name,
                            assignment.address ? assignment.address->toString()
                                               : cellOf(deployment.design(), *assignment.holder,
                                                        keys::address, Tr::tr("from the pool")),
                            host.type().noun()}});
    }
    return table;
}

Table firewallTable(const Deployment &deployment)
{
    Table table{{Tr::tr("Group"), Tr::tr("Protects"), Tr::tr("Direction"), Tr::tr("Traffic"),
                 Tr::tr("From or to"), Tr::tr("Version")}};
    const Design &design = deployment.design();
    for (const Resource *group : design.resourcesOf(kinds::securityGroup)) {
        QStringList members;
        for (const Resource *port :
             deployment.holders(group->id, kinds::port, keys::securityGroups))
            members << deployment.userOf(*port).name;
        members.removeDuplicates();
        QStringList start = {group->name, members.join(", ")};
        for (const Resource *rule : deployment.rulesOf(group->id)) {
            const QString remote = cellOf(design, *rule, keys::remoteGroup);
            table.rows.append(
                {rule->id,
                 std::exchange(start, {group->name, {}})
                     + QStringList{isEgress(*rule) ? Tr::tr("out") : Tr::tr("in"),
                                   trafficCell(design, *rule),
                                   remote.isEmpty()
                                       ? cellOf(design, *rule, keys::remoteCidr, Tr::tr("anywhere"))
                                       : Tr::tr("group %1").arg(remote),
                                   cellOf(design, *rule, keys::ethertype, "IPv4")}});
        }
        if (group->isExisting())
            table.rows.append(
                {group->id,
                 start + QStringList{{}, Tr::tr("the rules that it has in the cloud"), {}, {}}});
    }
    return table;
}

Table flowTable(const infrastructure::View &traffic)
{
    Table table{{Tr::tr("From"), Tr::tr("To"), Tr::tr("Ports"), Tr::tr("Remark")}};
    const auto nameOf = [&](const ElementId &id) {
        const Node &node = traffic.diagram.nodes.at(id);
        return node.isFrame() ? Tr::tr("all servers of %1").arg(node.name) : node.name;
    };
    for (const infrastructure::FlowLine &flow : traffic.flows) {
        table.rows.append({flow.to,
                           {nameOf(flow.from), nameOf(flow.to), flow.services,
                            flow.isFromAnywhere ? Tr::tr("open to the world") : QString()}});
    }
    return table;
}

Table parameterTable(const Design &design)
{
    Table table{{Tr::tr("Name"), Tr::tr("Type"), Tr::tr("Default"), Tr::tr("Description")}};
    for (const Environment &environment : design.environments)
        table.headings << environment.name;
    for (const Parameter &parameter : design.parameters) {
        const auto shown = [&](const Expression &value, const QString &otherwise) {
            return parameter.secret ? Tr::tr("secret")
                : value.isNull()    ? otherwise
                                    : brief(design, value);
        };
        QStringList cells = {parameter.name, parameterTypeNames()[int(parameter.type)],
                             shown(parameter.defaultValue,
                                   parameter.privateValue ? Tr::tr("private") : Tr::tr("none")),
                             parameter.description};
        for (const Environment &environment : design.environments)
            cells << shown(environment.values.value(parameter.id), {});
        table.rows.append({parameter.id, cells});
    }
    return table;
}

Table outputTable(const Design &design)
{
    Table table{{Tr::tr("Name"), Tr::tr("Description")}};
    for (const Output &output : design.outputs)
        table.rows.append({output.id, {output.name, output.description}});
    return table;
}

} // namespace hearth
