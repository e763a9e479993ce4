#include "cli/deploy/prompts.h"

#include "core/model/givenvalues.h"
#include "core/model/parametervalues.h"
#include "core/system/system.h"
#include "core/text/escape.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "deploy/cloud/cloudfiles.h"

namespace hearth::cli {
namespace {

deploy::CloudEntry findCloud(const Options &options)
{
    if (!options.openrc.isEmpty())
        return deploy::readOpenrc(options.openrc).orThrow();

    const QString wanted
        = options.cloud.isEmpty() ? qEnvironmentVariable("OS_CLOUD", "envvars") : options.cloud;
    QStringList names;
    for (const deploy::CloudEntry &cloud : deploy::findClouds().orThrow()) {
        if (cloud.name == wanted)
            return cloud;
        names << cloud.name;
    }
    throw Diagnostic{.code = "unknown-cloud",
                     .summary = wanted == "envvars"
                         ? Tr::tr("No cloud is chosen: pass --cloud NAME, or set OS_CLOUD")
                         : Tr::tr("There is no cloud named “%1” in clouds.yaml").arg(wanted),
                     .remedy = names.isEmpty()
                         ? Tr::tr("Write ~/.config/openstack/clouds.yaml, or pass --openrc FILE.")
                         : suggestion(wanted, names)};
}

} // namespace

Result<deploy::Cloud> chooseCloud(const Options &options)
{
    return attempt([&] {
        // An openrc file would set OS_REGION_NAME itself.
        const QString region = !options.region.isEmpty() || !options.openrc.isEmpty()
            ? options.region
            : qEnvironmentVariable("OS_REGION_NAME");
        deploy::Cloud cloud = findCloud(options).inRegion(region).orThrow();
        if (cloud.secret.isEmpty())
            cloud.secret = deploy::Secret(qEnvironmentVariable(qPrintable(cloud.secretVariable())));
        if (cloud.secret.isEmpty() && canAsk(options))
            cloud.secret = deploy::Secret(os::askUnseen(cloud.describeSecret() + ": "));
        if (cloud.secret.isEmpty()) {
            throw Diagnostic{
                .code = "missing-secret",
                .summary = Tr::tr("The login to the cloud %1 is incomplete. It needs: %2")
                               .arg(cloud.name, cloud.describeSecret()),
                .remedy
                = Tr::tr(
                      "Set the environment variable %1, or run in a terminal to be asked for it.")
                      .arg(cloud.secretVariable())};
        }
        return cloud;
    });
}

Result<Design> completeParameters(Design design, const Options &options)
{
    return attempt([&] {
        const ElementList<Parameter> parameters = design.parameters;
        for (const Parameter &parameter : parameters) {
            if (!parameter.defaultValue.isNull() || parameter.secret || parameter.defaultsToNull())
                continue;
            if (!canAsk(options)) {
                throw Diagnostic{.code = "missing-value",
                                 .subject = {parameter.id},
                                 .summary
                                 = Tr::tr("The parameter %1 has no value").arg(parameter.name),
                                 .remedy = Tr::tr("Pass -p %1=VALUE.").arg(parameter.name)};
            }
            const QString note
                = parameter.description.isEmpty() ? "" : " (" + parameter.description + ')';
            design = withParameter(design, parameter.name, ask(parameter.name + note + ": "))
                         .orThrow();
        }
        return design;
    });
}

deploy::Secret typedSecret(const Parameter &parameter, bool mayAsk)
{
    const QString set = qEnvironmentVariable(qPrintable(secretVariable(parameter)));
    return deploy::Secret(
        set.isEmpty() && mayAsk ? os::askUnseen(inertInTerminal(parameter.name) + ": ") : set);
}

Result<QMap<QString, deploy::Secret>> collectSecrets(const Design &design, const Options &options,
                                                     Target target, bool needed,
                                                     const QSet<ElementId> &inText)
{
    return attempt([&] {
        QMap<QString, deploy::Secret> secrets;
        for (const Parameter &parameter : design.parameters) {
            if (!parameter.secret)
                continue;
            const bool isWanted = needed && parameter.valueToKeepPrivate().isNull()
                && !inText.contains(parameter.id);
            const QString typed = typedSecret(parameter, isWanted && canAsk(options)).reveal();
            if (typed.isEmpty() && !isWanted)
                continue;
            if (typed.isEmpty()) {
                throw Diagnostic{
                    .code = "missing-secret",
                    .subject = {parameter.id},
                    .summary = Tr::tr("The secret parameter %1 has no value").arg(parameter.name),
                    .remedy = Tr::tr("Set the environment variable %1, or run in a terminal to be "
                                     "asked for it.")
                                  .arg(secretVariable(parameter))};
            }
            secrets.insert(parameter.name,
                           deploy::Secret(spellSecret(parameter, typed, target).orThrow()));
        }
        return secrets;
    });
}

} // namespace hearth::cli
