#include "core/text/textchecks.h"

#include "core/text/tr.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace hearth {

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
        .summary = Tr::tr("This line is a leftover marker from a merge conflict"),
        .remedy = Tr::tr("Keep the lines that you want from each side, and remove the markers."),
        .line = lineAt(text, found)};
}

int lineAt(QStringView text, qsizetype position)
{
    return int(text.left(position).count(u'\n')) + 1;
}

} // namespace hearth
