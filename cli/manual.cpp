#include "cli/syntax.h"

namespace hearth::cli {
namespace {

QString roff(const std::string &text)
{
    return QString::fromStdString(text).simplified().replace('\\', "\\e").replace('-', "\\-");
}

QString optionEntries(const CLI::App &command)
{
    QString text;
    for (const CLI::Option *option : command.get_options()) {
        if (option == command.get_help_ptr() && command.get_parent())
            continue;
        const QString spellings = spellingsOf(*option).join(", ").replace('-', "\\-");
        const QString value = spellings.isEmpty() ? roff(option->get_name())
            : choicesOf(*option).isEmpty()        ? roff(option->get_type_name())
                                           : roff(choicesOf(*option).join('|').toStdString());
        text += ".TP\n" + (spellings.isEmpty() ? "" : "\\fB" + spellings + "\\fR ")
            + (value.isEmpty() ? "" : "\\fI" + value + "\\fR") + "\n\\&"
            + roff(option->get_description()) + ".\n";
    }
    return text;
}

QString usageOf(const CLI::App &command)
{
    QString usage = "hearth " + roff(command.get_name());
    for (const CLI::Option *option : command.get_options()) {
        if (option->get_positional())
            usage
                += QString(option->get_required() ? " %1" : " [%1]").arg(roff(option->get_name()));
    }
    return usage;
}

} // namespace

QString manualOf(const CLI::App &app)
{
    QString text = R"(.TH HEARTH 1 "" "Hearth )" HEARTH_VERSION R"(" "User Commands"
.SH NAME
hearth \- design OpenStack environments for Heat and OpenTofu
.SH SYNOPSIS
\fBhearth\fR [\fIINPUT\fR]
.br
\fBhearth\fR \fICOMMAND\fR [\fIOPTIONS\fR] \fIARGUMENTS\fR
.SH DESCRIPTION
)" + roff(app.get_description())
        + '\n' + optionEntries(app) + ".SH COMMANDS\n";
    for (const CLI::App *command : commandsOf(app))
        text += ".SS \"" + usageOf(*command) + "\"\n" + roff(command->get_description()) + ".\n"
            + optionEntries(*command);
    return text + ".SH EXIT STATUS\n" + roff(app.get_footer()).section(": ", 1) + R"(
.SH FILES
.TP
.I ~/.local/share/hearth
Unsaved work, work on lessons, and the profiles of clouds.
.TP
.I ~/Hearth
For each deployment, the deployed design and OpenTofu's state.
.SH SEE ALSO
The manual in \fI/usr/share/doc/hearth\fR, and the examples in \fI/usr/share/hearth/examples\fR.
)";
}

} // namespace hearth::cli
