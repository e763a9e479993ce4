#pragma once

#include <QString>

namespace hearth {

/// The page `docs/codes.md`.
QString codeReference();

} // namespace hearth
