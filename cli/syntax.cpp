#include "cli/syntax.h"

#include "exporters/documents/documents.h"
#include "exporters/documents/pictures.h"

namespace hearth::cli {
namespace {

CLI::Option *addText(CLI::App &command, const std::string &name, QString &into,
                     const std::string &help)
{
    return command.add_option_function<std::string>(
        name, [&into](const std::string &value) { into = QString::fromStdString(value); }, help);
}

CLI::Option *addTexts(CLI::App &command, const std::string &name, QStringList &into,
                      const std::string &help)
{
    return command.add_option(name, help)->take_all()->each([&into](const std::string &value) {
        into << QString::fromStdString(value);
    });
}

CLI::Option *addTarget(CLI::App &command, const std::string &name, Options &options,
                       const std::string &help)
{
    const auto choose = [&options](const std::string &value) {
        options.target = value == "hot" ? Target::Hot : Target::Hcl;
    };
    return command.add_option_function<std::string>(name, choose, help)
        ->check(CLI::IsMember({"hot", "hcl"}))
        ->type_name("");
}

CLI::Option *addTool(CLI::App &command, Options &options, const std::string &help)
{
    return addText(command, "--tool", options.tool, help)
        ->check(CLI::IsMember({"heat", "tofu", "terraform"}))
        ->type_name("");
}

void addInput(CLI::App &command, const std::string &name, QString &into)
{
    addText(command, name, into, "A .hearth file, a HOT template or a folder of HCL")
        ->type_name("PATH")
        ->required();
}

void addCommonOptions(CLI::App &command, Options &options)
{
    addText(command, "--env", options.environment,
            "Use the parameter values of one of the design's environments")
        ->type_name("NAME");
    addTexts(command, "-e,--environment", options.parameterFiles,
             "Set parameters from a Heat environment or a .tfvars file")
        ->type_name("FILE");
    addTexts(command, "-p,--parameter", options.parameters, "Set a parameter")
        ->type_name("NAME=VALUE");
    command.add_flag("--json", options.json, "Print one JSON object");
}

CLI::App &addCommand(CLI::App &app, const std::string &name, Options &options,
                     const std::string &help)
{
    CLI::App &command = *app.add_subcommand(name, help);
    addInput(command, "INPUT", options.input);
    addCommonOptions(command, options);
    return command;
}

void addChangesCommand(CLI::App &app, Options &options)
{
    CLI::App &command = *app.add_subcommand(
        "changes", "Predict what updating from OLD to NEW does, and what it destroys");
    addInput(command, "OLD", options.earlier);
    addInput(command, "NEW", options.input);
    command.get_option("NEW")->required(false);
    addText(command, "--since", options.revision,
            "Compare the files with this git revision of them. Give only one path")
        ->type_name("REVISION")
        ->excludes("NEW");
    command.callback([&options] {
        if (options.revision.isEmpty() && options.input.isEmpty())
            throw CLI::RequiredError("NEW, or --since,");
        if (!options.revision.isEmpty())
            options.input = options.earlier;
    });
    addCommonOptions(command, options);
    addTool(command, options,
            "Predict for one tool (default: both, but with --since or Markdown, Heat for HOT and "
            "OpenTofu for HCL)");
    command
        .add_option_function<std::string>(
            "--format",
            [&options](const std::string &value) {
                options.json = value == "json";
                options.markdown = value == "markdown";
            },
            "How to report (default: text). Markdown is for a comment on a pull request")
        ->check(CLI::IsMember({"text", "json", "markdown"}))
        ->type_name("")
        ->excludes("--json");
    addTexts(command, "--old-environment", options.earlierFiles,
             "Like -e, but sets parameters only for OLD")
        ->type_name("FILE");
    addTexts(command, "--old-parameter", options.earlierParameters,
             "Like -p, but sets a parameter only for OLD")
        ->type_name("NAME=VALUE");
    command.add_flag(
        "--with-moves", options.withMoves,
        "Assume that renamed resources get moved blocks, as deploy and export --since write them");
    command.add_flag("--same-secrets", options.sameSecrets,
                     "Assume that every secret still has the value that OLD was deployed with");
    addText(
        command, "--fail-on", options.failOn,
        "Exit with 1 if a change is at least this harmful, would be refused, or cannot be compared")
        ->check(CLI::IsMember({"loss", "destructive", "disruptive", "any"}))
        ->type_name("");
}

void addRenderCommand(CLI::App &app, Options &options)
{
    CLI::App &command
        = addCommand(app, "render", options, "Draw a picture of what the design deploys");
    addText(command, "-o,--output", options.outputFile, "The picture: .svg, .png or .pdf")
        ->check([](const std::string &value) {
            return isPictureFile(QString::fromStdString(value))
                ? ""
                : "the name must end in .svg, .png or .pdf";
        })
        ->type_name("FILE")
        ->required();
    addText(command, "--module", options.module, "Draw the resources inside this module")
        ->type_name("NAME");
    command.add_flag("--code", options.code,
                     "Draw the design as it is written, with each module as one box");
    command
        .add_flag("--traffic", options.traffic,
                  "Draw which hosts may connect to each other, and on which ports")
        ->excludes("--code", "--module");
    command.add_flag("--dark", options.dark, "Use the dark theme");
    command.add_flag("--right-angles", options.rightAngles, "Draw wires with right angles");
}

void addWalkCommand(CLI::App &app, Options &options)
{
    CLI::App &command = addCommand(app, "walk", options,
                                   "Simulate a creation, an update or a teardown, step by step");
    addTool(command, options, "The tool to simulate")->required();
    addText(command, "--since", options.earlier, "Simulate an update from this earlier design")
        ->type_name("OLD");
    command.add_flag("--teardown", options.teardown, "Simulate deleting the whole deployment")
        ->excludes("--since");
    addText(command, "--fail", options.failing,
            "Simulate that this object fails. Name it as in “server web”, or by its address in the "
            "tool")
        ->type_name("OBJECT");
}

void addGradeCommand(CLI::App &app, Options &options)
{
    CLI::App &command = *app.add_subcommand("grade", "Mark students' designs against a lesson");
    addText(command, "LESSON", options.input, "A .lesson file, or the name of one of Hearth's own")
        ->type_name("PATH")
        ->required();
    addTexts(command, "DESIGN", options.designs, "The designs, templates or folders of HCL")
        ->type_name("PATH")
        ->expected(1, -1)
        ->allow_extra_args()
        ->required();
    command.add_flag("--json", options.json, "Print one JSON object");
    command.add_flag("--csv", options.csv, "Print CSV for a spreadsheet")->excludes("--json");
}

[[maybe_unused]] void addLoginOptions(CLI::App &command, Options &options, const std::string &help)
{
    addText(command, "--cloud", options.cloud, help)->type_name("NAME");
    addText(command, "--openrc", options.openrc,
            "Take the cloud from an openrc file, which is read, never run")
        ->type_name("FILE")
        ->excludes("--cloud");
    addText(command, "--region", options.region,
            "One of the cloud's regions (default: OS_REGION_NAME, or else its first)")
        ->type_name("NAME");
}

[[maybe_unused]] void addCloudOptions(CLI::App &command, Options &options,
                                      const std::string &toolHelp)
{
    addTool(command, options, toolHelp);
    addLoginOptions(command, options,
                    "An entry of clouds.yaml (default: OS_CLOUD, or else the OS_* variables)");
    addText(command, "--name", options.name,
            "The deployment's name (default: the design's name, followed by that of --env)")
        ->type_name("NAME");
    addText(
        command, "--state", options.stateFolder,
        "The folder for the deployed design and OpenTofu's state (default: ~/Hearth/CLOUD/NAME)")
        ->type_name("DIR");
}

[[maybe_unused]] CLI::App &addCloudCommand(CLI::App &app, const std::string &name, Options &options,
                                           const std::string &help)
{
    CLI::App &command = addCommand(app, name, options, help);
    addCloudOptions(command, options, "The tool that deploys the design");
    command.get_option("--tool")->required();
    command.add_flag("--yes", options.yes, "Do not ask for confirmation");
    command.add_flag("--plan", options.planOnly, "Print what would change, and change nothing");
    command.add_flag("--adopt-state", options.adoptState,
                     "Use the OpenTofu state that is there, although Hearth cannot tell that it "
                     "belongs to this deployment");
    return command;
}

[[maybe_unused]] void addDeployCommand(CLI::App &app, Options &options)
{
    CLI::App &command
        = addCloudCommand(app, "deploy", options, "Create a deployment, or update it");
    command.add_flag("--trust", options.trust,
                     "Let OpenTofu run the design's provisioners, remote modules and other "
                     "providers, and send the state to its backend");
    command.add_flag("--force", options.force, "Deploy although Hearth predicts that it will fail");
    command
        .add_flag("--new-state", options.newState,
                  "Create a second deployment, although the source has a state or Heat has a stack "
                  "of that name")
        ->excludes("--adopt-state");
}

[[maybe_unused]] void addTakeoverCommand(CLI::App &app, Options &options)
{
    CLI::App &command
        = *app.add_subcommand("takeover", "Move a Heat stack to OpenTofu, with nothing recreated");
    addText(command, "STACK", options.name, "The stack's name")->type_name("NAME")->required();
    addText(command, "-o,--output", options.stateFolder,
            "The folder for the code and the state (default: ~/Hearth/CLOUD/STACK)")
        ->type_name("DIR");
    addLoginOptions(command, options,
                    "An entry of clouds.yaml (default: OS_CLOUD, or else the OS_* variables)");
    addText(command, "--tool", options.tool, "The tool that takes the stack over (default: tofu)")
        ->check(CLI::IsMember({"tofu", "terraform"}))
        ->type_name("");
    addText(command, "--design", options.input,
            "Generate the code from this design, which the stack was deployed from, instead of "
            "from the stack's templates")
        ->type_name("PATH");
    addCommonOptions(command, options);
    for (const char *name : {"--env", "--environment", "--parameter"})
        command.get_option(name)->needs("--design");
    command.add_flag("--keep-stack", options.keepStack,
                     "Write the code and the state, but leave the objects in the Heat stack");
    command.add_flag("--yes", options.yes, "Do not ask for confirmation");
    command
        .add_flag("--trust", options.trust,
                  "Let OpenTofu run the design's provisioners, remote modules and other providers")
        ->needs("--design");
    command.callback([&options] { options.tool = options.tool.isEmpty() ? "tofu" : options.tool; });
}

void addValidateCommand(CLI::App &app, Options &options)
{
    CLI::App &command = addCommand(app, "validate", options, "Report what would fail");
    addTarget(command, "--for", options,
              "Check for one format (default: both, or the one that it was imported from)");
    command.add_flag("--strict", options.strict, "Fail on warnings too");
    command
        .add_option_function<std::string>(
            "--format",
            [&options](const std::string &value) {
                options.json = value != "text";
                options.sarif = value == "sarif";
            },
            "How to report (default: text)")
        ->check(CLI::IsMember({"text", "json", "sarif"}))
        ->type_name("")
        ->excludes("--json");
}

void addExportCommand(CLI::App &app, Options &options)
{
    CLI::App &command = addCommand(app, "export", options,
                                   "Write HOT, HCL, a document or an inventory into a folder");
    std::vector<std::string> formats;
    for (const QString &name : formatNames + documentFormatNames)
        formats.push_back(name.toStdString());
    addText(command, "--to", options.format, "The format")
        ->check(CLI::IsMember(formats))
        ->type_name("")
        ->required();
    addText(command, "-o,--output", options.outputFolder, "The folder")
        ->check([](const std::string &value) {
            return value.empty() ? "the folder's name is empty" : "";
        })
        ->type_name("DIR")
        ->required();
    addText(command, "--since", options.earlier,
            "The design that is deployed: HCL gets a moved block for what was renamed since")
        ->type_name("OLD");
    command.add_flag("--upgrade", options.upgrade,
                     "When exporting HOT as HOT or HCL as HCL, update retired resource types, the "
                     "template version and provider constraints");
    command.add_flag("--force", options.force, "Write despite errors in the design");
    command.add_flag(
        "--overwrite", options.overwrite,
        "Replace or remove files that were edited, or are not this export's, without asking");
#ifdef HEARTH_DEPLOY
    addCloudOptions(command, options,
                    "For ansible: take the addresses from this tool's deployment");
    command
        .add_flag("--adopt", options.adopt,
                  "For hcl: import the objects of --cloud that the design was read from")
        ->excludes("--since");
    command.callback([&options] {
        if (options.adopt && options.format != "hcl")
            throw CLI::ValidationError("--adopt", "it needs --to hcl");
    });
#endif
}

void addImportCommand(CLI::App &app, Options &options)
{
    CLI::App &command = addCommand(app, "import", options,
                                   "Make a design of a HOT template, a folder of HCL or a cloud");
    addText(command, "-o,--output", options.outputFile,
            "The .hearth file. An earlier import there is replaced unless it was edited, and keeps "
            "its layout")
        ->check([](const std::string &value) {
            return value.ends_with(".hearth") ? "" : "the name must end in .hearth";
        })
        ->type_name("FILE")
        ->required();
    command.add_flag("--force", options.force,
                     "Write despite parts of the source that cannot be read");
    command.add_flag("--overwrite", options.overwrite,
                     "Replace a file that was edited, or is no earlier import, without asking");
#ifdef HEARTH_DEPLOY
    addLoginOptions(command, options, "Read the project of this entry of clouds.yaml, not INPUT");
    addText(command, "--stack", options.stack, "Read only the objects of this Heat stack")
        ->type_name("NAME");
    command.get_option("INPUT")->required(false)->excludes("--cloud", "--openrc", "--region",
                                                           "--stack");
    command.callback([&options] {
        if ((options.input + options.cloud + options.openrc).isEmpty())
            throw CLI::RequiredError("INPUT, --cloud or --openrc");
    });
#endif
}

void addSetCommand(CLI::App &app, Options &options)
{
    CLI::App &command = *app.add_subcommand("set", "Change one property in the input's own files");
    addInput(command, "INPUT", options.input);
    addText(command, "RESOURCE", options.resource,
            "As the input calls it: web, or openstack_compute_instance_v2.web")
        ->type_name("NAME")
        ->required();
    addText(command, "PROPERTY", options.property,
            "As the input calls it: flavor, flavor_name or networks[0].port")
        ->type_name("NAME")
        ->required();
    addText(command, "VALUE", options.value, "Text, a number, or code in the input's own language")
        ->type_name("TEXT")
        ->required();
    command.add_flag("--text", options.isText,
                     "Treat VALUE as text, even if it looks like a number or like code");
    command.add_flag("--diff", options.diff, "Print the change, and write nothing");
    command.add_flag("--json", options.json, "Print one JSON object");
}

void addReachCommand(CLI::App &app, Options &options)
{
    CLI::App &command = addCommand(
        app, "reach", options, "Show the network path from one host to another, or what blocks it");
    addText(command, "FROM", options.from,
            "A server, load balancer, module or port; “internet”, or an address there")
        ->type_name("NAME")
        ->required();
    addText(command, "TO", options.to,
            "The destination, named like FROM. Without it, Hearth lists all that the internet can "
            "reach")
        ->type_name("NAME");
    addText(command, "PORT", options.port,
            "Such as 443, 53/udp or icmp (default: any that gets through)")
        ->type_name("PORT[/PROTOCOL]");
    command.add_flag("--strict", options.strict,
                     "Also fail if Hearth cannot tell whether the path is open");
#ifdef HEARTH_DEPLOY
    addText(command, "--cloud", options.cloud,
            "Read the rules of existing security groups from this cloud. Hearth saves them for "
            "later runs")
        ->type_name("NAME");
    command
        .add_flag("--refresh", options.refresh,
                  "Read the cloud again, instead of using what Hearth saved")
        ->needs("--cloud");
#endif
}

} // namespace

void defineSyntax(CLI::App &app, Options &options)
{
    app.name("hearth");
    app.description("Hearth draws OpenStack environments, and exports them for Heat or OpenTofu.\n"
                    "Without a subcommand it opens the window.");
    app.footer("Exit status: 0 fine; 1 the design has errors, the operation failed, the path is "
               "blocked, or the cloud has drifted;\n"
               "2 wrong usage or unreadable input.");
    app.set_version_flag("--version", "hearth " HEARTH_VERSION);
    app.require_subcommand(0, 1);
    addText(app, "INPUT", options.input,
            "A .hearth file, a HOT template, a folder of HCL or a lesson to open")
        ->type_name("PATH");

    addValidateCommand(app, options);
    addExportCommand(app, options);
    addImportCommand(app, options);
    addSetCommand(app, options);
    addTarget(addCommand(app, "order", options, "List the creation order, with reasons"), "--for",
              options, "The format (default: the one that it was imported from, or else hcl)");
    addReachCommand(app, options);
    addRenderCommand(app, options);
    addChangesCommand(app, options);
    addWalkCommand(app, options);
    addGradeCommand(app, options);
#ifdef HEARTH_DEPLOY
    addDeployCommand(app, options);
    addCloudCommand(app, "destroy", options, "Delete a deployment");
    CLI::App &drift
        = addCommand(app, "drift", options, "Compare the design with what the cloud has");
    addCloudOptions(drift, options, "The tool that deployed the design");
    drift.get_option("--tool")->required();
    addTakeoverCommand(app, options);
#endif
    app.add_subcommand("codes", "Describe every diagnostic's code, in Markdown");
    app.add_subcommand("kinds", "Describe every kind of resource, in Markdown");
    app.add_subcommand("manual", "Print the manual page, for man");
    addText(*app.add_subcommand("completion", "Print the completions for Bash, zsh or fish"),
            "SHELL", options.shell, "The shell (default: bash)")
        ->check(CLI::IsMember({"bash", "zsh", "fish"}))
        ->type_name("");
}

QStringList choicesOf(const CLI::Option &option)
{
    const QString type = QString::fromStdString(option.get_type_name());
    return type.section('{', 1).section('}', 0, 0).split(',', Qt::SkipEmptyParts);
}

QStringList spellingsOf(const CLI::Option &option)
{
    QStringList spellings;
    for (const std::string &name : option.get_snames())
        spellings << '-' + QString::fromStdString(name);
    for (const std::string &name : option.get_lnames())
        spellings << "--" + QString::fromStdString(name);
    return spellings;
}

QList<const CLI::App *> commandsOf(const CLI::App &app)
{
    const std::vector<const CLI::App *> all = app.get_subcommands({});
    return {all.begin(), all.end()};
}

} // namespace hearth::cli
