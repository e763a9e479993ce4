// What is still native when all else is done: each argument is carried over, left out or refused.

#include "core/conversion/neutronarguments.h"
#include "core/conversion/passes.h"
#include "core/conversion/refusals.h"
#include "core/conversion/servers.h"
#include "core/expression/valuetype.h"
#include "core/recognition/spelling.h"
#include "core/schema/schema.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// Whether the catalog has a place for the argument, once it is written out.
bool hasPlace(const Resource &resource, const QString &key, Target format)
{
    static const QStringList unfolded = {"rules",
                                         "port_id",
                                         "block_device_mapping",
                                         "uuid",
                                         "name",
                                         NativeKey::block("binding"),
                                         NativeKey::block("extra_dhcp_option")};
    return unfolded.contains(key)
        || std::ranges::any_of(resource.type().properties, [&](const Property &property) {
               return nativeKeyOf(property.mapping[format].path, format) == key;
           });
}

/// A list that is written out as far as its items, which keep their own values open.
Expression writtenOut(ModuleConversion &job, const Expression &value, const Subject &subject)
{
    const auto isOpen = [](const Expression &part) {
        return std::ranges::any_of(part.items(), [&](const Expression &item) {
            return !part.as<List>() || item.as<For>() || item.as<Conditional>() || item.as<Call>();
        });
    };
    if (!isOpen(value) || value.as<Map>())
        return value;
    QList<ElementId> parameters = job.knownIn(value);
    const auto with = [&](const QList<ElementId> &ids) {
        KnownValues values;
        for (const ElementId &id : ids)
            values.insert(id, job.known[id]);
        return job.simplified(value, values);
    };
    const auto isDone = [&](const Expression &result) {
        return result.isConstant() || result.as<Map>() || !isOpen(pruned(result));
    };
    if (!isDone(with(parameters))) {
        const Expression present = job.presentValue(value);
        job.fix(subject, isDone(present) ? job.knownBehind(value) : QList<ElementId>());
        return isDone(present) ? present : value;
    }
    for (const ElementId &id : QList<ElementId>(parameters)) {
        QList<ElementId> fewer = parameters;
        fewer.removeAll(id);
        if (isDone(with(fewer)))
            parameters = fewer;
    }
    job.fix(subject, parameters);
    return with(parameters);
}

/// Keeps empty values that have a meaning: Heat reads an empty gateway or group list as "none", and
/// an absent one as "the default".
void readBlanks(Resource &resource, Target from)
{
    const Map arguments{resource.value(keys::native).entries()};
    const auto isGivenBlank
        = [&](const QString &key) { return arguments.find(key) && isBlank(*arguments.find(key)); };
    if (from == Target::Hot && resource.kind == kinds::subnet && isGivenBlank("gateway_ip"))
        resource.set(keys::noGateway, Boolean{true});
    if (from == Target::Hot && resource.kind == kinds::port
        && resource.native("security_groups") == List{})
        resource.set(keys::noSecurityGroups, Boolean{true});
}

void mapWhatIsKnown(ModuleConversion &job)
{
    for (Resource resource : ElementList<Resource>(job.module.resources)) {
        if (!resource.source || resource.isNative() || resource.module
            || !resource.has(keys::native))
            continue;
        Map arguments{resource.value(keys::native).entries()};
        for (auto &[key, value] : arguments.entries) {
            // Heat takes a parameter's list of groups as it is, unless that is empty.
            const Expression usual = job.known.value(value.target());
            const bool staysOpen = job.to() == Target::Hot && key.startsWith("security_group")
                && value.target() && usual.isConstant() && !isBlank(usual);
            if (hasPlace(resource, key, job.from) && !staysOpen)
                value = writtenOut(job, value, {resource.id, PropertyKey(NativeKey(key).word())});
        }
        resource.set(keys::native, arguments);
        readBlanks(resource, job.from);
        resource.set(keys::native, pruned(arguments));
        job.module.resources.put(resource);
    }
    job.recognise();
}

/// Heat takes “False” for false, and HCL only “false”.
Expression asBooleanOfHcl(const ModuleConversion &job, const Expression &value)
{
    return job.module.typeOf(value) == ValueType::Text || job.presentValue(value).as<Text>()
        ? job.simplified(Call{"tobool", {Call{"lower", {value}}}})
        : value;
}

bool isOwnFloatingIp(const Module &module, const Resource &association)
{
    const Resource *address
        = module.resources.find(association.value(keys::floatingIp).subjectOrItsRepeat());
    return address && address->kind == kinds::floatingIp && !address->isExisting();
}

/// Writes out the values for which the catalog, Heat and the provider have different defaults.
void translateDefaults(ModuleConversion &job, Resource &resource)
{
    const bool toHot = job.to() == Target::Hot;
    for (const Property &property : resource.type().properties) {
        if (!toHot && property.type == PropertyType::Boolean && resource.has(property.key))
            resource.set(property.key, asBooleanOfHcl(job, resource.value(property.key)));
        // Each tool spells a boolean in its own way.
        if (const Expression value = resource.value(property.key);
            property.type == PropertyType::Text && !resource.module && !value.isConstant()
            && job.module.typeOf(value) == ValueType::Boolean) {
            resource.set(
                property.key,
                Conditional{value, Text{toHot ? "true" : "True"}, Text{toHot ? "false" : "False"}});
        }
    }
    if (resource.kind == kinds::server) {
        translateServer(job, resource);
    } else if (resource.kind == kinds::volume && !toHot && !resource.isExisting()
               && !resource.has(keys::size)) {
        job.refuse({resource.id}, Tr::tr("a volume that takes its size from its source"),
                   Tr::tr("Give it a size."));
    } else if (resource.kind == kinds::keyPair && toHot && !resource.isExisting()
               && !resource.has(keys::publicKey)) {
        resource.setWritten("save_private_key", Boolean{true});
    } else if (resource.kind == kinds::port && toHot
               && resource.takeNative("no_security_groups") == Boolean{true}) {
        resource.setWritten("security_groups", List{});
    } else if (resource.kind == kinds::floatingIpAssociation && toHot
               && !isOwnFloatingIp(job.module, resource)) {
        job.refuse(
            {resource.id, keys::floatingIp}, Tr::tr("a floating IP that is given by its address"),
            Tr::tr(
                "Heat needs its id. Put the association in the same module as the floating IP."));
    } else if (resource.kind == kinds::securityGroupRule) {
        const QString protocol = resource.known<QString>(keys::protocol).value_or("").toLower();
        static const QHash<QString, QString> usual
            = {{"1", "icmp"}, {"6", "tcp"}, {"17", "udp"}, {"icmpv6", "ipv6-icmp"}, {"any", ""}};
        if (!protocol.isEmpty())
            resource.set(keys::protocol,
                         protocol == "any" ? Expression() : Text{usual.value(protocol, protocol)});
        if (const auto one = resource.known<IpAddress>(keys::remoteCidr))
            resource.set(keys::remoteCidr, Text{Cidr::of(*one).toString()});
    }
    if (toHot && resource.has(keys::each) && !resource.value(keys::each).as<Map>()) {
        const Expression gap = job.refuse({resource.id, PropertyKey("for_each")},
                                          Tr::tr("a for_each whose keys are not known"),
                                          Tr::tr("Give values to the parameters that it uses."));
        resource.set(keys::each, Map{{{"gap", gap}}});
    }
    // Heat ignores the `description` of a resource entry.
    if (const Expression note = resource.takeNative(NativeKey::beside("description"));
        note.as<Text>())
        resource.set(keys::notes,
                     Text{(resource.known<QString>(keys::notes).value_or("") + '\n' + toText(note))
                              .trimmed()});
    readRemovals(resource);
    resource.takeNative(native::group);
}

/// The other format's name for an argument that it takes as it is; empty if there is none.
QString twinOf(const Resource &resource, const QString &key, Target from)
{
    const Target to = otherThan(from);
    for (const Property &property : resource.type().properties) {
        const Mapping &there = property.mapping[to];
        const bool plain = !there.path.contains('.') && !there.path.contains('[') && !there.lookup
            && !there.listed;
        if (property.mapping[from].path == key && plain && !there.path.isEmpty()
            && !resource.has(property.key))
            return there.path;
    }
    // A twin that is listed for all kinds exists only on some types, so check the schema.
    const QString twin = importRulesOf(resource.kind).of[from].twins.value(key);
    const schema::ResourceType *type = schema::find(resource.type().spelling[to].type);
    return !type || type->arguments.field(twin) ? twin : QString();
}

void translateLeftovers(ModuleConversion &job, Resource &resource)
{
    const ImportRules::OfFormat &rules = importRulesOf(resource.kind).of[job.from];
    const Expression fixed = resource.type().spelling[job.from].fixed;
    if (const Expression region = job.presentValue(resource.native("region"));
        region.as<Text>() && job.from == Target::Hcl)
        resource.setWritten(native::region, region);
    for (const auto &[key, value] : resource.value(keys::native).entries()) {
        const QString word = NativeKey(key).word();
        const Subject subject{resource.id, PropertyKey(word)};
        const bool bookkeeping
            = key == native::interface || key == native::lookup || key == native::portsTrigger;
        if (bookkeeping || isBlank(value) || rules.isIdle(key, value) || fixed.field(key) == value)
            continue;
        const bool isIdleNow = rules.idle.find(word) && rules.isIdle(key, job.presentValue(value))
            && twinOf(resource, key, job.from).isEmpty();
        if (isIdleNow && !rules.dropped.contains(word)) {
            job.decided(subject, value);
            continue;
        }
        if (const QString twin = resource.isExisting() || resource.module
                ? QString()
                : twinOf(resource, key, job.from);
            !twin.isEmpty()) {
            const QString now = literalOf<QString>(job.presentValue(value)).value_or("").toLower();
            const bool isBoolean = job.from == Target::Hot && (now == "true" || now == "false")
                && twin != "name" && twin != "description";
            if (job.from == Target::Hot && twin.endsWith("_id") && !key.endsWith("id"))
                refuseIfName(job, subject, value);
            resource.setWritten(twin, isBoolean ? asBooleanOfHcl(job, value) : value);
        } else if (key == NativeKey::beside("deletion_policy")
                   && resource.type().property(keys::keep)) {
            // A snapshot, or a policy that a parameter chooses, may be all that saves the data.
            if (literalOf<QString>(value).value_or("").toLower() != "delete")
                resource.set(keys::keep, Boolean{true});
        } else if (resource.isExisting()
                   || rules.dropped.contains(NativeKey(key).isBeside() ? key : word)) {
            job.warn(subject, "no-equivalent",
                     Tr::tr("%1 has no equivalent of “%2”, so the export leaves it out")
                         .arg(toString(job.to()), word),
                     Tr::tr("Check that the deployment can do without it."));
        } else {
            const QString label
                = literalOf<QString>(value.items().value(0).field(native::labels).items().value(0))
                      .value_or("");
            const bool known = hasPlace(resource, key, job.from) && !value.as<Map>();
            const Expression gap = job.refuse(
                subject,
                known ? Tr::tr("“%1” in this form").arg(word)
                      : QString("“%1” %2").arg(word, label).trimmed(),
                known && !value.isConstant() ? Tr::tr("Give values to the parameters that it uses, "
                                                      "or replace it with a fixed value.")
                    : word == "provisioner" || word == "personality"
                        || word.endsWith("_ep_group_id")
                    ? insteadOf(word)
                    : QString());
            resource.setNative(native::gaps, List{resource.native(native::gaps).items() << gap});
        }
    }
    const Expression gaps = resource.native(native::gaps);
    resource.set(keys::native, gaps.isNull() ? Expression() : Map{{{native::gaps, gaps}}});
}

void refuseSecondRegion(ModuleConversion &job)
{
    Expression first;
    for (const Resource &resource : ElementList<Resource>(job.module.resources)) {
        const Expression region
            = job.from == Target::Hcl ? job.presentValue(resource.native("region")) : Expression();
        if (!region.as<Text>() || isBlank(region) || region == first)
            continue;
        if (!first.isNull()) {
            job.refuse(
                {resource.id, PropertyKey("region")}, Tr::tr("a second region"),
                Tr::tr("A Heat stack is in a single region. Convert each region separately."));
            return;
        }
        first = region;
    }
}

} // namespace

void readRemovals(Resource &resource)
{
    List removed;
    for (const Expression &policy :
         resource.native(native::group).field("removal_policies").items()) {
        const Expression members = policy.field("resource_list");
        if (!members.as<List>() && !members.isNull())
            return resource.set(keys::removed, members);
        for (const Expression &member : members.items())
            removed.items.append(Call{"tostring", {member}});
    }
    if (!removed.items.isEmpty())
        resource.set(keys::removed, removed);
}

void mapKnownArguments(InlinedModule &job)
{
    mapWhatIsKnown(job);
    // The first round may have unfolded parts with arguments of their own.
    mapWhatIsKnown(job);
    plugNamedPorts(job);
    unfoldInterfaceExtras(job);
}

void translateArguments(InlinedModule &job)
{
    refuseSecondRegion(job);

    for (Resource resource : ElementList<Resource>(job.module.resources)) {
        if (resource.isFrom(job.from) && resource.isNative()) {
            const Refusal refusal = refusalOf(resource);
            job.refuse({resource.id}, refusal.what, refusal.remedy);
        } else if (resource.isFrom(job.from)) {
            translateDefaults(job, resource);
            translateNeutronArguments(job, resource);
            if (resource.kind == kinds::volume)
                translateSchedulerHints(job, resource);
            translateLeftovers(job, resource);
            job.module.resources.put(resource);
        }
    }
}

} // namespace hearth::conversion
