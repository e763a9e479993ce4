#include "cli/invocation.h"
#include "cli/widgets/commands.h"
#include "core/lessons/lesson.h"
#include "core/system/system.h"
#include "core/text/tr.h"
#include "gui/mainwindow.h"
#include "gui/theme.h"
#include "importers/lessonsource.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTextStream>
#include <QTranslator>

namespace hearth::cli {
namespace {

QList<std::shared_ptr<QTranslator>> installTranslations()
{
    QList<std::shared_ptr<QTranslator>> translators;
    const auto install = [&](const QString &name, const QString &folder) {
        const auto translator = std::make_shared<QTranslator>();
        if (translator->load(QLocale(), name, "_", folder)
            && QApplication::installTranslator(translator.get()))
            translators.append(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("hearth",
            QStandardPaths::locate(QStandardPaths::GenericDataLocation, "hearth/translations",
                                   QStandardPaths::LocateDirectory));
    return translators;
}

} // namespace

ExitStatus runWindow(const Options &options, char *programName)
{
    Invocation run(options);
    const auto isReadable = [&] {
        if (!lessons::isLesson(options.input))
            return options.input.isEmpty() || run.load();
        const Result<lessons::Lesson> lesson = openLesson(options.input);
        if (!lesson)
            run.reportIn(options.input, lesson.error());
        return bool(lesson);
    };

    if (!os::hasDisplay()) {
        if (!isReadable())
            return ExitStatus::BadInput;
        QTextStream(stderr)
            << Tr::tr("There is no display to open a window on. These commands work without one:\n "
                      " %1 validate %2\n  %1 export %2 --to hot -o out\n  %1 --help\n")
                   .arg(programName, options.input.isEmpty() ? "DESIGN.hearth" : options.input);
        return ExitStatus::Failed;
    }

    int argumentCount = 1;
    const QApplication application(argumentCount, &programName);
    QApplication::setOrganizationName("Hearth");
    QApplication::setApplicationName("Hearth");
    QApplication::setApplicationVersion(HEARTH_VERSION);
    QApplication::setDesktopFileName("hearth");
    // Before anything reads the catalog.
    const QList<std::shared_ptr<QTranslator>> translators = installTranslations();
    if (!isReadable())
        return ExitStatus::BadInput;
    theme::restore();

    MainWindow window;
    window.restoreLayout();
    window.show();
    if (lessons::isLesson(options.input))
        window.open(options.input);
    else if (!options.input.isEmpty())
        window.open(options.input, run.input());
    return ExitStatus(QApplication::exec());
}

} // namespace hearth::cli
