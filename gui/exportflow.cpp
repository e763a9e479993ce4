#include "gui/exportflow.h"

#include "core/deployment/exportfolder.h"
#include "core/text/tr.h"
#include "exporters/review.h"
#include "gui/dialogs.h"

#include <QFileDialog>

namespace hearth {
namespace {

QString bulleted(const QStringList &lines)
{
    constexpr int most = 8;
    return "• " + lines.mid(0, most).join("\n• ") + (lines.size() > most ? "\n…" : "");
}

bool goOnDespite(QWidget &window, const QString &question, const QStringList &reasons,
                 const QString &answer)
{
    return reasons.isEmpty()
        || dialogs::ask(window, question, bulleted(reasons),
                        {{answer, QMessageBox::DestructiveRole}})
        == QMessageBox::DestructiveRole;
}

} // namespace

std::optional<QString> exportWithDialogs(QWidget &window, const Design &design, Target target,
                                         const QString &startFolder)
{
    const Export files = review(design, {target}).exports[target];
    QStringList errors;
    for (const Diagnostic &diagnostic : files.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            errors << diagnostic.summary;
    }
    if (!goOnDespite(window, Tr::tr("This %1 would not deploy.").arg(toString(target)), errors,
                     Tr::tr("Export Anyway")))
        return {};

    const QString path = QFileDialog::getExistingDirectory(
        &window, Tr::tr("Export %1 into a Folder").arg(toString(target)), startFolder);
    if (path.isEmpty())
        return {};

    ExportFolder folder(path);
    QStringList conflicts;
    for (const ExportFolder::Conflict &conflict : folder.conflicts(files))
        conflicts << conflict.describe();
    if (!goOnDespite(window, Tr::tr("Exporting would overwrite or remove these files."), conflicts,
                     Tr::tr("Overwrite")))
        return {};

    if (const Result<> written = folder.write(files); !written) {
        dialogs::tell(window, Tr::tr("The export failed."), written.error().message());
        return {};
    }
    return path;
}

} // namespace hearth
