#include "cli/invocation.h"
#include "cli/terminal.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/wording.h"

#ifdef HEARTH_DEPLOY
#include "cli/deploy/fromcloud.h"
#endif

#include <QFileInfo>

namespace hearth::cli {

ExitStatus runImport(const Options &options)
{
    Invocation run(options);
#ifdef HEARTH_DEPLOY
    if (options.input.isEmpty() && !loadFromCloud(run, options))
        return run.finish(ExitStatus::Failed);
#endif
    if ((options.cloud + options.openrc).isEmpty() && !run.load())
        return run.finish(ExitStatus::BadInput);
    if (count(run.report({}), Severity::Error) > 0 && !options.force) {
        run.say(Tr::tr("Nothing was written. Correct the errors, or pass --force to leave the "
                       "faulty parts out."));
        return run.finish(ExitStatus::Failed);
    }

    const QString &path = options.outputFile;
    const Result<LoadedDesign> earlier = loadDesign(path);
    const Design design = arranged(run.design(), earlier ? earlier->design : run.design());
    const QString objection = !QFileInfo::exists(path) ? QString()
        : !earlier || (!earlier->design.source && earlier->design.importStamp.digest.isEmpty())
        ? Tr::tr("The file already exists, and does not come from an earlier import")
        : !isUneditedImport(earlier->design, design)
        ? Tr::tr(
              "The file may have been edited since it was imported, and those edits would be lost")
        : QString();
    if (!objection.isEmpty() && !options.overwrite
        && !(canAsk(options) && askYesOrNo(Tr::tr("%1: %2. Overwrite it?").arg(path, objection)))) {
        run.reportIn(path,
                     {.code = "file-in-the-way",
                      .summary = objection,
                      .remedy = Tr::tr("Choose another name, or pass --overwrite.")});
        return run.finish(ExitStatus::Failed);
    }
    // Keep the comments that someone added to an earlier import.
    const Result<QString> text = objection.isEmpty() && earlier
        ? editDesignText(earlier->file.unified(), design)
        : writeDesign(design);
    if (const Result<> written = text
            ? saveDesign(path, design, (earlier ? earlier->file : StoredText()).changedTo(*text))
            : text.error();
        !written) {
        run.reportIn(path, written.error());
        return run.finish(ExitStatus::Failed);
    }
    run.setField("file", path);
    run.say(Tr::tr("Wrote %1, with %2.")
                .arg(path, counted(design.resources.size(), Tr::tr("resource"))));
    return run.finish(ExitStatus::Fine);
}

} // namespace hearth::cli
