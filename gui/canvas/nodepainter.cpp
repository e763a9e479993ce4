#include "gui/canvas/nodepainter.h"

#include "core/diagram/cardtext.h"
#include "core/text/tr.h"
#include "gui/canvas/nodeitem.h"
#include "gui/canvas/textpainter.h"
#include "gui/icons.h"
#include "gui/theme.h"

#include <QPainter>

namespace hearth {
namespace {

constexpr qreal radius = 9;

void fillRounded(QPainter &painter, const QRectF &rect, qreal corner, const QColor &colour,
                 const QPen &pen = Qt::NoPen)
{
    painter.setPen(pen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, corner, corner);
}

class NodePainter
{
public:
    NodePainter(QPainter &painter, const NodeItem &item, Finish finish)
        : m_painter(painter)
        , m_item(item)
        , m_finish(finish)
    {
    }

    /// Without antialiasing or outlines, which are what takes time.
    void block()
    {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        const QColor ink = m_state.selected ? m_colours.accent
            : m_state.highlight             ? m_state.highlight->colour()
            : m_state.change                ? m_state.change->colour()
            : m_state.problem               ? m_colours.of(*m_state.problem)
                                            : m_hue;
        const float share = m_node.isCard() ? (isFaint() ? 0.2F : 0.7F)
            : isInnerFrame()                ? 0.08F
                                            : 0.2F;
        m_painter.fillRect(m_rect, theme::tint(ink, m_colours.canvas, share));
    }

    void name()
    {
        if (m_node.isAnnotation())
            return annotation();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        if (m_node.isCard())
            m_painter.fillRect(m_rect - QMarginsF(8, 3, 3, 3), m_colours.panel);
        const QRectF line(m_rect.topLeft() + QPointF(16, 8), QSizeF(m_rect.width() - 24, 40));
        paintText(m_painter, line, m_node.name, theme::font(22, QFont::Medium),
                  isFaint()             ? m_colours.faint
                      : m_node.isCard() ? m_colours.text
                                        : m_hue);
    }

    void annotation()
    {
        const bool area = m_node.role == Role::Area;
        const QPen edge = m_state.selected
            ? QPen(m_colours.accent, 1.8)
            : QPen(theme::tint(m_hue, m_colours.canvas, area ? 0.7F : 0.4F), 1.2,
                   area ? Qt::DashLine : Qt::SolidLine);
        QColor wash = m_hue;
        wash.setAlphaF(0.06F);
        fillRounded(m_painter, m_rect, area ? 14 : 3,
                    area ? wash : theme::tint(m_hue, m_colours.panel, 0.14F), edge);
        if (area) {
            paintText(m_painter, QRectF(m_item.handle()) - QMarginsF(14, 0, 14, 0),
                      m_node.summary.simplified(), theme::font(14, QFont::DemiBold), m_hue);
        } else {
            m_painter.setFont(theme::font(12));
            m_painter.setPen(m_colours.text);
            m_painter.drawText(m_rect - QMarginsF(12, 10, 12, 8), Qt::TextWordWrap, m_node.summary);
        }
        grip();
    }

    void body()
    {
        if (isFaint())
            m_painter.setOpacity(m_opacity * (m_node.isFrame() ? 0.7 : 0.4));
        if (m_state.fit == NodeState::Fit::Legal || m_state.selected) {
            QColor halo = m_state.fit == NodeState::Fit::Legal ? m_colours.of(Hue::Green)
                                                               : m_colours.accent;
            halo.setAlphaF(m_state.hovered && m_state.fit == NodeState::Fit::Legal ? 0.55F : 0.18F);
            fillRounded(m_painter, m_rect.adjusted(-4, -4, 4, 4), radius + 4, halo);
        } else if ((m_state.highlight || (m_state.change && m_state.change->loses))
                   && !m_node.isFrame()) {
            QColor halo
                = m_state.highlight ? m_state.highlight->colour() : m_state.change->colour();
            halo.setAlphaF(0.2F);
            fillRounded(m_painter, m_rect.adjusted(-4, -4, 4, 4), radius + 4, halo);
        } else if (!m_node.isFrame() && !m_state.crowded) {
            fillRounded(m_painter, m_rect.translated(0, 2), radius, QColor(0, 0, 0, 14));
        }
        const bool tinted = m_node.coloured || m_node.collapsed;
        const QColor fill = !m_node.isFrame()
            ? theme::tint(m_hue, m_colours.panel, tinted ? 0.1F : 0)
            : m_node.coloured ? theme::tint(m_hue, m_colours.canvas, 0.09F)
            : isInnerFrame()  ? theme::tint(m_colours.panel, m_colours.canvas, 0.6F)
                              : theme::tint(m_hue, m_colours.canvas, 0.07F);
        // A repeat is a pile.
        for (const qreal offset :
             m_node.repeat.isEmpty() || m_node.absent ? QList<qreal>() : QList<qreal>{8, 4})
            fillRounded(m_painter, m_rect.translated(offset, offset), radius,
                        m_node.isFrame() ? m_colours.canvas : fill, QPen(m_colours.faint, 0.8));
        fillRounded(m_painter, m_rect, radius, fill, outline());
    }

    void details()
    {
        if (m_node.isFrame())
            frameHeading();
        else
            cardContent();
        for (const QPoint socket :
             m_finish == Finish::Interactive ? m_item.sockets() : QList<QPoint>()) {
            if (m_state.hovered || m_state.selected)
                paintSocket(m_painter, socket, m_colours.accent);
            else if (!m_state.crowded)
                fillRounded(m_painter, QRectF(socket - QPoint(3, 3), QSize(6, 6)), 3,
                            m_colours.panel, m_colours.faint);
        }
        const std::array stages
            = {m_colours.muted, m_colours.of(Hue::Blue), m_colours.of(Hue::Green), m_colours.error};
        if (m_state.change)
            m_painter.setOpacity(m_opacity);
        if (m_state.highlight && !m_state.highlight->text.isEmpty())
            pill(m_state.highlight->text, m_state.highlight->colour());
        else if (m_state.change)
            pill(m_state.change->text, m_state.change->colour());
        else if (m_state.progress)
            pill(m_state.progress->text, stages[size_t(m_state.progress->stage)]);
        if (m_state.problem)
            badge(*m_state.problem);
    }

private:
    bool isFaint() const
    {
        return m_state.fit == NodeState::Fit::Illegal || m_node.absent || m_state.dimmed;
    }
    bool isInnerFrame() const { return m_node.isFrame() && m_item.zValue() > 0; }

    QPen outline() const
    {
        if (m_state.fit == NodeState::Fit::Legal)
            return {m_colours.of(Hue::Green), 1.8};
        if (m_state.selected)
            return {m_colours.accent, 1.8};
        if (m_state.highlight)
            return {m_state.highlight->colour(), 1.8};
        if (m_state.change)
            return {m_state.change->colour(), 1.8, m_node.absent ? Qt::DashLine : Qt::SolidLine};
        if (m_state.problem)
            return {m_colours.of(*m_state.problem), 1.6};
        if (!m_node.isFrame() && (m_node.existing || m_node.absent))
            return {m_colours.faint, 1.2, Qt::DashLine};
        if (!m_node.isFrame() && !m_node.coloured && !m_node.collapsed)
            return {m_state.hovered ? m_colours.faint : m_colours.border, 1.2};
        return {theme::tint(m_hue, m_colours.canvas, 0.45F), 1.2,
                isInnerFrame() ? Qt::DashLine : Qt::SolidLine};
    }

    /// Says that the node is repeated or has a condition, from `right` leftwards. Gives where that
    /// ends.
    qreal tags(qreal right, qreal middle)
    {
        const QFont font = theme::font(11, QFont::DemiBold);
        const QColor ink = m_colours.of(Hue::Purple);
        for (const QString &text : {m_node.collapsed ? QString("+") : QString(), m_node.repeat,
                                    m_node.conditional ? Tr::tr("if") : QString()}) {
            if (text.isEmpty())
                continue;
            const qreal width = QFontMetricsF(font).horizontalAdvance(text) + 12;
            const QRectF rect(right - width, middle - 9, width, 18);
            fillRounded(m_painter, rect, 6, theme::tint(ink, m_colours.panel, 0.14F));
            paintText(m_painter, rect, text, font, ink, Qt::AlignHCenter);
            right -= width + 3;
        }
        return right;
    }

    /// A picture cannot be asked for more, so its words shrink where the canvas would cut them off.
    void write(const QRectF &rect, const QString &text, const QFont &font, const QColor &colour,
               Qt::Alignment side = Qt::AlignLeft)
    {
        constexpr int smallest = 4;
        paintText(m_painter, rect, text,
                  m_finish == Finish::Picture ? fontToFit(font, text, rect.width(), smallest)
                                              : font,
                  colour, side);
    }

    /// A summary that is too long for one line is broken between its phrases.
    QStringList linesUnderName() const
    {
        const QString separator = " · ";
        const qsizetype split = m_node.summary.indexOf(separator);
        if (split < 0 || !m_node.details.isEmpty()
            || estimatedTextWidth(m_node.summary) <= m_item.nameRect().width()
            || QFontMetricsF(theme::font(11)).horizontalAdvance(m_node.summary)
                < m_item.nameRect().width())
            return {m_node.summary};
        return {m_node.summary.first(split), m_node.summary.sliced(split + separator.size())};
    }

    void frameHeading()
    {
        QRectF name = m_item.nameRect();
        icons::paint(m_painter, {m_rect.topLeft() + QPointF(14, 13), QSizeF(16, 16)}, m_kind.icon,
                     m_hue);
        const QFont nameFont = theme::font(13, QFont::DemiBold);
        QRectF summary = name;
        summary.setRight(tags(m_rect.right() - 12, name.center().y()) - 2);
        // The name takes what the summary leaves, and at least half.
        const qreal wanted = QFontMetricsF(nameFont).horizontalAdvance(m_node.name) + 2;
        const qreal left = summary.width() - estimatedTextWidth(m_node.summary) - 10;
        name.setWidth(std::min(wanted, std::max(name.width(), left)));
        write(name, m_node.name, nameFont, m_hue);
        summary.setLeft(name.right() + 8);
        write(summary, m_node.summary, theme::font(11), m_colours.muted, Qt::AlignRight);
        grip();
    }

    void grip()
    {
        if (m_state.resizable && (m_state.hovered || m_state.selected)) {
            const QPointF corner = m_rect.bottomRight() - QPointF(5, 5);
            m_painter.setPen({m_colours.muted, 1.2, Qt::SolidLine, Qt::RoundCap});
            for (const qreal length : {4, 9})
                m_painter.drawLine(corner - QPointF(length, 0), corner - QPointF(0, length));
        }
    }

    void cardContent()
    {
        const QRectF tile(m_rect.topLeft() + QPointF(10, 13), QSizeF(32, 32));
        fillRounded(m_painter, tile, 7, theme::tint(m_hue, m_colours.panel, 0.13F));
        icons::paint(m_painter, tile.adjusted(7, 7, -7, -7), m_kind.icon, m_hue);

        const QStringList lines = linesUnderName();
        const bool isTight = lines.size() > 1;
        const QRectF name = m_item.nameRect().translated(0, isTight ? -6 : 0);
        QRectF title = name;
        title.setRight(tags(name.right(), name.center().y()));
        write(title, m_node.name, theme::font(13, QFont::DemiBold), m_colours.text);
        for (int y = isTight ? 15 : 18; const QString &line : lines + m_node.details) {
            write(name.translated(0, y), line, theme::font(11), m_colours.muted);
            y += isTight ? 13 : metrics::detailRow;
        }

        for (const Chip &chip : m_node.chips) {
            const Kind &kind = catalog::kind(chip.kind);
            const QColor hue = chip.absent ? m_colours.faint : m_colours.of(kind.hue);
            const QRectF rect = QRectF(chip.rect).translated(m_rect.topLeft());
            fillRounded(m_painter, rect, rect.height() / 2,
                        theme::tint(hue, m_colours.panel, 0.13F));
            icons::paint(m_painter, {rect.topLeft() + QPointF(7, 4.5), QSizeF(11, 11)}, kind.icon,
                         hue);
            write(rect.adjusted(22, 0, -3, 0), chip.text, theme::font(11), hue);
        }
    }

    void pill(const QString &text, const QColor &colour)
    {
        const QFont font = theme::font(11, QFont::DemiBold);
        const qreal width
            = std::min(QFontMetricsF(font).horizontalAdvance(text) + 16, m_rect.width() - 30);
        const QRectF rect(m_rect.right() - 16 - width, m_rect.top() - 10, width, 18);
        fillRounded(m_painter, rect, 9, colour);
        paintText(m_painter, rect.adjusted(6, 0, -6, 0), text, font, m_colours.panel,
                  Qt::AlignHCenter);
    }

    void badge(Severity severity)
    {
        const QRectF disc(m_rect.topRight() - QPointF(11, 7), QSizeF(18, 18));
        // An error is round and a warning is not, for those who cannot tell their colours apart.
        fillRounded(m_painter, disc, severity == Severity::Error ? 9 : 3, m_colours.of(severity));
        paintText(m_painter, disc, severity == Severity::Error ? "×" : "!",
                  theme::font(12, QFont::Bold), m_colours.panel, Qt::AlignHCenter);
    }

    QPainter &m_painter;
    const NodeItem &m_item;
    const Finish m_finish;
    const Node &m_node = m_item.node();
    const NodeState &m_state = m_item.state();
    const Kind &m_kind = catalog::kind(m_node.kind);
    const theme::Colours &m_colours = theme::colours();
    const QColor m_hue = m_colours.of(m_node.hue);
    const qreal m_opacity = m_painter.opacity();
    const QRectF m_rect = m_item.rect();
};

} // namespace

void paintNode(QPainter &painter, const NodeItem &item, Finish finish)
{
    NodePainter node(painter, item, finish);
    if (finish <= Finish::Names) {
        node.block();
        if (finish == Finish::Names)
            node.name();
    } else if (item.node().isAnnotation()) {
        node.annotation();
    } else {
        node.body();
        node.details();
    }
}

void paintSocket(QPainter &painter, QPointF centre, const QColor &colour)
{
    painter.setPen({colour, 1.8});
    painter.setBrush(theme::colours().panel);
    painter.drawEllipse(centre, 4.5, 4.5);
}

} // namespace hearth
