#include "tests/editing/workingcopy.h"

#include "core/text/filewriting.h"
#include "core/text/textdiff.h"
#include "editing/saving.h"

#include <QDir>

#include <filesystem>

namespace hearth::test {

WorkingCopy::WorkingCopy(const FilesInMemory &files)
{
    for (const auto &[name, text] : files.asKeyValueRange()) {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeTextFile(path(name), text).orThrow();
    }
}

WorkingCopy::WorkingCopy(const QString &folder)
{
    namespace fs = std::filesystem;
    const fs::path from = folder.toStdString();
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(from)) {
        const fs::path to = m_folder.path().toStdString() / entry.path().lexically_relative(from);
        if (entry.is_directory()) {
            fs::create_directories(to);
        } else if (entry.is_regular_file()) {
            fs::copy_file(entry.path(), to);
            fs::permissions(to, fs::perms::owner_write, fs::perm_options::add);
        }
    }
}

QString WorkingCopy::path(const QString &name) const
{
    return QDir::cleanPath(m_folder.filePath(name));
}

editing::SourceDocument WorkingCopy::open(const QString &name, const QStringList &valueFiles) const
{
    QStringList paths;
    for (const QString &each : valueFiles)
        paths << path(each);
    const Result<Import> source = importSource(path(name), paths);
    if (!source)
        qFatal("%s", qPrintable(source.error().format(name)));
    return editing::SourceDocument(*source);
}

void WorkingCopy::save(const editing::SourceDocument &document) const
{
    editing::writeAllOrNone(document.filesToSave()).orThrow();
}

QString WorkingCopy::changesIn(const editing::SourceDocument &document) const
{
    QString changes;
    for (const StoredTexts &texts = document.texts();
         const auto &[file, text] : texts.asKeyValueRange()) {
        const Result<QString> saved = readTextFile(file);
        if (const QString lines = changedLines(saved ? *saved : QString(), text.unified());
            !lines.isEmpty())
            changes += pathFrom(path(), file) + ":\n" + lines;
    }
    return changes;
}

QString changedLines(const QString &before, const QString &after)
{
    QString lines;
    for (const QString &line : unifiedDiff({}, before, after).split('\n').mid(2)) {
        if (line.startsWith('+') || line.startsWith('-'))
            lines += line + '\n';
    }
    return lines;
}

} // namespace hearth::test
