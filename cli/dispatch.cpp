#include "cli/dispatch.h"

#include "cli/syntax.h"
#include "exporters/codereference.h"
#include "exporters/kindreference.h"

#include <QCoreApplication>
#include <QHash>
#include <QTextStream>
#include <QThread>

namespace hearth::cli {

static ExitStatus runCommand(const CLI::App &app, const Options &options, char *programName,
                             const PaintingCommand &runPainting)
{
    static const QHash<QString, ExitStatus (*)(const Options &)> commands = {
        {"changes", runChanges},
        {"export", [](const Options &given) { return runExport(given, {}); }},
        {"grade", runGrade},
        {"import", runImport},
        {"order", runOrder},
        {"reach", runReach},
        {"validate", runValidate},
        {"walk", runWalk},
        {"set", runSet},
#ifdef HEARTH_DEPLOY
        {"deploy", runDeploy},
        {"destroy", runDestroy},
        {"drift", runDrift},
        {"takeover", runTakeover},
#endif
    };
    if (app.get_subcommands().empty())
        return runPainting({}, options);
    const QString name = QString::fromStdString(app.get_subcommands().front()->get_name());
    if (name == "render" || (name == "export" && options.format == "markdown"))
        return runPainting(name, options);
    if (!commands.contains(name)) {
        QTextStream(stdout) << (name == "codes"        ? codeReference()
                                    : name == "kinds"  ? kindReference()
                                    : name == "manual" ? manualOf(app)
                                                       : completionOf(app, options.shell));
        return ExitStatus::Fine;
    }

    // These commands use QProcess, which needs an application object.
    int argumentCount = 1;
    std::optional<QCoreApplication> application;
    if (QStringList{"deploy", "destroy", "drift", "takeover"}.contains(name)
        || options.format == "ansible")
        application.emplace(argumentCount, &programName);
    return commands[name](options);
}

int dispatch(int argc, char **argv, const PaintingCommand &runPainting)
{
    // Qt takes the first thread that it sees for the main one, and workers may start before any
    // application object.
    QThread::currentThread();
    Options options;
    CLI::App app;
    defineSyntax(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return int(app.exit(error) == 0 ? ExitStatus::Fine : ExitStatus::BadInput);
    }
    return int(runCommand(app, options, argv[0], runPainting));
}

} // namespace hearth::cli
