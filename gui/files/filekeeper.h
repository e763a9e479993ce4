#pragma once

#include "gui/files/diskwatch.h"
#include "importers/import.h"

#include <QObject>

namespace hearth {

class Document;

/// Ties a document to its file, and asks before changes are lost.
class FileKeeper : public QObject
{
    Q_OBJECT

public:
    FileKeeper(Document &document, QWidget &window);

    /// Empty until the design is saved.
    const QString &path() const { return m_path; }
    /// The folder where dialogs start.
    QString folder() const;
    static QStringList recentFiles();
    const DiskWatch &disk() const { return m_disk; }

    void startNew();
    void chooseAndOpen();
    void chooseAndOpenFolder();
    /// HOT, HCL and the compiled-in examples open without a path, so that saving leaves them alone.
    void open(const QString &path);
    /// Opens what has been read already, unless the user keeps the open design.
    bool adopt(const Import &import, const QString &path = {});
    /// Opens a copy as unsaved changes to the file that had that digest.
    bool recover(const QString &copy, const QString &path, const QString &digest);
    /// Replaces the design by what its file says now, as one edit.
    void reload();
    /// Replaces the design by what its source says now, as one edit. Nodes keep their places.
    void importAgain();
    /// Empty if the user chooses none.
    QString chooseFile(const QString &title) const;
    /// Tells why, if it cannot.
    std::optional<Import> read(const QString &path) const;
    bool save();
    bool saveAs();
    /// Whether the design may be closed: it is unchanged, saved now, or given up.
    bool mayClose();

Q_SIGNALS:
    /// Before the user is asked about unsaved changes.
    void aboutToClose();
    /// Another design is open, and path() is its.
    void opened();
    void pathChanged();

private:
    void show(const Import &import, const QString &named);
    bool saveTo(const QString &path);
    /// Asks, if the file has comments that saving would remove.
    bool mayDropComments();
    void setPath(const QString &path, const QString &digest = {});

    Document &m_document;
    QWidget &m_window;
    QString m_path;
    DiskWatch m_disk;
};

} // namespace hearth
