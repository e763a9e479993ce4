#include "deploy/ssh.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/deployment.h"

namespace hearth::deploy {

QList<std::pair<QString, QString>> sshCommands(const Design &design, const Report &report)
{
    const Deployment topology(design, Target::Hot);
    QList<std::pair<QString, QString>> commands;
    for (const Resource *server : topology.objects(kinds::server)) {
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

        const Resource *root = topology.linked(*server, keys::bootVolume);
        const QString image = (root ? root : server)->known<QString>(keys::image).value_or("");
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
