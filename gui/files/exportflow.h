#pragma once

#include "core/deployment/export.h"

class QWidget;

namespace hearth {

/// Asks, if the findings say that the import has pulled in local files or deploying would read
/// some.
bool agreesToOutsideFiles(QWidget &window, const Diagnostics &findings);

/// Empty if the user gives up. A folder chooser would refuse a name that does not exist yet.
QString askForFolder(QWidget &window, const QString &title, const QString &proposed,
                     const QString &verb);

struct WrittenExport {
    QString folder;
    QStringList removed;

    /// A sentence on the files that were removed, after a space; empty if there are none.
    QString removals() const;
};

/// Makes the export again, for a folder whose templates have their routes in that form.
using ExportWithRoutes = std::function<Export(RouteForm)>;

/// Asks for a folder and writes the files there, with a question before each risk. `inputs` are the
/// files that the design was read from. Gives nothing if the user gave up.
std::optional<WrittenExport> exportWithDialogs(QWidget &window, const Export &files,
                                               const QString &title, const QString &proposedFolder,
                                               const QStringList &inputs,
                                               const ExportWithRoutes &again = {});

} // namespace hearth
