#include "exporters/readme.h"

#include "core/deployment/arguments.h"
#include "core/model/privatevalues.h"
#include "core/text/escape.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace hearth {
namespace {

bool hasPrivateValues(const Design &design)
{
    return std::ranges::any_of(design.parameters, [](const Parameter &parameter) {
        return !parameter.valueToKeepPrivate().isNull();
    });
}

QString heatCommands(const Design &design, const QList<Parameter> &required,
                     QString environmentFile)
{
    static const QRegularExpression active(R"re((["$`\\]))re"); // Inside double quotes.
    QString options;
    if (!environmentFile.isEmpty())
        options += " \\\n  --environment \""
            + environmentFile.replace(active, R"(\\1)").simplified() + '"';
    if (hasPrivateValues(design))
        options += " \\\n  --environment " + privateValuesFile.hot;
    if (!design.environments.isEmpty())
        options += " \\\n  --environment environments/"
            + toValidName(design.environments.begin()->name) + ".yaml";
    for (const Parameter &parameter : required) {
        // A command line is no place for a secret.
        const QString key = parameter.nameFor(Target::Hot).simplified().replace(active, R"(\\1)");
        options += QString(parameter.secret ? " \\\n  --parameter-file \"%1=%2_FILE\""
                                            : " \\\n  --parameter \"%1=%2\"")
                       .arg(key, toValidName(parameter.name).toUpper());
    }
    return QString("openstack stack create %1 --wait --template main.yaml%2\n"
                   "openstack stack output show %1 --all\n"
                   "```\n\nTo remove it all, run `openstack stack delete %1 --wait`.\n")
        .arg(deploymentNameOf(design), options);
}

QString tofuCommands(const Design &design, const QList<Parameter> &required)
{
    QString text;
    if (!std::ranges::all_of(required, &Parameter::secret) && !hasPrivateValues(design))
        text += "cp terraform.tfvars.example terraform.tfvars   # then fill it in\n";
    for (const Parameter &parameter : required) {
        // A shell's variable cannot have a dash. The tool then asks for the value.
        if (parameter.secret && !parameter.name.contains('-'))
            text += QString("read -rs TF_VAR_%1 && export TF_VAR_%1\n")
                        .arg(toValidName(parameter.name));
    }
    text += "tofu init\n";
    QString options;
    if (!design.environments.isEmpty()) {
        const QString first = toValidName(design.environments.begin()->name);
        options = " -var-file=environments/" + first + ".tfvars";
        if (design.environments.size() > 1 && design.settings.backend != Backend::Hcp)
            text += "tofu workspace select -or-create " + first + "   # a state of its own\n";
    }
    return text
        + QString("tofu apply%1\n```\n\nTo remove it all, run `tofu destroy%1`. "
                  "`terraform` takes the same commands.\n")
              .arg(options);
}

} // namespace

ExportedFile exportReadme(const Design &design, Format format, const QString &environmentFile)
{
    QList<Parameter> required;
    std::ranges::copy_if(design.parameters, std::back_inserter(required),
                         [&](const Parameter &parameter) {
                             const auto setsIt = [&](const Environment &environment) {
                                 return environment.values.contains(parameter.id);
                             };
                             const bool inEveryEnvironment = !design.environments.isEmpty()
                                 && std::ranges::all_of(design.environments, setsIt);
                             if (!parameter.valueToKeepPrivate().isNull())
                                 return false;
                             return parameter.secret
                                 || (parameter.defaultValue.isNull() && !parameter.defaultsToNull()
                                     && !inEveryEnvironment);
                         });

    QString text = "# " + inertInMarkdown(design.name) + "\n\n";
    if (!design.description.isEmpty())
        text += inertInMarkdown(design.description) + "\n\n";
    text += "Exported by Hearth. To change it, edit the design and export again.\n\n"
            "## Parameters to set\n\n";
    for (const Parameter &parameter : required) {
        const QString note
            = parameter.description.isEmpty() ? "" : ": " + inertInMarkdown(parameter.description);
        text += QString("- `%1`%2\n").arg(toValidName(parameter.name), note);
    }
    if (required.isEmpty())
        text += "None.\n";
    if (hasPrivateValues(design))
        text += QString("\nSome values are in `%1`, which git ignores. Whoever clones this folder "
                        "needs that file too.\n")
                    .arg(privateValuesFile[format == Format::Hot ? Target::Hot : Target::Hcl]);

    text += "\n## Deploy\n\n```sh\nexport OS_CLOUD=mycloud   # an entry of your clouds.yaml\n";
    text += format == Format::Hot ? heatCommands(design, required, environmentFile)
                                  : tofuCommands(design, required);
    if (design.environments.size() > 1)
        text += "\n`environments` has a file for each environment. Give each deployment a name, "
                "and a state, of its own.\n";
    return {"README.md", MappedText(text)};
}

} // namespace hearth
