#pragma once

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

    void startNew();
    void chooseAndOpen();
    void chooseAndOpenFolder();
    /// HOT, HCL and the compiled-in examples open without a path, so that saving leaves them alone.
    void open(const QString &path);
    /// Opens what was imported from elsewhere than a file, unless the user keeps the open design.
    bool adopt(const Import &import);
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
    void show(const Import &import, const QString &path);
    bool saveTo(const QString &path);
    void setPath(const QString &path);

    Document &m_document;
    QWidget &m_window;
    QString m_path;
};

} // namespace hearth
