#include "core/analysis/ruleset.h"
#include "core/text/names.h"

#include <QRegularExpression>
#include <QUrl>

namespace hearth::rules {
namespace {

void checkConstraints(const Parameter &parameter, Diagnostics &out)
{
    // What Python or RE2 lacks: look-around, back references, possessive and Unicode classes.
    static const QRegularExpression unshared(
        R"(\\[\\(+*?}](*SKIP)(*F)|\(\?(?!:|P<)|\\[1-9ZzhHRKGQpPX]|[+*?}]\+|\[\[:)");
    const Constraints &constraints = parameter.constraints;
    const auto report = [&](const QString &fault, const QString &remedy) {
        out.append({.code = "invalid-constraint",
                    .subject = {parameter.id},
                    .summary = Tr::tr("Parameter %1: %2").arg(parameter.name, fault),
                    .remedy = remedy});
    };
    const auto isLength = [](double bound) { return bound >= 0 && bound == std::floor(bound); };

    for (const Requirement &requirement : requirementsOf(parameter)) {
        if (requirement.sort == Requirement::Sort::Bounds) {
            if (constraints.least && constraints.most && *constraints.least > *constraints.most)
                report(Tr::tr("the minimum is larger than the maximum"), Tr::tr("Swap the two."));
            else if (parameter.type != ParameterType::Number
                     && !(isLength(constraints.least.value_or(0))
                          && isLength(constraints.most.value_or(0))))
                report(Tr::tr("a length limit cannot be a fraction or negative"),
                       Tr::tr("Give whole numbers."));
        } else if (requirement.sort == Requirement::Sort::Pattern) {
            if (const QRegularExpression pattern(constraints.pattern); !pattern.isValid())
                report(Tr::tr("the pattern is not a valid regular expression: %1")
                           .arg(pattern.errorString()),
                       Tr::tr("Correct it."));
            else if (constraints.pattern.contains(unshared))
                report(Tr::tr("Heat and OpenTofu would read the pattern differently"),
                       Tr::tr("Avoid look-around, back references, flags and named classes."));
        }
    }
}

/// `source` names the environment, if the value is one's.
void checkGivenValue(const Parameter &parameter, const Expression &value, const QString &source,
                     Diagnostics &out)
{
    if (parameter.secret && !value.isNull()) {
        out.append({.code = "secret-in-design",
                    .subject = {parameter.id},
                    .summary = Tr::tr("Parameter %1 is a secret, but has a stored value %2")
                                   .arg(parameter.name, source)
                                   .simplified(),
                    .remedy = Tr::tr("Remove the value. Hearth asks for it at each deployment.")});
    } else if (const QString broken = brokenConstraint(parameter, value); !broken.isEmpty()) {
        out.append({.code = "broken-constraint",
                    .subject = {parameter.id},
                    .summary = Tr::tr("Parameter %1: the value %2 is not allowed")
                                   .arg(parameter.name, source)
                                   .simplified(),
                    .remedy = broken});
    }
}

void checkLiterals(const Design &design, Diagnostics &out)
{
    static const QRegularExpression mark(
        R"(\A(?:\$|var\.|\{? ?get_param: ?)([A-Za-z_][\w-]*) ?\}?\z)");
    for (const Resource &resource : design.resources) {
        for (const auto &[key, value] : resource.properties) {
            const Property *property = resource.type().property(key);
            if (!property
                || (property->common && key != keys::existingName && key != keys::existingId)
                || resource.kind == kinds::local
                || (property->type != PropertyType::Text && !property->isLink()))
                continue;
            for (const Expression &item : value.itemSpan()) {
                const QRegularExpressionMatch match
                    = item.as<expr::Text>() ? mark.match(toText(item)) : QRegularExpressionMatch();
                const QString name = match.captured(1);
                if (!match.hasMatch()
                    || (!match.captured().startsWith('$')
                        && std::ranges::count(design.parameters, name, &Parameter::name) == 0))
                    continue;
                out.append({.severity = Severity::Warning,
                            .code = "literal-parameter",
                            .subject = {resource.id, key},
                            .summary = Tr::tr("%1: “%2” looks like a parameter, but is sent to the "
                                              "cloud as plain text")
                                           .arg(resource.name, match.captured()),
                            .remedy = (design.source == Target::Hot
                                           ? Tr::tr("Write {get_param: %1}, without quotes.")
                                           : design.source ? Tr::tr("Write var.%1, without quotes.")
                                                           : Tr::tr("Write ${var.%1}."))
                                          .arg(name)});
            }
        }
    }
}

void checkParameters(const Design &design, Diagnostics &out)
{
    for (const Parameter &parameter : design.parameters) {
        const qsizetype before = out.size();
        checkConstraints(parameter, out);
        if (out.size() == before)
            checkGivenValue(parameter, parameter.defaultValue, {}, out);
    }
}

void checkEnvironments(const Design &design, Diagnostics &out)
{
    for (const Environment &environment : design.environments) {
        for (const auto &[id, value] : environment.values.asKeyValueRange()) {
            const Parameter &parameter = design.parameters.at(id);
            const bool flat = std::ranges::all_of(
                value.children(), [](const Expression &item) { return item.as<expr::Text>(); });
            if (!parameter.takes(value) || (!flat && parameter.type != ParameterType::Any)) {
                out.append(
                    {.code = "invalid-type",
                     .subject = {id},
                     .summary
                     = Tr::tr("Parameter %1: its value in the environment %2 is not %3")
                           .arg(parameter.name, environment.name, describe(parameter.valueType())),
                     .remedy = Tr::tr("Give a plain value of that type.")});
            }
            checkGivenValue(parameter, value, Tr::tr("in the environment %1").arg(environment.name),
                            out);
        }
    }
}

void checkSettings(const Design &design, Diagnostics &out)
{
    const ExportSettings &settings = design.settings;
    const auto report = [&](const QString &summary, const QString &remedy) {
        out.append({.code = "invalid-setting", .summary = summary, .remedy = remedy});
    };
    for (const BackendField &field : backendFields) {
        if (field.backend == settings.backend && field.required
            && (settings.*field.value).isEmpty())
            report(Tr::tr("The OpenTofu state backend has no %1").arg(field.key),
                   Tr::tr("Give it in the design's export settings."));
    }
    if (settings.backend != Backend::S3)
        return;
    if (const QUrl url(settings.endpoint);
        !url.isEmpty() && (!url.scheme().startsWith("http") || !url.userInfo().isEmpty())) {
        report(Tr::tr("The endpoint of the state backend is not a plain URL"),
               Tr::tr("Write it like https://s3.example.org, and keep credentials in "
                      "AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."));
    }
    if (settings.key.startsWith('/') || settings.key.endsWith('/'))
        report(Tr::tr("The key of the state backend starts or ends with “/”"),
               Tr::tr("Write it like shop/terraform.tfstate."));
}

} // namespace

RuleSet parameterrules()
{
    RuleSet set;
    set.ofProject = {checkEnvironments, checkSettings};
    set.ofModule = {checkParameters, checkLiterals};
    set.codes << Code{
        .name = "invalid-constraint",
        .topic = "Parameters, conditions and repeats",
        .meaning
        = "A parameter's constraint cannot be met, or Heat and OpenTofu would read it differently.",
        .fails = true};
    set.codes << Code{.name = "invalid-setting",
                      .topic = "Parameters, conditions and repeats",
                      .meaning = "The state backend lacks a setting, or has a malformed one.",
                      .fails = true};
    return set;
}

} // namespace hearth::rules
