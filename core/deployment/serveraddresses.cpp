#include "core/deployment/serveraddresses.h"

namespace hearth {

std::optional<IpAddress> ServerAddresses::best() const
{
    const QList<IpAddress> all = floating + fixed;
    return all.isEmpty() ? std::nullopt : std::optional(all.first());
}

ServerAddresses addressesOf(const Resource &server, const Deployment &deployment,
                            const GivenAddresses &given)
{
    const auto of = [&](const Resource *object) {
        QList<IpAddress> addresses;
        for (const QString &text : object
                 ? given.value(object->id, {object->known<QString>(keys::address).value_or("")})
                 : QStringList()) {
            // They go to shells and inventories, so each must be an address and nothing more.
            if (const auto address = IpAddress::parse(text))
                addresses << *address;
        }
        return addresses;
    };

    ServerAddresses result;
    for (const Resource *port : deployment.design().allLinked(server, keys::ports)) {
        result.fixed += of(port);
        for (const Resource *association :
             deployment.holders(port->id, kinds::floatingIpAssociation, keys::port))
            result.floating += of(deployment.linked(*association, keys::floatingIp));
        for (const Resource *floating : deployment.holders(port->id, kinds::floatingIp, keys::port))
            result.floating += of(floating);
    }
    return result;
}

} // namespace hearth
