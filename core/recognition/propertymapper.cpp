#include "core/recognition/propertymapper.h"

#include "core/expression/printer.h"
#include "core/expression/valuetype.h"
#include "core/model/addresses.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"

#include <QRegularExpression>
#include <QUuid>

namespace hearth::recognition {

using namespace expr;

namespace {

/// The item under the keys of the property's fields; null if it has anything else.
Expression asRecordOf(const Property &property, const Expression &item, Target format)
{
    Map record;
    for (const auto &[name, value] : item.entries()) {
        const auto field = std::ranges::find(property.fields, name, [format](const Property &each) {
            return each.mapping[format].path.isEmpty() ? each.key.toString()
                                                       : each.mapping[format].path;
        });
        if (isBlank(value) || field == property.fields.end())
            return {};
        record.entries.append(
            {field->key.toString(),
             field->type == PropertyType::Integer ? coerced(value, field->type, format) : value});
    }
    return item.as<Map>() ? record : Expression();
}

/// What a path such as `a[1].b` finds under `a`, and what is left there without it.
std::pair<Expression, Expression> splitAt(const Expression &whole, const QString &path,
                                          const Map &with)
{
    const QString head = path.section('.', 0, 0);
    const QString field = path.section('.', 1);
    if (field.isEmpty())
        return {whole, {}};
    QList<Expression> records
        = head.contains('[') == bool(whole.as<List>()) ? whole.items() : QList<Expression>();
    const qsizetype position = head.section('[', 1).section(']', 0, 0).toInt();
    Map record{records.value(position).entries()};
    const Expression value = record.take(field);
    if (value.isNull() || !std::ranges::all_of(with.entries, [&](const auto &entry) {
            return record.take(entry.first) == entry.second;
        }))
        return {};
    records[position] = record;
    if (std::ranges::all_of(records, isBlank))
        return {value, {}};
    return {value, whole.as<List>() ? List{records} : records.first()};
}

} // namespace

PropertyMapper::PropertyMapper(Module &module, Target format)
    : m_module(module)
    , m_before(module)
    , m_format(format)
    , m_scopes(module)
{
}

void PropertyMapper::mapArguments(Resource &resource)
{
    const ImportRules::OfFormat &rules = importRulesOf(resource.kind).of[m_format];
    const bool hasArguments = resource.has(keys::native);
    Places places;
    for (const Property &property : resource.type().properties) {
        if (hasArguments && !property.derived && !property.owned && resource.uses(property)
            && !property.mapping[m_format].path.isEmpty())
            places.append({property.key, {property.mapping[m_format].path}});
        // A value that was not yet a link or a literal may have become one.
        if (property.isLink() && resource.has(property.key)) {
            const Expression value = resource.value(property.key);
            const auto link = [&](const Expression &item) {
                return linkTarget(item, property, resource.id) ? Reference{item.subject()} : item;
            };
            resource.set(property.key, property.list ? value.withChildren(link) : link(value));
        } else if (resource.has(property.key) && !property.list && !property.common) {
            resource.set(property.key,
                         coerced(resource.value(property.key), property.type, m_format));
        }
    }
    if (resource.isExisting() && !resource.type().existing)
        return;
    mapArguments(resource, places + rules.also, resource.id);

    for (const auto &[key, value] : rules.defaults) {
        const QString path = resource.type().property(key)->mapping[m_format].path;
        const bool anyProtocol
            = key == keys::protocol && resource.hasForm(Provenance::Form::Inline);
        if (!resource.has(key) && !anyProtocol && isBlank(resource.native(path))) {
            resource.set(key, value);
            resource.source->spellings.insert(key, {});
        }
    }
}

void PropertyMapper::mapArguments(Resource &resource, const Places &places, const ElementId &beside)
{
    QStringList placeKeys;
    for (const ImportRules::Alternative &place : resource.has(keys::native) ? places : Places())
        placeKeys << nativeKeyOf(place.spelling.path, m_format);
    for (const auto &[key, whole] : resource.value(keys::native).entries()) {
        const Resource before = resource;
        const ElementList<Resource> standIns = m_standIns;
        bool listed = false;
        for (qsizetype i = 0; i < places.size(); ++i) {
            if (const ImportRules::Alternative &place = places[i];
                placeKeys[i] == key && !resource.has(place.key))
                listed |= take(resource,
                               {*resource.type().property(place.key), place.spelling, beside})
                    && place.spelling.path.contains('[');
        }
        // Half a list could not be put together again.
        if (listed && !resource.native(key).isNull()) {
            resource = before;
            m_standIns = standIns;
        }
    }
}

bool PropertyMapper::take(Resource &resource, Place place)
{
    const Mapping &mapping = place.property.mapping[m_format];
    const QString key = nativeKeyOf(place.spelling.path, m_format);
    auto [given, rest] = splitAt(resource.native(key), place.spelling.path, mapping.with);
    if (mapping.listed)
        given
            = given.as<List>() && given.items().size() == 1 ? given.items().first() : Expression();
    // Two links may share an argument, which then goes to the one that fits.
    const Resource *target = m_before.resources.find(given.subject());
    const auto fitsInstead = [&](const Property &other) {
        return other.key != place.property.key
            && other.mapping[m_format].path == place.spelling.path && other.isLink()
            && !other.derived && target->type().fits(other);
    };
    if (target && std::ranges::any_of(resource.type().properties, fitsInstead))
        return false;
    const Expression value = isBlank(given) ? Expression() : accepted(given, place);
    if (value.isNull())
        return false;

    resource.set(place.property.key, value);
    if (rest.isNull())
        resource.takeNative(key);
    else
        resource.setNative(key, rest);
    const bool inlinePort
        = resource.kind == kinds::port && resource.hasForm(Provenance::Form::Inline);
    const bool groupsOfServer
        = resource.kind == kinds::server && place.property.key == keys::securityGroups;
    if (place.spelling != Provenance::Spelling{mapping.path} || inlinePort || groupsOfServer)
        resource.source->spellings.insert(place.property.key, place.spelling);
    return true;
}

/// Null if the property cannot hold it.
Expression PropertyMapper::accepted(const Expression &value, Place &place)
{
    const Property &property = place.property;
    const bool needsItems
        = property.list && (property.isLink() || property.type == PropertyType::Record);
    if ((property.literal && !value.isConstant()) || (needsItems && !value.as<List>()))
        return {};
    if (property.type == PropertyType::Record) {
        const Expression records = value.withChildren(
            [&](const Expression &item) { return asRecordOf(property, item, m_format); });
        return std::ranges::any_of(records.items(), &Expression::isNull) ? Expression() : records;
    }
    const auto item = [&](const Expression &each) {
        const Expression typed = coerced(each, property.type, m_format);
        return property.isLink() ? linked(typed, place) : typed;
    };
    if (!property.list || !value.as<List>())
        return property.list ? value : item(value);
    const Expression items = value.withChildren(item);
    return std::ranges::any_of(items.items(), isBlank) ? Expression() : items;
}

const Resource *PropertyMapper::linkTarget(const Expression &value, const Property &link,
                                           const ElementId &holder) const
{
    const Resource *target = m_before.resources.find(value.subject());
    if (!target || !target->type().fits(link))
        return nullptr;
    const QString given = value.as<Attribute>() ? value.as<Attribute>()->name : QString();
    const QString actingAs = target->type().actsAs.value(link.link);
    const bool identifies = actingAs.isEmpty()
        ? QStringList{"", "id", "name", link.mapping[m_format].attribute}.contains(given)
        : given == actingAs;
    const ElementId repeat = m_scopes.repeatOf(target->id);
    return identifies && (!repeat || repeat == m_scopes.repeatOf(holder)) ? target : nullptr;
}

Expression PropertyMapper::linked(const Expression &value, Place &place)
{
    const Mapping &mapping = place.property.mapping[m_format];
    const Resource *target = linkTarget(value, place.property, place.holder);
    if (!target) {
        // As an item, all members of a repeat would be taken for the one at hand.
        if (place.property.list && m_scopes.repeatOf(value.target()))
            return {};
        return isSteady(value) && !isBlank(value) ? standIn(value, place) : value;
    }
    if (!target->type().actsAs.value(place.property.link).isEmpty())
        return Reference{target->id};

    const auto orBare = [&](const QString &attribute) {
        const QString bare = target->type().spelling[m_format].reference;
        return !attribute.isEmpty() ? attribute : bare.isEmpty() ? "id" : bare;
    };
    const QString given = orBare(value.as<Attribute>() ? value.as<Attribute>()->name : QString());
    if (given
        != orBare(place.spelling.attribute.isEmpty() ? mapping.attribute
                                                     : place.spelling.attribute)) {
        if (place.property.list)
            return value.target() ? Attribute{value, given} : value;
        place.spelling.attribute = given;
    }
    return Reference{target->id};
}

/// Whether it is one value, which does not come from a resource of the catalog.
bool PropertyMapper::isSteady(const Expression &value) const
{
    return !value.holds<Member>() && !value.as<List>() && !value.as<Map>()
        && unboundNames(value).isEmpty()
        && std::ranges::all_of(value.references(), [&](const ElementId &id) {
               const Resource *source = m_before.resources.find(id);
               return !source
                   || ((source->module || source->kind == kinds::local || source->isNative())
                       && !m_scopes.repeatOf(id) && m_scopes.termsOf(id).isEmpty());
           });
}

/// The existing object that a name or an id stands for, so that the canvas can show it.
Expression PropertyMapper::standIn(const Expression &handle, const Place &place)
{
    const Kind &kind = catalog::kind(place.property.link);
    const QStringList attributes
        = {place.spelling.attribute, place.property.mapping[m_format].attribute,
           kind.spelling[m_format].reference, "id"};
    const QString wanted = *std::ranges::find_if_not(attributes, &QString::isEmpty);
    const bool byId = m_format == Target::Hcl
        ? wanted == "id"
        : !place.property.byName && (kind.id == kinds::volume || seemsAnId(m_before, handle));
    // A port that a source searches for may be one that the same source has Nova make.
    const Resource *source = m_before.resources.find(handle.subject());
    const bool searched = kind.id == kinds::port && source && source->isNative();
    if ((!kind.lookup && !kind.existing) || (place.property.byName && !byId) || searched)
        return handle;

    const PropertyKey key = byId ? keys::existingId : kind.lookupKey();
    for (const Resource *other : m_before.resourcesOf(kind.id)) {
        if (other->value(key) == handle && !other->has(keys::condition)
            && (other->isStandIn() || (kind.existing && !byId)))
            return Reference{other->id};
    }
    const ElementId id = idFor(QStringList{m_module.id.toString(), kind.id.toString(),
                                           key.toString(), printExpression(handle)}
                                   .join('/'));
    const QString word = handle.as<Attribute>() ? handle.as<Attribute>()->name
        : handle.as<Text>() && !byId            ? toText(handle)
                                                : m_before.nameOf(handle.target());
    m_standIns.put({.id = id,
                    .kind = kind.id,
                    .name = word.isEmpty() ? "existing" : word,
                    .properties = {{key, handle}},
                    .source = Provenance{.format = m_format, .form = Provenance::Form::Inline}});
    return Reference{id};
}

void PropertyMapper::addStandIns()
{
    for (Resource standIn : std::exchange(m_standIns, {})) {
        standIn.name = freeName(m_module, standIn.kind, standIn.name);
        m_module.resources.put(standIn);
    }
}

bool seemsAnId(const Module &module, const Expression &value)
{
    static const QRegularExpression idName(R"((?i:(\A|[_-])(uu)?id)\z|Id\z)");
    const Parameter *parameter = module.parameters.find(value.target());
    if (const auto text = literalOf<QString>(parameter ? parameter->defaultValue : value);
        text && !text->isEmpty())
        return !QUuid::fromString(*text).isNull();
    if (parameter)
        return parameter->name.contains(idName);
    const auto *attribute = value.as<Attribute>();
    return !value.as<Template>() && !(attribute && attribute->name.contains("name"))
        && std::ranges::any_of(value.references(),
                               [&](const ElementId &id) { return module.resources.contains(id); });
}

} // namespace hearth::recognition
