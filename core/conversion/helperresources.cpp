// Native resources that make no object of their own: they compute a value, or add to another one.

#include "core/conversion/moduleuses.h"
#include "core/conversion/passes.h"
#include "core/expression/path.h"
#include "core/expression/valuetype.h"
#include "core/recognition/access.h"
#include "core/recognition/propertymapper.h"
#include "core/recognition/spelling.h"
#include "core/recognition/userindex.h"
#include "core/text/names.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// How a resource adds items to a list of the one that it names.
struct Addition {
    QString owner; ///< The argument that names it.
    KindId kind;
    PropertyKey list;
    QString items = {}; ///< The argument that holds them, unless the resource is one itself.
};

const QHash<QString, Addition> &additions()
{
    static const QHash<QString, Addition> table = {
        {"OS::Neutron::ExtraRoute", {"router_id", kinds::router, keys::routes}},
        {"OS::Neutron::ExtraRouteSet", {"router", kinds::router, keys::routes, "routes"}},
        {"openstack_networking_router_route_v2", {"router_id", kinds::router, keys::routes}},
        {"openstack_networking_router_routes_v2",
         {"router_id", kinds::router, keys::routes, NativeKey::block("routes")}},
        {"openstack_networking_subnet_route_v2", {"subnet_id", kinds::subnet, keys::hostRoutes}},
        {"openstack_sharedfilesystem_share_access_v2", {"share_id", kinds::share, keys::access}},
        {"openstack_compute_interface_attach_v2", {"instance_id", kinds::server, keys::ports}},
        {"openstack_networking_port_secgroup_associate_v2",
         {"port_id", kinds::port, keys::securityGroups, "security_group_ids"}},
    };
    return table;
}

const QString memberList = "openstack_lb_members_v2";

bool isMultipart(const Resource &resource)
{
    static const QStringList types
        = {"OS::Heat::MultipartMime", "data.cloudinit_config", "data.template_cloudinit_config",
           "cloudinit_config", "template_cloudinit_config"};
    return resource.isNative() && types.contains(resource.source->type);
}

/// What a resource that only computes stands for, whichever attribute is asked for.
std::optional<Expression> computedBy(const Resource &resource)
{
    const QString type = resource.isNative() ? resource.source->type : QString();
    if (type == "OS::Heat::CloudConfig")
        return concatenate(
            {Text{"#cloud-config\n"}, Call{"yamlencode", {resource.native("cloud_config")}}});
    if (type == "OS::Heat::SoftwareConfig" && isBlank(resource.native("inputs"))
        && isBlank(resource.native("outputs")))
        return resource.native("config");
    if (type == "OS::Heat::Value")
        return resource.native("value");
    if (type == "OS::Heat::None")
        return Text{};
    if (type == "data.template_file" || type == "template_file")
        return Call{"templatestring", {resource.native("template"), resource.native("vars")}};
    if (type == "data.openstack_identity_role_v3")
        return resource.native("name");
    return {};
}

Expression orElse(const Expression &first, const Expression &second)
{
    return isBlank(first) ? second : first;
}

/// Before a helper is removed, resources that wait for it are made to wait for its dependencies
/// instead.
void passOnWaits(const Module &module, UserIndex &index, const Resource &helper)
{
    const auto passOn = [&](Resource &user) {
        const bool waits = user.links(keys::dependsOn).contains(helper.id);
        if ((!waits && !helper.has(keys::dependsOn)) || !user.references().contains(helper.id))
            return;
        for (const ElementId &id : waits ? helper.references() : helper.links(keys::dependsOn)) {
            const Resource *other = module.resources.find(id);
            if (other && id != user.id && !other->isExisting())
                user.include(keys::dependsOn, Reference{id});
        }
    };
    index.editUsersOf(helper.id, [&](Module &users) { users.resources.editEach(passOn); });
}

void replaceValues(ModuleConversion &job)
{
    UserIndex index(job.module);
    for (const ElementId &id : job.module.resources.ids()) {
        const Resource helper = job.module.resources.at(id);
        const std::optional<Expression> value = computedBy(helper);
        if (!value || leaderOf(helper) || value->references().contains(id))
            continue;
        passOnWaits(job.module, index, helper);
        const bool hasParts = helper.source->type == "OS::Heat::Value";
        const auto replaced = [&](const Expression &user, const Subject &subject) {
            return subject.property == keys::dependsOn
                ? user
                : withAccesses(job.module, user, [&](const Access &access) {
                      return access.resource->id != id ? access.toExpression()
                          : hasParts ? Path{*value, access.steps.mid(1)}.toExpression()
                                     : *value;
                  });
        };
        index.editUsersOf(id, [&](Module &users) { editValues(users, replaced); });
        index.remove(id);
    }
    index.finish();
    fillTemplates(job);
}

/// Nothing if they are not written out.
std::optional<List> partsOf(ModuleConversion &job, const Resource &message, int depth = 0)
{
    constexpr int deepest = 8;
    const bool hot = job.from == Target::Hot;
    const Expression written = message.native(hot ? NativeKey("parts") : NativeKey::block("part"));
    const Expression listed = written.as<List>() && !written.holds<For>()
        ? written
        : job.decided({message.id}, Call{"flatten", {written}});
    if (!listed.as<List>() || !std::ranges::all_of(listed.items(), &Expression::as<Map>)
        || depth > deepest)
        return {};
    List parts;
    for (const Expression &item : listed.items()) {
        // It says how cloud-init merges the part, and Heat's parts have no place for it.
        if (!isBlank(job.decided({message.id}, item.field("merge_type"))))
            return {};
        const Expression content = item.field(hot ? "config" : "content");
        if (const Resource *inner = job.module.resources.find(content.subject());
            inner && isMultipart(*inner)) {
            const std::optional<List> nested = partsOf(job, *inner, depth + 1);
            if (!nested)
                return {};
            parts.items += nested->items;
            continue;
        }
        const QString file = hot
            ? literalOf<QString>(job.decided({message.id}, item.field("filename"))).value_or("")
            : QString();
        const QString subtype
            = literalOf<QString>(
                  job.decided({message.id}, item.field(hot ? "subtype" : "content_type")))
                  .value_or(hot && !file.isEmpty() ? file.section('.', 0, 0) : "plain")
                  .section('/', -1);
        parts.items.append(Map{{{"content", content},
                                {"subtype", Text{subtype}},
                                {"content_type", Text{"text/" + subtype}},
                                {"filename", item.field("filename")}}});
    }
    return parts;
}

void replaceMultiparts(ModuleConversion &job)
{
    for (Resource server : ElementList<Resource>(job.module.resources)) {
        const Resource *message = server.kind == kinds::server
            ? job.module.resources.find(server.value(keys::userData).subject())
            : nullptr;
        const std::optional<List> parts
            = message && isMultipart(*message) ? partsOf(job, *message) : std::nullopt;
        if (!parts)
            continue;
        for (const Expression &wait : message->value(keys::dependsOn).items())
            server.include(keys::dependsOn, wait);
        const Resource own{.id = ElementId(server.id.toString() + ":parts"),
                           .kind = kinds::multipart,
                           .name = freeName(job.module, kinds::multipart, server.name),
                           .properties = {{keys::parts, *parts}},
                           .origin = server.drawn()};
        server.set(keys::userData, {});
        server.set(keys::multipart, Reference{own.id});
        job.module.resources.put(own);
        job.module.resources.put(server);
    }
    QSet<ElementId> unused;
    for (const Resource &resource : job.module.resources) {
        if (isMultipart(resource))
            unused.insert(resource.id);
    }
    editValues(job.module, [&](const Expression &value, const Subject &subject) {
        const Resource *holder = job.module.resources.find(subject.element);
        for (const ElementId &id :
             subject.property == keys::dependsOn || (holder && isMultipart(*holder))
                 ? QList<ElementId>()
                 : value.references())
            unused.remove(id);
        return value;
    });
    removeResources(job.module, unused);
}

/// A message that is handed to modules stays one resource, if it is only ever user data.
void keepSharedMultiparts(ModuleConversion &job)
{
    for (Resource message : ElementList<Resource>(job.module.resources)) {
        if (!isMultipart(message) || leaderOf(message)
            || !job.uses->isOnlyUserData(job.module, message.id))
            continue;
        const std::optional<List> parts = partsOf(job, message);
        if (!parts)
            continue;
        const Module before = job.module;
        editValues(job.module, [&](const Expression &value, const Subject &) {
            return withAccesses(before, value, [&](const Access &access) {
                return access.resource->id == message.id ? access.object : access.toExpression();
            });
        });
        job.module.resources.put({.id = message.id,
                                  .kind = kinds::multipart,
                                  .name = freeName(job.module, kinds::multipart, message.name),
                                  .properties = {{keys::parts, *parts}}});
    }
}

Expression addedItem(ModuleConversion &job, const Resource &adder, const Addition &addition,
                     const Expression &item)
{
    if (addition.list == keys::securityGroups)
        return item;
    if (addition.list == keys::access) {
        Map rule;
        for (const Property &field : catalog::kind(kinds::share).property(keys::access)->fields)
            rule.set(field.key.toString(), item.field(field.key.toString()));
        return rule;
    }
    if (addition.list != keys::ports) {
        return Map{
            {{"destination", orElse(item.field("destination"), item.field("destination_cidr"))},
             {"nexthop", orElse(item.field("nexthop"), item.field("next_hop"))}}};
    }
    if (!isBlank(item.field("port_id")))
        return item.field("port_id");
    Resource port{.id = ElementId(adder.id.toString() + ":port"),
                  .kind = kinds::port,
                  .name = adder.name,
                  .source = Provenance{.format = job.from, .form = Provenance::Form::Inline},
                  .origin = adder.drawn()};
    port.setNative("uuid", item.field("network_id"));
    port.setNative("fixed_ip_v4", item.field("fixed_ip"));
    job.module.resources.put(port);
    return Reference{port.id};
}

/// An association replaces a port's groups, or else adds to them, and a port that names none has
/// the default one. False if that is not known.
bool prepareForGroups(ModuleConversion &job, const Resource &association, const ElementId &portId)
{
    const Expression given = association.native("enforce");
    const Expression enforces
        = given.isNull() ? Boolean{false} : job.presentValue(Call{"tobool", {given}});
    Resource port = job.module.resources.at(portId);
    if (!enforces.as<Boolean>() || port.hasForm(Provenance::Form::Inline)
        || !isBlank(port.native("security_group_ids")))
        return false;
    job.fix({association.id, PropertyKey("enforce")}, job.knownBehind(given));
    const bool hasNone = port.takeNative("no_security_groups") == Boolean{true};
    if (toBoolean(enforces)) {
        port.set(keys::securityGroups, {});
    } else if (!port.has(keys::securityGroups) && !hasNone) {
        const Resource usual{.id = ElementId(job.module.id.toString() + ":default-group"),
                             .kind = kinds::securityGroup,
                             .name = freeName(job.module, kinds::securityGroup, "default"),
                             .properties = {{keys::existingName, Text{"default"}}},
                             .origin = port.drawn()};
        if (!job.module.resources.contains(usual.id))
            job.module.resources.put(usual);
        port.include(keys::securityGroups, Reference{usual.id});
    }
    if (association.native("security_group_ids").items().isEmpty()
        && !port.has(keys::securityGroups))
        port.setNative("no_security_groups", Boolean{true});
    job.module.resources.put(port);
    return true;
}

/// The provider can list a pool's members in one resource, where Heat has one for each.
void replaceMemberLists(ModuleConversion &job)
{
    UserIndex index(job.module);
    for (const Resource &list : ElementList<Resource>(job.module.resources)) {
        if (!list.isNative() || list.source->type != memberList || leaderOf(list))
            continue;
        const Expression written = list.native(NativeKey::block("member"));
        const bool open = written.holds<For>();
        QList<Expression> records;
        for (const Expression &item : (open ? job.presentValue(written) : written).items())
            records += item.items();
        if (!std::ranges::all_of(records, &Expression::as<Map>))
            continue;

        job.fix({list.id, PropertyKey("member")},
                open ? job.knownBehind(written) : QList<ElementId>());
        for (qsizetype i = 0; i < records.size(); ++i) {
            Resource member = list;
            member.id = ElementId(list.id.toString() + ':' + QString::number(i));
            member.name = list.name + '_' + QString::number(i);
            member.origin = list.drawn();
            member.source->type = catalog::kind(kinds::poolMember).spelling.hcl.type;
            member.set(keys::native, records[i]);
            member.setNative("pool_id", list.native("pool_id"));
            job.module.resources.put(member);
            index.note(member.id);
        }
        index.remove(list.id);
    }
    index.finish();
}

/// Heat finds an object by its name or id alone, so whoever deploys must do the search.
void replaceSearches(ModuleConversion &job)
{
    static const QStringList searched
        = {"compute_flavor_v2",    "images_image_v2",        "networking_network_v2",
           "networking_router_v2", "networking_secgroup_v2", "networking_subnet_v2"};
    for (Resource search : ElementList<Resource>(job.module.resources)) {
        const QString type = search.isNative() ? search.source->type : QString();
        const auto isResource = [&](const ElementId &id) {
            return job.module.resources.contains(id) && !job.module.resources.at(id).isExisting();
        };
        if (!searched.contains(type.section("data.openstack_", 1)) || leaderOf(search)
            || std::ranges::any_of(search.value(keys::native).references(), isResource))
            continue;

        const Parameter wanted{
            .id = ElementId(search.id.toString() + ":found"),
            .name = freeName(job.module.parameters, search.name + "_name"),
            .description
            = Tr::tr("The name or id of what %1.%2 found").arg(type, search.source->name)};
        job.module.parameters.put(wanted);
        search.set(keys::native,
                   Map{{{"name", Reference{wanted.id}}, {"external", search.native("external")}}});
        job.module.resources.put(search);
        job.warn({search.id}, "search-as-parameter",
                 Tr::tr("Heat cannot search the cloud, so the export takes this object from the "
                        "new parameter %1")
                     .arg(wanted.name),
                 Tr::tr("Set that parameter when you deploy."));
    }
}

} // namespace

bool isHelper(const Resource &resource)
{
    return resource.isNative()
        && (computedBy(resource) || hasSubstitute(resource) || isMultipart(resource)
            || additions().contains(resource.source->type) || resource.source->type == memberList);
}

void replaceAdditions(InlinedModule &job)
{
    UserIndex index(job.module);
    QSet<ElementId> added;
    for (const Resource &adder : ElementList<Resource>(job.module.resources)) {
        if (!adder.isNative() || !additions().contains(adder.source->type))
            continue;
        const Addition &addition = *additions().find(adder.source->type);
        const Resource *owner = job.module.resources.find(adder.native(addition.owner).subject());
        // A route often takes its router from an interface, so as to wait for that.
        if (owner && owner->kind == kinds::routerInterface)
            owner = job.module.linked(*owner, keys::router);
        const Expression items = addition.items.isEmpty() ? List{{adder.value(keys::native)}}
                                                          : adder.native(addition.items);
        if (!owner || owner->kind != addition.kind || owner->isExisting() || leaderOf(adder)
            || !items.as<List>()
            || (adder.has(keys::condition)
                && adder.value(keys::condition) != owner->value(keys::condition)))
            continue;
        // The server's own ports come first, so they must be written out by now.
        if (addition.list == keys::ports && !isBlank(owner->native(NativeKey::block("network"))))
            continue;
        const ElementId id = owner->id;
        if (addition.list == keys::securityGroups && !prepareForGroups(job, adder, id))
            continue;
        if (addition.list == keys::ports)
            handGroupsToOwnPorts(job.module, id);
        for (const Expression &item : items.items()) {
            const Expression value = addedItem(job, adder, addition, item);
            job.module.resources.edit(id).include(addition.list, value);
            index.note(id, value);
            index.note(value.target());
        }
        passOnWaits(job.module, index, adder);
        added.insert(adder.id);
    }
    removeResources(job.module, added);
}

void replaceHelpers(InlinedModule &job)
{
    replaceValues(job);
    replaceMultiparts(job);
    keepSharedMultiparts(job);
    replaceAdditions(job);
    replaceMemberLists(job);
    job.recognise();
    replaceSearches(job);
}

} // namespace hearth::conversion
