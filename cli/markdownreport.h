#pragma once

#include "core/changes/forecast.h"

namespace hearth::cli {

/// A forecast as a part of a comment on a pull request, under the tool's own addresses.
QString markdownOf(const Forecast &forecast, const QString &heading);

/// The errors that a comment must not hide.
QString markdownOf(const Diagnostics &diagnostics);

} // namespace hearth::cli
