#pragma once

#include "core/deployment/export.h"

class QWidget;

namespace hearth {

/// Asks, if the import has pulled in local files or deploying would read some.
bool agreesToOutsideFiles(QWidget &window, const Export &files, const Diagnostics &importReport);

/// Asks for a folder and writes the files there, with a question before each risk. Gives the
/// folder, unless the user gave up.
std::optional<QString> exportWithDialogs(QWidget &window, const Export &files, const QString &title,
                                         const QString &proposedFolder);

} // namespace hearth
