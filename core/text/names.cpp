#include "core/text/names.h"

#include "core/text/tr.h"

#include <QRegularExpression>

#include <numeric>

namespace hearth {
namespace {

qsizetype editDistance(QStringView a, QStringView b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < b.size(); ++i) {
            const qsizetype best
                = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter == b[i] ? 0 : 1)});
            diagonal = std::exchange(row[i + 1], best);
        }
    }
    return row.back();
}

} // namespace

bool isValidName(const QString &text)
{
    static const QRegularExpression name(R"(\A[A-Za-z_][A-Za-z0-9_-]*\z)");
    return name.match(text).hasMatch();
}

QString toValidName(const QString &text)
{
    static const QRegularExpression foreign("[^A-Za-z0-9_-]+");
    const QString name = text.trimmed().replace(foreign, "_");
    return isValidName(name) ? name : '_' + name;
}

QString uniqueName(const QString &wish, const std::function<bool(const QString &)> &isTaken)
{
    QString name = wish;
    for (int number = 2; isTaken(name); ++number)
        name = wish + '_' + QString::number(number);
    return name;
}

QString closeMatch(const QString &word, const QStringList &choices)
{
    constexpr qsizetype mostTypos = 2;

    QString closest;
    qsizetype least = std::min(mostTypos + 1, word.size());
    for (const QString &choice : choices) {
        if (const qsizetype distance = editDistance(word, choice); distance < least) {
            least = distance;
            closest = choice;
        }
    }
    return closest;
}

QString suggestion(const QString &word, const QStringList &choices)
{
    constexpr qsizetype longestList = 16;

    if (const QString closest = closeMatch(word, choices); !closest.isEmpty())
        return Tr::tr("Did you mean “%1”?").arg(closest);
    const QString more = choices.size() > longestList ? "…" : ".";
    return choices.isEmpty()
        ? QString()
        : Tr::tr("Use one of: %1").arg(choices.mid(0, longestList).join(", ") + more);
}

} // namespace hearth
