#include "deploy/tofu/statelocation.h"

#include "core/expression/printer.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "deploy/tofu/backend.h"
#include "importers/hcl/sourcestate.h"

namespace hearth::deploy {
namespace {

const QString stateOverride = "hearth_state_override.tf";

/// Throws if Hearth cannot tell which state OpenTofu uses in the source's folder.
void requirePlainSource(const QString &source, const StateBackend &backend)
{
    QStringList workspaces = hcl::workspacesInUse(source);
    if (const Result<QString> chosen = readTextFile(source + "/.terraform/environment");
        chosen && chosen->trimmed() != "default")
        workspaces << chosen->trimmed();
    workspaces.removeDuplicates();
    const QString setting = backend.settingOverriddenIn(source);
    if (workspaces.isEmpty() && setting.isEmpty())
        return;
    throw Diagnostic{
        .code = "state-elsewhere",
        .summary = setting.isEmpty()
            ? Tr::tr("%1 is deployed in the workspaces %2, but Hearth does not support workspaces")
                  .arg(source, workspaces.join(", "))
            : Tr::tr("%1 was initialised with a different “%2” from the one in its backend block")
                  .arg(source, setting),
        .remedy = Tr::tr("Run OpenTofu or Terraform in that folder yourself. For a second, "
                         "separate deployment, pass --new-state.")};
}

} // namespace

bool followSourceState(const PreparedRequest &request, WorkFolder &folder)
{
    const StateBackend own = StateBackend::of(request.files.files);
    const bool follows = QFile::exists(folder.path() + '/' + stateOverride);
    const bool startsNew = request.stateChoice == StateChoice::StartNew;
    const QString present = StateBackend::of(folder.configuration()).pathFrom(folder.path());
    if (follows && (own.isRemote() || !QFile::exists(present))) {
        if (startsNew)
            return folder.setExtraFile(stateOverride, {});
        throw Diagnostic{
            .code = "state-elsewhere",
            .summary
            = (own.isRemote() ? Tr::tr("The state is in %1, and not in the design's backend")
                              : Tr::tr("The state was in %1, and is gone"))
                  .arg(present),
            .remedy = Tr::tr("Correct or remove %1. To create everything again, pass --new-state.")
                          .arg(folder.shownPath() + '/' + stateOverride)};
    }
    const bool isDeployed = own.isRemote() ? !appliedFilesIn(folder.path()).files.isEmpty()
                                           : hcl::isStateInUse(present);
    if (follows || isDeployed || startsNew)
        return false;

    const QString &source = request.sourceFolder;
    if (source.isEmpty()) {
        if (!request.design.importStamp.hadState || own.isRemote())
            return false;
        throw Diagnostic{
            .code = "state-elsewhere",
            .summary = Tr::tr("The design was imported from a folder with its own state, so "
                              "deploying here would create everything again"),
            .remedy = Tr::tr("Move that terraform.tfstate to %1. For a second, separate "
                             "deployment, pass --new-state.")
                          .arg(folder.shownPath())};
    }
    requirePlainSource(source, own);
    const QString path = own.pathFrom(source);
    if (own.isRemote() || !hcl::isStateInUse(path))
        return false;
    if (!request.hasDesignsName && request.stateChoice != StateChoice::Adopt) {
        throw Diagnostic{.code = "source-state",
                         .summary = Tr::tr("%1 holds a state, but Hearth cannot tell whether it "
                                           "belongs to the deployment %2")
                                        .arg(path, request.name),
                         .remedy
                         = Tr::tr("Pass --adopt-state to update what it holds, or --new-state to "
                                  "create a second deployment.")};
    }
    return folder.setExtraFile(stateOverride,
                               "# The state stays in the folder that the design was read from.\n"
                               "terraform {\n  backend \"local\" {\n    path = "
                                   + printExpression(expr::Text{path}) + "\n  }\n}\n");
}

QString stateLocationOf(const WorkFolder &folder)
{
    const StateBackend backend = StateBackend::of(folder.configuration());
    const QString place
        = backend.isRemote() ? backend.place() : backend.pathFrom(folder.shownPath());
    const QString workspace = qEnvironmentVariable("TF_WORKSPACE", "default");
    return workspace == "default" ? place : Tr::tr("%1 (workspace %2)").arg(place, workspace);
}

} // namespace hearth::deploy
