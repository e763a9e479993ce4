#pragma once

#include "deploy/plan.h"

#include <QJsonObject>

namespace hearth::cli {

/// The plan, formatted as lines for a terminal.
QStringList linesOf(const deploy::Plan &plan);
QJsonObject jsonOf(const deploy::Plan &plan);

} // namespace hearth::cli
