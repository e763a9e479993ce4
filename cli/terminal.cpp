#include "cli/terminal.h"

#include <QTextStream>

#include <unistd.h>

namespace hearth::cli {

bool canAsk(const Options &options)
{
    return !options.json && isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
}

QString ask(const QString &prompt)
{
    QTextStream(stderr) << prompt;
    return QTextStream(stdin).readLine();
}

bool askYesOrNo(const QString &question)
{
    return QStringList{"y", "yes"}.contains(ask(question + " [y/N] ").trimmed(),
                                            Qt::CaseInsensitive);
}

} // namespace hearth::cli
