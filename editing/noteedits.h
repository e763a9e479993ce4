#pragma once

#include "core/text/textrange.h"

#include "importers/import.h"
#include <QMap>

namespace hearth::editing {

/// A resource's text, and the comments of its file.
struct CommentedItem {
    const QString &text;
    const QMap<int, QString> &comments;
    qsizetype start;
    qsizetype floor; ///< Where what stands before it ends.
};

/// A resource's notes are the comments above it, and then those inside. This changes the ones
/// above, and throws a Diagnostic if one inside would have to change.
TextEdit editOfNotes(const CommentedItem &item, const QString &before, const QString &after);

/// Drops from each resource's notes the comments inside its code. When editing in place, those
/// belong to their lines.
Import withNotesFromAbove(Import source);

} // namespace hearth::editing
