#pragma once

#include "core/text/diagnostic.h"

namespace hearth {

/// "1 server", "3 servers".
QString counted(qsizetype number, const QString &noun);

/// "2 errors, 1 warning", or "no problems".
QString summarize(const Diagnostics &diagnostics, qsizetype silenced = 0);

} // namespace hearth
