#include "cli/terminal.h"

#include "core/system/system.h"
#include "core/text/escape.h"

#include <QTextStream>

namespace hearth::cli {

bool canAsk(const Options &options)
{
    return !options.json && os::hasTerminal();
}

QString ask(const QString &prompt)
{
    QTextStream(stderr) << inertInTerminal(prompt);
    return QTextStream(stdin).readLine();
}

bool askYesOrNo(const QString &question)
{
    return QStringList{"y", "yes"}.contains(ask(question + " [y/N] ").trimmed(),
                                            Qt::CaseInsensitive);
}

} // namespace hearth::cli
