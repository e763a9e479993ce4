#include "gui/icons.h"

#include "core/text/textfile.h"
#include "gui/theme.h"

#include <QIconEngine>
#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace hearth::icons {
namespace {

class ThemedEngine : public QIconEngine
{
public:
    using Ink = std::function<QColor(const theme::Colours &)>;

    ThemedEngine(QString name, Ink ink)
        : m_name(std::move(name))
        , m_ink(std::move(ink))
    {
    }

    QIconEngine *clone() const override { return new ThemedEngine(m_name, m_ink); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const theme::Colours &colours = theme::colours();
        const int margin = std::max(0, rect.width() - rect.height()) / 2;
        icons::paint(*painter, rect.adjusted(margin, 0, -margin, 0), m_name,
                     mode == QIcon::Disabled ? theme::tint(colours.faint, colours.panel, 0.5F)
                                             : m_ink(colours));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        if (result.isNull())
            return result;
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QString m_name;
    Ink m_ink;
};

QSvgRenderer &rendererOf(const QString &name, const QColor &colour)
{
    static std::map<std::pair<QString, QRgb>, QSvgRenderer> renderers;
    QSvgRenderer &renderer = renderers[{name, colour.rgb()}];
    if (!renderer.isValid()) {
        QString svg = *readTextFile(":/icons/" + name + ".svg");
        renderer.load(svg.replace("currentColor", colour.name()).toUtf8());
    }
    return renderer;
}

} // namespace

void paint(QPainter &painter, const QRectF &rect, const QString &name, const QColor &colour)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return rendererOf(name, colour).render(&painter, rect);

    // Rendering takes far longer than copying, and the copy lands on whole pixels of the device.
    const QTransform toDevice = painter.deviceTransform();
    const QRectF exact = toDevice.mapRect(rect);
    const QRect target(exact.topLeft().toPoint(), exact.size().toSize().expandedTo({1, 1}));
    const QString key = name + colour.name() + QString::number(target.width());
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(target.size());
        pixmap.fill(Qt::transparent);
        QPainter onPixmap(&pixmap);
        rendererOf(name, colour).render(&onPixmap);
        onPixmap.end();
        QPixmapCache::insert(key, pixmap);
    }
    painter.drawPixmap(toDevice.inverted().mapRect(QRectF(target)), pixmap, pixmap.rect());
}

QIcon muted(const QString &name)
{
    return QIcon(new ThemedEngine(name, &theme::Colours::muted));
}

QIcon of(const Kind &kind)
{
    return QIcon(new ThemedEngine(
        kind.icon, [hue = kind.hue](const auto &colours) { return colours.of(hue); }));
}

QIcon of(Severity severity)
{
    return QIcon(new ThemedEngine(
        toString(severity), [severity](const auto &colours) { return colours.of(severity); }));
}

QIcon of(Hue hue)
{
    return QIcon(
        new ThemedEngine("swatch", [hue](const auto &colours) { return colours.of(hue); }));
}

QIcon success()
{
    return QIcon(
        new ThemedEngine("ok", [](const auto &colours) { return colours.of(Hue::Green); }));
}

} // namespace hearth::icons
