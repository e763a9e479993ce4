// The program hearth-window, which `hearth` becomes for the commands that paint.

#include "cli/dispatch.h"
#include "cli/widgets/commands.h"
#include "cli/widgets/painting.h"
#include "gui/canvas/picture.h"

using namespace hearth;
using namespace hearth::cli;

static QString svgOf(const Diagram &diagram)
{
    const Painting painting;
    return Picture(diagram).svg();
}

int main(int argc, char **argv)
{
    return dispatch(argc, argv, [argv](const QString &command, const Options &options) {
        return command == "render" ? runRender(options)
            : command == "export"  ? runExport(options, svgOf)
                                   : runWindow(options, argv[0]);
    });
}
