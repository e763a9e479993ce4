#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"
#include "core/edits/parameters.h"
#include "core/text/secrets.h"

#include <QDir>

namespace hearth::rules {
namespace {

using namespace expr;

/// The name under which the value, or a file that it reads, spells a secret out; empty if it has
/// none.
QString secretIn(const Module &module, const Expression &value)
{
    for (const auto &[key, item] : value.entries()) {
        if (namesASecret(key) && !literalOf<QString>(item).value_or("").isEmpty())
            return key;
    }
    const auto *read = value.call("file");
    const QString text = literalOf<QString>(read ? read->arguments.value(0) : value).value_or("");
    QString name = secretAssignedIn(read ? module.files.value(QDir::cleanPath(text)) : text);
    for (const Expression &child : value.children())
        name = name.isEmpty() ? secretIn(module, child) : name;
    return name;
}

void checkPlainSecrets(const Design &design, Diagnostics &out)
{
    for (const Parameter &parameter : design.parameters) {
        const auto hasValue = [&](const ElementId &environment) {
            const Expression written = environment
                ? design.environments.at(environment).values.value(parameter.id)
                : parameter.exportedDefault();
            return !literalOf<QString>(written).value_or("").isEmpty();
        };
        if (parameter.secret || !namesASecret(parameter.name)
            || std::ranges::none_of(design.environments.ids() << ElementId(), hasValue))
            continue;
        out.append(
            {.severity = Severity::Warning,
             .code = "plain-secret",
             .subject = {parameter.id},
             .summary
             = Tr::tr("Parameter %1 looks like a secret, but its value is stored as plain text")
                   .arg(parameter.name),
             .remedy = Tr::tr("Anyone who reads the design or an export can see it. Mark the "
                              "parameter as a secret."),
             .fix = design.id ? Fix()
                              : fixes::inModule(Tr::tr("Make it a secret"), {parameter.id},
                                                [id = parameter.id](const Design &view) {
                                                    return setSecret(view, id, true);
                                                })});
    }
    for (const Resource &resource : design.resources) {
        for (const PropertyKey &key :
             {keys::userData, keys::content, keys::metadata, keys::native, keys::value}) {
            if (const QString name = secretIn(design, resource.value(key)); !name.isEmpty()) {
                out.append(
                    {.severity = Severity::Warning,
                     .code = "plain-secret",
                     .subject = {resource.id, key},
                     .summary
                     = Tr::tr("%1 has what looks like a secret in plain text: “%3”, in “%2”")
                           .arg(resource.name, resource.type().property(key)->label, name),
                     .remedy = Tr::tr("Anyone who reads the design or an export can see it. Use a "
                                      "secret parameter or a random password instead.")});
            }
        }
    }
}

} // namespace

RuleSet secretrules()
{
    RuleSet set;
    set.ofModule = {checkPlainSecrets};
    set.codes << Code{.name = "plain-secret",
                      .topic = "Security",
                      .meaning = "What looks like a password or a token is written as plain text "
                                 "in user data, metadata or a parameter's value.",
                      .fix = "Marks the parameter as a secret, which drops its values.",
                      .warns = true};
    return set;
}

} // namespace hearth::rules
