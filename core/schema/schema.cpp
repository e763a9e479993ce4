#include "core/schema/schema.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QResource>

#include <map>
#include <mutex>

namespace hearth::schema {
namespace {

QStringList textsOf(const QJsonValue &list)
{
    return list.toArray().isEmpty() ? QStringList() : list.toVariant().toStringList();
}

std::optional<double> numberOf(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

Expression scalarOf(const QJsonValue &value)
{
    if (value.isBool())
        return expr::Boolean{value.toBool()};
    if (value.isDouble())
        return expr::Number{value.toDouble()};
    return value.isString() ? expr::Text{value.toString()} : Expression();
}

Field readField(const QString &name, const QJsonObject &json);

void readFields(Field &field, const QJsonValue &fields)
{
    field.listsFields = fields.isObject();
    const QJsonObject all = fields.toObject();
    for (auto each = all.begin(); each != all.end(); ++each)
        field.fields.push_back(readField(each.key(), each.value().toObject()));
}

Field readField(const QString &name, const QJsonObject &json)
{
    static const QStringList types
        = {"any", "text", "integer", "number", "boolean", "list", "set", "map"};
    static const QStringList formats = {"", "ip", "cidr", "ip_or_cidr"};
    Field field{.name = name,
                .type = Field::Type(types.indexOf(json[u"type"].toString("any"))),
                .required = json[u"required"].toBool(),
                .output = json[u"output"].toBool(),
                .computed = json[u"computed"].toBool(),
                .block = json[u"block"].toBool(),
                .secret = json[u"secret"].toBool(),
                .retired = json[u"retired"].toBool(),
                .converts = json[u"converts"].toBool(),
                .version = json[u"version"].toString(),
                .refers = json[u"refers"].toString(),
                .change = Effect(effectNames.indexOf(json[u"change"].toString("replace"))),
                .fallback = scalarOf(json[u"default"]),
                .choices = textsOf(json[u"choices"]),
                .laterChoices = textsOf(json[u"later_choices"]),
                .anyCase = json[u"any_case"].toBool(),
                .least = numberOf(json[u"least"]),
                .most = numberOf(json[u"most"]),
                .pattern = json[u"pattern"].toString(),
                .format = Field::Format(formats.indexOf(json[u"format"].toString())),
                .conflicts = textsOf(json[u"conflicts"]),
                .needs = textsOf(json[u"needs"]),
                .anyOf = textsOf(json[u"any_of"])};
    if (const QJsonValue range = json[u"or_number"]; range.isArray())
        field.orNumber = {range[0].toInt(), range[1].toInt()};
    if (const QJsonValue item = json[u"item"]; item.isObject())
        field.item = std::make_shared<const Field>(readField(name, item.toObject()));
    readFields(field, json[u"fields"]);
    return field;
}

ResourceType readType(const QString &name, const QJsonObject &entry)
{
    ResourceType type;
    type.arguments = readField(name, entry);
    type.arguments.type = Field::Type::Map;
    type.predicts = entry[u"predicts"].toBool();
    if (formatOf(name) == Target::Hcl)
        type.attributes = type.arguments;
    else
        readFields(type.attributes, entry[u"attributes"]);
    return type;
}

/// A design uses few of the types, so each is read when it is first needed.
struct StoredType {
    QByteArray json;
    std::once_flag reading;
    ResourceType type;
};

/// The file has a line for each: `"NAME":{…},`.
std::map<QString, StoredType> &allTypes()
{
    static std::map<QString, StoredType> all = [] {
        std::map<QString, StoredType> types;
        for (const QByteArray &line : QResource(":/schemas.json").uncompressedData().split('\n')) {
            if (const qsizetype end = line.indexOf("\":{"); end > 0)
                types[line.mid(1, end - 1)].json
                    = line.mid(end + 2, line.lastIndexOf('}') - end - 1);
        }
        return types;
    }();
    return all;
}

} // namespace

const Field *Field::field(const QString &key) const
{
    const auto found = std::ranges::find(fields, key, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

QList<const Field *> Field::currentFields() const
{
    QList<const Field *> current;
    for (const Field &each : fields) {
        if (!each.retired && each.version.isEmpty())
            current << &each;
    }
    return current;
}

Target formatOf(const QString &type)
{
    return type.contains("::") ? Target::Hot : Target::Hcl;
}

const ResourceType *find(const QString &type)
{
    const auto found = allTypes().find(type);
    if (found == allTypes().end())
        return nullptr;
    StoredType &stored = found->second;
    std::call_once(stored.reading, [&] {
        stored.type = readType(type, QJsonDocument::fromJson(stored.json).object());
    });
    return &stored.type;
}

const Field *predictedArguments(const QString &type)
{
    const ResourceType *found = find(type);
    return found && found->predicts ? &found->arguments : nullptr;
}

QStringList typeNames(Target format)
{
    QStringList names;
    for (const auto &entry : allTypes())
        names << entry.first;
    names.removeIf([format](const QString &name) {
        return formatOf(name) != format || (name.contains('.') && !name.startsWith("data."));
    });
    return names;
}

const Field &ofLanguage(const QString &name)
{
    const ResourceType *found = find(name);
    if (!found)
        qFatal("The schemas have no '%s'", qPrintable(name));
    return found->arguments;
}

} // namespace hearth::schema
