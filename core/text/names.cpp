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

QString suggestion(const QString &word, const QStringList &choices)
{
    constexpr qsizetype mostTypos = 2;
    constexpr qsizetype longestList = 16;

    if (choices.isEmpty())
        return {};
    const auto distance = [&](const QString &choice) { return editDistance(word, choice); };
    const QString closest = *std::ranges::min_element(choices, {}, distance);
    if (distance(closest) <= std::min(mostTypos, word.size() - 1) || choices.size() > longestList)
        return Tr::tr("Did you mean “%1”?").arg(closest);
    return Tr::tr("Use one of: %1.").arg(choices.join(", "));
}

} // namespace hearth
