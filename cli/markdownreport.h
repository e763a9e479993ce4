#pragma once

#include "core/changes/forecast.h"

namespace hearth::cli {

/// Formats a forecast for a pull request comment. Resources go by their Heat or OpenTofu addresses.
QString markdownOf(const Forecast &forecast, const QString &heading);

/// Formats the errors for a pull request comment, so that a forecast never hides them.
QString markdownOf(const Diagnostics &diagnostics);

} // namespace hearth::cli
