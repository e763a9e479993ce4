#include "cli/invocation.h"
#include "cli/terminal.h"
#include "core/changes/moves.h"
#include "core/deployment/arguments.h"
#include "core/deployment/exportfolder.h"
#include "core/text/tr.h"
#include "core/text/wording.h"
#include "editing/owntext.h"
#include "exporters/documents/documents.h"
#include "exporters/review.h"
#include "importers/audit.h"

#ifdef HEARTH_DEPLOY
#include "cli/deploy/fromcloud.h"
#endif

namespace hearth::cli {
namespace {

bool userAgrees(const QList<ExportFolder::Conflict> &conflicts)
{
    QString question;
    for (const ExportFolder::Conflict &conflict : conflicts)
        question += conflict.describe() + ".\n";
    return askYesOrNo(question + Tr::tr("Overwrite or remove these files?"));
}

/// Gives an environment the remote state that deploying it would use.
Design withOwnState(Design design, const QString &environment)
{
    ExportSettings &settings = design.settings;
    if (environment.isEmpty() || settings.sharedState)
        return design;
    const QString name = deploymentNameOf(design, environment);
    if (settings.backend == Backend::S3 && settings.key.isEmpty())
        settings.key = name + "/terraform.tfstate";
    if (settings.backend == Backend::Hcp && settings.workspace.isEmpty())
        settings.workspace = name;
    return design;
}

Result<Export> codeOf(const Invocation &run, const Design &design, const Options &options)
{
#ifdef HEARTH_DEPLOY
    if (options.adopt)
        return adoptingCodeOf(design, options);
#endif
    const auto format = Format(formatNames.indexOf(options.format));
    const Export generated = exportAs(design, format);
    return editing::exportsOwnText(run.input(), format)
        ? editing::withOwnText(generated, run.source(), design)
        : generated;
}

Result<Export> documentOf(Invocation &run, const Options &options, const SvgPainter &paintSvg)
{
    const auto format = DocumentFormat(documentFormatNames.indexOf(options.format));
    DocumentExtras extras{paintSvg};
    extras.environment = options.environment;
#ifdef HEARTH_DEPLOY
    if (format == DocumentFormat::Ansible && !options.tool.isEmpty()) {
        const Result<GivenAddresses> given = deployedAddresses(run, options);
        if (!given)
            return given.error();
        extras.addresses = *given;
    }
#endif
    return exportDocument(run.design(), format, extras);
}

} // namespace

ExitStatus runExport(const Options &options, const SvgPainter &paintSvg)
{
    Invocation run(options);
    if (!run.load())
        return run.finish(ExitStatus::BadInput);

    Design design = run.design();
    if (!options.earlier.isEmpty()) {
        const std::optional<Design> earlier = run.loadEarlier();
        if (!earlier)
            return run.finish(ExitStatus::BadInput);
        design = withMoves(*earlier, design);
    }

    run.checkSourceMeanwhile();
    ExportFolder folder(options.outputFolder, run.filesRead());
    design.settings.routes = folder.routeForm().value_or(design.settings.routes);

    const bool deploys = formatNames.contains(options.format);
    const Result<Export> made = deploys
        ? codeOf(run, withOwnState(design, options.environment), options)
        : documentOf(run, options, paintSvg);
    if (!made) {
        run.reportIn(options.input, made.error());
        return run.finish(ExitStatus::Failed);
    }
    const Export &files = *made;
    if (count(run.reportChecks(files.diagnostics + audit::outsideFiles(files)), Severity::Error) > 0
        && !options.force) {
        run.say(Tr::tr("Nothing was written. Correct the errors, or pass --force."));
        return run.finish(ExitStatus::Failed);
    }

    const QList<ExportFolder::Conflict> conflicts = folder.conflicts(files);
    if (!conflicts.isEmpty() && !options.overwrite && !(canAsk(options) && userAgrees(conflicts))) {
        for (const ExportFolder::Conflict &conflict : conflicts) {
            run.reportIn(QDir(options.outputFolder).filePath(conflict.name),
                         {.code = "file-in-the-way",
                          .summary = conflict.describe(),
                          .remedy = Tr::tr("Move it away, or pass --overwrite.")});
        }
        return run.finish(ExitStatus::Failed);
    }
    const Result<QStringList> removed = folder.write(files);
    if (!removed) {
        run.reportIn(options.outputFolder, removed.error());
        return run.finish(ExitStatus::Failed);
    }
    run.setField("removed", QJsonArray::fromStringList(*removed));
    for (const QString &name : *removed)
        run.say(Tr::tr("Removed %1.").arg(name));

    QJsonArray names;
    for (const ExportedFile &file : files.files)
        names.append(file.name);
    run.setField("files", names);
    run.say((deploys ? Tr::tr("Wrote %1 to %2. Its README.md says how to deploy them.")
                     : Tr::tr("Wrote %1 to %2."))
                .arg(counted(names.size(), Tr::tr("file")), options.outputFolder));
    return run.finish(ExitStatus::Fine);
}

} // namespace hearth::cli
