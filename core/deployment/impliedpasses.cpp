#include "core/catalog/wellknown.h"
#include "core/deployment/passes.h"
#include "core/model/addresses.h"
#include "core/text/names.h"

#include <QRegularExpression>

// The resources that a property of a drawn one stands for.
namespace hearth::passes {
namespace {

using namespace expr;

/// Adds implied resources to a module, each under a free name and id.
class Implier
{
public:
    explicit Implier(Module &module)
        : m_module(module)
    {
    }

    ElementId operator()(const Resource &owner, const KindId &kind, const QString &word,
                         const PropertyMap &properties)
    {
        QSet<QString> &names = namesOf(kind);
        const QString name
            = uniqueName(toValidName(owner.name + (word.isEmpty() ? "" : '_' + word)),
                         [&](const QString &wish) { return names.contains(wish); });
        names.insert(name);
        // The id outlives a renaming of the owner.
        const ElementId id(uniqueName(
            owner.id.toString() + ':' + kind.toString() + ':' + word,
            [&](const QString &wish) { return m_module.resources.contains(ElementId(wish)); }));
        m_module.resources.put(
            {.id = id, .kind = kind, .name = name, .properties = properties, .origin = owner.id});
        return id;
    }

private:
    QSet<QString> &namesOf(const KindId &kind)
    {
        if (!m_names.contains(kind)) {
            for (const Resource *resource : m_module.resourcesOf(kind))
                m_names[kind].insert(resource->name);
        }
        return m_names[kind];
    }

    Module &m_module;
    QHash<KindId, QSet<QString>> m_names;
};

/// cloud-init goes by a part's MIME type, which the part's first line implies.
Expression mimePart(const Expression &content)
{
    static const QList<std::pair<QString, QString>> types = {{"#!", "x-shellscript"},
                                                             {"#cloud-boothook", "cloud-boothook"},
                                                             {"#cloud-config", "cloud-config"},
                                                             {"#include", "x-include-url"},
                                                             {"## template: jinja", "jinja2"}};
    const QString start = literalOf<QString>(content.parts().first()).value_or("");
    const auto found = std::ranges::find_if(
        types, [&](const auto &type) { return start.startsWith(type.first); });
    const QString subtype = found == types.end() ? "plain" : found->second;
    return Map{{{"content", content},
                {"subtype", Text{subtype}},
                {"content_type", Text{"text/" + subtype}}}};
}

/// The provider does not encode user data that already looks like Base64.
bool couldBeBase64(const Expression &data)
{
    static const QRegularExpression base64(R"(\A[A-Za-z0-9+/=\r\n]*\z)");
    return std::ranges::all_of(data.parts(), [](const Expression &part) {
        return !part.as<Text>() || base64.match(part.as<Text>()->value).hasMatch();
    });
}

/// One resource for each record, named by its first field, so that removing one moves no other.
void addEachRecord(Module &module, Implier &imply, const Resource &owner, const PropertyKey &key,
                   const KindId &kind)
{
    static const QRegularExpression punctuation(R"(\W+)");
    for (const Expression &item : owner.value(key).items()) {
        PropertyMap record = {{PropertyKey(owner.kind.toString()), Reference{owner.id}}};
        for (const auto &[field, value] : item.entries())
            record.insert(PropertyKey(field), value);
        const QString words
            = toTextForm(module, record.value(owner.type().property(key)->fields.front().key))
                  .replace(punctuation, " ");
        imply(owner, kind, words.trimmed().replace(' ', '_'), record);
    }
    module.resources.edit(owner.id).set(key, {});
}

} // namespace

void assembleUserData(Module &module, Target target)
{
    const Module drawn = module;
    Implier imply(module);
    for (const Resource *drawnServer : drawn.resourcesOf(kinds::server)) {
        if (drawnServer->isFrom(target) && !drawnServer->has(keys::cloudConfigs))
            continue;
        Resource server = *drawnServer;
        List parts;
        for (const Resource *config : drawn.allLinked(server, keys::cloudConfigs)) {
            parts.items += config->value(keys::content).items();
            if (config->has(keys::notes))
                server.set(keys::notes,
                           concatenate(server.value(keys::notes).items()
                                       << Text{"\n"} << config->value(keys::notes)));
        }
        if (server.has(keys::userData))
            parts.items.append(server.value(keys::userData));

        server.set(keys::cloudConfigs, {});
        server.set(keys::userData, {});
        if (parts.items.size() > 1) {
            server.set(keys::multipart,
                       Reference{imply(server, kinds::multipart, {},
                                       {{keys::parts, Expression(parts).withChildren(mimePart)}})});
        } else if (const Expression data = parts.items.value(0); !data.isNull()) {
            server.set(keys::userData,
                       target == Target::Hcl && couldBeBase64(data) ? Call{"base64encode", {data}}
                                                                    : data);
        }
        // Heat wraps user data unless told not to.
        if (target == Target::Hot && !server.isExisting())
            server.set(keys::userDataFormat, Text{"RAW"});
        module.resources.put(server);
    }
    module.resources.removeIf(
        [](const Resource &resource) { return resource.kind == kinds::cloudConfig; });
}

void addBootVolumes(Module &module)
{
    const Module drawn = module;
    Implier imply(module);
    for (const Resource *server : drawn.resourcesOf(kinds::server)) {
        ElementId volume = drawn.linked(*server, keys::bootVolume) ? server->link(keys::bootVolume)
                                                                   : ElementId();
        if (!volume && server->has(keys::bootSize))
            volume = imply(*server, kinds::volume, "root",
                           {{keys::size, server->value(keys::bootSize)}});
        if (!volume || (server->source && module.resources.at(volume).source))
            continue;
        if (Resource &root = module.resources.edit(volume);
            !root.isExisting() && !root.has(keys::image))
            root.set(keys::image, server->value(keys::image));
        module.resources.edit(server->id).set(keys::bootVolume, Reference{volume});
        module.resources.edit(server->id).set(keys::image, {});
    }
}

void splitRecords(Module &module, Target target, RouteForm routes)
{
    const Module drawn = module;
    Implier imply(module);
    for (const Resource &owner : drawn.resources) {
        if (owner.has(keys::hostRoutes) && target == Target::Hcl) {
            addEachRecord(module, imply, owner, keys::hostRoutes, kinds::hostRoute);
        } else if (owner.has(keys::access) && target == Target::Hcl) {
            addEachRecord(module, imply, owner, keys::access, kinds::shareAccess);
        } else if (owner.has(keys::routes) && target == Target::Hcl) {
            addEachRecord(module, imply, owner, keys::routes, kinds::route);
        } else if (owner.has(keys::routes) && routes == RouteForm::Single) {
            addEachRecord(module, imply, owner, keys::routes, kinds::route);
            imply(owner, kinds::routeOrder, {}, {{keys::router, Reference{owner.id}}});
        } else if (owner.has(keys::routes)) {
            imply(owner, kinds::routeSet, {},
                  {{keys::router, Reference{owner.id}}, {keys::routes, owner.value(keys::routes)}});
            module.resources.edit(owner.id).set(keys::routes, {});
        }
    }
}

void connectAlarms(Module &module)
{
    // Ceilometer keeps this entry of a server's metadata, without its prefix.
    const QString label = "metering.server_group";
    const Module drawn = module;
    for (const Resource *alarm : drawn.resourcesOf(kinds::alarm)) {
        const Resource *policy = drawn.linked(*alarm, keys::policy);
        const Resource *group = policy ? drawn.linked(*policy, keys::group) : nullptr;
        if (!group)
            continue;
        Resource &edited = module.resources.edit(alarm->id);
        edited.set(
            keys::actions,
            List{{concatenate({Text{"trust+"}, Attribute{Reference{policy->id}, "signal_url"}})}});
        const Resource *server = drawn.linked(*group, keys::server);
        if (!server || alarm->has(keys::query))
            continue;
        const Expression name = concatenate({DeploymentName{}, Text{'-' + group->logicalName()}});
        edited.set(keys::query,
                   concatenate({Text{R"({"=": {"server_group": ")"}, name, Text{"\"}}"}}));
        const Expression given = server->value(keys::metadata);
        Map metadata{given.entries()};
        metadata.set(label, name);
        module.resources.edit(server->id)
            .set(keys::metadata,
                 given.isNull() || given.as<Map>() ? Expression(metadata)
                                                   : Call{"merge", {given, metadata}});
    }
}

} // namespace hearth::passes
