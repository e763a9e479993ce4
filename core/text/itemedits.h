#pragma once

#include "core/text/textrange.h"

#include <QMap>
#include <QSet>

// Edits of a run of items, as YAML and HCL both lay them out.
namespace hearth {

/// Where the comment lines start that stand right above the line at `position`, and after `floor`.
/// Without any, it is the start of that line.
qsizetype startOfCommentsAbove(const QString &text, qsizetype position, qsizetype floor);

/// An item that has its lines to itself.
struct ItemLines {
    TextRange range;
    bool isFirst; ///< No item stays before it.
    bool isLast;
};

/// Removes the lines, and the empty lines that would be one gap too many.
TextEdit removalOf(const QString &text, const ItemLines &item);

/// Inserts whole lines below the line at `position`. A text without a last line end stays so.
TextEdit insertionBelow(const QString &text, qsizetype position, const QString &lines);

/// Items between brackets.
struct BracketedItems {
    qsizetype open; ///< The position of the bracket.
    qsizetype close;
    QList<TextRange> items;
    bool needsCommas = true; ///< Also between items that have a line each.

    /// Whether each item, and the closing bracket, starts a line.
    bool hasLinePerItem(const QString &text) const;
    /// `inserted` has new items by the position of the item that they stand before. At least one
    /// item must be there already.
    TextEdits changed(const QString &text, const QSet<qsizetype> &removed,
                      const QMap<qsizetype, QStringList> &inserted) const;
};

} // namespace hearth
