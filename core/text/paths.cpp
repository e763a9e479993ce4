#include "core/text/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace hearth {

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

} // namespace hearth
