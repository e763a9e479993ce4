#include "exporters/readme.h"

#include "core/text/names.h"
#include "exporters/arguments.h"

#include <QRegularExpression>

namespace hearth {
namespace {

/// On one line, with nothing that Markdown would take for markup.
QString inert(const QString &text)
{
    static const QRegularExpression markup(R"([\\`*_\[\]<>#|&~])");
    return text.simplified().replace(markup, R"(\\0)");
}

QString heatCommands(const QString &name, const QList<Parameter> &required)
{
    QString options;
    for (const Parameter &parameter : required) {
        const QString key = toValidName(parameter.name);
        options += QString(" \\\n  --parameter \"%1=%2\"").arg(key, key.toUpper());
    }
    return QString("openstack stack create %1 --wait --template main.yaml%2\n"
                   "openstack stack output show %1 --all\n"
                   "```\n\nTo remove it all, run `openstack stack delete %1 --wait`.\n")
        .arg(name, options);
}

QString tofuCommands(const QList<Parameter> &required)
{
    const QString values = required.isEmpty()
        ? ""
        : "cp terraform.tfvars.example terraform.tfvars   # then fill it in\n";
    return values
        + "tofu init\ntofu apply\n```\n\n"
          "To remove it all, run `tofu destroy`. `terraform` takes the same commands.\n";
}

} // namespace

ExportedFile exportReadme(const Design &design, Target target)
{
    QList<Parameter> required;
    std::ranges::copy_if(
        design.parameters, std::back_inserter(required),
        [](const Parameter &parameter) { return parameter.defaultValue.isNull(); });

    QString text = "# " + inert(design.name) + "\n\n";
    if (!design.description.isEmpty())
        text += inert(design.description) + "\n\n";
    text += "Exported by Hearth. To change it, edit the design and export again.\n\n"
            "## Parameters to set\n\n";
    for (const Parameter &parameter : required) {
        const QString note
            = parameter.description.isEmpty() ? "" : ": " + inert(parameter.description);
        text += QString("- `%1`%2\n").arg(toValidName(parameter.name), note);
    }
    if (required.isEmpty())
        text += "None.\n";

    text += "\n## Deploy\n\n```sh\nexport OS_CLOUD=mycloud   # an entry of your clouds.yaml\n";
    text += target == Target::Hot ? heatCommands(deploymentNameOf(design), required)
                                  : tofuCommands(required);
    return {"README.md", MappedText(text)};
}

} // namespace hearth
