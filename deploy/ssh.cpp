#include "deploy/ssh.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/serveraddresses.h"

namespace hearth::deploy {

QList<std::pair<QString, QString>> sshCommands(const Design &design, const Report &report)
{
    const Deployment topology(design, Target::Hot);
    QList<std::pair<QString, QString>> commands;
    for (const Resource *server : topology.objects(kinds::server)) {
        const auto address = addressesOf(*server, topology, report.addresses).best();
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
