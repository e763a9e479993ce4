#include "core/text/textfile.h"

#include "core/text/tr.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

namespace hearth {

QString expandHome(const QString &path)
{
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

bool isExportablePath(const QString &path)
{
    static const QRegularExpression barred(
        R"((\A|/)(\.{0,2}|\.git|\.terraform.*|\.hearth-export)(/|\z)|\.tfstate|[\\\p{C}])");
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
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Diagnostic{.code = "unreadable-file",
                          .summary = Tr::tr("The file cannot be read: %1").arg(file.errorString()),
                          .remedy = Tr::tr("Check its path and permissions.")};
    }
    QString text = QTextStream(&file).readAll();
    if (lineEnds == LineEnds::Unified)
        text.replace("\r\n", "\n").replace('\r', '\n');

    static const QRegularExpression undecoded(R"([\x{0}\x{FFFD}])");
    const qsizetype bad = text.isValidUtf16() ? text.indexOf(undecoded) : 0;
    if (bad >= 0) {
        return Diagnostic{
            .code = "invalid-encoding",
            .summary = Tr::tr("The file holds bytes that are not UTF-8 text"),
            .remedy
            = Tr::tr("Save it as UTF-8, and remove any “\uFFFD” that an earlier conversion left."),
            .line = int(QStringView(text).left(bad).count(u'\n')) + 1};
    }
    return text;
}

Result<> writeTextFile(const QString &path, const QString &text)
{
    return writeFile(path, text.toUtf8());
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 && file.commit())
        return {};
    return Diagnostic{.code = "unwritable-file",
                      .summary = Tr::tr("%1 cannot be written: %2").arg(path, file.errorString()),
                      .remedy = Tr::tr("Choose a folder that you may write to.")};
}

} // namespace hearth
