#include "cli/commands.h"
#include "exporters/codereference.h"
#include "exporters/kindreference.h"

#include <QTextStream>

namespace hearth::cli {

ExitStatus runCodes()
{
    QTextStream(stdout) << codeReference();
    return ExitStatus::Fine;
}

ExitStatus runKinds()
{
    QTextStream(stdout) << kindReference();
    return ExitStatus::Fine;
}

} // namespace hearth::cli
