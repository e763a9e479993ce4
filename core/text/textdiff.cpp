#include "core/text/textdiff.h"

#include "core/text/linechanges.h"

#include <QHash>

#include <git2.h>

namespace hearth {
namespace {

/// Each with its "\n", if it has one.
QStringList linesWithEnds(const QString &text)
{
    QStringList lines = text.split('\n');
    for (qsizetype i = 0; i + 1 < lines.size(); ++i)
        lines[i] += '\n';
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

struct DiffLine {
    QChar mark;
    QString text;
};

QList<DiffLine> diffLines(const QStringList &before, const QStringList &after)
{
    const QList<qsizetype> kept = unchangedItems(before, after) << before.size();
    QList<DiffLine> lines;
    for (qsizetype old = 0, now = 0; now < kept.size(); ++now) {
        const qsizetype firstNew = now;
        while (kept[now] < 0)
            ++now;
        for (; old < kept[now]; ++old)
            lines.append({'-', before[old]});
        for (qsizetype added = firstNew; added < now; ++added)
            lines.append({'+', after[added]});
        if (now < after.size())
            lines.append({' ', before[old++]});
    }
    return lines;
}

} // namespace

QList<qsizetype> unchangedItems(const QStringList &before, const QStringList &after)
{
    [[maybe_unused]] static const int started = git_libgit2_init();
    // An item may hold line ends, so git compares a number for each.
    QHash<QString, qsizetype> numbers;
    const auto numbered = [&](const QStringList &items) {
        QByteArray lines;
        for (const QString &item : items)
            lines += QByteArray::number(*numbers.insert(item, numbers.value(item, numbers.size())))
                + '\n';
        return lines;
    };
    const QByteArray first = numbered(before);
    const QByteArray second = numbered(after);
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.context_lines = 0;
    QList<git_diff_hunk> hunks;
    const auto addHunk = [](const git_diff_delta *, const git_diff_hunk *hunk, void *list) {
        static_cast<QList<git_diff_hunk> *>(list)->append(*hunk);
        return 0;
    };
    if (git_diff_buffers(first.data(), size_t(first.size()), nullptr, second.data(),
                         size_t(second.size()), nullptr, &options, nullptr, nullptr, addHunk,
                         nullptr, &hunks)
        != 0)
        return QList<qsizetype>(after.size(), -1);

    QList<qsizetype> positions;
    qsizetype old = 0;
    for (const git_diff_hunk &hunk : std::as_const(hunks)) {
        while (positions.size() < hunk.new_start - (hunk.new_lines > 0 ? 1 : 0))
            positions << old++;
        positions.resize(positions.size() + hunk.new_lines, -1);
        old += hunk.old_lines;
    }
    while (positions.size() < after.size())
        positions << old++;
    return positions;
}

QList<qsizetype> continuedItems(const QStringList &before, const QStringList &after,
                                const std::function<int(qsizetype, qsizetype)> &likeness)
{
    QList<qsizetype> positions = unchangedItems(before, after) << before.size();
    for (qsizetype now = 0, firstFree = 0; now < after.size(); ++now) {
        qsizetype gapEnd = now;
        while (positions[gapEnd] < 0)
            ++gapEnd;
        int best = 0;
        for (qsizetype old = firstFree; gapEnd > now && old < positions[gapEnd]; ++old) {
            const int alike = likeness(old, now);
            bool suitsALaterOne = false;
            for (qsizetype later = now + 1; alike > best && later < gapEnd; ++later)
                suitsALaterOne |= likeness(old, later) > alike;
            if (alike > best && !suitsALaterOne)
                std::tie(best, positions[now]) = std::pair(alike, old);
        }
        firstFree = std::max(firstFree, positions[now] + 1);
    }
    positions.removeLast();
    return positions;
}

QList<qsizetype> counterparts(const QStringList &items, const QStringList &other)
{
    QHash<QString, QList<qsizetype>> unused;
    for (qsizetype i = 0; i < other.size(); ++i)
        unused[other[i]] << i;
    QList<qsizetype> positions;
    for (const QString &item : items)
        positions << (unused.value(item).isEmpty() ? -1 : unused[item].takeFirst());
    QList<qsizetype> rest;
    for (const QList<qsizetype> &each : std::as_const(unused))
        rest += each;
    std::ranges::sort(rest);
    for (qsizetype &position : positions) {
        if (position < 0 && items.size() == other.size())
            position = rest.takeFirst();
    }
    return positions;
}

bool carryDifference(const QString &before, const QString &after, const QList<QString *> &texts)
{
    const auto [head, tail] = sharedEnds(before, after);
    for (const qsizetype context : {qsizetype(1) << 30, qsizetype(32), qsizetype(12), qsizetype(4),
                                    qsizetype(1), qsizetype(0)}) {
        const auto part = [&, start = std::max<qsizetype>(head - context, 0),
                           rest = std::max<qsizetype>(tail - context, 0)](const QString &text) {
            return text.mid(start, text.size() - rest - start);
        };
        const QString sought = part(before);
        QString *holder = nullptr;
        qsizetype places = 0;
        for (QString *text : sought.isEmpty() ? QList<QString *>() : texts) {
            places += text->count(sought);
            holder = text->contains(sought) ? text : holder;
        }
        if (places == 1)
            holder->replace(sought, part(after));
        if (places > 0)
            return places == 1;
    }
    return false;
}

QString unifiedDiff(const QString &name, const QString &before, const QString &after)
{
    constexpr qsizetype context = 3;
    if (before == after)
        return {};
    const QList<DiffLine> lines = diffLines(linesWithEnds(before), linesWithEnds(after));
    const auto isShown = [&](qsizetype line) {
        return std::ranges::any_of(lines.mid(line - context, 2 * context + 1),
                                   [](const DiffLine &near) { return near.mark != ' '; });
    };
    const auto span = [](qsizetype last, qsizetype count) {
        return QString("%1,%2").arg(count == 0 ? last : last - count + 1).arg(count);
    };
    QString result = QString("--- a/%1\n+++ b/%1\n").arg(name);
    for (qsizetype line = 0, old = 0, now = 0; line < lines.size(); ++line, ++old, ++now) {
        QString hunk;
        const auto [oldBefore, nowBefore] = std::pair(old, now);
        for (; line < lines.size() && isShown(line); ++line) {
            const auto &[mark, text] = lines[line];
            hunk += mark + text + (text.endsWith('\n') ? "" : "\n\\ No newline at end of file\n");
            old += mark == '+' ? 0 : 1;
            now += mark == '-' ? 0 : 1;
        }
        if (!hunk.isEmpty())
            result += "@@ -" + span(old, old - oldBefore) + " +" + span(now, now - nowBefore)
                + " @@\n" + hunk;
    }
    return result;
}

} // namespace hearth
