#pragma once

#include "exporters/documents/documents.h"
#include "exporters/format.h"

#include "gui/files/exportflow.h"
#include <QMenu>

namespace hearth {

class Canvas;
class Document;
class FileKeeper;
class Workspace;

/// Every way in which a design leaves Hearth: as code, as a picture and as a document.
class ExportMenu : public QMenu
{
    Q_OBJECT

public:
    ExportMenu(const Workspace &workspace, const FileKeeper &files, QWidget *window);

    /// Of the selected nodes, or else of all.
    void copyPicture();
    void print();

private:
    void exportCode(Format format);
    void exportDocument(DocumentFormat format, const QString &title);
    /// `word` ends the name of the usual folder.
    std::optional<WrittenExport> write(const Export &files, const QString &title,
                                       const QString &word, const ExportWithRoutes &again = {});
    void savePicture(const QString &suffix);
    /// What the present view shows, without passwords and private values.
    Diagram sharedDiagram() const;
    QString usualPath() const;

    const Workspace &m_workspace;
    Canvas &m_canvas;
    Document &m_document;
    const FileKeeper &m_files;
    QHash<QString, QString> m_folders; // Where each format last went.
};

} // namespace hearth
