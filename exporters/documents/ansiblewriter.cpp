#include "core/text/names.h"
#include "core/text/tr.h"
#include "core/text/yamlwriter.h"
#include "exporters/documents/writers.h"

#include <QRegularExpression>

namespace hearth::documents {
namespace {

/// Ansible takes brackets for a range of hosts, and warns of a group with a dash or a dot.
QString ansibleName(QString name)
{
    static const QRegularExpression other("[^A-Za-z0-9_]+");
    return name.remove(']').replace(other, "_");
}

/// A group of hosts: what it stands for, and the name that it would like.
using HostGroup = std::pair<ElementId, QString>;

/// One for each subnet and security group of the server, and one for the members of its repeat.
QList<HostGroup> ansibleGroupsOf(const Resource &server, const Deployment &deployment)
{
    QList<HostGroup> groups;
    if (server.id != server.drawn())
        groups.append({server.drawn(), "all_" + deployment.drawn().findName(server.drawn())});
    for (const Resource *port : deployment.design().allLinked(server, keys::ports)) {
        for (const AddressAssignment &assignment : deployment.plan().assignmentsOf(*port))
            groups.append({assignment.subnet->id, "subnet_" + assignment.subnet->name});
        for (const Resource *group : deployment.design().allLinked(*port, keys::securityGroups))
            groups.append({group->id, "group_" + group->name});
    }
    return groups;
}

/// Gives each group a name of its own. One whose name Ansible takes as it is keeps that.
QHash<ElementId, QString> ansibleGroupNames(const Deployment &deployment)
{
    QList<HostGroup> groups;
    for (const Resource *server : deployment.objects(kinds::server))
        groups += ansibleGroupsOf(*server, deployment);
    std::ranges::stable_sort(groups, {}, [](const HostGroup &group) {
        return std::pair(ansibleName(group.second) != group.second, group.second);
    });
    QHash<ElementId, QString> names;
    QSet<QString> taken;
    for (const auto &[id, wish] : std::as_const(groups)) {
        if (!names.contains(id))
            taken.insert(names[id] = uniqueName(ansibleName(wish), [&](const QString &name) {
                             return taken.contains(name);
                         }));
    }
    return names;
}

} // namespace

Export writeAnsible(const Deployment &deployment, const GivenAddresses &given)
{
    Export result;
    YamlNode hosts = YamlNode::map();
    QSet<QString> taken;
    QMap<QString, YamlNode> groups;
    const QHash<ElementId, QString> groupNames = ansibleGroupNames(deployment);
    for (const Resource *server : deployment.objects(kinds::server)) {
        const QString name = uniqueName(ansibleName(server->name),
                                        [&](const QString &each) { return taken.contains(each); });
        taken.insert(name);
        const ServerAddresses addresses = addressesOf(*server, deployment, given);
        YamlNode &host = hosts.add(name, YamlNode::map());
        if (const auto best = addresses.best()) {
            host.addText("ansible_host", best->toString());
        } else {
            result.diagnostics.append(
                {.severity = Severity::Warning,
                 .code = "address-unknown",
                 .subject = {server->drawn()},
                 .summary
                 = Tr::tr("The address of server %1 is not known, so the inventory has none")
                       .arg(server->name),
                 .remedy
                 = Tr::tr("Give it a fixed address, or export the inventory of a deployment.")});
        }
        if (!addresses.fixed.isEmpty())
            host.addText("private_address", addresses.fixed.first().toString());
        QSet<QString> own;
        for (const auto &[id, wish] : ansibleGroupsOf(*server, deployment))
            own.insert(groupNames[id]);
        for (const QString &group : std::as_const(own)) {
            groups[group].type = YamlNode::Type::Map;
            groups[group].add(name, YamlNode::map());
        }
    }

    YamlNode root = YamlNode::map();
    root.add("all", YamlNode::map()).add("hosts", hosts);
    for (const auto &[name, members] : groups.asKeyValueRange()) {
        YamlNode &group = root.add(name, YamlNode::map());
        group.spaced = true;
        group.add("hosts", members);
    }
    result.files.append({"inventory.yaml", writeYaml(root)});
    return result;
}

} // namespace hearth::documents
