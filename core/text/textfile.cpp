#include "core/text/textfile.h"

#include "core/text/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace hearth {

static int lineAt(QStringView text, qsizetype position)
{
    return int(text.left(position).count(u'\n')) + 1;
}

QString expandHome(const QString &path)
{
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

bool isExportablePath(const QString &path)
{
    static const QRegularExpression barred(
        R"((\A|/)(\.{0,2}|\.git|\.terraform.*|\.hearth-[^/]*)(/|\z)|\.tfstate|[\\\p{C}]|\A\w:)",
        QRegularExpression::CaseInsensitiveOption);
    return !path.contains(barred);
}

std::optional<QString> wayOutOf(const QString &folder, const QString &path)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    const QString way = QDir(QDir(folder).canonicalPath()).relativeFilePath(real);
    if (real.isEmpty() || way.section('/', 0, 0) != "..")
        return std::nullopt;
    return way;
}

Result<QString> readTextFile(const QString &path, LineEnds lineEnds)
{
    const Result<StoredText> stored = readStoredText(path);
    if (!stored)
        return stored.error();
    return lineEnds == LineEnds::Kept ? stored->text : stored->unified();
}

Result<StoredText> readStoredText(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Diagnostic{.code = "unreadable-file",
                          .summary = Tr::tr("The file cannot be read: %1").arg(file.errorString()),
                          .remedy = Tr::tr("Check its path and permissions.")};
    }
    // Room for a design that holds the largest import. A pipe or a device does not tell its size.
    constexpr qint64 largest = 256 << 20;
    const QByteArray bytes = file.read(file.size() > 0 ? std::min(file.size(), largest) : largest);
    if (bytes.size() == largest) {
        return Diagnostic{.code = "source-too-large",
                          .summary = Tr::tr("The file has %1 MiB or more").arg(largest >> 20),
                          .remedy = Tr::tr("Check that it is the file that you meant.")};
    }
    const std::optional<QStringConverter::Encoding> marked
        = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless
                               | QStringConverter::Flag::ConvertInvalidToNull);
    const QString text = decoder(bytes);
    const qsizetype bad = text.indexOf(QChar());
    if (bad >= 0 || decoder.hasError() || !text.isValidUtf16()) {
        return Diagnostic{
            .code = "invalid-encoding",
            .summary = Tr::tr("The file holds bytes that are not UTF-8 text"),
            .remedy
            = Tr::tr("Save it as UTF-8, and remove any “\uFFFD” that an earlier conversion left."),
            .line = lineAt(text, bad < 0 ? text.size() : bad)};
    }
    return StoredText{text, marked.value_or(QStringConverter::Utf8), marked.has_value()};
}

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
            .remedy = Tr::tr("Choose a folder that you may write to, on a disk with room.")};
}

QString digestOf(const QString &text)
{
    return QCryptographicHash::hash(QString(text).replace("\r\n", "\n").toUtf8(),
                                    QCryptographicHash::Sha256)
        .toHex();
}

std::optional<Diagnostic> mergeConflictIn(const QString &text)
{
    static const QRegularExpression marker(R"(^(?:<{7}|\|{7}|={7}|>{7})(?: |$))",
                                           QRegularExpression::MultilineOption);
    const qsizetype found = text.indexOf(marker);
    if (found < 0)
        return {};
    return Diagnostic{
        .code = "merge-conflict",
        .summary = Tr::tr("This line is the marker of a merge conflict"),
        .remedy = Tr::tr("Keep the lines that you want from each side, and remove the markers."),
        .line = lineAt(text, found)};
}

} // namespace hearth
