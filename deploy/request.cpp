#include "deploy/request.h"

#include "core/deployment/arguments.h"
#include "core/model/modules.h"
#include "core/model/parametervalues.h"
#include "deploy/safeguards.h"
#include "editing/owntext.h"
#include "exporters/review.h"

namespace hearth::deploy {
namespace {

/// Secrets from a file of private values travel like all others, so that no file holds them.
void moveSecretsOutOfDesign(DeployRequest &request)
{
    request.design.parameters.editEach([&](Parameter &parameter) {
        const Expression value = parameter.valueToKeepPrivate();
        if (!parameter.secret || value.isNull())
            return;
        if (!request.secrets.contains(parameter.name))
            request.secrets.insert(parameter.name,
                                   Secret(spellValue(parameter, value, targetOf(request.tool))));
        parameter.setPrivateValue({});
    });
}

} // namespace

const QStringList &toolNames()
{
    static const QStringList names = {"heat", "tofu", "terraform"};
    return names;
}

QString titleOf(Tool tool)
{
    return QStringList{"Heat", "OpenTofu", "Terraform"}[int(tool)];
}

Target targetOf(Tool tool)
{
    return tool == Tool::Heat ? Target::Hot : Target::Hcl;
}

QString DeployRequest::folder() const
{
    return stateFolder.isEmpty() ? usualStateFolder(cloud.name, name) : stateFolder;
}

QSet<ElementId> secretsInOwnText(const Import *source, Tool tool)
{
    return source && editing::exportsOwnText(*source, formatOf(targetOf(tool)))
        ? source->source.secretsInText
        : QSet<ElementId>();
}

PreparedRequest prepared(const DeployRequest &request)
{
    PreparedRequest result{request};
    result.hasDesignsName = request.name == deploymentNameOf(request.design);
    result.design.name = request.name;
    result.design = request.record().withMoves(inEnvironment(result.design, {}));
    moveSecretsOutOfDesign(result);

    const Target target = targetOf(request.tool);
    const Design written = target == Target::Hcl ? withoutKeep(result.design) : result.design;
    result.files = review(written, {target}).exports[target];
    if (!request.source || !editing::exportsOwnText(*request.source, formatOf(target)))
        return result;
    for (const ElementId &lifted : request.source->source.liftedSecrets)
        result.secrets.remove(request.design.nameOf(lifted));
    const Result<Export> own = editing::withOwnText(result.files, *request.source, written,
                                                    editing::ExportUse::Deployment);
    if (own)
        result.files = *own;
    else
        result.files.diagnostics.append(own.error());
    return result;
}

QString usualStateFolder(const QString &cloud, const QString &name)
{
    return QDir::home().filePath("Hearth/" + toValidName(cloud) + '/' + name);
}

} // namespace hearth::deploy
