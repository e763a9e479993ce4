#pragma once

#include "core/model/topology.h"

#include <QMargins>
#include <QSet>

namespace hearth {

namespace metrics {
inline constexpr QSize card{200, 58};
inline constexpr int chipRow = 24;
inline constexpr int detailRow = 16;
inline constexpr int gap = 24; ///< Between neighbours.
inline constexpr QMargins framePadding{20, 44, 20, 20};
inline constexpr QMargins areaPadding{12, 36, 12, 12};
inline constexpr QSize smallestFrame{300, 150};
inline constexpr QSize smallestNote{120, 44};
inline constexpr int mostSpokes = 12; ///< A node with more wires than this is a hub.
} // namespace metrics

/// A security group, a key pair or the like, shown on a card that uses it.
struct Chip {
    KindId kind;
    QString text;
    QRect rect = {}; ///< Relative to the card.
    bool absent = false;
    ElementId object = {}; ///< What a click selects, if not the card.

    bool operator==(const Chip &) const = default;
};

/// A card, a frame, a note or an area.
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

    Role role = Role::Card;
    Hue hue = Hue::Blue;
    bool coloured = false; ///< Its hue was chosen for it.
    /// Set if it is a frame that is shown as a card: the size that it has when it is open.
    std::optional<QSize> collapsed = {};
    bool hidden = false; ///< It lies in a collapsed frame.
    QStringList details = {}; ///< Lines under a card's summary.

    bool isFrame() const { return role == Role::Frame && !collapsed; }
    bool isAnnotation() const { return role == Role::Note || role == Role::Area; }
    bool isCard() const { return !isFrame() && !isAnnotation(); }
    /// The point that decides which frame it lies in.
    QPoint anchor() const;
    /// The left one, and the right one.
    std::array<QPoint, 2> sockets() const;
    /// About where a frame's name and summary stand; none for other nodes.
    QList<QRect> headingRects() const;
    /// What the layout records for it, once it has been moved by that much.
    QRect layoutEntry(QPoint offset = {}) const;
    bool operator==(const Node &) const = default;
};

struct Wire {
    enum class Shown {
        Always,
        OnSelection, ///< A chip says it, or there are too many like it.
        Never, ///< Lying inside the frame says it.
    };

    /// What the legend calls it.
    enum class Meaning {
        Link,
        FurtherNetwork,
        Member,
        Traffic,
        TrafficFromAnywhere,
        UnknownTraffic
    };

    Link link; ///< What it draws; also its identity.
    ElementId from;
    ElementId to;
    ElementId resource; ///< The resource that it stands for; empty for a plain link.
    Hue hue;
    Shown shown;
    bool absent = false;
    /// For a dependency arrow: why the target must exist first.
    QString reason = {};
    bool derived = false; ///< No reference implies that arrow.

    Meaning meaning = Meaning::Link;
    QString bundle = {}; ///< Wires that have the same run together where they can.
    QStringList label = {}; ///< Its lines.
    // Set by withRoutes().
    QList<QPoint> route = {};
    QRect labelRect = {}; ///< Empty if it passes through the label of another in its bundle.

    bool isTraffic() const { return meaning >= Meaning::Traffic; }
    bool isArrow() const { return isTraffic() || !reason.isEmpty(); }

    bool operator==(const Wire &) const = default;
};

/// The design as it is drawn.
struct Diagram {
    ElementList<Node> nodes;
    QList<Wire> wires;
    QHash<ElementId, ElementId> hosts; ///< For each folded resource, the node that answers for it.
    // For a picture.
    QString title = {};
    QString subtitle = {};
    QList<Node> footnotes = {}; ///< What the chips stand for. They have no place.

    /// The node that stands for a resource.
    ElementId nodeFor(const ElementId &resource) const { return hosts.value(resource, resource); }
    /// The nodes, and all that lie inside those that are frames or areas.
    QSet<ElementId> withContents(const QList<ElementId> &ids) const;
    /// May be null.
    const Node *cardAt(QPoint point, const QSet<ElementId> &ignored = {}) const;
    /// The innermost frame at a point; may be null.
    const Node *frameAt(QPoint point, const QSet<ElementId> &ignored = {}) const;
    /// Whether a node is that frame, or lies in it at any depth.
    bool isWithin(const Node &node, const ElementId &frame) const;
    /// The closest node in a direction such as (1, 0); may be null.
    const Node *nextFrom(const Node &from, QPoint direction) const;
    QRect extent() const;
    QRect extentOf(const QList<ElementId> &ids) const;
};

/// Folds ports, parts and wires away, and grows frames to fit.
Diagram buildDiagram(const Design &design);
/// The same for edits that need only the shapes: it lacks summaries, repeats and conditions. It
/// patches the last one that this thread asked for.
Diagram buildShapes(const Design &design);

/// Removes hidden nodes, and gives their wires and resources to the collapsed frames that hide
/// them.
Diagram withoutHidden(const Diagram &diagram);

} // namespace hearth
