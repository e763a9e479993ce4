#include "deploy/live/livedesign.h"

#include "core/text/tr.h"
#include "deploy/live/simplifying.h"

namespace hearth::deploy {
namespace {

using namespace expr;

/// Adds what a tool makes along with an object, and lists under no name of its own.
void addPartsAndWires(QSet<ElementId> &chosen, const LiveProject &project)
{
    for (qsizetype before = -1; std::exchange(before, chosen.size()) != chosen.size();) {
        for (const Resource &object : project.objects) {
            const QList<PropertyKey> &ends = object.type().ends;
            if (std::ranges::any_of(ends, [&](const PropertyKey &end) {
                    return chosen.contains(object.link(end));
                }))
                chosen.insert(object.id);
            if (object.kind != kinds::server || !chosen.contains(object.id))
                continue;
            for (const ElementId &port : object.links(keys::ports))
                chosen.insert(port);
            if (const Resource *root = project.linked(object, keys::bootVolume);
                root && root->name.isEmpty())
                chosen.insert(root->id);
        }
    }
}

class DesignMaker
{
public:
    DesignMaker(const LiveProject &project, QSet<ElementId> chosen)
        : m_project(project)
        , m_chosen(std::move(chosen))
    {
        for (const Resource &object : project.objects)
            ++m_namesakes[{object.kind, object.name}];
    }

    LiveDesign make()
    {
        addPartsAndWires(m_chosen, m_project);
        for (const Resource &object : m_project.objects) {
            if (m_project.isDefaultGroup(object))
                m_chosen.remove(object.id);
        }
        leaveOutWhatCannotBeDrawn();
        for (const Resource &object : m_project.objects) {
            if (!m_chosen.contains(object.id))
                continue;
            m_made.design.resources.put(object.kind == kinds::image ? existing(object) : object);
            if (object.kind == kinds::image)
                warn(object.id,
                     Tr::tr("The %1 is marked as existing, since a design cannot hold its content")
                         .arg(titleOf(object)));
        }
        m_made.warnings += simplify(m_made.design, m_project);
        for (const Resource &object : ElementList(m_made.design.resources))
            addWhatIsUsedBy(object.id);
        for (const ElementId &id : m_made.design.resources.ids()) {
            giveName(id);
            nameOffers(m_made.design.resources.edit(id));
            liftSecrets(m_made.design.resources.edit(id));
            if (const QStringList lost = m_project.origins.value(id).lostFields;
                !lost.isEmpty() && m_chosen.contains(id)) {
                warn(id,
                     Tr::tr("Hearth could not import the %1 of the %2")
                         .arg(lost.join(", "), titleOf(m_project.objects.at(id))));
            }
        }
        return m_made;
    }

private:
    QString titleOf(const Resource &object) const
    {
        return object.type().noun() + ' '
            + (object.name.isEmpty() ? m_project.origins.value(object.id).cloudId : object.name);
    }

    void warn(const ElementId &id, const QString &summary)
    {
        m_made.warnings.append({.severity = Severity::Warning,
                                .code = "not-read",
                                .subject = {id},
                                .summary = summary});
    }

    bool canBeUsed(const ElementId &id) const
    {
        const Kind &kind = m_project.objects.at(id).type();
        return m_chosen.contains(id) || kind.existing || kind.lookup;
    }

    /// Why the object would be wrong in a design; empty if it would not.
    QString obstacleTo(const Resource &object) const
    {
        // Without its ranges, such a rule would admit everyone.
        if (object.kind == kinds::securityGroupRule
            && !m_project.origins.value(object.id).lostFields.isEmpty())
            return Tr::tr("it uses an address group");
        if (object.kind == kinds::alarm)
            return Tr::tr("its autoscaling group can be found only by importing its stack");
        if (object.kind == kinds::rbacPolicy && object.references().isEmpty())
            return Tr::tr("it shares neither a network nor a QoS policy");
        if ((object.kind == kinds::vpnService || object.kind == kinds::shareNetwork)
            && !object.has(keys::subnet))
            return Tr::tr("it names no subnet");
        for (const Property &property : object.type().properties) {
            const Resource *used = m_project.linked(object, property.key);
            if (used && property.required && !canBeUsed(used->id))
                return Tr::tr("the %1 is not in the design").arg(titleOf(*used));
        }
        return {};
    }

    void leaveOutWhatCannotBeDrawn()
    {
        for (qsizetype before = -1; std::exchange(before, m_chosen.size()) != m_chosen.size();) {
            for (const Resource &object : m_project.objects) {
                const QString obstacle = m_chosen.contains(object.id) ? obstacleTo(object) : "";
                if (obstacle.isEmpty())
                    continue;
                m_chosen.remove(object.id);
                warn({}, Tr::tr("The %1 is left out, since %2").arg(titleOf(object), obstacle));
            }
        }
    }

    void addWhatIsUsedBy(const ElementId &id)
    {
        for (const ElementId &used : m_made.design.resources.at(id).references()) {
            if (m_made.design.resources.contains(used))
                continue;
            const Resource &object = m_project.objects.at(used);
            if (canBeUsed(used)) {
                m_made.design.resources.put(existing(object));
                addWhatIsUsedBy(used);
                continue;
            }
            Resource &user = m_made.design.resources.edit(id);
            for (const PropertyKey &key : user.properties.keys()) {
                if (user.value(key).references().contains(used))
                    user.set(key, {});
            }
            warn(id,
                 Tr::tr("The %1 is imported without the %2, which a design cannot look up")
                     .arg(titleOf(m_project.objects.at(id)), titleOf(object)));
        }
    }

    /// By its name, unless that would not find it.
    Resource existing(const Resource &object) const
    {
        Resource result{object.id, object.kind, object.name};
        const bool isNamed = !object.name.isEmpty()
            && (m_project.isDefaultGroup(object)
                    ? !m_project.seesOtherDefaultGroups
                    : m_namesakes.value({object.kind, object.name}) == 1);
        const Text id{m_project.origins.value(object.id).cloudId};
        if (isNamed || object.type().existing)
            result.set(object.type().lookupKey(), object.name.isEmpty() ? id : Text{object.name});
        if (!isNamed)
            result.set(keys::existingId, id);
        for (const Property &property : object.type().properties) {
            if (property.home)
                result.set(property.key, object.value(property.key));
        }
        return result;
    }

    /// What has no name in the cloud is called after what it belongs to.
    QString wishFor(const Resource &object) const
    {
        const Module &design = m_made.design;
        if (object.kind == kinds::recordSet && object.has(keys::host))
            return object.known<QString>(keys::host).value_or("");
        if (!object.name.isEmpty())
            return object.name;
        const QList<PropertyKey> &ends = object.type().ends;
        const Resource *owner = design.resources.find(ends.isEmpty() ? m_owners.value(object.id)
                                                                     : object.link(ends.last()));
        QStringList words = {owner ? wishFor(*owner) : object.type().initialName};
        if (object.kind == kinds::securityGroupRule) {
            words << object.known<QString>(keys::protocol).value_or("any");
            if (const auto port = object.known<int>(keys::portMin))
                words << QString::number(*port);
        }
        return words.join('_');
    }

    void giveName(const ElementId &id)
    {
        constexpr int longest = 60;
        if (m_owners.isEmpty()) {
            for (const Resource *server : m_made.design.resourcesOf(kinds::server)) {
                for (const ElementId &part :
                     server->links(keys::ports) + server->links(keys::bootVolume))
                    m_owners.insert(part, server->id);
            }
        }
        const Resource object = m_made.design.resources.at(id);
        QSet<QString> &taken = m_names[object.kind];
        const QString name = uniqueName(toValidName(wishFor(object).left(longest)),
                                        [&](const QString &wish) { return taken.contains(wish); });
        taken.insert(name);
        m_made.design.resources.edit(id).name = name;
    }

    void nameOffers(Resource &object)
    {
        const auto id = object.known<QString>(keys::image);
        if (!id)
            return;
        const QString name = m_project.offeredNames.value(*id);
        if (!name.isEmpty() && std::ranges::count(m_project.offeredNames, name) == 1)
            return object.set(keys::image, Text{name});
        warn(object.id,
             Tr::tr("The image of the %1 %2 is given by its id, since it has no unique name in the "
                    "cloud")
                 .arg(object.type().noun(), object.name));
    }

    Reference addSecret(const Resource &object, const QString &what)
    {
        const Parameter parameter{.id = idFor(object.id.toString() + ' ' + what),
                                  .name
                                  = freeName(m_made.design.parameters, object.name + '_' + what),
                                  .secret = true};
        m_made.design.parameters.put(parameter);
        warn(object.id,
             Tr::tr("“%1” of the %2 %3 looks like a secret, so it became the parameter %4, which "
                    "has no value yet")
                 .arg(what, object.type().noun(), object.name, parameter.name));
        return {parameter.id};
    }

    void liftSecrets(Resource &object)
    {
        for (const Property &property : object.type().properties) {
            if (property.secret && property.parameter && !object.isExisting())
                object.set(property.key, addSecret(object, property.key.toString()));
        }
        for (const PropertyKey &key : object.properties.keys()) {
            Map map{object.value(key).entries()};
            for (auto &[entry, value] : map.entries) {
                if (value == withheldValue)
                    value = addSecret(object, entry);
            }
            if (!map.entries.isEmpty())
                object.set(key, map);
        }
    }

    const LiveProject &m_project;
    QSet<ElementId> m_chosen;
    QHash<std::pair<KindId, QString>, int> m_namesakes;
    QHash<ElementId, ElementId> m_owners;
    QHash<KindId, QSet<QString>> m_names;
    LiveDesign m_made;
};

} // namespace

LiveDesign designOf(const LiveProject &project, QSet<ElementId> chosen)
{
    return DesignMaker(project, std::move(chosen)).make();
}

QSet<ElementId> ownObjectsOf(const LiveProject &project)
{
    QSet<ElementId> own;
    for (const Resource &object : project.objects) {
        if (object.kind != kinds::keyPair && project.origins.value(object.id).isOwn)
            own.insert(object.id);
        if (const Resource *key
            = project.find(kinds::keyPair, object.known<QString>(keys::keyPair).value_or("")))
            own.insert(key->id);
    }
    return own;
}

} // namespace hearth::deploy
