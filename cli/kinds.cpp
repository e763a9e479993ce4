#include "cli/commands.h"
#include "exporters/kindreference.h"

#include <QTextStream>

namespace hearth::cli {

ExitStatus runKinds()
{
    QTextStream(stdout) << kindReference();
    return ExitStatus::Fine;
}

} // namespace hearth::cli
