#pragma once

#include "core/diagram/diagram.h"

#include <QGraphicsItem>

namespace hearth {

/// What lies over what, from the bottom up.
enum class Layer { Areas = -1, Frames, InnerFrames, WiresUnder, Cards, WiresOver };

/// How far a deployment has got with a node.
struct NodeProgress {
    enum class Stage { Waiting, Running, Done, Failed };

    Stage stage = Stage::Waiting;
    QString text; ///< A word for the stage, or the node's real addresses.

    bool operator==(const NodeProgress &) const = default;
};

/// A node's part in a path, in what the internet reaches, or in a walk-through.
struct Highlight {
    enum class Tone { Open, Running, Exposed, Unknown, Blocked };

    Tone tone = Tone::Open;
    QString text = {};

    QColor colour() const;

    bool operator==(const Highlight &) const = default;
};

/// What an update would do to a node.
struct NodeChange {
    Effect effect = Effect::Update;
    bool loses = false; ///< Data, or a public address.
    QString text = {};

    QColor colour() const;

    bool operator==(const NodeChange &) const = default;
};

/// How a node is shown, besides what the diagram says.
struct NodeState {
    /// While a wire is drawn: whether it may end here.
    enum class Fit { Idle, Legal, Illegal };

    bool selected = false;
    bool hovered = false;
    Fit fit = Fit::Idle;
    std::optional<Severity> problem;
    std::optional<NodeProgress> progress;
    std::optional<Highlight> highlight;
    std::optional<NodeChange> change;
    bool dimmed = false;
    bool resizable = true;
    bool crowded = false; ///< There are so many nodes that small ones must be cheap to paint.

    bool operator==(const NodeState &) const = default;
};

/// A node of the diagram. It only shows: the view's gestures do the editing.
class NodeItem : public QGraphicsItem
{
public:
    explicit NodeItem(const Node &node);

    const Node &node() const { return m_node; }
    void setNode(const Node &node);
    const NodeState &state() const { return m_state; }
    template<typename T>
    void set(T NodeState::*field, std::type_identity_t<T> value)
    {
        if (std::exchange(m_state.*field, value) != value)
            update();
    }

    // In scene coordinates.
    QRect rect() const { return m_node.rect; }
    /// None for a note or an area.
    QList<QPoint> sockets() const;
    QRect nameRect() const;
    /// Where a drag moves it: all of a card, the heading of a frame or an area.
    QRect handle() const;
    /// Where a drag resizes it; empty for a card.
    QRect grip() const;

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *widget) override;

private:
    Node m_node;
    NodeState m_state;
};

} // namespace hearth
