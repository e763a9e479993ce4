#include "importers/hcl/hclvariables.h"

#include "core/expression/printer.h"
#include "core/expression/valuetype.h"
#include "core/expression/yamlform.h"
#include "core/model/typedvalues.h"
#include "core/model/yamlplace.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlsyntax.h"
#include "importers/secrets.h"

namespace hearth::hcl {

using namespace expr;

namespace {

ParameterType typeOfDefault(const Expression &value)
{
    if (!std::ranges::all_of(value.children(), &Expression::as<Text>) || value == List{}
        || value == Map{})
        return ParameterType::Any;
    return parameterTypeFor(typeOf(value, {}));
}

/// A type that the model lacks stays native, and so does the lack of a type.
void readType(Parameter &parameter, Map &others, const Expression &written, const Expression &usual)
{
    const QStringList &types = hclTypeNames();
    QString code = printExpression(unquoted(written));
    if (code == "list" || code == "map")
        code += "(any)";
    if (types.contains(code)) {
        parameter.type = ParameterType(types.indexOf(code));
        return;
    }
    parameter.type = written.isNull() ? typeOfDefault(usual) : ParameterType::Any;
    others.set("type", written.isNull() ? written : HclCode{code});
}

/// The commonest validation is a list of choices.
void absorbChoices(Parameter &parameter, Map &others)
{
    const QString key = NativeKey::block("validation");
    const QList<Expression> validations = Expression(others).field(key).items();
    const Call *call
        = validations.size() == 1 ? validations[0].field("condition").call("contains") : nullptr;
    const auto message = literalOf<QString>(validations.value(0).field("error_message"));
    if (!call || !message || call->arguments.value(1).target() != parameter.id
        || !call->arguments[0].as<List>()
        || !std::ranges::all_of(call->arguments[0].items(),
                                [&](const Expression &choice) { return parameter.takes(choice); })
        || (parameter.type != ParameterType::Text && parameter.type != ParameterType::Number))
        return;
    parameter.constraints.choices = call->arguments[0].items();
    parameter.constraints.message = *message;
    others.take(key);
}

/// Takes the validation that one of Hearth's exports has for a format into the model.
void absorbFormat(Parameter &parameter, Map &others)
{
    const QString key = NativeKey::block("validation");
    QList<Expression> validations = Expression(others).field(key).items();
    if (validations.isEmpty() || parameter.type != ParameterType::Text || parameter.secret)
        return;
    for (const TextFormat format : {TextFormat::Cidr, TextFormat::KeyPair}) {
        if (validations.last().field("condition")
                == hclConditionFor(format, Reference{parameter.id})
            && validations.last().field("error_message") == Text{explanationOf(format)})
            parameter.constraints.format = format;
    }
    if (parameter.constraints.format == TextFormat::Any)
        return;
    validations.removeLast();
    if (validations.isEmpty())
        others.take(key);
    else
        others.set(key, List{validations});
}

} // namespace

GivenValues readValues(Files &files, const QString &path)
{
    const Result<GivenValues> values = attempt([&] {
        GivenValues found;
        const QString text = files.read(path).orThrow();
        const YamlNode json
            = readYamlSyntax(path.endsWith(".json") ? text : QString()).orThrow().root;
        for (const YamlNode &entry : yaml::entries(json))
            found.insert(entry.key, {constantOf(entry), placeOfValue(path, entry)});
        const Parsed parsed = parseNative(path.endsWith(".json") ? QString() : text);
        if (!parsed.errors.isEmpty())
            throw Diagnostic(parsed.errors.first());
        for (const auto &[name, written, line, range, valueRange] : parsed.body.attributes) {
            const Result<Expression> value = evaluate(written);
            if (!value || !value->isConstant())
                throw Diagnostic{
                    .code = "invalid-parameter",
                    .summary = Tr::tr("%1 must be a plain value, not an expression").arg(name),
                    .remedy = Tr::tr("Give a number, a quoted string, a list or a map."),
                    .line = line};
            found.insert(name, {*value, {path, line, valueRange, range}});
        }
        return found;
    });
    if (values)
        return *values;
    Diagnostic error = values.error();
    error.file = path;
    throw error;
}

Parameter parameterOf(Importer &importer, const Block &block, const ElementId &id,
                      const Binder &binder, const GivenValue &given)
{
    const Place place{block.file, block.line, block.headerRange(), block.range};
    importer.place({id}, place);
    Map others = binder.bodyOf(block);
    if (const Expression *said = others.find("description");
        said && (said->as<List>() || said->as<Map>()))
        importer.fail(place, Tr::tr("The description of %1 is not text").arg(block.labels.first()),
                      Tr::tr("Put it in quotes."));
    Parameter parameter{.id = id,
                        .name = toValidName(block.labels.first()),
                        .description
                        = literalOf<QString>(others.take("description")).value_or("").trimmed()};
    parameter.secret = others.take("sensitive") == Boolean{true};
    others.take("type");

    // Before 0.12, a map could be written as a block.
    const bool hasDefault = others.find("default");
    const Expression written = hasDefault
        ? others.take("default")
        : others.take(NativeKey::block("default")).items().value(0);
    const Result<Expression> evaluated = evaluate(written);
    const Expression usual = evaluated && evaluated->isConstant() ? *evaluated : Expression();
    if (usual.isNull() && !written.isNull())
        importer.fail(place,
                      Tr::tr("The default of variable %1 must be a plain value, not an expression")
                          .arg(parameter.name),
                      Tr::tr("Give a number, a quoted string, a list or a map."));
    if (hasDefault && usual.isNull())
        others.set("default", {});
    readType(parameter, others, block.value("type"), given.value.isNull() ? usual : given.value);
    if (!binder.modernises() && block.value("type").as<Text>())
        others.set("type", block.value("type"));
    absorbFormat(parameter, others);
    absorbChoices(parameter, others);
    parameter.native = others.entries.isEmpty() ? Expression() : others;

    // A default that any reader of the module can see is not a secret, whatever its name.
    if (!parameter.secret && !holdsPrivateKey(literalOf<QString>(usual).value_or("")))
        parameter.defaultValue = conformed(parameter, usual, Target::Hcl);
    else if (!usual.isNull() && given.value.isNull())
        importer.setDefault(parameter, usual, place, Target::Hcl);
    if (!given.value.isNull())
        importer.setGivenValue(parameter, given.value, given.place, Target::Hcl);
    return parameter;
}

} // namespace hearth::hcl
