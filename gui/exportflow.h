#pragma once

#include "core/model/design.h"
#include "exporters/format.h"

class QWidget;

namespace hearth {

/// Asks for a folder and exports into it, asking again about errors and about files in the way.
/// Gives the folder, or nothing if the export did not happen.
std::optional<QString> exportWithDialogs(QWidget &window, const Design &design, Format format,
                                         const QString &proposedFolder);

} // namespace hearth
