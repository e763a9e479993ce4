#include "cli/invocation.h"
#include "core/text/wording.h"
#include "exporters/review.h"

namespace hearth::cli {

ExitStatus runValidate(const Options &options)
{
    Invocation run(options);
    if (!run.load())
        return run.finish(ExitStatus::BadInput);

    run.checkSourceMeanwhile();
    const std::optional<Target> only
        = options.target ? options.target : run.design().importedFrom();
    const Review result = only ? review(run.design(), {*only}) : review(run.design());
    const Diagnostics found = run.reportChecks(result.diagnostics);
    run.noteSilenced(result.silenced);
    run.say(options.input + ": " + summarize(found, result.silenced.size()));
    const bool failed = options.strict ? !found.isEmpty() : count(found, Severity::Error) > 0;
    return run.finish(failed ? ExitStatus::Failed : ExitStatus::Fine);
}

} // namespace hearth::cli
