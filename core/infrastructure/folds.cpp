#include "core/infrastructure/folds.h"

#include <QRegularExpression>

namespace hearth::infrastructure {
namespace {

/// Whether a type outside the catalog only computes, looks up, waits or configures.
bool isHelperType(const QString &type)
{
    static const QRegularExpression helper(
        R"(\A(data\.|OS::Heat::(?!.*Group\z|Stack\z)|OS::Heat::(Software|Structured)|)"
        R"(AWS::CloudFormation::Wait|(ansible|archive|cloudinit|external|http|local|null|random|)"
        R"(talos|template|terraform|time|tls)_))");
    return type.contains(helper);
}

} // namespace

Folds::Folds(const Deployment &deployment)
    : m_deployment(deployment)
{
    const auto hold = [this](const Resource *object, const Resource *holder) {
        if (object && holder && !m_holders.contains(object->id))
            m_holders.insert(object->id, holder);
    };
    const auto named
        = [this](const Expression &value) { return m_objects.resources.find(value.subject()); };
    for (const Resource &object : m_objects.resources) {
        const auto linked = [&](const PropertyKey &key) { return named(object.value(key)); };
        const QList<ElementId> waits = object.links(keys::dependsOn);
        const QSet<ElementId> awaited(waits.begin(), waits.end());
        for (const ElementId &id : object.references()) {
            const Resource *used = m_objects.resources.find(id);
            m_used << id;
            if (used && used->kind == kinds::volume && object.kind == kinds::server
                && !awaited.contains(id))
                hold(used, &object);
        }
        if (object.kind == kinds::floatingIpAssociation) {
            hold(linked(keys::floatingIp), linked(keys::port));
        } else if (object.kind == kinds::volumeAttachment) {
            hold(linked(keys::volume), linked(keys::server));
        } else if (object.kind == kinds::routerInterface) {
            hold(linked(keys::port), linked(keys::router));
        } else if (object.kind == kinds::recordSet) {
            hold(&object, linked(keys::zone));
        } else if (object.kind == kinds::pool) {
            hold(&object, linked(keys::loadBalancer));
        } else if (object.kind == kinds::trunk) {
            hold(&object, linked(keys::port));
            for (const Expression &entry : object.value(keys::subPorts).items())
                hold(named(entry.field("port")), linked(keys::port));
        } else if (object.kind == kinds::port && object.link(keys::subnet)
                   && m_objects.linked(object, keys::network)) {
            m_networks.insert(object.link(keys::subnet), linked(keys::network));
        }
    }
    // Servers can stand on the external network itself.
    for (const Resource *external : m_objects.resourcesOf(kinds::externalNetwork)) {
        for (const Resource *network : m_objects.resourcesOf(kinds::network)
                 + m_objects.resourcesOf(kinds::providerNetwork)) {
            const Expression name
                = network->isExisting() ? network->lookupValue() : network->value(keys::name);
            if (name == external->lookupValue() && !name.isNull() && !name.holds<expr::Name>()
                && (m_used.contains(network->id) || !network->isExisting()))
                hold(external, network);
        }
    }
    for (const Resource &object : m_objects.resources) {
        if (const Resource *shown = shownAs(object); shown && shown != &object)
            m_folded[shown->id] << &object;
    }
}

const Resource *Folds::holderOf(const Resource &object) const
{
    if (const ElementId owner = m_deployment.ownerOf(object.id))
        return m_objects.resources.find(owner);
    if (object.type().role == Role::Wire) {
        // It may be all that says that a server has a volume or an address which exists already.
        const Resource *near
            = m_objects.resources.find(object.value(object.type().ends[0]).subject());
        return near ? near
                    : m_objects.resources.find(object.value(object.type().ends[1]).subject());
    }
    return m_holders.value(object.id);
}

bool Folds::isShownAtAll(const Resource &object) const
{
    static const QSet<KindId> named = {kinds::flavor, kinds::image, kinds::project};
    const Kind &kind = object.type();
    if (object.isNative()) {
        const auto isShown = [this](const ElementId &id) {
            const Resource *other = m_objects.resources.find(id);
            return other && !other->isNative() && other->type().role != Role::Chip;
        };
        return object.source->type == native::remoteModule
            ? std::ranges::any_of(object.references(), isShown)
            : !isHelperType(object.source->type);
    }
    if (object.isExisting() && (named.contains(object.kind) || !m_used.contains(object.id)))
        return false;
    return !kind.derived && object.kind != kinds::autoscalingGroup
        && (kind.role == Role::Card || kind.role == Role::Frame || object.kind == kinds::pool);
}

const Resource *Folds::shownAs(const Resource &object) const
{
    constexpr int deepest = 8; // A design with mistakes may lead in a circle.
    const Resource *shown = &object;
    for (int depth = 0; depth < deepest && holderOf(*shown); ++depth)
        shown = holderOf(*shown);
    return isShownAtAll(*shown) ? shown : nullptr;
}

QList<const Resource *> Folds::placesOf(const Resource &port) const
{
    QList<const Resource *> places;
    for (const AddressAssignment &assignment : m_deployment.plan().assignmentsOf(port))
        places << assignment.subnet;
    if (const Resource *network = m_objects.linked(port, keys::network);
        network && places.isEmpty()) {
        const QList<const Resource *> subnets = m_deployment.plan().subnetsOf(*network);
        places << (subnets.size() == 1 ? subnets.first() : network);
    }
    return places;
}

const Resource *Folds::homeOf(const Resource &shown) const
{
    if (shown.kind == kinds::subnet) {
        const Resource *network = m_objects.linked(shown, keys::network);
        return network ? network : m_networks.value(shown.id);
    }
    if (shown.kind == kinds::port || shown.kind == kinds::loadBalancer)
        return placesOf(shown).value(0);
    if (shown.kind != kinds::server)
        return nullptr;
    for (const Resource *port : m_objects.allLinked(shown, keys::ports)) {
        if (const Resource *place = placesOf(*port).value(0))
            return place;
    }
    return nullptr;
}

QList<std::pair<KindId, Expression>> Folds::chipsOf(const Resource &shown) const
{
    static const QSet<KindId> unshown = {kinds::cloudConfig, kinds::volumeType};
    QList<std::pair<KindId, Expression>> chips;
    for (const Resource *object : QList{&shown} + foldedInto(shown)) {
        for (const ElementId &id : object->isNative() ? object->references() : QList<ElementId>()) {
            const Resource *used = m_objects.resources.find(id);
            if (used && (used->kind == kinds::securityGroup || used->kind == kinds::keyPair))
                chips.append({used->kind, expr::Reference{id}});
        }
        for (const Property &property : object->type().properties) {
            if (!property.isLink() || !object->has(property.key) || !object->uses(property)
                || catalog::kind(property.link).role != Role::Chip
                || unshown.contains(property.link))
                continue;
            for (const Expression &item : object->value(property.key).items()) {
                if (!chips.contains(std::pair(property.link, item)))
                    chips.append({property.link, item});
            }
        }
    }
    return chips;
}

} // namespace hearth::infrastructure
