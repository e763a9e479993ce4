#include "editing/noteedits.h"

#include "core/text/escape.h"
#include "core/text/itemedits.h"
#include "core/text/textdiff.h"
#include "core/text/tr.h"
#include "core/text/yamlediting.h"
#include "importers/importer.h"

namespace hearth::editing {

TextEdit editOfNotes(const CommentedItem &item, const QString &before, const QString &after)
{
    const auto lineAt = [&](qsizetype position) {
        return int(QStringView(item.text).left(position).count(u'\n')) + 1;
    };
    const TextRange lines{startOfCommentsAbove(item.text, item.start, item.floor),
                          startOfLine(item.text, item.start)};
    const QString above = notesBetween(item.comments, lineAt(lines.start) - 1, lineAt(item.start),
                                       lineAt(item.start) - 1);
    const QString inside = before.mid(above.size()).trimmed();
    if (!before.startsWith(above) || !after.contains(inside)
        || !startsLine(item.text, item.start)) {
        throw refusedEdit(Tr::tr("That part of the notes is a comment inside the resource's code"),
                          Tr::tr("Change the comment in the code."));
    }
    const QString wanted
        = QString(after).remove(after.lastIndexOf(inside), inside.size()).trimmed();
    QString own = lines.of(item.text);
    const bool hasSameLines = above.count('\n') == wanted.count('\n') && !wanted.isEmpty()
        && commentLines(wanted, {}).count('\n') == wanted.count('\n') + 1;
    if (above == wanted
        || (hasSameLines && !own.contains("/*") && carryDifference(above, wanted, {&own})))
        return {lines, own};
    return {lines, commentLines(wanted, indentOfLine(item.text, item.start))};
}

} // namespace hearth::editing
