#include "gui/icons.h"

#include "core/text/textfile.h"
#include "gui/theme.h"

#include <QIconEngine>
#include <QPainter>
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

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode, QIcon::State) override
    {
        icons::paint(*painter, rect, m_name, m_ink(theme::colours()));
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

} // namespace

void paint(QPainter &painter, const QRectF &rect, const QString &name, const QColor &colour)
{
    static std::map<std::pair<QString, QRgb>, QSvgRenderer> renderers;
    QSvgRenderer &renderer = renderers[{name, colour.rgb()}];
    if (!renderer.isValid()) {
        QString svg = *readTextFile(":/icons/" + name + ".svg");
        renderer.load(svg.replace("currentColor", colour.name()).toUtf8());
    }
    renderer.render(&painter, rect);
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

QIcon success()
{
    return QIcon(
        new ThemedEngine("ok", [](const auto &colours) { return colours.of(Hue::Green); }));
}

} // namespace hearth::icons
