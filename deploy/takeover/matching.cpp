#include "deploy/takeover/matching.h"

#include <QRegularExpression>

namespace hearth::deploy {
namespace {

class Matcher
{
public:
    Matcher(const Design &design, const HeldIds &held, const LiveProject &project, Session &session)
        : m_pairing(Deployment(design, Target::Hcl).design(), held, project)
        , m_project(project)
        , m_session(session)
    {
        // Heat knows a secret by its URL.
        for (const auto &[address, cloudId] : held)
            m_held.insert(address.toId(), cloudId.section('/', -1));
    }

    Match match(const changes::Item &item) const
    {
        const Resource *object = m_pairing.wanted().resources.find(item.object.id);
        const Resource *live = m_pairing.liveOf(item.object.id);
        if (!object || object->isNative() || (object->type().isReadable() && !live))
            return {item, {}};

        Match match{item, importIdOf(*object), cloudIdOf(object->id)};
        if (live && hasOwnName(item)
            && m_pairing.inLiveTerms(*object, *object->type().property(keys::name))
                != form::Text{live->name})
            match.realName = live->name;
        return match;
    }

private:
    QString cloudIdOf(const ElementId &wanted) const
    {
        if (const Resource *live = m_pairing.liveOf(wanted))
            return m_project.origins.value(live->id).cloudId;
        const Resource *object = m_pairing.wanted().resources.find(wanted);
        if (object && object->kind == kinds::shareAccess)
            return accessIdOf(*object);
        return object && object->isExisting()
            ? object->known<QString>(keys::existingId).value_or("")
            : m_held.value(wanted);
    }

    QString accessIdOf(const Resource &rule) const
    {
        const QString share = valueOf(rule, PropertyKey("share"));
        for (const QJsonValue found :
             share.isEmpty() ? QJsonArray() : accessRulesOf(share, m_session)) {
            if (found["access_to"] == valueOf(rule, PropertyKey("access_to")))
                return found["id"].toString();
        }
        return {};
    }

    QString importIdOf(const Resource &object) const
    {
        static const QRegularExpression placeholder(R"(\{(\w+)\})");
        const QString pattern = object.type().spelling.hcl.importId;
        QString id = pattern;
        for (const QRegularExpressionMatch &found : placeholder.globalMatch(pattern)) {
            const QString word = found.captured(1);
            const QString value = word == "id" ? cloudIdOf(object.id)
                : word == "region"             ? m_session.region()
                                               : valueOf(object, PropertyKey(word));
            if (value.isEmpty())
                return {};
            id.replace(found.captured(), value);
        }
        return id;
    }

    QString valueOf(const Resource &object, const PropertyKey &key) const
    {
        if (const Resource *live = m_pairing.liveOf(object.id); live && live->link(key))
            return m_project.origins.value(live->link(key)).cloudId;
        const Property &property = *object.type().property(key);
        if (property.isLink())
            return cloudIdOf(object.link(key));
        const Resource *role = m_pairing.wanted().resources.find(object.value(key).subject());
        if (object.kind != kinds::roleAssignment || !role) {
            return literalOf<QString>(
                       m_pairing.inLiveTerms(object, property).value_or(Expression()))
                .value_or("");
        }
        const QString name = literalOf<QString>(role->lookupValue()).value_or("");
        const QUrl roles
            = m_session.url("identity", "/roles?name=" + QUrl::toPercentEncoding(name));
        return m_session.list(roles, "roles").at(0)["id"].toString();
    }

    Pairing m_pairing;
    const LiveProject &m_project;
    Session &m_session;
    QHash<ElementId, QString> m_held;
};

} // namespace

QList<Match> matchObjects(const Design &design, const HeldIds &held, const LiveProject &project,
                          Session &session)
{
    const Matcher matcher(design, held, project, session);
    const changes::Inventory inventory(design, design.name, Target::Hcl);
    QList<Match> matches;
    for (const changes::Item &item : inventory.items())
        matches << matcher.match(item);
    return matches;
}

bool hasOwnName(const changes::Item &item)
{
    const Property *name = item.object.type().property(keys::name);
    return name && name->mapping.hcl.path == "name";
}

} // namespace hearth::deploy
