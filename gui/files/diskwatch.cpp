#include "gui/files/diskwatch.h"

#include "core/text/textchecks.h"
#include "core/text/textfile.h"
#include "importers/hcl/hclreader.h"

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

void DiskWatch::watch(const Digests &digests, const QStringList &modules)
{
    for (const QString &old : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(old);
    m_digests = digests;
    m_modules = modules;
    check();
}

DiskWatch::State DiskWatch::check()
{
    QStringList paths = m_digests.keys();
    for (const QString &folder : std::as_const(m_modules))
        paths += hcl::configurationIn(Files(), folder);
    paths.removeDuplicates();

    Digests seen;
    bool anyExists = false;
    for (const QString &path : std::as_const(paths)) {
        const QFileInfo file(path);
        QString digest;
        if (file.exists()) {
            m_watcher.addPath(path); // A watcher loses a file that is replaced.
            const Result<QString> text = readTextFile(path);
            digest = text ? digestOf(*text) : "unreadable";
            anyExists = true;
        }
        if (QFileInfo::exists(file.path()))
            m_watcher.addPath(file.path());
        if (digest != m_digests.value(path))
            seen.insert(path, digest);
    }
    m_changed = seen.keys();
    m_state = seen.isEmpty() ? State::Same : anyExists ? State::Changed : State::Gone;
    if (std::exchange(m_seen, seen) != seen)
        Q_EMIT stateChanged();
    return m_state;
}

} // namespace hearth
