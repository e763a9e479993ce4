#include "deploy/live/drift.h"

#include "core/deployment/preparation.h"
#include "core/expression/printer.h"
#include "core/text/secrets.h"
#include "core/text/tr.h"
#include "deploy/live/driftfixes.h"

#include <QUuid>

namespace hearth::deploy {
namespace {

using namespace expr;

/// Hearth reads routes as parts of their routers and subnets, and access rules of their shares.
Module withRecordsGathered(Module objects)
{
    for (const Module split = objects;
         const Resource *rule : split.resourcesOf(kinds::shareAccess)) {
        const ElementId share = rule->link(PropertyKey("share"));
        Map record;
        for (const Property &field : catalog::kind(kinds::share).property(keys::access)->fields)
            record.set(field.key.toString(), rule->value(field.key));
        if (objects.resources.contains(share))
            objects.resources.edit(share).include(keys::access, record);
    }
    for (const Resource &route : ElementList(objects.resources)) {
        const bool ofHost = route.kind == kinds::hostRoute;
        const ElementId owner = route.link(ofHost ? keys::subnet : keys::router);
        if (!objects.resources.contains(owner))
            continue;
        if (route.kind == kinds::routeSet) {
            objects.resources.edit(owner).set(keys::routes, route.value(keys::routes));
        } else if (ofHost || route.kind == kinds::route) {
            objects.resources.edit(owner).include(
                ofHost ? keys::hostRoutes : keys::routes,
                Map{{{"destination", route.value(keys::destination)},
                     {"nexthop", route.value(keys::nexthop)}}});
        }
    }
    return objects;
}

bool isCloudObject(const Resource &object)
{
    static const QSet<KindId> others
        = {kinds::cloudConfig, kinds::hostRoute,      kinds::local,        kinds::module,
           kinds::multipart,   kinds::randomPassword, kinds::randomString, kinds::route,
           kinds::routeOrder,  kinds::routeSet,       kinds::shareAccess};
    return !others.contains(object.kind) && !object.isExisting();
}

/// Whether an imported server lists its disks in a form that the catalog does not hold.
bool hasOwnBlockDevices(const Resource &object)
{
    return std::ranges::any_of(
        object.value(keys::written).entries() + object.value(keys::native).entries(),
        [](const auto &entry) { return entry.first.contains("block_device"); });
}

/// The drawn resources whose number Heat changes by itself.
QSet<ElementId> scaledElementsOf(const Design &design, Target target)
{
    QSet<ElementId> scaled;
    const Design ready = target == Target::Hot ? prepare(design, target) : Design();
    for (const ElementId &id : ready.moduleIds()) {
        const Module &module = ready.moduleAt(id);
        for (const Resource &resource : module.resources) {
            const Resource *repeat = module.resources.find(resource.repeat);
            if (repeat && repeat->kind == kinds::autoscalingGroup)
                scaled.insert(resource.id);
        }
    }
    return scaled;
}

class DriftFinder
{
public:
    DriftFinder(const Design &design, Target target, const HeldIds &held,
                const LiveProject &project)
        : m_deployment(design, target)
        , m_project(project)
        , m_pairing(withRecordsGathered(m_deployment.design()), held, project)
        , m_scaled(scaledElementsOf(design, target))
    {
        const bool hasUnknownParts = design.importedFrom().has_value();
        for (const auto &[address, cloudId] : held) {
            m_heldIds.insert(address.toId(), cloudId);
            const bool isExplained = isScaled(address)
                || (address.steps.isEmpty() && hasUnknownParts)
                || isUncompared(m_pairing.wanted().resources.find(address.toId()));
            (isExplained ? m_explained : m_held).insert(cloudId);
        }
    }

    Drift find()
    {
        QStringList unread;
        for (const Resource &object : m_pairing.wanted().resources) {
            if (!isCloudObject(object))
                continue;
            if (m_project.skipped.contains(object.kind) && object.type().isReadable()) {
                throw Diagnostic{.code = "not-listed",
                                 .summary = Tr::tr("The design has a resource of the kind “%1”, "
                                                   "but the cloud does not list those")
                                                .arg(object.type().noun()),
                                 .remedy
                                 = Tr::tr("Check the region, and that your login may list them.")};
            }
            if (isUncompared(&object))
                unread << titleOf(object);
            else
                compare(object);
        }
        for (const Resource &live : m_project.objects) {
            if (!m_pairing.wantedOf(live.id))
                noteIfAdded(live);
        }
        warnOf(unread, Tr::tr("Hearth cannot compare these objects with the cloud: %1"));
        m_unknown.removeDuplicates();
        warnOf(m_unknown, Tr::tr("These values are not known, so they are not compared: %1"));
        return m_drift;
    }

private:
    bool isScaled(const ObjectAddress &address) const
    {
        return std::ranges::any_of(address.steps, [this](const ObjectAddress::Step &step) {
            return m_scaled.contains(step.element);
        });
    }

    bool isUncompared(const Resource *object) const
    {
        return object
            && (!object->type().isReadable() || m_deployment.isUncounted(*object)
                || isScaled(ObjectAddress::fromId(object->id)));
    }

    void warnOf(const QStringList &things, const QString &sentence)
    {
        if (!things.isEmpty()) {
            m_drift.warnings.append({.severity = Severity::Warning,
                                     .code = "not-compared",
                                     .summary = sentence.arg(things.join(", "))});
        }
    }

    void compare(const Resource &object)
    {
        ++m_drift.compared;
        const Resource *live = m_pairing.liveOf(object.id);
        if (!live) {
            m_drift.differences.append(
                {.type = Difference::Type::Missing,
                 .kind = object.kind,
                 .name = object.name,
                 .element = drawnId(object.drawn()),
                 .cloudId = object.type().ends.isEmpty() ? m_heldIds.value(object.id) : QString(),
                 .address = ObjectAddress::fromId(object.id),
                 .fix = m_fixes.forMissing(object)});
            return;
        }
        for (const auto &field : object.type().api.value_or(Kind::Api()).fields)
            compare(object, *live, *object.type().property(field.first));
    }

    /// Whether the design leaves the value to the cloud, so that any value there is a match.
    bool leavesOpen(const Resource &object, const Resource &live, const PropertyKey &key) const
    {
        if (key == keys::name) { // Heat makes names up.
            const Resource *drawn = m_deployment.drawn()
                                        .moduleOf(object.drawn())
                                        .resources.find(drawnId(object.drawn()));
            if (drawn && drawn->isFrom(m_deployment.target())
                && (drawn->kind != object.kind || !drawn->has(key)))
                return true;
        }
        if (key == keys::bootVolume && hasOwnBlockDevices(object))
            return true;
        if (object.kind == kinds::port && key == keys::securityGroups) {
            const QList<ElementId> groups = live.links(key);
            return m_deployment.ignoresGroupsOfServer(object)
                || (!object.has(key) && std::ranges::all_of(groups, [this](const ElementId &id) {
                       return m_project.isDefaultGroup(m_project.objects.at(id));
                   }));
        }
        if (object.kind == kinds::port && key == keys::portSecurity && !object.has(key))
            return !m_deployment.holders(object.id, kinds::routerInterface, keys::port).isEmpty();
        // Neutron lists a port's addresses in any order.
        if (const Resource *subnet = m_pairing.liveOf(object.link(keys::subnet)); subnet
            && subnet->id == live.link(keys::secondSubnet)
            && (key == keys::subnet || key == keys::secondSubnet || key == keys::address))
            return true;
        return !object.has(key) && !m_project.usualOf(live, key).isSure;
    }

    void compare(const Resource &object, const Resource &live, const Property &property)
    {
        const PropertyKey &key = property.key;
        if (leavesOpen(object, live, key))
            return;
        const auto wanted = m_pairing.inLiveTerms(object, property);
        if (!wanted) {
            const auto isMissing = [this](const ElementId &id) {
                const Resource *used = m_pairing.wanted().resources.find(id);
                return used && used->type().isReadable() && !used->isExisting()
                    && !m_pairing.liveOf(id);
            };
            if (std::ranges::none_of(object.value(key).references(), isMissing))
                m_unknown << Tr::tr("%1 of %2").arg(key.toString(), object.name);
            return;
        }
        const Expression found = live.value(key);
        const Expression expected = withheldLike(*wanted, found);
        const auto fingerprint = [&](const Expression &value) {
            return m_pairing.fingerprintOf(
                value.isNull() ? m_project.usualOf(live, key).value : value, property);
        };
        if (fingerprint(expected) != fingerprint(found)) {
            m_drift.differences.append(
                {Difference::Type::Changed, object.kind, object.name, drawnId(object.drawn()),
                 cloudIdOf(live), key,
                 shown(expected.isNull() ? m_project.usualOf(live, key).value : expected),
                 shown(found), ObjectAddress::fromId(object.id),
                 m_fixes.forChanged(object, live, key)});
        }
    }

    static Expression withheldLike(const Expression &wanted, const Expression &found)
    {
        Map map{wanted.entries()};
        for (auto &[key, value] : map.entries) {
            if (found.field(key) == withheldValue || namesASecret(key))
                value = withheldValue;
        }
        return wanted.as<Map>() ? map : wanted;
    }

    void noteIfAdded(const Resource &live)
    {
        // Every project has quotas, and a conversion leaves alarms out.
        const bool isQuota = live.type().ends == QList{PropertyKey("project")};
        if (isQuota || m_explained.contains(cloudIdOf(live))
            || (live.kind == kinds::alarm
                && (m_deployment.target() == Target::Hcl || m_deployment.drawn().importedFrom())))
            return;
        QList<PropertyKey> owners = live.type().ends;
        if (live.kind == kinds::subnet || live.kind == kinds::recordSet)
            owners << keys::network << keys::zone;
        const Resource *holder = nullptr;
        for (const PropertyKey &key : std::as_const(owners)) {
            const Resource *end = m_project.linked(live, key);
            if (end && m_explained.contains(cloudIdOf(*end)))
                return;
            if (const Resource *owner = m_pairing.wantedOf(live.link(key));
                owner && !owner->isExisting())
                holder = owner;
        }
        const bool isLeftOver = m_held.contains(cloudIdOf(live)) && live.type().role != Role::Wire
            && m_project.origins.value(live.id).isOwn && live.kind != kinds::port;
        if (!holder && !isLeftOver)
            return;
        if (holder
            && (m_deployment.mayHaveUnseen(live.kind, *holder)
                || (live.kind == kinds::volumeAttachment && hasOwnBlockDevices(*holder)))) {
            m_unknown << Tr::tr("each %1 of %2").arg(live.type().noun(), holder->name);
            return;
        }

        QStringList details;
        for (const Property &property : live.type().properties) {
            const Expression value = live.value(property.key);
            if (!value.isNull() && property.key != keys::name
                && value != m_project.usualOf(live, property.key).value)
                details << property.key.toString() + ' ' + shown(value);
        }
        m_drift.differences.append(
            {.type = Difference::Type::Added,
             .kind = live.kind,
             .name = live.name,
             .element = holder ? drawnId(holder->drawn()) : ElementId(),
             .cloudId = cloudIdOf(live),
             .found = details.join(", "),
             .address = ObjectAddress::fromId(holder ? holder->id : ElementId()),
             .fix = m_fixes.forAdded(live)});
    }

    QString cloudIdOf(const Resource &live) const
    {
        return m_project.origins.value(live.id).cloudId;
    }

    QString shown(const Expression &value) const
    {
        if (value.isNull())
            return Tr::tr("not set");
        return printExpression(value.rewritten([this](const Expression &node) -> Expression {
            if (const Resource *live = m_project.objects.find(node.target()))
                return Text{live->name.isEmpty() ? cloudIdOf(*live) : live->name};
            const QString text = literalOf<QString>(node).value_or("");
            const QString offer = m_project.offeredNames.value(text);
            return offer.isEmpty() || QUuid(text).isNull() ? node : Text{offer};
        }));
    }

    Deployment m_deployment;
    const LiveProject &m_project;
    Pairing m_pairing;
    DriftFixes m_fixes{m_deployment, m_pairing, m_project};
    QSet<ElementId> m_scaled;
    QHash<ElementId, QString> m_heldIds;
    QSet<QString> m_held;
    QSet<QString> m_explained; // Held for a part of the design that is not compared.
    QStringList m_unknown;
    Drift m_drift;
};

} // namespace

QString Difference::typeName() const
{
    return QStringList{"missing", "changed", "added"}[int(type)];
}

QString Difference::description() const
{
    const QString title = (catalog::kind(kind).noun() + ' ' + name).trimmed();
    if (type == Type::Changed) {
        return Tr::tr("%1: %2 is %3 in the cloud, but %4 in the design")
            .arg(title, property.toString(), found, wanted);
    }
    return found.isEmpty() ? title : title + ": " + found;
}

Drift driftOf(const Design &design, Target target, const HeldIds &held, const LiveProject &project)
{
    return DriftFinder(design, target, held, project).find();
}

} // namespace hearth::deploy
