#include "gui/canvas/captionitems.h"

#include "core/catalog/wellknown.h"
#include "core/text/tr.h"
#include "gui/canvas/textpainter.h"
#include "gui/canvas/wireitem.h"
#include "gui/icons.h"
#include "gui/theme.h"

#include <QGraphicsScene>
#include <QPainter>

namespace hearth {
namespace {

constexpr int legendRow = 22;
constexpr int legendMark = 26;

/// Words after a mark, which is an icon or a piece of wire.
class CaptionItem : public QGraphicsItem
{
public:
    using Mark = std::function<void(QPainter &, const QRectF &)>;

    CaptionItem(QString text, const QFont &font, const QColor &colour, Mark mark = {})
        : m_text(std::move(text))
        , m_font(font)
        , m_colour(colour)
        , m_mark(std::move(mark))
    {
    }

    QRectF boundingRect() const override
    {
        return {0, 0, indent() + QFontMetricsF(m_font).horizontalAdvance(m_text) + 6, legendRow};
    }

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        if (m_mark)
            m_mark(*painter, {0, 0, legendMark - 6, legendRow});
        paintText(*painter, boundingRect().adjusted(indent(), 0, 0, 0), m_text, m_font, m_colour);
    }

private:
    int indent() const { return m_mark ? legendMark : 0; }

    QString m_text;
    QFont m_font;
    QColor m_colour;
    Mark m_mark;
};

CaptionItem::Mark iconOf(const Kind &kind)
{
    return [&kind](QPainter &painter, const QRectF &room) {
        icons::paint(painter, {room.center() - QPointF(7, 7), QSizeF(14, 14)}, kind.icon,
                     theme::colours().of(kind.hue));
    };
}

QString meaningOf(const Wire &wire)
{
    const std::array words = {Tr::tr("attached to"),
                              Tr::tr("also on that network"),
                              Tr::tr("sends to a member"),
                              wire.hue == Hue::Teal ? Tr::tr("may connect out")
                                                    : Tr::tr("may connect to, on these ports"),
                              Tr::tr("open to the world"),
                              Tr::tr("the design does not say")};
    return words[size_t(wire.meaning)];
}

/// Sets items side by side, and starts a new row where the width is used up.
class CaptionRows
{
public:
    CaptionRows(QGraphicsScene &scene, QPointF corner, qreal width)
        : m_scene(scene)
        , m_left(corner.x())
        , m_width(width)
        , m_next(corner)
    {
    }

    void add(const QString &text, const CaptionItem::Mark &mark = {}, qreal space = 14,
             QFont::Weight weight = QFont::Normal)
    {
        auto *item = new CaptionItem(
            text, theme::font(11, weight),
            weight == QFont::Normal ? theme::colours().muted : theme::colours().text, mark);
        if (m_next.x() > m_left && m_next.x() + item->boundingRect().width() > m_left + m_width) {
            endRow();
            m_next.rx() += space < 0 ? legendMark : 0;
        }
        item->setPos(m_next);
        m_scene.addItem(item);
        m_next.rx() += item->boundingRect().width() + space;
    }

    void endRow() { m_next = {m_left, m_next.y() + legendRow}; }

private:
    QGraphicsScene &m_scene;
    qreal m_left;
    qreal m_width;
    QPointF m_next;
};

void addMarks(CaptionRows &rows, const Diagram &diagram)
{
    QSet<KindId> shown;
    for (const Node &node : diagram.nodes) {
        if (!node.isAnnotation())
            shown << node.kind;
        for (const Chip &chip : node.chips)
            shown << chip.kind;
    }
    for (const Kind &kind : catalog::all()) {
        if (shown.contains(kind.id))
            rows.add(kind.id == kinds::native ? Tr::tr("another type") : kind.noun(), iconOf(kind));
    }
    QSet<QString> said;
    for (const Wire &wire : diagram.wires) {
        if (wire.shown != Wire::Shown::Always || said.contains(meaningOf(wire)))
            continue;
        said << meaningOf(wire);
        rows.add(meaningOf(wire), [pen = penFor(wire)](QPainter &painter, const QRectF &room) {
            painter.setPen(pen);
            painter.drawLine(
                QLineF(room.left(), room.center().y(), room.right(), room.center().y()));
        });
    }
    const auto addIf = [&](const auto &range, const auto &test, const QString &text) {
        if (std::ranges::any_of(range, test))
            rows.add(text);
    };
    addIf(
        diagram.nodes, [](const Node &node) { return node.repeat == "×N"; },
        Tr::tr("×N: a parameter gives the number"));
    addIf(diagram.nodes, &Node::conditional, Tr::tr("if: a condition decides"));
    addIf(
        diagram.nodes,
        [](const Node &node) { return node.summary.contains('$') || node.name.contains('$'); },
        Tr::tr("$name: a parameter"));
    addIf(
        diagram.wires, [](const Wire &wire) { return wire.label.join("").contains('*'); },
        Tr::tr("*: from some addresses only"));
    addIf(
        diagram.wires, [](const Wire &wire) { return wire.label.join("").contains('?'); },
        Tr::tr("?: depends on what the design does not say"));
}

} // namespace

void addTitleAndLegend(QGraphicsScene &scene, const Diagram &diagram, const QRect &room)
{
    constexpr int narrowest = 640;
    auto *title = new CaptionItem(diagram.title.simplified(), theme::font(18, QFont::DemiBold),
                                  theme::colours().text);
    title->setPos(room.left() + 12, room.top() - 2 * legendRow - 8);
    scene.addItem(title);
    auto *subtitle
        = new CaptionItem(diagram.subtitle.simplified(), theme::font(12), theme::colours().muted);
    subtitle->setPos(title->pos() + QPointF(0, legendRow));
    scene.addItem(subtitle);

    CaptionRows rows(scene, room.bottomLeft() + QPoint(12, 12),
                     std::max(narrowest, room.width() - 24));
    rows.add(Tr::tr("Legend"), {}, 14, QFont::DemiBold);
    addMarks(rows, diagram);
    for (const Node &note : diagram.footnotes) {
        rows.endRow();
        rows.add(note.name, iconOf(catalog::kind(note.kind)), 4, QFont::DemiBold);
        QStringList parts = note.summary.split(", ");
        while (!parts.isEmpty()) {
            const QString part = parts.takeFirst();
            rows.add(parts.isEmpty() ? part : part + ',', {}, -2);
        }
    }
}

} // namespace hearth
