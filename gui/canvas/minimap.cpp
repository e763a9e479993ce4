#include "gui/canvas/minimap.h"

#include "gui/canvas/canvas.h"
#include "gui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace hearth {

Minimap::Minimap(Canvas &canvas)
    : QWidget(&canvas)
    , m_canvas(canvas)
{
    setAccessibleName(tr("Minimap"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(160, 108);
    connect(&canvas, &Canvas::visibleRectChanged, this, &Minimap::follow);
    canvas.document().watch(this, {}, [this] {
        m_extent = m_canvas.document().diagram().extent();
        m_map = {};
        follow();
    });
}

void Minimap::setWanted(bool wanted)
{
    m_wanted = wanted;
    follow();
}

void Minimap::follow()
{
    constexpr int margin = 10;
    move(m_canvas.width() - width() - margin, margin);
    setVisible(m_wanted && !m_extent.isEmpty() && !m_canvas.visibleRect().contains(m_extent));
    update();
}

QTransform Minimap::fromScene() const
{
    constexpr qreal margins = 16;
    const qreal scale = std::min((width() - margins) / m_extent.width(),
                                 (height() - margins) / m_extent.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-m_extent.center().x(), -m_extent.center().y());
}

QPixmap Minimap::paintMap() const
{
    const theme::Colours &colours = theme::colours();
    QPixmap map(size() * devicePixelRatioF());
    map.setDevicePixelRatio(devicePixelRatioF());
    map.fill(Qt::transparent);
    QPainter painter(&map);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.border);
    painter.setBrush(colours.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    painter.setRenderHint(QPainter::Antialiasing, false);
    const QTransform transform = fromScene();
    for (const bool cards : {false, true}) {
        for (const Node &node : m_canvas.document().diagram().nodes) {
            if (node.isCard() == cards) {
                const QRectF place = transform.mapRect(QRectF(node.rect));
                painter.fillRect(
                    QRect(place.topLeft().toPoint(), place.size().toSize().expandedTo({1, 1})),
                    theme::tint(colours.of(node.hue), colours.panel, cards ? 0.7F : 0.15F));
            }
        }
    }
    return map;
}

void Minimap::paintEvent(QPaintEvent *)
{
    if (m_map.isNull() || m_map.devicePixelRatio() != devicePixelRatioF())
        m_map = paintMap();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_map);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen({theme::colours().accent, 1.4});
    painter.drawRoundedRect(fromScene().mapRect(QRectF(m_canvas.visibleRect()))
                                & QRectF(rect()).adjusted(2, 2, -2, -2),
                            2, 2);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    m_canvas.centerOn(fromScene().inverted().map(event->position()));
}

void Minimap::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        m_map = {};
}

} // namespace hearth
