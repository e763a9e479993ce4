#include "cli/deploy/progress.h"

#include "core/text/escape.h"

#include <QTextStream>

namespace hearth::cli {

void tellUser(const QString &text)
{
    QTextStream(stderr) << inertInTerminal(text) << '\n';
}

void tellEvent(const deploy::Event &event)
{
    tellUser(event.line());
}

} // namespace hearth::cli
