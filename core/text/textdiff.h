#pragma once

#include <QStringList>

namespace hearth {

/// For each item of `after`, the position in `before` of the equal item that it continues, or -1 if
/// it is new. The positions rise, and as few items as possible are new.
QList<qsizetype> unchangedItems(const QStringList &before, const QStringList &after);

/// The same, but an item also continues one that differs from it, where `likeness` of the two
/// positions is over 0 and both stand between the same unchanged items.
QList<qsizetype> continuedItems(const QStringList &before, const QStringList &after,
                                const std::function<int(qsizetype, qsizetype)> &likeness);

/// For two spellings of one list, in any order: the position in `other` of each item of `items`.
/// Equal items match, and the rest match in order if as many are left of both. Otherwise it is -1.
QList<qsizetype> counterparts(const QStringList &items, const QStringList &other);

/// Applies the change from `before` to `after` to whichever of the texts contains the changed part.
/// Returns false and changes nothing unless exactly one place matches.
bool carryDifference(const QString &before, const QString &after, const QList<QString *> &texts);

/// The difference as `diff -u` prints it; empty if there is none.
QString unifiedDiff(const QString &name, const QString &before, const QString &after);

} // namespace hearth
