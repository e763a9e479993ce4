#include "core/text/storedtext.h"

#include "core/text/textdiff.h"

#include <QRegularExpression>

namespace hearth {

QString StoredText::unified() const
{
    return text.contains('\r') ? QString(text).replace("\r\n", "\n").replace('\r', '\n') : text;
}

StoredText StoredText::changedTo(const QString &unifiedText) const
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    if (!text.contains('\r'))
        return {unifiedText, encoding, hasByteOrderMark};

    QStringList ends;
    for (const QRegularExpressionMatch &match : lineEnd.globalMatch(text))
        ends << match.captured();
    const QString usual = std::ranges::max(QStringList{"\r\n", "\n", "\r"}, {},
                                           [&](const QString &end) { return ends.count(end); });
    const QStringList lines = unifiedText.split('\n');
    const QList<qsizetype> former = unchangedItems(unified().split('\n'), lines);
    QString result;
    for (qsizetype i = 0, old = -1; i < lines.size(); ++i) {
        // A changed line ends as the one that stood in its place.
        old = former[i] < 0 ? old + 1 : former[i];
        result += lines[i] + (i + 1 < lines.size() ? ends.value(old, usual) : QString());
    }
    return {result, encoding, hasByteOrderMark};
}

QByteArray StoredText::bytes() const
{
    return QStringEncoder(encoding)(hasByteOrderMark ? QChar(QChar::ByteOrderMark) + text : text);
}

} // namespace hearth
