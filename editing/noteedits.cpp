#include "editing/noteedits.h"

#include "core/catalog/wellknown.h"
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
    if (before.trimmed() != above || !startsLine(item.text, item.start))
        throw refusedEdit(Tr::tr("Hearth cannot edit these notes, since they are not a comment "
                                 "directly above the resource's code"));
    const QString wanted = after.trimmed();
    QString own = lines.of(item.text);
    const bool hasSameLines = above.count('\n') == wanted.count('\n') && !wanted.isEmpty()
        && commentLines(wanted, {}).count('\n') == wanted.count('\n') + 1;
    if (above == wanted
        || (hasSameLines && !own.contains("/*") && carryDifference(above, wanted, {&own})))
        return {lines, own};
    return {lines, commentLines(wanted, indentOfLine(item.text, item.start))};
}

Import withNotesFromAbove(Import source)
{
    for (const ElementId &id :
         source.source.notesAbove.isEmpty() ? QList<ElementId>() : source.design.moduleIds()) {
        source.design.editModule(id).resources.editEach([&](Resource &resource) {
            if (const auto above = source.source.notesAbove.constFind(resource.id);
                above != source.source.notesAbove.cend())
                resource.set(keys::notes, above->isEmpty() ? Expression() : expr::Text{*above});
        });
    }
    return source;
}

} // namespace hearth::editing
