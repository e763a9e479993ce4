#include "deploy/live/pairing.h"

#include "core/expression/printer.h"
#include "deploy/live/reshaping.h"

namespace hearth::deploy {
namespace {

using namespace expr;

/// Neutron takes these for “any”.
bool meansAny(const Expression &value, const PropertyKey &key)
{
    const auto range = literalOf<Cidr>(value);
    return (key == keys::remoteCidr && range && range->prefix == 0)
        || ((key == keys::portMin || key == keys::portMax) && value == Number{0});
}

QString spelledAlike(const Expression &value)
{
    QStringList parts;
    if (value.as<List>()) {
        for (const Expression &item : value.items())
            parts << spelledAlike(item);
    } else if (value.as<Map>()) {
        for (const auto &[key, entry] : value.entries()) {
            if (!entry.isNull())
                parts << printKey(key) + '=' + printKey(spelledAlike(entry));
        }
    } else if (const auto range = literalOf<Cidr>(value)) {
        return range->normalized().toString();
    } else if (const auto address = literalOf<IpAddress>(value)) {
        return address->toString();
    } else if (value.target()) {
        return value.target().toString();
    } else {
        return value.isNull() ? QString()
                              : literalOf<QString>(value).value_or(printExpression(value));
    }
    parts.sort();
    parts.removeDuplicates();
    return parts.join('\n');
}

} // namespace

LiveProject readProjectFor(const Design &design, Target target, const HeldIds &held,
                           Session &session)
{
    const Module wanted = Deployment(design, target).design();
    AdministeredObjects objects;
    for (const auto &[address, cloudId] : held) {
        if (const Resource *object = wanted.resources.find(address.toId()))
            objects.add(object->type(), cloudId);
    }
    for (const Resource &object : wanted.resources) {
        const auto name = object.isExisting() ? literalOf<QString>(object.lookupValue())
                                              : object.known<QString>(keys::name);
        if (!object.isExisting() || object.kind == kinds::project)
            objects.add(object.type(),
                        object.isExisting() || held.isEmpty() ? name.value_or("") : "");
    }
    return liveProjectOf(listProject(session, objects));
}

Pairing::Pairing(Module wanted, const HeldIds &held, const LiveProject &project)
    : m_wanted(std::move(wanted))
    , m_project(project)
{
    m_wanted.resources.editEach([](Resource &object) {
        // They are the names of headers.
        if (object.kind == kinds::container && object.value(keys::metadata).as<Map>()) {
            Map metadata;
            for (const auto &[name, value] : object.value(keys::metadata).entries())
                metadata.set(name.toLower(), value);
            object.set(keys::metadata, metadata);
        }
        if (object.kind != kinds::securityGroupRule)
            return;
        // A source may give a number, which the catalog does not hold.
        for (const Expression &given : {object.value(keys::written).field("protocol"),
                                        object.native("protocol"), object.value(keys::protocol)}) {
            if (given.as<Text>() || given.as<Number>())
                object.set(keys::protocol, Text{protocolNamed(toText(given))});
        }
    });
    for (const auto &[address, cloudId] : held) {
        if (const Resource *object = m_wanted.resources.find(address.toId());
            object && !object->isExisting())
            pair(*object, project.find(object->kind, cloudId));
    }
    for (const Resource &object : m_wanted.resources) {
        if (const auto handle = object.isExisting() ? resolved(object.lookupValue()) : std::nullopt)
            pair(object, lookUp(object.kind, literalOf<QString>(*handle).value_or("")));
    }
    for (const Resource *server : m_wanted.resourcesOf(kinds::server))
        pairWhatComesWith(*server);
    for (const Kind &kind : catalog::all()) {
        if (kind.isReadable() && !kind.ends.isEmpty())
            pairByProperties(kind);
    }
}

void Pairing::pair(const Resource &object, const Resource *live)
{
    if (!live)
        return;
    m_liveIds.insert(object.id, live->id);
    if (!object.isExisting() || !m_wantedIds.contains(live->id))
        m_wantedIds.insert(live->id, object.id);
}

const Resource *Pairing::liveOf(const ElementId &wanted) const
{
    return m_project.objects.find(m_liveIds.value(wanted));
}

const Resource *Pairing::wantedOf(const ElementId &live) const
{
    return m_wanted.resources.find(m_wantedIds.value(live));
}

const Resource *Pairing::lookUp(const KindId &kind, const QString &handle) const
{
    const Resource *found = m_project.find(kind, handle);
    if (found || handle.isEmpty())
        return found;
    for (const Resource &object : m_project.objects) {
        if (object.kind == kind && object.name == handle
            && (!found || m_project.origins.value(object.id).isOwn))
            found = &object;
    }
    return found;
}

void Pairing::pairWhatComesWith(const Resource &server)
{
    const Resource *live = liveOf(server.id);
    // A port or volume that the design draws is a resource of its own, so no other object can stand
    // in for it.
    const auto isImplicit = [this](const Resource *part) {
        return part && !liveOf(part->id) && (part->source || part->origin);
    };
    if (!live)
        return;
    if (const Resource *root = m_wanted.linked(server, keys::bootVolume); isImplicit(root))
        pair(*root, m_project.linked(*live, keys::bootVolume));
    for (const Resource *port : m_wanted.allLinked(server, keys::ports)) {
        const auto network = inLiveTerms(*port, *port->type().property(keys::network));
        for (const ElementId &id : live->links(keys::ports)) {
            const Resource &candidate = m_project.objects.at(id);
            if (isImplicit(port) && !wantedOf(id)
                && (!network || network->isNull() || candidate.value(keys::network) == *network))
                pair(*port, &candidate);
        }
    }
}

void Pairing::pairByProperties(const Kind &kind)
{
    // A quota or a role may be given twice, and is one object all the same.
    QList<PropertyKey> required;
    for (const Property &property : kind.properties) {
        if (property.required)
            required << property.key;
    }
    const bool isAdministered = kind.api && kind.api->administered;
    for (const QList<PropertyKey> &keys :
         isAdministered ? QList<QList<PropertyKey>>{required} : kind.unique) {
        QMultiHash<QStringList, const Resource *> candidates;
        for (const Resource &live : m_project.objects) {
            if (live.kind != kind.id || wantedOf(live.id))
                continue;
            QStringList values;
            for (const PropertyKey &key : keys) {
                values << fingerprintOf(live.has(key) ? live.value(key)
                                                      : m_project.usualOf(live, key).value,
                                        *kind.property(key));
            }
            candidates.insert(values, &live);
        }
        for (const Resource *object : m_wanted.resourcesOf(kind.id)) {
            if (liveOf(object->id) || !object->has(keys.last()))
                continue;
            QStringList values;
            for (const PropertyKey &key : keys) {
                const Property &property = *kind.property(key);
                const auto value = object->has(key) ? inLiveTerms(*object, property)
                                                    : m_project.usualOf(*object, key).value;
                if (value)
                    values << fingerprintOf(*value, property);
            }
            pair(*object, candidates.take(values));
        }
    }
}

std::optional<Expression> Pairing::resolved(const Expression &value) const
{
    const Result<Expression> result = evaluate(value.rewritten([&](const Expression &node) {
        if (node.as<DeploymentName>())
            return Expression(Text{m_wanted.name});
        const auto *attribute = node.as<Attribute>();
        const Resource *live = attribute ? liveOf(node.subject()) : nullptr;
        if (!live)
            return node;
        if (attribute->name == "id" || attribute->name == "port")
            return attribute->object;
        const Expression known = attribute->name == "name" ? Text{live->name}
            : live->kind == kinds::floatingIp && attribute->name == "address"
            ? live->value(keys::wantedAddress)
            : live->value(PropertyKey(attribute->name));
        return known.isNull() ? node : known;
    }));
    if (!result)
        return {};
    bool isKnown = true;
    const Expression inTerms = result->rewritten([&](const Expression &node) -> Expression {
        if (const Resource *live = liveOf(node.target()))
            return Reference{live->id};
        isKnown &= node.isNull() || node.isConstant() || node.as<List>() || node.as<Map>()
            || m_project.objects.contains(node.target());
        return node;
    });
    return isKnown ? std::optional(inTerms) : std::nullopt;
}

std::optional<Expression> Pairing::linkInLiveTerms(const Expression &link,
                                                   const Property &property) const
{
    const Resource *target = m_wanted.resources.find(link.subject());
    if (target && !isLiveLink(property)) {
        if (target->kind == kinds::secret) {
            const Resource *secret = liveOf(target->id);
            return secret
                ? std::optional<Expression>(Text{m_project.origins.value(secret->id).cloudId})
                : std::nullopt;
        }
        return resolved(target->isExisting() ? target->lookupValue() : target->value(keys::name));
    }
    const auto value = resolved(link);
    const auto handle = value ? literalOf<QString>(*value) : std::nullopt;
    if (!handle || !isLiveLink(property))
        return value;
    const Resource *live = lookUp(property.link, *handle);
    return live ? Reference{live->id} : value;
}

std::optional<Expression> Pairing::inLiveTerms(const Resource &object,
                                               const Property &property) const
{
    const Expression value = object.value(property.key);
    // Heat's client completes a record's name with its zone's.
    if (const Resource *zone
        = property.key == keys::domain ? liveOf(object.link(keys::zone)) : nullptr) {
        const auto name = literalOf<QString>(resolved(value).value_or(Expression()));
        if (name && !name->endsWith('.'))
            return Text{*name + '.' + zone->name};
    }
    if (const Resource *role = m_wanted.resources.find(value.subject());
        role && role->kind == kinds::role)
        return resolved(role->lookupValue());
    if (!property.isLink())
        return resolved(value);
    List links;
    for (const Expression &link : value.items()) {
        const auto item = linkInLiveTerms(link, property);
        if (!item)
            return {};
        links.items << *item;
    }
    return property.list && !links.items.isEmpty() ? links : links.items.value(0);
}

QString Pairing::fingerprintOf(const Expression &value, const Property &property) const
{
    if (property.link == kinds::secret) {
        List ids;
        for (const Expression &url : value.items())
            ids.items << Text{literalOf<QString>(url).value_or("").section('/', -1)};
        return spelledAlike(ids);
    }
    const QString text = meansAny(value, property.key) ? QString() : spelledAlike(value);
    return property.isLink() ? m_project.offeredNames.value(text, text) : text;
}

} // namespace hearth::deploy
