#include "core/deployment/preparation.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/passes.h"
#include "core/model/addresses.h"
#include "core/model/scopes.h"

namespace hearth {

using namespace expr;

namespace {

/// Removes null and empty values. The two tools read them differently, but agree on an omitted
/// value.
void dropIdleValues(Resource &resource)
{
    const auto isEmpty = [](const Expression &value) {
        return value.items().isEmpty() || value == Text{} || value == Map{};
    };
    // For an imported module or named value, an empty value is meaningful, so it stays.
    const bool keepsEmpty = resource.source && (resource.module || resource.kind == kinds::local);
    for (const auto &[key, value] : PropertyMap(resource.properties)) {
        if (isEmpty(value) && !keepsEmpty && !(resource.source && key == keys::each))
            resource.properties.take(key);
    }

    const Resource drawn = resource;
    for (const Property &property : drawn.type().properties) {
        if (!drawn.has(property.key))
            continue;
        const Expression value = drawn.value(property.key);
        const auto withoutEmptyFields = [&](const Expression &item) -> Expression {
            Map record = item.as<Map>() ? *item.as<Map>() : Map();
            record.entries.removeIf([&](const auto &field) { return isEmpty(field.second); });
            return item.as<Map>() ? record : item;
        };
        if (!drawn.uses(property) || (property.secret && value.isConstant()))
            resource.set(property.key, {});
        else if (property.type == PropertyType::Record)
            resource.set(property.key, value.withChildren(withoutEmptyFields));
    }
}

/// The cloud stores addresses in one form, and the provider plans a change for any other.
void spellAddressesCanonically(Resource &resource)
{
    const auto canonical = [](const Expression &node) -> Expression {
        if (const auto range = literalOf<Cidr>(node))
            return Text{range->toString()};
        const auto address = literalOf<IpAddress>(node);
        return address ? Text{address->toString()} : node;
    };
    for (const Property &property : resource.type().properties) {
        using enum PropertyType;
        if (property.type == Cidr || property.type == Address || property.type == Record)
            resource.set(property.key, resource.value(property.key).rewritten(canonical));
    }
}

/// The same for IPv6 that comes from a parameter, as far as HCL can: it has only lower().
Expression inLowerCase(const Expression &value, const Property &property, bool six,
                       const KnownValues &typical)
{
    using enum PropertyType;
    if (value.isConstant() || value.isNull() || value.as<Attribute>())
        return value;
    if (value.as<List>()) {
        return value.withChildren(
            [&](const Expression &item) { return inLowerCase(item, property, six, typical); });
    }
    if (const auto *record = value.as<expr::Map>(); record && property.type == Record) {
        expr::Map result = *record;
        for (const Property &field : property.fields) {
            if (const Expression *given = record->find(field.key.toString()))
                result.set(field.key.toString(), inLowerCase(*given, field, six, typical));
        }
        return result;
    }

    const Result<Expression> usual = evaluate(value, typical);
    for (const Expression &item : usual ? usual->items() : QList<Expression>())
        six |= literalOf<QString>(item).value_or("").contains(':');
    const bool address = property.type == Cidr || property.type == Address;
    return address && six ? Call{"lower", {value}} : value;
}

void lowerAddresses(Resource &resource, const KnownValues &typical)
{
    const bool six = resource.known<int>(keys::ipVersion) == 6;
    for (const Property &property : resource.type().properties) {
        const Expression value = resource.value(property.key);
        // Neutron keeps resolvers, and address pairs too, as they are spelled.
        if (!value.isNull() && (!property.list || property.type == PropertyType::Record))
            resource.set(property.key, inLowerCase(value, property, six, typical));
    }
}

void completeSubnet(Resource &subnet, const KnownValues &typical)
{
    const auto range = withDefaults(subnet, typical).known<Cidr>(keys::cidr);
    if (range && range->address.version() == 6 && !subnet.has(keys::ipVersion))
        subnet.set(keys::ipVersion, Number{6});
    if (!subnet.source) // A source says each of the two modes by itself.
        subnet.set(keys::ipv6Advertising, subnet.value(keys::ipv6Mode));

    if (subnet.known<bool>(keys::noGateway) != true)
        subnet.set(keys::noGateway, {});
}

void endWithDot(Resource &zone)
{
    const Expression domain = zone.value(keys::domain);
    const auto tail = literalOf<QString>(domain.parts().last());
    if (tail && !tail->endsWith('.'))
        zone.set(keys::domain, concatenate({domain, Text{"."}}));
}

void completeRecordSet(Resource &set, const Module &module)
{
    if (const Resource *zone = module.linked(set, keys::zone);
        zone && (set.has(keys::host) || !set.has(keys::domain))) {
        const Expression domain
            = zone->isInput() ? Attribute{Reference{zone->id}, "name"} : zone->value(keys::domain);
        set.set(keys::domain,
                set.has(keys::host) ? concatenate({set.value(keys::host), Text{"."}, domain})
                                    : domain);
    }

    // Heat's client completes such a name, and the provider does not.
    if (const Resource *zone = module.linked(set, keys::zone); zone && set.source
        && set.source->converted && set.source->format == Target::Hot
        && !set.known<QString>(keys::domain).value_or(".").endsWith('.')) {
        const Expression domain = zone->has(keys::domain) ? zone->value(keys::domain)
                                                          : Attribute{Reference{zone->id}, "name"};
        set.set(keys::domain, concatenate({set.value(keys::domain), Text{"."}, domain}));
    }

    QList<Expression> lists
        = set.has(keys::records) ? QList{set.value(keys::records)} : QList<Expression>();
    for (const Resource *floating : module.allLinked(set, keys::floatingIps)) {
        const Expression address = Attribute{Reference{floating->id}, "address"};
        const Terms extra = without(termsOf(floating->value(keys::condition)),
                                    termsOf(set.value(keys::condition)));
        lists.append(floating->repeat && floating->repeat != set.repeat
                         ? Members{address, {}}
                         : onlyIf(extra, List{{address}}, List{}));
    }
    set.set(keys::records, lists.size() > 1 ? Call{"concat", lists} : lists.value(0));
    set.set(keys::floatingIps, {});
}

void dropAnnotations(Module &module)
{
    const Module drawn = module;
    const auto isAnnotation
        = [](const Resource &resource) { return resource.type().isAnnotation(); };
    if (std::ranges::none_of(drawn.resources, isAnnotation))
        return;
    module.resources.removeIf(isAnnotation);
    module.transformValues([&](const Expression &value) {
        return value.rewritten([&](const Expression &node) {
            return drawn.holds(node.target()) && !module.holds(node.target()) ? unbind(drawn, node)
                                                                              : node;
        });
    });
}

Module prepareModule(Module module, Target target, const KnownValues &typical, RouteForm routes)
{
    dropAnnotations(module);
    const bool imported = std::ranges::any_of(
        module.resources, [&](const Resource &resource) { return resource.isFrom(target); });
    module.parameters.editEach([](Parameter &parameter) {
        if (parameter.secret)
            parameter.defaultValue = {};
    });
    if (imported)
        passes::release(module, passes::partsToRelease(module, target));
    module.resources.editEach([&](Resource &resource) {
        dropIdleValues(resource);
        for (const PropertyKey &key : {keys::silenced, keys::colour, keys::collapsed})
            resource.set(key, {});
        // Heat has no “no gateway” switch.
        if (target == Target::Hot && resource.known<bool>(keys::noGateway) == true
            && !resource.has(keys::gateway))
            resource.set(keys::gateway, Text{});
        if (resource.isFrom(target))
            return;
        spellAddressesCanonically(resource);
        if (resource.kind == kinds::subnet && !resource.isExisting())
            completeSubnet(resource, typical);
        else if (resource.kind == kinds::dnsZone)
            endWithDot(resource);
        else if (resource.kind == kinds::pool && resource.has(keys::listener)
                 && target == Target::Hcl)
            resource.set(keys::loadBalancer, {}); // The provider takes only one of the two.
        if (target == Target::Hcl)
            lowerAddresses(resource, typical);
    });
    passes::pinRuleVersions(module, typical);
    passes::assembleUserData(module, target);
    passes::addBootVolumes(module);
    passes::splitRecords(module, target, routes);
    passes::connectAlarms(module);

    module = resolveScopes(std::move(module));
    const Module resolved = module;
    module.outputs.editEach(
        [&](Output &output) { output.secret = resolved.isSecret(output.value); });
    module.resources.editEach([&](Resource &resource) {
        if (!resource.isExisting() && !resource.isFrom(target)
            && resource.type().property(keys::name) && !resource.has(keys::name))
            resource.set(keys::name, defaultCloudName(resource, bool(resource.repeat)));
        if (resource.kind == kinds::recordSet)
            completeRecordSet(resource, resolved);
    });
    if (imported)
        passes::restoreNativeParts(module, target);
    return module;
}

} // namespace

Design prepare(Design design, Target target)
{
    // A parameter without a default still reveals its IP version through the environments' values.
    KnownValues typical;
    for (const Environment &environment : design.environments) {
        for (const auto &[parameter, value] : environment.values.asKeyValueRange())
            typical.insert(parameter, value);
    }
    typical.insert(design.defaults());

    static_cast<Module &>(design) = prepareModule(design, target, typical, design.settings.routes);
    design.modules.editEach([&](Module &module) {
        module = prepareModule(module, target, module.defaults(), design.settings.routes);
    });
    return design;
}

Design underLogicalNames(Design design)
{
    const auto rename = [](Module &module) {
        module.resources.editEach([](Resource &resource) {
            resource.name = resource.logicalName();
            resource.set(keys::logicalName, {});
        });
    };
    rename(design);
    design.modules.editEach(rename);
    return design;
}

Expression defaultCloudName(const Resource &resource, bool repeated)
{
    const Expression name = concatenate({DeploymentName{}, Text{'-' + resource.logicalName()}});
    return repeated ? concatenate({name, Text{"-"}, Member{Member::Part::Key}}) : name;
}

Resource withDefaults(Resource resource, const KnownValues &defaults)
{
    resource.properties.transform([&](const Expression &value) {
        const Result<Expression> result = evaluate(value, defaults);
        return result ? *result : value;
    });
    return resource;
}

} // namespace hearth
