#pragma once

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
    /// A file among the compiled-in resources opens as a copy without a path.
    void open(const QString &path);
    bool save();
    bool saveAs();
    /// Whether the design may be closed: it is unchanged, saved now, or given up.
    bool mayClose();

Q_SIGNALS:
    /// Another design is open, and path() is its.
    void opened();
    void pathChanged();

private:
    bool saveTo(const QString &path);
    void setPath(const QString &path);

    Document &m_document;
    QWidget &m_window;
    QString m_path;
};

} // namespace hearth
