#include "gui/files/exportflow.h"

#include "core/deployment/exportfolder.h"
#include "core/text/paths.h"
#include "core/text/tr.h"
#include "gui/dialogs.h"
#include "gui/widgets.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace hearth {

QString askForFolder(QWidget &window, const QString &title, const QString &proposed,
                     const QString &verb)
{
    QDialog dialog(&window);
    dialog.setWindowTitle(verb + ' ' + title);
    auto *path = new QLineEdit(proposed);
    path->setMinimumWidth(440);
    QPushButton *browse = widgets::button(Tr::tr("Browse…"));
    QPushButton *cancel = widgets::button(Tr::tr("Cancel"));
    QPushButton *accept = widgets::button(verb, "primary");

    auto *layout = new QGridLayout(&dialog);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(10);
    layout->addWidget(
        widgets::label(
            Tr::tr("Choose a folder for the %1. Hearth creates it if it is missing.").arg(title)),
        0, 0, 1, 3);
    layout->addWidget(path, 1, 0, 1, 2);
    layout->addWidget(browse, 1, 2);
    layout->addWidget(cancel, 2, 1);
    layout->addWidget(accept, 2, 2);
    layout->setColumnStretch(0, 1);
    accept->setDefault(true);

    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        if (const QString chosen
            = QFileDialog::getExistingDirectory(&dialog, {}, QFileInfo(path->text()).path());
            !chosen.isEmpty())
            path->setText(chosen);
    });
    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(accept, &QPushButton::clicked, &dialog, &QDialog::accept);
    if (dialog.exec() != QDialog::Accepted || path->text().isEmpty())
        return {};
    return QFileInfo(proposed).dir().filePath(expandHome(path->text()));
}

QString WrittenExport::removals() const
{
    return removed.isEmpty() ? QString() : ' ' + Tr::tr("Removed %1.").arg(removed.join(", "));
}

bool agreesToOutsideFiles(QWidget &window, const Diagnostics &findings)
{
    QStringList reasons;
    for (const Diagnostic &diagnostic : findings) {
        if (diagnostic.code == "outside-file")
            reasons << diagnostic.summary;
    }
    return dialogs::goOnDespite(window,
                                Tr::tr("This design includes files from outside its folder."),
                                reasons, Tr::tr("Go On"));
}

std::optional<WrittenExport> exportWithDialogs(QWidget &window, const Export &files,
                                               const QString &title, const QString &proposedFolder,
                                               const QStringList &inputs,
                                               const ExportWithRoutes &again)
{
    QStringList errors;
    for (const Diagnostic &diagnostic : files.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            errors << diagnostic.summary;
    }
    if (!dialogs::goOnDespite(window, Tr::tr("This %1 would not deploy.").arg(title), errors,
                              Tr::tr("Export Anyway")))
        return {};

    const QString path = askForFolder(window, title, proposedFolder, Tr::tr("Export"));
    if (path.isEmpty())
        return {};

    ExportFolder folder(path, inputs);
    const std::optional<RouteForm> routes = again ? folder.routeForm() : std::nullopt;
    const Export fitting = routes ? again(*routes) : files;
    QStringList conflicts;
    for (const ExportFolder::Conflict &conflict : folder.conflicts(fitting))
        conflicts << conflict.describe();
    if (!dialogs::goOnDespite(window, Tr::tr("Exporting would overwrite or remove these files."),
                              conflicts, Tr::tr("Overwrite")))
        return {};

    const Result<QStringList> removed = folder.write(fitting);
    if (!removed) {
        dialogs::tell(window, Tr::tr("The export failed."), removed.error().message());
        return {};
    }
    return WrittenExport{path, *removed};
}

} // namespace hearth
