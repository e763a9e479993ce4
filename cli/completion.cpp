#include "cli/syntax.h"

namespace hearth::cli {
namespace {

/// Branches for a `case` over “command, word before, word being typed”.
QString branchesOf(const CLI::App &command)
{
    const QString name = QString::fromStdString(command.get_name());
    const QString branch = "    %1) words='%2' ;;\n";
    QString text;
    QStringList all;
    for (const CLI::Option *option : command.get_options()) {
        all += spellingsOf(*option);
        const QStringList choices = choicesOf(*option);
        for (const QString &spelling : choices.isEmpty() ? QStringList() : spellingsOf(*option))
            text += branch.arg(name + ',' + spelling + ",*", choices.join(' '));
    }
    return text + branch.arg(name + ",*,-*", all.join(' '));
}

} // namespace

QString bashCompletionOf(const CLI::App &app)
{
    QStringList names;
    QString branches;
    for (const CLI::App *command : commandsOf(app)) {
        names << QString::fromStdString(command->get_name());
        branches += branchesOf(*command);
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

} // namespace hearth::cli
