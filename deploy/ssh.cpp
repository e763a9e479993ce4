#include "deploy/ssh.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/lowering.h"
#include "core/model/topology.h"

namespace hearth::deploy {

QList<std::pair<QString, QString>> sshCommands(const Design &design, const Report &report)
{
    const Topology topology(design);
    const KnownValues defaults = design.defaults();
    QList<std::pair<QString, QString>> commands;
    for (const Resource *server : design.resourcesOf(kinds::server)) {
        QStringList floating;
        QStringList fixed;
        for (const ElementId &port : server->links(keys::ports)) {
            fixed += report.addresses.value(port);
            for (const Resource *association :
                 topology.holders(port, kinds::floatingIpAssociation, keys::port))
                floating += report.addresses.value(association->link(keys::floatingIp));
        }
        // It goes to a shell, so it must be an address and nothing more.
        const auto address = IpAddress::parse((floating + fixed).value(0));
        if (!address)
            continue;

        const QString image
            = withDefaults(*server, defaults).known<QString>(PropertyKey("image")).value_or("");
        QString user;
        for (const QString system :
             {"almalinux", "centos", "cirros", "debian", "fedora", "rocky", "ubuntu"}) {
            if (image.contains(system, Qt::CaseInsensitive))
                user = system + '@';
        }
        commands.append({server->name, "ssh " + user + address->toString()});
    }
    return commands;
}

} // namespace hearth::deploy
