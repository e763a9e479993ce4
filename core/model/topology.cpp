#include "core/model/topology.h"

#include "core/catalog/wellknown.h"

namespace hearth {

Topology::Topology(Design design)
    : m_design(std::move(design))
{
    const auto own = [this](const ElementId &owner, const ElementId &part) {
        if (!m_owners.contains(part)) {
            m_owners.insert(part, owner);
            m_parts[owner].append(part);
        }
    };

    m_links.reserve(2 * m_design.resources.size());
    m_linksTo.reserve(m_design.resources.size());
    for (const Resource &holder : m_design.resources) {
        const Kind &kind = holder.type();
        for (const Property &property : kind.properties) {
            const Expression *value
                = property.isLink() ? holder.properties.find(property.key) : nullptr;
            if (!value || !holder.uses(property))
                continue;
            for (const Expression &item : value->itemSpan()) {
                const Resource *target = m_design.resources.find(item.target());
                if (!target || !target->type().fits(property))
                    continue;
                m_links.append({holder.id, property.key, target->id});
                m_linksTo[target->id].append(m_links.last());
                if (property.owned)
                    own(holder.id, target->id);
                else if (kind.role == Role::Part && kind.ends.contains(property.key))
                    own(target->id, holder.id);
            }
        }
    }
}

QList<const Resource *> Topology::holders(const ElementId &target, const KindId &kind,
                                          const PropertyKey &key) const
{
    QList<const Resource *> result;
    for (const Link &link : linksTo(target)) {
        if (link.key != key)
            continue;
        if (const Resource &holder = m_design.resources.at(link.holder); holder.kind == kind)
            result.append(&holder);
    }
    return result;
}

QList<ElementId> Topology::allPartsOf(const ElementId &owner) const
{
    QList<ElementId> result;
    for (const ElementId &part : partsOf(owner))
        result << part << allPartsOf(part);
    return result;
}

QList<const Resource *> Topology::subnetsOf(const Resource &port) const
{
    return port.has(keys::subnet) ? m_design.allLinked(port, keys::subnet)
                                  : holders(port.link(keys::network), kinds::subnet, keys::network);
}

QList<const Resource *> Topology::interfacesOf(const ElementId &subnet) const
{
    return holders(subnet, kinds::routerInterface, keys::subnet);
}

QList<const Resource *> Topology::addressUsersOf(const ElementId &subnet) const
{
    return holders(subnet, kinds::port, keys::subnet)
        + holders(subnet, kinds::loadBalancer, keys::subnet);
}

QList<const Resource *> Topology::rulesOf(const ElementId &group) const
{
    return holders(group, kinds::securityGroupRule, keys::group);
}

const Resource *Topology::routeOut(const ElementId &subnet, const Resource &externalNetwork) const
{
    for (const Resource *interface : interfacesOf(subnet)) {
        const Resource *router = m_design.linked(*interface, keys::router);
        if (!router || mayLeadTo(*router, externalNetwork))
            return interface;
    }
    return nullptr;
}

bool Topology::mayLeadTo(const Resource &router, const Resource &externalNetwork) const
{
    const Resource *gateway = m_design.linked(router, keys::externalNetwork);
    if (!gateway)
        return router.isExisting()
            || (router.source && (router.has(keys::externalNetwork) || router.has(keys::native)));
    // Two cards can stand for one network, and a name that is not known yet may be the same.
    const auto name = gateway->known<QString>(keys::name);
    const auto wanted = externalNetwork.known<QString>(keys::name);
    return !name || !wanted || name == wanted;
}

} // namespace hearth
