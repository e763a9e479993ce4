#pragma once

#include "core/diagram/diagram.h"

#include <QIcon>

namespace hearth {

/// What the palette offers: a kind, a use of one of the design's modules, a pattern, or any type of
/// a tool.
struct Placeable {
    KindId kind;
    ElementId module = {};
    QString pattern = {}; ///< Its kind is then that of a network.

    QString type = {}; ///< Of a native resource.

    bool operator==(const Placeable &) const = default;

    /// The type of drags that carry one.
    static constexpr const char *mimeType = "application/x-hearth-kind";
    QString toString() const
    {
        return kind.toString() + ' ' + module.toString() + ' ' + type + ' ' + pattern;
    }
    static Placeable fromString(const QString &text)
    {
        return {KindId(text.section(' ', 0, 0)), ElementId(text.section(' ', 1, 1)),
                text.section(' ', 3), text.section(' ', 2, 2)};
    }
};

struct PaletteEntry {
    Placeable what;
    QIcon icon;
    QString title;
    QString category;
    QString help;
    QString keywords = {}; ///< What else it is found by.
};

/// All that can be added to the open module.
QList<PaletteEntry> paletteOf(const Design &design);
/// The tools' own types, which are too many to list, and are found by searching.
QList<PaletteEntry> nativeEntriesOf(const Design &design);

} // namespace hearth
