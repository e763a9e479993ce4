#pragma once

#include "core/model/topology.h"

#include <QMargins>
#include <QSet>

namespace hearth {

namespace metrics {
inline constexpr QSize card{200, 58};
inline constexpr int chipRow = 24;
inline constexpr int gap = 24; ///< Between neighbours.
inline constexpr QMargins framePadding{20, 44, 20, 20};
inline constexpr QSize smallestFrame{300, 150};
} // namespace metrics

/// A security group or key pair, shown on a card that uses it.
struct Chip {
    KindId kind;
    QString text;
    QRect rect; ///< Relative to the card.
    bool absent = false;

    bool operator==(const Chip &) const = default;
};

/// A card or a frame.
struct Node {
    ElementId id;
    KindId kind;
    QString name;
    QString summary = {};
    QRect rect = {};
    QList<Chip> chips = {};
    ElementId frame = {}; ///< The frame that it lies in and links to.
    int depth = 0; ///< The number of frames around it.
    QString repeat = {}; ///< How often it is repeated, such as “×3”.
    bool conditional = false;
    bool absent = false; ///< The parameters' defaults leave it out.
    bool existing = false;

    bool isFrame() const { return catalog::kind(kind).role == Role::Frame; }
    /// The point that decides which frame it lies in.
    QPoint anchor() const;
    bool operator==(const Node &) const = default;
};

struct Wire {
    enum class Shown {
        Always,
        OnSelection, ///< A chip says it.
        Never, ///< Lying inside the frame says it.
    };

    Link link; ///< What it draws; also its identity.
    ElementId from;
    ElementId to;
    ElementId resource; ///< The resource that it stands for; empty for a plain link.
    Hue hue;
    Shown shown;
    bool absent = false;

    bool operator==(const Wire &) const = default;
};

/// The design as it is drawn.
struct Diagram {
    ElementList<Node> nodes;
    QList<Wire> wires;
    QHash<ElementId, ElementId> hosts; ///< For each folded resource, the node that answers for it.

    /// The node that stands for a resource.
    ElementId nodeFor(const ElementId &resource) const { return hosts.value(resource, resource); }
    /// The nodes, and all that lie inside those that are frames.
    QSet<ElementId> withContents(const QList<ElementId> &ids) const;
    /// May be null.
    const Node *cardAt(QPoint point, const QSet<ElementId> &ignored = {}) const;
    /// The innermost frame at a point; may be null.
    const Node *frameAt(QPoint point, const QSet<ElementId> &ignored = {}) const;
};

/// Folds ports, parts and wires away, and grows frames to fit.
Diagram fold(const Design &design);

} // namespace hearth
