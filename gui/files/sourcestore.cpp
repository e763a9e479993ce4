#include "gui/files/sourcestore.h"

#include "core/text/textchecks.h"
#include "editing/layoutfile.h"
#include "editing/saving.h"

#include <QDir>

namespace hearth {

void SourceStore::start(const editing::SourceDocument &source)
{
    DiskWatch::Digests digests;
    for (const StoredTexts &texts = source.texts();
         const auto &[path, file] : texts.asKeyValueRange())
        digests.insert(path, digestOf(file.unified()));
    const QString layout = editing::layoutPathOf(source.reading());
    const Result<QString> text = readTextFile(layout);
    digests.insert(layout, text ? digestOf(*text) : QFileInfo::exists(layout) ? "unreadable" : "");
    m_made.removeIf([&](const QString &path) { return !digests.contains(path); });
    watch(source, digests);
}

void SourceStore::follow(const editing::SourceDocument &source)
{
    DiskWatch::Digests digests = m_disk.digests();
    for (const StoredTexts &texts = source.texts();
         const auto &[path, file] : texts.asKeyValueRange()) {
        if (!digests.contains(path))
            digests.insert(path, QFileInfo::exists(path) ? digestOf(file.unified()) : QString());
    }
    if (digests.size() != m_disk.digests().size())
        watch(source, digests);
}

StoredTexts SourceStore::unsavedFiles(const editing::SourceDocument &source) const
{
    StoredTexts files = source.filesToSave();
    files.removeIf([&](StoredTexts::iterator file) {
        return digestOf(file->unified()) == m_disk.digests().value(file.key());
    });
    return files;
}

std::optional<editing::SourceDocument>
SourceStore::withChangesOfUneditedFiles(const editing::SourceDocument &source)
{
    const StoredTexts unsaved = unsavedFiles(source);
    QStringList paths = m_disk.changedFiles();
    paths.removeIf([&](const QString &path) {
        return unsaved.contains(path) || path == editing::layoutPathOf(source.reading());
    });
    if (paths.isEmpty())
        return {};
    const editing::SourceDocument merged = source.reloaded(paths);
    DiskWatch::Digests digests = m_disk.digests();
    for (const QString &path : std::as_const(paths)) {
        const Result<QString> text = readTextFile(path);
        digests.insert(path, text ? digestOf(*text) : QString());
    }
    watch(merged, digests);
    return merged;
}

Result<> SourceStore::save(const editing::SourceDocument &source)
{
    const StoredTexts all = source.filesToSave();
    StoredTexts files = unsavedFiles(source);
    for (const QString &path : m_disk.changedFiles()) {
        if (all.contains(path))
            files.insert(path, all[path]);
    }
    QStringList removed = m_made;
    removed.removeIf([&](const QString &path) {
        return all.contains(path) || m_disk.changedFiles().contains(path);
    });
    QStringList made = files.keys();
    made.removeIf([&](const QString &path) {
        return !m_disk.digests().value(path).isEmpty() || QFileInfo::exists(path);
    });
    if (const Result<> written = editing::writeAllOrNone(files, removed); !written)
        return written;

    m_made += made;
    DiskWatch::Digests digests = m_disk.digests();
    for (const auto &[path, file] : files.asKeyValueRange())
        digests.insert(path, digestOf(file.unified()));
    for (const QString &path : std::as_const(removed)) {
        digests.insert(path, {});
        m_made.removeAll(path);
        QDir().rmdir(QFileInfo(path).path());
    }
    watch(source, digests);
    return {};
}

void SourceStore::watch(const editing::SourceDocument &source, const DiskWatch::Digests &digests)
{
    const bool isHcl = source.design().source == Target::Hcl;
    const SourceFiles &files = source.reading().source;
    // A file that OpenTofu would pass over is a source by itself.
    const bool hasFolders = isHcl && !QFileInfo(files.input).suffix().startsWith("hcl");
    m_disk.watch(digests, hasFolders ? files.modulePaths.values() : QStringList());
}

} // namespace hearth
