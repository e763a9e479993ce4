#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace hearth {

/// Notices when a file no longer holds the text that was read from it, or written to it.
class DiskWatch : public QObject
{
    Q_OBJECT

public:
    enum class State { Same, Changed, Gone };

    DiskWatch();

    /// An empty path ends the watch.
    void watch(const QString &path, const QString &digest);
    const QString &digest() const { return m_digest; }
    State state() const { return m_state; }
    /// Looks now: not every file system announces changes.
    State check();

Q_SIGNALS:
    void stateChanged();

private:
    void setState(State state);

    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    QString m_path;
    QString m_digest;
    State m_state = State::Same;
};

} // namespace hearth
