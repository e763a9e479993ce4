#include "cli/syntax.h"

namespace hearth::cli {
namespace {

/// What a shell should offer as the value of an option or a positional argument.
enum class Offered { Nothing, Choices, Files, Folders };

QString valueNameOf(const CLI::Option &option)
{
    return QString::fromStdString(option.get_type_name()).section(':', 0, 0);
}

Offered offeredFor(const CLI::Option &option)
{
    const QString name = valueNameOf(option);
    if (!choicesOf(option).isEmpty())
        return Offered::Choices;
    if (name == "DIR")
        return Offered::Folders;
    return name == "FILE" || name == "PATH" || name == "OLD" ? Offered::Files : Offered::Nothing;
}

bool takesValue(const CLI::Option &option)
{
    return option.get_items_expected_max() > 0;
}

/// Branches for a `case` over “command, previous word, word being typed”.
QString bashBranchesOf(const CLI::App &command)
{
    const QString name = QString::fromStdString(command.get_name());
    const QString branch = "    %1) words='%2' ;;\n";
    QString ofOptions;
    QString ofPositionals;
    QStringList all;
    for (const CLI::Option *option : command.get_options()) {
        all += spellingsOf(*option);
        const QString choices = choicesOf(*option).join(' ');
        if (choices.isEmpty())
            continue;
        for (const QString &spelling : spellingsOf(*option))
            ofOptions += branch.arg(name + ',' + spelling + ",*", choices);
        if (option->get_positional())
            ofPositionals += branch.arg(name + ",*", choices);
    }
    return ofOptions + branch.arg(name + ",*,-*", all.join(' ')) + ofPositionals;
}

QString bashCompletionOf(const CLI::App &app)
{
    QStringList names;
    QString branches;
    for (const CLI::App *command : commandsOf(app)) {
        names << QString::fromStdString(command->get_name());
        branches += bashBranchesOf(*command);
    }
    return QString(R"(# Where no word fits, Bash completes the names of files.
_hearth() {
    local words=
    case ${COMP_WORDS[1]},$3,$2 in
%1    *) ((COMP_CWORD == 1)) && words='%2 --help --version' ;;
    esac
    mapfile -t COMPREPLY < <(
        compgen -W "$words" -- "$2"
        ((COMP_CWORD == 1)) && compgen -f -- "$2"
    )
}
complete -o default -o filenames -F _hearth hearth
)")
        .arg(branches, names.join(' '));
}

QString zshQuoted(QString text)
{
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

/// Brackets and colons separate the parts of what `_arguments` is given.
QString zshHelp(const std::string &help)
{
    QString text = QString::fromStdString(help);
    for (const QChar special : QString(R"(\[]:)"))
        text.replace(special, QString('\\') + special);
    return text;
}

QString zshActionFor(const CLI::Option &option)
{
    switch (offeredFor(option)) {
    case Offered::Choices: return '(' + choicesOf(option).join(' ') + ')';
    case Offered::Files: return "_files";
    case Offered::Folders: return "_files -/";
    case Offered::Nothing: break;
    }
    return " ";
}

/// What `_arguments` takes for one option, such as `'--to=[The format]:value:(hot hcl)'`.
QStringList zshSpecsOf(const CLI::Option &option)
{
    const QString help = zshHelp(option.get_description());
    const QString repeats
        = option.get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll ? "*" : "";
    if (option.get_positional())
        return {zshQuoted(repeats + ':' + help + ':' + zshActionFor(option))};

    const QString name = valueNameOf(option);
    const QString value = ':' + (name.isEmpty() ? "value" : name) + ':' + zshActionFor(option);
    QStringList specs;
    for (const QString &spelling : spellingsOf(option)) {
        const QString joiner = spelling.startsWith("--") ? "=" : "+";
        specs << zshQuoted(takesValue(option)
                               ? repeats + spelling + joiner + '[' + help + ']' + value
                               : spelling + '[' + help + ']');
    }
    return specs;
}

QString zshArgumentsOf(const CLI::App &command)
{
    QStringList lines = {"_arguments"};
    for (const CLI::Option *option : command.get_options()) {
        if (command.get_parent() || !option->get_positional())
            lines += zshSpecsOf(*option);
    }
    return lines.join(" \\\n            ");
}

QString zshCompletionOf(const CLI::App &app)
{
    QString commands;
    QString branches;
    for (const CLI::App *command : commandsOf(app)) {
        const QString name = QString::fromStdString(command->get_name());
        commands += "        " + zshQuoted(name + ':' + zshHelp(command->get_description())) + '\n';
        branches += "    " + name + ")\n        " + zshArgumentsOf(*command) + " ;;\n";
    }
    return QString(R"(#compdef hearth

_hearth_commands() {
    local -a commands=(
%1    )
    _describe command commands
}

_hearth() {
    if ((CURRENT == 2)); then
        %2 \
            ': : _alternative commands:command:_hearth_commands files:file:_files'
        return
    fi
    shift words
    ((CURRENT--))
    case $words[1] in
%3    esac
}

# This file works both from a folder of $fpath and with "source".
if [[ $funcstack[1] == _hearth && $zsh_eval_context[-1] != file ]]; then
    _hearth "$@"
else
    compdef _hearth hearth
fi
)")
        .arg(commands, zshArgumentsOf(app), branches);
}

QString fishQuoted(const std::string &text)
{
    return '\'' + QString::fromStdString(text).replace('\\', R"(\\)").replace('\'', R"(\')") + '\'';
}

QString fishFlagsForValue(const CLI::Option &option)
{
    switch (offeredFor(option)) {
    case Offered::Choices: return " -f -a '" + choicesOf(option).join(' ') + '\'';
    case Offered::Files: return " -F";
    case Offered::Folders: return " -f -a '(__fish_complete_directories)'";
    case Offered::Nothing: break;
    }
    return " -f";
}

/// `start` is the beginning of each line, with the condition under which the command is being
/// typed.
QString fishLinesOf(const CLI::App &command, const QString &start)
{
    QString lines;
    bool takesFiles = false;
    for (const CLI::Option *option : command.get_options()) {
        if (option->get_positional()) {
            takesFiles |= offeredFor(*option) == Offered::Files;
            if (offeredFor(*option) == Offered::Choices)
                lines += start + fishFlagsForValue(*option) + '\n';
            continue;
        }
        lines += start;
        for (const QString &spelling : spellingsOf(*option))
            lines
                += spelling.startsWith("--") ? " -l " + spelling.mid(2) : " -s " + spelling.mid(1);
        if (takesValue(*option))
            lines += " -r" + fishFlagsForValue(*option);
        lines += " -d " + fishQuoted(option->get_description()) + '\n';
    }
    return takesFiles ? lines : lines + start + " -f\n";
}

QString fishCompletionOf(const CLI::App &app)
{
    QString text
        = R"(# Whether the word after "hearth" is the given one. Without an argument, whether there is none yet.
function __hearth_command_is
    set -l words (commandline -opc)
    test "$words[2]" = "$argv[1]"
end

)";
    const QString beforeCommand = "complete -c hearth -n __hearth_command_is";
    text += fishLinesOf(app, beforeCommand);
    for (const CLI::App *command : commandsOf(app)) {
        const QString name = QString::fromStdString(command->get_name());
        text += '\n' + beforeCommand + " -a " + name + " -d "
            + fishQuoted(command->get_description()) + '\n'
            + fishLinesOf(*command, "complete -c hearth -n '__hearth_command_is " + name + '\'');
    }
    return text;
}

} // namespace

QString completionOf(const CLI::App &app, const QString &shell)
{
    if (shell == "zsh")
        return zshCompletionOf(app);
    return shell == "fish" ? fishCompletionOf(app) : bashCompletionOf(app);
}

} // namespace hearth::cli
