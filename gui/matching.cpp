#include "gui/matching.h"

#include <QStringList>

namespace hearth {

std::optional<int> rankOfMatch(const QString &search, const QString &title, const QString &others)
{
    const QString wanted = search.simplified();
    if (title.compare(wanted, Qt::CaseInsensitive) == 0)
        return 0;
    if (const qsizetype place = title.indexOf(wanted, 0, Qt::CaseInsensitive); place >= 0)
        return place == 0 ? 1 : 2;
    const auto isFound = [&](const QString &word) {
        return title.contains(word, Qt::CaseInsensitive)
            || others.contains(word, Qt::CaseInsensitive);
    };
    return std::ranges::all_of(wanted.split(' '), isFound) ? std::optional(3) : std::nullopt;
}

} // namespace hearth
