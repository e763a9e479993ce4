#pragma once

#include "core/model/design.h"
#include "core/text/result.h"
#include "gui/files/filekeeper.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace hearth {

class Document;

/// Keeps a copy of unsaved work, which outlasts the window only if that is never closed properly.
class Autosave : public QObject
{
    Q_OBJECT

public:
    /// The copy of a window that was killed.
    struct Orphan {
        QString file;
        QDateTime time;
        QString name;
        UnsavedWork work;
    };

    Autosave(Document &document, FileKeeper &files);
    ~Autosave() override;

    /// The newest comes first.
    const QList<Orphan> &orphans() const { return m_orphans; }
    /// Each of these deals with the first orphan. One that is put off comes back at the next start.
    void restore();
    void discard();
    void putOff();

    /// Why the last copy was not made; empty if it was.
    const QString &failure() const { return m_failure; }

Q_SIGNALS:
    /// Of orphans() or failure().
    void changed();

private:
    void noteChange();
    /// It holds copies, so a worker can call it.
    std::function<Result<>()> writing();
    void write();

    Document &m_document;
    FileKeeper &m_files;
    QList<Orphan> m_orphans;
    const QString m_file;
    QLockFile m_lock;
    QString m_failure;
    QTimer m_delay;
    QThreadPool m_worker; // One thread, so that writing and removing keep their order.
};

} // namespace hearth
