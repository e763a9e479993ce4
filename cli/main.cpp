#include "cli/syntax.h"
#include "exporters/codereference.h"
#include "exporters/kindreference.h"

#include <QCoreApplication>
#include <QHash>
#include <QTextStream>

using namespace hearth::cli;

static ExitStatus dispatch(const CLI::App &app, const Options &options, char *programName)
{
    static const QHash<QString, ExitStatus (*)(const Options &)> commands = {
        {"changes", runChanges},   {"export", runExport},     {"grade", runGrade},
        {"import", runImport},     {"order", runOrder},       {"reach", runReach},
        {"render", runRender},     {"validate", runValidate}, {"walk", runWalk},
        {"set", runSet},
#ifdef HEARTH_DEPLOY
        {"deploy", runDeploy},     {"destroy", runDestroy},   {"drift", runDrift},
        {"takeover", runTakeover},
#endif
    };
    if (app.get_subcommands().empty())
        return runWindow(options, programName);
    const QString name = QString::fromStdString(app.get_subcommands().front()->get_name());
    if (!commands.contains(name)) {
        QTextStream(stdout) << (name == "codes"        ? hearth::codeReference()
                                    : name == "kinds"  ? hearth::kindReference()
                                    : name == "manual" ? manualOf(app)
                                                       : completionOf(app, options.shell));
        return ExitStatus::Fine;
    }

    // These commands use QProcess, which needs an application object. Those that paint make their
    // own.
    int argumentCount = 1;
    std::optional<QCoreApplication> application;
    if (QStringList{"deploy", "destroy", "drift", "takeover"}.contains(name)
        || options.format == "ansible")
        application.emplace(argumentCount, &programName);
    return commands[name](options);
}

int main(int argc, char **argv)
{
    Options options;
    CLI::App app;
    defineSyntax(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return int(app.exit(error) == 0 ? ExitStatus::Fine : ExitStatus::BadInput);
    }
    return int(dispatch(app, options, argv[0]));
}
