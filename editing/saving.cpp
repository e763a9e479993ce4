#include "editing/saving.h"

#include "core/text/filewriting.h"
#include "core/text/textfile.h"

#include <QDir>
#include <QSaveFile>

#include <list>

namespace hearth::editing {
namespace {

/// What the disk held before a save, and can be given back.
class Rollback
{
public:
    void makeFolderOf(const QString &path)
    {
        const QString folder = QFileInfo(path).absolutePath();
        if (QFileInfo::exists(folder))
            return;
        makeFolderOf(folder);
        if (QDir().mkdir(folder))
            m_newFolders.prepend(folder);
    }

    void remember(const QString &path)
    {
        QFile file(path);
        if (file.exists() && !file.open(QIODevice::ReadOnly))
            throw unwritable(path, file.errorString());
        m_bytes.insert(path, file.isOpen() ? std::optional(file.readAll()) : std::nullopt);
    }

    void run()
    {
        for (const auto &[path, bytes] : m_bytes.asKeyValueRange()) {
            if (bytes)
                std::ignore = writeFile(path, *bytes);
            else
                QFile::remove(path);
        }
        for (const QString &folder : std::as_const(m_newFolders))
            QDir().rmdir(folder);
    }

private:
    QMap<QString, std::optional<QByteArray>> m_bytes;
    QStringList m_newFolders;
};

} // namespace

Result<> writeAllOrNone(const StoredTexts &files, const QStringList &removed)
{
    Rollback rollback;
    const Result<> done = attempt([&] {
        // No old file changes until all the new ones are on the disk.
        std::list<QSaveFile> staged;
        for (const auto &[path, text] : files.asKeyValueRange()) {
            rollback.makeFolderOf(path);
            QSaveFile &file = staged.emplace_back(path);
            const QByteArray bytes = text.bytes();
            if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()
                || !file.flush())
                throw unwritable(path, file.errorString());
        }
        for (QSaveFile &file : staged) {
            rollback.remember(file.fileName());
            if (!file.commit())
                throw unwritable(file.fileName(), file.errorString());
        }
        for (const QString &path : removed) {
            rollback.remember(path);
            if (QFile file(path); file.exists() && !file.remove())
                throw unwritable(path, file.errorString());
        }
        return std::monostate();
    });
    if (!done)
        rollback.run();
    return done;
}

} // namespace hearth::editing
