#include "cli/invocation.h"
#include "cli/widgets/commands.h"
#include "cli/widgets/painting.h"
#include "core/model/modules.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "exporters/documents/pictures.h"
#include "gui/canvas/picture.h"
#include "gui/theme.h"

namespace hearth::cli {

ExitStatus runRender(const Options &options)
{
    Invocation run(options);
    if (!run.load())
        return run.finish(ExitStatus::BadInput);

    QStringList names;
    for (const Module &module : run.design().modules)
        names << module.name;
    if (!options.module.isEmpty() && !names.contains(options.module)) {
        run.reportIn(options.input,
                     {.code = "unknown-module",
                      .summary = Tr::tr("There is no module “%1”").arg(options.module),
                      .remedy = suggestion(options.module, names)});
        return run.finish(ExitStatus::BadInput);
    }
    run.report({});

    const Painting painting;
    const theme::Borrowed colours(options.dark ? theme::Mode::Dark : theme::Mode::Light);
    const Design shown = moduleAsDesign(
        run.design(), run.design().modules.ids().value(names.indexOf(options.module)));
    Picture picture(options.code || shown.id
                        ? codePictureOf(shown)
                        : pictureOf(shown, {.traffic = options.traffic}, options.environment),
                    options.rightAngles ? WireStyle::RightAngled : WireStyle::Curved);
    if (const Result<> written = picture.save(options.outputFile); !written) {
        run.reportIn(options.outputFile, written.error());
        return run.finish(ExitStatus::Failed);
    }
    run.setField("file", options.outputFile);
    run.say(Tr::tr("Wrote %1.").arg(options.outputFile));
    return run.finish(ExitStatus::Fine);
}

} // namespace hearth::cli
