#include "core/model/topology.h"

#include "core/catalog/wellknown.h"

namespace hearth {

static std::vector<const Property *> linkPropertiesOf(const Kind &kind)
{
    std::vector<const Property *> links;
    for (const Property &property : kind.properties) {
        if (property.isLink())
            links.push_back(&property);
    }
    return links;
}

Topology::Topology(Design design)
    : m_design(std::move(design))
{
    const ElementList<Resource> &resources = m_design.resources;
    QList<qsizetype> targets;
    QList<ElementId> parts;
    QList<qsizetype> ownersOfParts;
    const auto own = [&](qsizetype owner, qsizetype part) {
        if (!m_owners.at(part)) {
            m_owners[part] = resources[owner].id;
            parts << resources[part].id;
            ownersOfParts << owner;
        }
    };

    m_owners.resize(resources.size());
    m_links.reserve(2 * resources.size());
    targets.reserve(2 * resources.size());
    QHash<const Kind *, std::vector<const Property *>> linksOfKinds;
    for (qsizetype position = 0; position < resources.size(); ++position) {
        const Resource &holder = resources[position];
        const Kind &kind = holder.type();
        auto links = linksOfKinds.find(&kind);
        if (links == linksOfKinds.end())
            links = linksOfKinds.insert(&kind, linkPropertiesOf(kind));
        for (const Property *property : std::as_const(*links)) {
            const Expression *value = holder.properties.find(property->key);
            if (!value || !holder.uses(*property))
                continue;
            for (const Expression &item : value->itemSpan()) {
                const qsizetype target = resources.indexOf(item.target());
                if (target < 0 || !resources[target].type().fits(*property))
                    continue;
                m_links.append({holder.id, property->key, resources[target].id});
                targets.append(target);
                if (property->owned)
                    own(position, target);
                else if (kind.role == Role::Part && kind.ends.contains(property->key))
                    own(target, position);
            }
        }
    }
    m_linksTo = {resources.size(), m_links, targets};
    m_parts = {resources.size(), parts, ownersOfParts};
}

std::span<const Link> Topology::linksTo(const ElementId &target) const
{
    return m_linksTo.at(m_design.resources.indexOf(target));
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
