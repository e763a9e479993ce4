#include "cli/invocation.h"
#include "core/text/textdiff.h"
#include "core/text/tr.h"
#include "editing/saving.h"
#include "editing/setting.h"

#include <QTextStream>

namespace hearth::cli {

ExitStatus runSet(const Options &options)
{
    Invocation run(options);
    const Result<editing::ChangedFile> changed = editing::withSetting(
        options.input, {options.resource, options.property, options.value, options.isText});
    if (!changed) {
        run.reportIn(options.input, changed.error());
        return run.finish(changed.error().code == "edit-refused" ? ExitStatus::Failed
                                                                 : ExitStatus::BadInput);
    }
    const auto &[path, before, after, remark] = *changed;
    const QString diff = unifiedDiff(pathFrom(".", path), before.text, after.text);
    if (!options.diff && before != after) {
        if (const Result<> written = editing::writeAllOrNone({{path, after}}); !written) {
            run.reportIn(path, written.error());
            return run.finish(ExitStatus::Failed);
        }
    }
    run.setField("file", path);
    run.setField("changed", before != after);
    run.setField("diff", diff);
    if (!options.diff)
        run.say(before == after ? Tr::tr("%1 already has that value.").arg(path)
                                : Tr::tr("Changed %1. %2").arg(path, remark).trimmed());
    else if (!options.json)
        QTextStream(stdout) << diff; // As it is, so that `patch` can apply it.
    return run.finish(ExitStatus::Fine);
}

} // namespace hearth::cli
