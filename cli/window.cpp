#include "cli/invocation.h"
#include "core/text/tr.h"
#include "gui/mainwindow.h"
#include "gui/theme.h"

#include <QApplication>
#include <QTextStream>

namespace hearth::cli {

ExitStatus runWindow(const Options &options, char *programName)
{
    if (Invocation run(options); !options.input.isEmpty() && !run.load())
        return ExitStatus::BadInput;

    // Qt aborts if it finds no display.
    constexpr std::array variables = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    if (std::ranges::all_of(variables, qEnvironmentVariableIsEmpty)) {
        QTextStream(stderr) << Tr::tr("There is no display to open a window on. These need none:\n"
                                      "  %1 validate %2\n"
                                      "  %1 export %2 --to hot -o out\n"
                                      "  %1 --help\n")
                                   .arg(programName,
                                        options.input.isEmpty() ? "DESIGN.hearth" : options.input);
        return ExitStatus::Failed;
    }

    int argumentCount = 1;
    const QApplication application(argumentCount, &programName);
    QApplication::setOrganizationName("Hearth");
    QApplication::setApplicationName("Hearth");
    QApplication::setApplicationVersion(HEARTH_VERSION);
    QApplication::setDesktopFileName("hearth");
    theme::restore();

    MainWindow window;
    window.show();
    if (!options.input.isEmpty())
        window.open(options.input);
    return ExitStatus(QApplication::exec());
}

} // namespace hearth::cli
