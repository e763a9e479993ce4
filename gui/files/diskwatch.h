#pragma once

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace hearth {

/// Notices when files no longer hold the text that was read from them, or written to them.
class DiskWatch : public QObject
{
    Q_OBJECT

public:
    enum class State { Same, Changed, Gone };
    /// By path. The empty digest stands for a file that is not there.
    using Digests = QMap<QString, QString>;

    DiskWatch();

    /// `modules` are folders of HCL, in which a new file is a change too.
    void watch(const Digests &digests, const QStringList &modules = {});
    const Digests &digests() const { return m_digests; }
    /// Gone only if every file is.
    State state() const { return m_state; }
    const QStringList &changedFiles() const { return m_changed; }
    /// Looks now: not every file system announces changes.
    State check();

Q_SIGNALS:
    /// Or changedFiles() has.
    void stateChanged();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    Digests m_digests;
    QStringList m_modules;
    Digests m_seen;
    QStringList m_changed;
    State m_state = State::Same;
};

} // namespace hearth
