#pragma once

#include "gui/canvas/nodeitem.h"
#include "gui/canvas/wireitem.h"
#include "gui/document.h"

#include <QGraphicsScene>

namespace hearth {

/// Mirrors a Diagram, keeping the items whose ids stay.
class CanvasScene : public QGraphicsScene
{
    Q_OBJECT

public:
    /// What lies under the pointer.
    struct Hit {
        enum class Part { Nothing, Socket, Handle, Grip, Interior, Wire };

        Part part = Part::Nothing;
        ElementId node = {};
        const Wire *wire = nullptr;
    };

    using Highlights = std::optional<QHash<ElementId, Highlight>>;
    /// A later one hides an earlier.
    enum class Lighter { Reachability, Walk };

    using QGraphicsScene::QGraphicsScene;

    void showDiagram(const Diagram &diagram, const Selection &selection = {});
    void showSelection(const Selection &selection);
    /// Fades all but the selected nodes and their neighbours.
    void setFocusing(bool on);
    WireStyle wireStyle() const { return m_wireStyle; }
    void setWireStyle(WireStyle style);
    void showProblems(const Diagnostics &diagnostics);
    void showProgress(const QHash<ElementId, NodeProgress> &progress);
    /// Dims all other nodes, and lights the wires between these. Given nothing, it ends that.
    void showHighlights(Lighter lighter, const Highlights &own);
    /// `ghosts` are nodes that the design no longer has. They cannot be selected.
    void showChanges(const QHash<ElementId, NodeChange> &changes, const QList<Node> &ghosts);
    void showHover(const ElementId &node);
    /// Shows nodes elsewhere for the length of a gesture. showDiagram() puts them back.
    void preview(const QHash<ElementId, QRect> &rects);

    /// Null if there is none.
    NodeItem *itemFor(const ElementId &id) const;
    const WireItem *itemFor(const Link &link) const;
    const std::vector<std::unique_ptr<NodeItem>> &ghosts() const { return m_ghosts; }
    Hit hitTest(QPoint point) const;
    QRect extent() const;
    QRect extentOfSelection() const;

Q_SIGNALS:
    /// Progress, highlights or changes are now shown, where there were none.
    void overlayBegan();

private:
    enum class Overlay { Progress, Highlights, Changes };

    void noteOverlay(Overlay overlay, bool shown);
    /// Gives the places where nodes have come, gone or moved.
    QList<QRect> updateNodes(const ElementList<Node> &before);
    void updateWires(const QList<Wire> &before);
    void markWiresNear(const QList<QRect> &disturbed);
    void styleWire(WireItem &item);
    void fadeAllBut(const QSet<ElementId> &chosen);
    void leadWires();

    Diagram m_diagram;
    Selection m_selection;
    QSet<ElementId> m_chosen; // The selected elements, and the cards that stand for them.
    WireStyle m_wireStyle = WireStyle::Curved;
    bool m_focusing = false;
    bool m_isFaded = false;
    QHash<ElementId, std::shared_ptr<NodeItem>> m_nodes;
    QHash<Link, std::shared_ptr<WireItem>> m_wires;
    QSet<WireItem *> m_visibleWires;
    std::vector<std::unique_ptr<NodeItem>> m_ghosts;
    std::array<Highlights, 2> m_highlights;
    std::array<bool, 3> m_overlays = {};
    ElementId m_hovered;
};

} // namespace hearth
