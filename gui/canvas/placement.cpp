#include "gui/canvas/placement.h"

#include "core/catalog/wellknown.h"
#include "core/edits/patterns.h"
#include "core/model/modules.h"
#include "core/text/tr.h"
#include "gui/icons.h"

#include <QCoreApplication>

namespace hearth {

QList<PaletteEntry> paletteOf(const Design &design)
{
    QList<PaletteEntry> entries;
    for (const Module &module : design.modules) {
        if (const Kind &kind = signatureOf(module); mayUse(design, module.id))
            entries.append(
                {{kind.id, module.id}, icons::of(kind), module.name, Tr::tr("Modules"), kind.help});
    }
    for (const Kind *kind : catalog::placeable())
        entries.append({{kind->id},
                        icons::of(*kind),
                        kind->title,
                        kind->category,
                        kind->help,
                        kind->lookup ? Tr::tr("existing") : QString()});
    for (const auto &[name, pattern] : patterns().asKeyValueRange()) {
        const auto translated = [](const QString &text) {
            return QCoreApplication::translate("Catalog", text.toUtf8());
        };
        entries.append({{kinds::network, {}, name},
                        icons::muted("pattern"),
                        translated(pattern.name),
                        Tr::tr("Patterns"),
                        translated(pattern.description)});
    }
    return entries;
}

QPoint suggestedPlace(const Diagram &diagram, const Kind &kind, const ElementId &selected,
                      const QRect &visible)
{
    QRect frames;
    for (const Node &node : diagram.nodes) {
        if (node.isFrame() && node.rect.intersects(visible))
            frames |= node.rect;
    }
    if (frames.isEmpty() || kind.role == Role::Area)
        return visible.center();

    const int middle = catalog::kind(kinds::network).column;
    const int columnWidth = metrics::card.width() + 3 * metrics::gap;
    const int firstRow
        = frames.top() + 2 * metrics::framePadding.top() + metrics::card.height() / 2;
    if (kind.column < middle)
        return {frames.left() - (middle - kind.column) * columnWidth + metrics::card.width() / 2,
                firstRow};
    if (kind.column > middle)
        return {frames.right() + columnWidth - metrics::card.width() / 2, firstRow};
    if (kind.role == Role::Chip || kind.role == Role::Note)
        return {frames.left() + metrics::card.width() / 2,
                frames.bottom() + metrics::card.height()};

    const Node *node = diagram.nodes.find(selected);
    const Node *frame = node && !node->isFrame() ? diagram.nodes.find(node->frame) : node;
    if (!frame)
        frame = diagram.frameAt(frames.center());
    return frame
        ? QPoint(frame->rect.center().x(), frame->rect.top() + metrics::framePadding.top() + 1)
        : visible.center();
}

} // namespace hearth
