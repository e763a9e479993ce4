#include "core/toolchecks/cloudconfig.h"

#include "core/expression/pythonvalues.h"
#include "core/expression/yamlform.h"
#include "core/text/names.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlsyntax.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#define VALIJSON_USE_EXCEPTIONS 1
#include <valijson/adapters/qtjson_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace hearth::toolchecks {
namespace {

struct CloudInitSchema {
    CloudInitSchema()
    {
        const QJsonObject json
            = QJsonDocument::fromJson(readTextFile(":/cloud-config-schema.json").orThrow().toUtf8())
                  .object();
        valijson::SchemaParser(valijson::SchemaParser::kDraft4)
            .populateSchema(valijson::adapters::QtJsonAdapter(json), schema);
        for (const QJsonValue &module : json["$defs"].toObject())
            keys += module["properties"].toObject().keys();
    }

    valijson::Schema schema;
    QStringList keys;
};

QString phraseFor(const QString &description)
{
    static const QRegularExpression quoted("'([^']*)'\\.?\\z");
    const QString key = quoted.match(description).captured(1);
    if (description.startsWith("Object contains a property"))
        return Tr::tr("does not allow the key “%1”").arg(key);
    if (description.startsWith("Missing required property"))
        return Tr::tr("needs the key “%1”").arg(key);
    return description.startsWith("Value type") ? Tr::tr("has the wrong type")
                                                : Tr::tr("has a value that is not allowed");
}

/// Of all the schema errors for a value, the deepest is the closest to what the user meant.
QString faultOfEntry(const valijson::Schema &schema, const QString &key, const Expression &value)
{
    const QJsonObject entry
        = QJsonDocument::fromJson(python::jsonOf(expr::Map{{{key, value}}}).toUtf8()).object();
    valijson::ValidationResults results;
    if (valijson::Validator().validate(schema, valijson::adapters::QtJsonAdapter(entry), &results))
        return {};
    const auto depthOf = [](const valijson::ValidationResults::Error &error) {
        return std::pair(error.context.size(),
                         error.description.find('\'') != std::string::npos
                             && !error.description.starts_with("Failed")
                             && !error.description.starts_with("Value type"));
    };
    const valijson::ValidationResults::Error &deepest
        = *std::ranges::max_element(results, {}, depthOf);
    QStringList steps;
    Expression found = expr::Map{{{key, value}}};
    for (size_t i = 1; i < deepest.context.size(); ++i) {
        steps << QString::fromStdString(deepest.context[i]).mid(1).chopped(1);
        found = found.as<expr::List>() ? found.items().value(steps.last().toInt())
                                       : found.field(steps.last());
    }
    const QString description = QString::fromStdString(deepest.description);
    const bool isUnknown = description.contains(cloudConfigHole)
        || (found.as<expr::Text>() && found.as<expr::Text>()->value.contains(cloudConfigHole));
    return isUnknown
        ? QString()
        : "“" + (steps.isEmpty() ? key : steps.join('.')) + "” " + phraseFor(description);
}

} // namespace

QStringList faultsOfCloudConfig(const QString &text)
{
    static const CloudInitSchema known;
    Diagnostics repeatedKeys;
    const Result<YamlSyntax> syntax = readYamlSyntax(text, &repeatedKeys);
    const Result<Expression> config = attempt([&] { return constantOf(syntax.orThrow().root); });
    if (!config || !(config->as<expr::Map>() || config->isNull())) {
        // An interpolated value may contain whole lines, so the text may still be valid.
        if (text.contains(cloudConfigHole))
            return {};
        return {config ? Tr::tr("the top level is not a map of “key: value” lines")
                       : Tr::tr("line %1 is not valid YAML").arg(config.error().line)};
    }
    QStringList faults;
    for (const auto &[key, value] : config->entries()) {
        const QString near
            = known.keys.contains(key) || key.size() < 5 ? QString() : closeMatch(key, known.keys);
        faults << (near.isEmpty() ? faultOfEntry(known.schema, key, value)
                                  : Tr::tr("the unknown key “%1” is ignored (did you mean “%2”?)")
                                        .arg(key, near));
    }
    faults.removeAll(QString());
    return faults;
}

} // namespace hearth::toolchecks
