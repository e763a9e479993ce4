#pragma once

#include "core/diagram/diagram.h"

namespace hearth::arranging {

/// The nodes that are being arranged, each relative to its home: the frame that it belongs in.
class Board
{
public:
    explicit Board(const Design &design);
    Q_DISABLE_COPY_MOVE(Board)

    /// Keeps only these nodes, and makes the frame that each currently lies in its home.
    void keepOnly(const QSet<ElementId> &nodes);

    const Diagram &diagram() const { return m_diagram; }
    const Kind &kindOf(const ElementId &id) const
    {
        return catalog::kind(m_diagram.nodes.at(id).kind);
    }
    /// The empty id stands for the open canvas.
    QList<ElementId> contentsOf(const ElementId &home) const { return m_contents.value(home); }
    ElementId outermost(ElementId id) const;
    /// The wires that join an outermost node, or what is in it, to another that is no chip.
    QList<const Wire *> wiresOf(const ElementId &id) const { return m_wires.value(id); }
    /// Negative if the node is mostly wired to what stands left of the frames, positive if right.
    int pullOn(const ElementId &id) const { return std::clamp(m_pulls.value(id), -1, 1); }

    QRect &rect(const ElementId &id) { return m_rects[id]; }
    /// Of a frame, when it is open.
    void setSize(const ElementId &id, QSize size);
    void translate(const QList<ElementId> &ids, QPoint offset);
    QRect absoluteRect(const ElementId &id) const;
    /// Writes the places of these nodes, and of everything inside them, into the layout.
    void record(Layout &layout, const QList<ElementId> &ids) const;

private:
    void index(const QSet<ElementId> &nodes);

    const Diagram m_diagram;
    QHash<ElementId, ElementId> m_homes;
    QHash<ElementId, QList<ElementId>> m_contents;
    QHash<ElementId, QList<const Wire *>> m_wires;
    QHash<ElementId, int> m_pulls;
    QHash<ElementId, QRect> m_rects;
    QHash<ElementId, QSize> m_openSizes;
};

} // namespace hearth::arranging
