#pragma once

#include "core/text/diagnostic.h"

#include <QJsonObject>

namespace hearth {

/// A SARIF 2.1.0 log. Each diagnostic must name its file; one with an excuse is marked as
/// suppressed.
QJsonObject toSarif(const Diagnostics &diagnostics, const QString &version);

} // namespace hearth
