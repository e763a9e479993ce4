#include "gui/files/diskwatch.h"

#include "core/text/textfile.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace hearth {

DiskWatch::DiskWatch()
{
    // Git removes a file before it writes the new one.
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(200));
    m_pause.callOnTimeout(this, &DiskWatch::check);
    const auto checkSoon = qOverload<>(&QTimer::start);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_pause, checkSoon);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_pause, checkSoon);
}

void DiskWatch::watch(const QString &path, const QString &digest)
{
    for (const QString &old : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(old);
    m_path = path;
    m_digest = digest;
    check();
}

DiskWatch::State DiskWatch::check()
{
    if (m_path.isEmpty()) {
        setState(State::Same);
    } else if (const QFileInfo file(m_path); !file.exists()) {
        setState(State::Gone);
    } else {
        // A watcher loses a file that is replaced.
        m_watcher.addPaths({file.filePath(), file.path()});
        const Result<QString> text = readTextFile(m_path);
        setState(text && digestOf(*text) == m_digest ? State::Same : State::Changed);
    }
    return m_state;
}

void DiskWatch::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        Q_EMIT stateChanged();
}

} // namespace hearth
