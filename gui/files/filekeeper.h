#pragma once

#include "gui/files/diskwatch.h"
#include "gui/files/sourcestore.h"
#include "importers/import.h"

#include <QObject>

namespace hearth {

class Document;

/// What a copy of unsaved work says besides its design.
struct UnsavedWork {
    QString path; ///< Of the design's file, or of the source; empty if it had none.
    bool isSource = false;
    DiskWatch::Digests digests = {}; ///< Of the files, as they were last opened or saved.
    QMap<QString, QString> texts
        = {}; ///< Those that differ from their files, as Document::texts().
    bool hasOwnPicture = false;
};

/// Ties a document to its file, and asks before changes are lost.
class FileKeeper : public QObject
{
    Q_OBJECT

public:
    FileKeeper(Document &document, QWidget &window);

    /// Of the design's file. Empty for a source, and until a design is saved.
    const QString &path() const;
    /// What the window is called after.
    QString title() const;
    /// The function holds copies, so a worker can call it.
    std::function<UnsavedWork()> unsavedWork() const;
    /// The folder where dialogs start.
    QString folder() const;
    static QStringList recentFiles();
    const DiskWatch &disk() const { return m_disk; }

    void startNew();
    void chooseAndOpen();
    void chooseAndOpenFolder();
    /// The compiled-in examples open without a path, so that saving asks for one.
    void open(const QString &path);
    /// Opens what has been read already, unless the user keeps the open design.
    bool adopt(const Import &import, const QString &path = {});
    /// Opens a copy as unsaved changes.
    bool recover(const QString &copy, const UnsavedWork &work);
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
    bool saveTo(QString path);
    bool saveSource();
    bool recoverSource(const Design &design, const UnsavedWork &work);
    void noteDiskChange();
    void takeChangesOfUneditedFiles();
    void setPath(const QString &path, const StoredText &file = {});

    Document &m_document;
    QWidget &m_window;
    DiskWatch m_disk;
    SourceStore m_store{m_disk};
};

} // namespace hearth
