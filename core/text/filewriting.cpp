#include "core/text/filewriting.h"

#include "core/text/tr.h"

#include <QDir>
#include <QSaveFile>

namespace hearth {

Result<> writeTextFile(const QString &path, const QString &text)
{
    return writeFile(path, text.toUtf8());
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // Before Qt 6.8.2, commit() overlooks a disk that fills up while it flushes.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
        && file.commit())
        return {};
    return unwritable(path, file.errorString());
}

Result<> moveFile(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(),
                            QFileInfo(to).filesystemFilePath(), error);
    return error ? unwritable(to, QString::fromLocal8Bit(error.message())) : Result<>();
}

void makePrivateFolder(const QString &path)
{
    if (!QFile::exists(path) && QDir().mkpath(path))
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

Diagnostic unwritable(const QString &path, const QString &reason)
{
    return {.code = "unwritable-file",
            .summary = Tr::tr("%1 cannot be written: %2").arg(path, reason),
            .remedy
            = Tr::tr("Check that you may write to the folder, and that the disk is not full.")};
}

} // namespace hearth
