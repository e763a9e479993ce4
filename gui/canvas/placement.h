#pragma once

#include "core/diagram/diagram.h"

namespace hearth {

/// What the palette offers: a kind, or a use of one of the design's modules.
struct Placeable {
    KindId kind;
    ElementId module = {};

    /// The type of drags that carry one.
    static constexpr const char *mimeType = "application/x-hearth-kind";
    QString toString() const
    {
        return kind.toString() + (module ? ' ' + module.toString() : QString());
    }
    static Placeable fromString(const QString &text)
    {
        return {KindId(text.section(' ', 0, 0)), ElementId(text.section(' ', 1))};
    }
};

/// Where a node goes when the user names no place: into the frame of the selected node if it
/// belongs in one, and otherwise on the side of the frames that Arrange would choose.
QPoint suggestedPlace(const Diagram &diagram, const Kind &kind, const ElementId &selected,
                      const QRect &visible);

} // namespace hearth
