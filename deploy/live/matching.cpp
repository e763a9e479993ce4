#include "deploy/live/matching.h"

#include "core/text/tr.h"
#include "exporters/hcl/hclblock.h"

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
        for (const auto &[address, cloudId] : held)
            m_held.insert(address.toId(), cloudId);
    }

    Match match(const changes::Item &item) const
    {
        const Resource *object = m_pairing.wanted().resources.find(item.object.id);
        const Resource *live = m_pairing.liveOf(item.object.id);
        if (!object || object->isNative() || (object->type().isReadable() && !live))
            return {item, {}};

        Match match{item, importIdOf(*object), cloudIdOf(object->id)};
        if (live)
            match.realValues = realValuesOf(item, *object, *live);
        return match;
    }

private:
    QMap<QString, QString> realValuesOf(const changes::Item &item, const Resource &object,
                                        const Resource &live) const
    {
        QMap<QString, QString> values = m_project.origins.value(live.id).arguments;
        for (const Property &property : object.type().properties) {
            const QString &argument = property.mapping.hcl.path;
            const Expression written = item.place.resource.value(property.key);
            // A rule keeps the description that it has, or its lack of one, as a change replaces
            // it.
            if (object.kind == kinds::securityGroupRule && property.key == keys::description) {
                if (written == expr::Text{values.value(argument)})
                    values.remove(argument);
                else if (!written.isNull())
                    values.insert(argument, values.value(argument));
                continue;
            }
            if (!values.contains(argument))
                continue;
            const auto fingerprint = [&](const Resource &of) {
                return m_pairing.fingerprintOf(of.value(property.key), property);
            };
            // Only another spelling of the same value is replaced.
            if (written.isNull() || !written.isConstant() || written == expr::Text{values[argument]}
                || fingerprint(object) != fingerprint(live))
                values.remove(argument);
        }
        for (const auto &[argument, written] : item.place.resource.value(keys::written).entries())
            values.remove(argument);

        // A random string keeps its value, which stays out of the code.
        const auto isRandom = [this](const ElementId &id) {
            const Resource *used = m_pairing.wanted().resources.find(id);
            return used
                && (used->kind == kinds::randomString || used->kind == kinds::randomPassword);
        };
        if (hasOwnName(item)
            && std::ranges::none_of(object.value(keys::name).references(), isRandom)
            && m_pairing.inLiveTerms(object, *object.type().property(keys::name))
                != expr::Text{live.name})
            values.insert("name", live.name);
        return values;
    }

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
        QString name
            = literalOf<QString>(m_pairing.inLiveTerms(object, property).value_or(Expression()))
                  .value_or("");
        const Resource *role = m_pairing.wanted().resources.find(object.value(key).subject());
        if (!role || role->kind != kinds::role)
            return name;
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

Diagnostics obstaclesToImport(const QList<Match> &matches, const LiveProject &project)
{
    QHash<QString, int> namesakes;
    for (const Resource &object : project.objects)
        namesakes[object.name] += object.kind == kinds::network ? 1 : 0;
    Diagnostics found;
    for (const Match &match : matches) {
        const Resource *server = project.find(kinds::server, match.cloudId);
        for (const ElementId &port : server ? server->links(keys::ports) : QList<ElementId>()) {
            const Resource *network = project.linked(project.objects.at(port), keys::network);
            if (!network || network->name.isEmpty() || namesakes[network->name] < 2)
                continue;
            found.append({.code = "not-taken-over",
                          .summary = Tr::tr("Several networks are named “%1”, but OpenTofu finds a "
                                            "server's networks by name")
                                         .arg(network->name),
                          .remedy = Tr::tr("Rename all but one of them.")});
        }
    }
    return tidied(found);
}

ExportedFile importBlocksFor(const QList<Match> &matches)
{
    std::vector<HclBlock> blocks;
    for (const Match &match : matches) {
        if (!match.importId.isEmpty()) {
            blocks.push_back({.type = "import",
                              .attributes = {{{"to", expr::Name{match.item.address}},
                                              {"id", expr::Text{match.importId}}}}});
        }
    }
    return {"imports.tf", writeHcl(blocks)};
}

bool hasOwnName(const changes::Item &item)
{
    const Property *name = item.object.type().property(keys::name);
    return name && name->mapping.hcl.path == "name";
}

} // namespace hearth::deploy
