#include "deploy/ssh.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/serveraddresses.h"

namespace hearth::deploy {
namespace {

/// With its “@”; empty if the image does not tell.
QString usualUserOf(const Resource &server, const Deployment &deployment)
{
    const Resource *root = deployment.linked(server, keys::bootVolume);
    const QString image = (root ? *root : server).known<QString>(keys::image).value_or("");
    for (const QString system :
         {"almalinux", "centos", "cirros", "debian", "fedora", "rocky", "ubuntu"}) {
        if (image.contains(system, Qt::CaseInsensitive))
            return system + '@';
    }
    return {};
}

} // namespace

QList<std::pair<QString, QString>> sshCommands(const Design &design, const Report &report)
{
    const Deployment deployment(design, Target::Hot);
    QList<std::pair<QString, QString>> commands;
    QStringList doors; // The logins that have a floating address.
    for (const Resource *server : deployment.objects(kinds::server)) {
        const ServerAddresses addresses = addressesOf(*server, deployment, report.addresses);
        if (!addresses.best())
            continue;
        commands.append(
            {server->name, usualUserOf(*server, deployment) + addresses.best()->toString()});
        if (!addresses.floating.isEmpty())
            doors << commands.last().second;
    }
    // If only one server can be reached from outside, the way to the others leads through it.
    for (auto &[server, login] : commands)
        login.prepend(doors.size() == 1 && login != doors.first() ? "ssh -J " + doors.first() + ' '
                                                                  : "ssh ");
    return commands;
}

} // namespace hearth::deploy
