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

/// One for each subnet and security group of the server, and one for the members of its repeat.
QStringList ansibleGroupsOf(const Resource &server, const Deployment &deployment)
{
    QStringList groups;
    if (server.id != server.drawn())
        groups << "all_" + deployment.drawn().findName(server.drawn());
    for (const Resource *port : deployment.design().allLinked(server, keys::ports)) {
        for (const Seat &seat : deployment.plan().seatsOf(*port))
            groups << "subnet_" + seat.subnet->name;
        for (const Resource *group : deployment.design().allLinked(*port, keys::securityGroups))
            groups << "group_" + group->name;
    }
    std::ranges::transform(groups, groups.begin(), ansibleName);
    groups.removeDuplicates();
    return groups;
}

} // namespace

Export writeAnsible(const Deployment &deployment, const GivenAddresses &given)
{
    Export result;
    YamlNode hosts = YamlNode::map();
    QSet<QString> taken;
    QMap<QString, YamlNode> groups;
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
                 .summary = Tr::tr("%1 has no address in the inventory").arg(server->name),
                 .remedy = Tr::tr("Fix its address, or export with a deployment's.")});
        }
        if (!addresses.fixed.isEmpty())
            host.addText("private_address", addresses.fixed.first().toString());
        for (const QString &group : ansibleGroupsOf(*server, deployment)) {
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
