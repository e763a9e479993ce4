#include "core/model/givenvalues.h"

#include "core/expression/parser.h"
#include "core/model/modules.h"
#include "core/model/parametervalues.h"
#include "core/model/privatevalues.h"
#include "core/text/names.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"

#include <QRegularExpression>
#include <QSet>

namespace hearth {
namespace {

using namespace expr;

/// By its own name, or the one that its template gave it. Null if there is none.
const Parameter *parameterCalled(const Design &design, const QString &name)
{
    const auto found = std::ranges::find_if(design.parameters, [&](const Parameter &each) {
        return each.name == name || each.nameFor(Target::Hot) == name;
    });
    return found == design.parameters.end() ? nullptr : &*found;
}

Result<Design> assign(Design design, const QString &name, const Expression &value, int line = 0,
                      bool isPrivate = false)
{
    const Parameter *parameter = parameterCalled(design, name);
    if (!parameter) {
        QStringList names;
        for (const Parameter &each : design.parameters)
            names << each.name;
        return Diagnostic{.code = "unknown-parameter",
                          .summary = Tr::tr("The design has no parameter “%1”").arg(name),
                          .remedy
                          = names.isEmpty() ? Tr::tr("Leave it out.") : suggestion(name, names),
                          .line = line};
    }
    if (parameter->secret && !isPrivate) {
        return Diagnostic{
            .code = "invalid-parameter",
            .summary
            = Tr::tr(
                  "Parameter %1 is a secret, so it cannot be set in a file or on the command line")
                  .arg(name),
            .remedy
            = Tr::tr("To deploy, set the environment variable %1, or type the value when asked.")
                  .arg(secretVariable(*parameter)),
            .line = line};
    }
    const Result<Expression> converted = asValueOf(*parameter, value);
    if (!converted) {
        Diagnostic error = converted.error();
        error.line = line;
        return error;
    }
    if (Parameter &edited = design.parameters.edit(parameter->id); isPrivate)
        edited.setPrivateValue(*converted);
    else
        edited.defaultValue = *converted;
    return design;
}

/// A text, or a list or map of texts, each as it is written.
Expression textsOf(const YamlNode &entry)
{
    List items;
    Map fields;
    for (const YamlNode &item : entry.children)
        fields.set(item.key, items.items.emplace_back(Text{yaml::text(item)}));
    return entry.isList() ? Expression(items)
        : entry.isMap()   ? Expression(fields)
                          : Text{yaml::text(entry)};
}

Design readEnvironment(Design design, const QString &text, bool isPrivate)
{
    const YamlNode root = readYaml(text).orThrow();
    const QStringList sections = {"parameter_defaults", "parameters"}; // The later one wins.
    yaml::allowKeys(root, sections);
    for (const QString &section : sections) {
        for (const YamlNode &entry : yaml::entries(root[section])) {
            // Defaults may be meant for other templates.
            const Parameter *parameter = parameterCalled(design, entry.key);
            if (entry.isNull() || (!parameter && section == sections.first()))
                continue;
            const bool isData = parameter && parameter->type == ParameterType::Any;
            design = assign(design, entry.key, isData ? constantOf(entry) : textsOf(entry),
                            entry.line, isPrivate)
                         .orThrow();
        }
    }
    return design;
}

Design readVariables(Design design, const QString &text, bool isPrivate)
{
    QSet<QString> seen;
    for (const auto &[name, written, line, range, valueRange] : parseAssignments(text).orThrow()) {
        const Result<Expression> value = evaluate(written);
        if (seen.contains(name) || !value || !value->isConstant()) {
            throw Diagnostic{
                .code = "invalid-parameter",
                .summary
                = (seen.contains(name) ? Tr::tr("%1 is set twice")
                                       : Tr::tr("%1 must be a plain value, not an expression"))
                      .arg(name),
                .remedy = Tr::tr("Set it once, to a number, a quoted string or a list."),
                .line = line};
        }
        seen.insert(name);
        // The exported HCL has this variable besides the design's parameters.
        if (name == deploymentVariable)
            design.name = printParameterValue(*value);
        else if (!value->isNull())
            design = assign(design, name, *value, line, isPrivate).orThrow();
    }
    return design;
}

} // namespace

Result<Design> withEnvironment(const Design &design, const QString &name)
{
    QStringList names;
    for (const Environment &environment : design.environments) {
        if (environment.name == name)
            return inEnvironment(design, environment.id);
        names << environment.name;
    }
    return Diagnostic{.code = "unknown-environment",
                      .summary = Tr::tr("The design has no environment “%1”").arg(name),
                      .remedy
                      = names.isEmpty() ? Tr::tr("Leave it out.") : suggestion(name, names)};
}

Result<Design> withParameter(Design design, const QString &name, const QString &text)
{
    return assign(std::move(design), name, Text{text});
}

Result<Design> withParameterFile(const Design &design, const QString &path)
{
    return attempt([&] {
        const QString text = readTextFile(path).orThrow();
        return path.contains(QRegularExpression(R"((?i)\.tfvars(\.example)?\z)"))
            ? readVariables(design, text, holdsPrivateValues(path))
            : readEnvironment(design, text, holdsPrivateValues(path));
    });
}

} // namespace hearth
