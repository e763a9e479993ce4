#include "core/model/topology.h"

#include "core/catalog/wellknown.h"

namespace hearth {

/// Appends the references of one resource after another.
class Topology::Reader
{
public:
    explicit Reader(Topology &topology)
        : m_topology(topology)
    {
        topology.m_links.reserve(2 * m_resources.size());
        topology.m_ends.reserve(2 * m_resources.size());
        topology.m_starts.reserve(m_resources.size() + 1);
    }

    void read(qsizetype position)
    {
        addLinks(position);
        addMentions(m_resources[position]);
        endResource();
    }

    /// `positions` leads from those in `earlier` to the present ones.
    void copy(const Topology &earlier, qsizetype former, const QList<qsizetype> &positions)
    {
        const Starts first = earlier.m_starts[former];
        const Starts end = earlier.m_starts[former + 1];
        for (qsizetype i = first.link; i < end.link; ++i) {
            const Ends &ends = earlier.m_ends[i];
            m_topology.m_links.append(earlier.m_links[i]);
            m_topology.m_ends.append({positions[former], positions[ends.target], ends.owner});
        }
        for (qsizetype i = first.mention; i < end.mention; ++i)
            m_topology.m_mentions.append(earlier.m_mentions[i]);
        endResource();
    }

private:
    const std::vector<const Property *> &linkPropertiesOf(const Kind &kind)
    {
        if (const auto known = m_linkProperties.constFind(&kind); known != m_linkProperties.cend())
            return *known;
        std::vector<const Property *> &links = m_linkProperties[&kind];
        for (const Property &property : kind.properties) {
            if (property.isLink())
                links.push_back(&property);
        }
        return links;
    }

    void addLinks(qsizetype position)
    {
        const Resource &holder = m_resources[position];
        const Kind &kind = holder.type();
        for (const Property *property : linkPropertiesOf(kind)) {
            const Expression *value = holder.properties.find(property->key);
            if (!value || !holder.uses(*property))
                continue;
            const Ends::Owner owner = property->owned ? Ends::Owner::Holder
                : kind.role == Role::Part && kind.ends.contains(property->key)
                ? Ends::Owner::Target
                : Ends::Owner::Neither;
            for (const Expression &item : value->itemSpan()) {
                const qsizetype target = m_resources.indexOf(item.target());
                if (target < 0 || !m_resources[target].type().fits(*property))
                    continue;
                m_topology.m_links.append({holder.id, property->key, item.target()});
                m_topology.m_ends.append({position, target, owner});
            }
        }
    }

    void addMentions(const Resource &holder)
    {
        const std::span links = std::span(std::as_const(m_topology.m_links))
                                    .subspan(size_t(m_topology.m_starts.constLast().link));
        for (const auto &[key, value] : holder.properties) {
            if (value.isConstant())
                continue;
            m_references.clear();
            value.addReferencesTo(m_references);
            if (std::ranges::count(links, key, &Link::key) == m_references.size())
                continue;
            for (const ElementId &id : std::as_const(m_references))
                m_topology.m_mentions.append({holder.id, key, id});
        }
    }

    void endResource()
    {
        m_topology.m_starts.append({m_topology.m_links.size(), m_topology.m_mentions.size()});
    }

    Topology &m_topology;
    const ElementList<Resource> &m_resources = m_topology.m_design.resources;
    QHash<const Kind *, std::vector<const Property *>> m_linkProperties;
    QList<ElementId> m_references;
};

Topology::Topology(Design design)
    : m_design(std::move(design))
{
    Reader reader(*this);
    for (qsizetype position = 0; position < m_design.resources.size(); ++position)
        reader.read(position);
    index();
}

Topology::Topology(Design design, const Topology &earlier)
    : m_design(std::move(design))
{
    const ElementList<Resource> &resources = m_design.resources;
    const ElementList<Resource> &former = earlier.m_design.resources;
    QSet<ElementId> unread = resources.differencesFrom(former);
    if (unread.isEmpty() && resources.isOrderedLike(former)) {
        const Design own = m_design;
        *this = earlier;
        m_design = own;
        return;
    }
    // A reference becomes a link, or stops being one, when its target comes, goes or changes kind.
    QSet<ElementId> replaced = unread;
    replaced.removeIf([&](const ElementId &id) {
        return resources.contains(id) && former.contains(id)
            && resources.at(id).kind == former.at(id).kind;
    });
    unread += earlier.usersOf(replaced);

    QList<qsizetype> positions(former.size());
    QList<qsizetype> formerPositions(resources.size(), -1);
    for (qsizetype i = 0; i < former.size(); ++i) {
        positions[i] = resources.indexOf(former.idAt(i));
        if (positions[i] >= 0 && !unread.contains(former.idAt(i)))
            formerPositions[positions[i]] = i;
    }
    Reader reader(*this);
    for (qsizetype position = 0; position < resources.size(); ++position) {
        if (formerPositions[position] < 0)
            reader.read(position);
        else
            reader.copy(earlier, formerPositions[position], positions);
    }
    index();
}

void Topology::index()
{
    const ElementList<Resource> &resources = m_design.resources;
    QList<qsizetype> targets;
    QList<ElementId> parts;
    QList<qsizetype> ownersOfParts;
    m_owners.resize(resources.size());
    targets.reserve(m_ends.size());
    for (const auto &[holder, target, owning] : std::as_const(m_ends)) {
        targets.append(target);
        const auto [owner, part]
            = owning == Ends::Owner::Holder ? std::pair(holder, target) : std::pair(target, holder);
        if (owning != Ends::Owner::Neither && !m_owners.at(part)) {
            m_owners[part] = resources.idAt(owner);
            parts << resources.idAt(part);
            ownersOfParts << owner;
        }
    }
    m_linksTo = {resources.size(), m_links, targets};
    m_parts = {resources.size(), parts, ownersOfParts};
}

Topology topologyOf(const Design &design)
{
    thread_local Topology latest{Design()};
    return latest = Topology(design, latest);
}

std::span<const Link> Topology::linksFrom(const ElementId &holder) const
{
    const qsizetype position = m_design.resources.indexOf(holder);
    if (position < 0)
        return {};
    return {m_links.constData() + m_starts[position].link,
            m_links.constData() + m_starts[position + 1].link};
}

QSet<ElementId> Topology::usersOf(const QSet<ElementId> &elements) const
{
    QSet<ElementId> users;
    if (elements.isEmpty())
        return users;
    for (const ElementId &id : elements) {
        for (const Link &link : linksTo(id))
            users.insert(link.holder);
    }
    for (const Link &mention : m_mentions) {
        if (elements.contains(mention.target))
            users.insert(mention.holder);
    }
    return users;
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
