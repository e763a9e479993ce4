// An empty value often means “left out”, and the two tools do not agree on where.

#include "core/conversion/passes.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// Whether the value is empty with the current parameter values. If so, those parameters are fixed.
bool turnsOutEmpty(ModuleConversion &job, const Subject &subject, const Expression &value)
{
    if (value.isConstant() || value.as<List>() || value.as<Map>() || value.as<Template>())
        return false;
    const Expression now = job.presentValue(value);
    const bool isEmpty = now.isNull() || now == Text{};
    if (isEmpty)
        job.fix(subject, job.knownBehind(value));
    return isEmpty;
}

/// A required value is never left out: there, an empty default only means that the user must supply
/// one.
bool mayBeLeftOut(const ModuleConversion &job, const Resource &resource, const Property &property)
{
    const auto hasAny = [&](const QStringList &arguments) {
        return std::ranges::any_of(arguments, [&](const QString &key) {
            return !isBlank(pruned(job.presentValue(resource.native(key))));
        });
    };
    if (resource.kind == kinds::server && property.key == keys::flavor)
        return hasAny({"flavor_id", "flavor_name"});
    if (resource.kind == kinds::server && property.key == keys::image) {
        return resource.has(keys::bootVolume)
            || hasAny({"image_id", "image_name", NativeKey::block("block_device"),
                       "block_device_mapping", "block_device_mapping_v2"});
    }
    if (resource.kind == kinds::port && property.key == keys::network)
        return resource.has(keys::subnet) || hasAny({"port", "name", "uuid"});
    if (resource.kind == kinds::port && property.key == keys::subnet)
        return resource.has(keys::network);
    using enum PropertyType;
    const bool isParsed = QList{Cidr, Address, Prefix, Mac}.contains(property.type);
    return property.key == keys::publicKey
        || (!property.required && !property.list && property.key != keys::cidr
            && (isParsed || (property.isLink() && property.link != kinds::keyPair)));
}

/// Heat reads an empty gateway as “none”, and the provider as “the first address”.
void decideGateway(ModuleConversion &job, Resource &subnet, bool hadOne)
{
    const Expression gateway = subnet.value(keys::gateway);
    if (const Parameter *given = job.module.parameters.find(gateway.target())) {
        const double least = given->constraints.least.value_or(1);
        job.module.parameters.edit(given->id).constraints.least = least;
    } else if (!gateway.as<Template>()) {
        job.fix({subnet.id, keys::gateway}, job.knownBehind(gateway));
    }
    if (hadOne && gateway.isNull() && job.from == Target::Hot)
        subnet.set(keys::noGateway, Boolean{true});
}

/// In this mode Heat takes the remote group, or else the rule's own, and ignores the range.
void decideRemoteMode(ModuleConversion &job, Resource &rule, bool hadGroup)
{
    const Expression mode = job.decided({rule.id}, rule.takeNative("remote_mode"));
    if (!mode.isConstant()) {
        job.refuse(
            {rule.id}, Tr::tr("a remote_mode that is not known"),
            Tr::tr(
                "Give values to the parameters that it uses, or replace it with a fixed value."));
    } else if (mode == Text{"remote_group_id"}) {
        const Expression remote = rule.takeNative("remote_group_id");
        rule.setNative("remote_group", isBlank(remote) ? rule.value(keys::group) : remote);
        rule.takeNative("remote_ip_prefix");
        rule.set(keys::remoteCidr, {});
    } else if (hadGroup && !rule.has(keys::remoteGroup)) {
        rule.set(keys::remoteGroup, rule.value(keys::group));
    }
}

} // namespace

Expression pruned(const Expression &value)
{
    Map map;
    List list;
    for (const auto &[key, item] : value.entries()) {
        if (const Expression rest = pruned(item); !isBlank(rest))
            map.entries.append({key, rest});
    }
    for (const Expression &item : value.as<List>() ? value.items() : QList<Expression>()) {
        // A list inside a list of blocks is what a dynamic block gave.
        if (const Expression rest = pruned(item); !isBlank(rest))
            list.items += rest.items();
    }
    return value.as<Map>() ? map : value.as<List>() ? Expression(list) : value;
}

void decideBlanks(InlinedModule &job)
{
    const Module before = job.module;
    QSet<ElementId> unlinked;
    for (const Resource &given : before.resources) {
        if (!given.isFrom(job.from) || given.isNative() || given.module || given.isExisting())
            continue;
        Resource resource = given;
        for (const auto &[key, value] : given.value(keys::native).entries()) {
            const NativeKey argument(key);
            if (!argument.isBeside()
                && turnsOutEmpty(job, {given.id, PropertyKey(argument.word())}, value))
                resource.setNative(key, Text{});
        }
        for (const Property &property : given.type().properties) {
            if (!given.has(property.key) || !mayBeLeftOut(job, resource, property))
                continue;
            const Resource *linked = before.linked(given, property.key);
            const Expression value = !linked || !linked->isStandIn() ? given.value(property.key)
                                                                     : linked->lookupValue();
            if (value == Text{} || turnsOutEmpty(job, {given.id, property.key}, value)) {
                resource.set(property.key, {});
                unlinked << given.link(property.key);
            }
        }
        if (given.kind == kinds::subnet)
            decideGateway(job, resource, given.has(keys::gateway));
        if (given.kind == kinds::securityGroupRule && given.hasForm(Provenance::Form::Inline))
            decideRemoteMode(job, resource, given.has(keys::remoteGroup));
        job.module.resources.put(resource);
    }
    editValues(job.module, [&](const Expression &value, const Subject &) {
        for (const ElementId &id : unlinked.isEmpty() ? QList<ElementId>() : value.references())
            unlinked.remove(id);
        return value;
    });
    job.module.resources.removeIf(
        [&](const Resource &each) { return each.isStandIn() && unlinked.contains(each.id); });
}

} // namespace hearth::conversion
