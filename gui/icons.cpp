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
    ThemedEngine(QString name, std::optional<Hue> hue)
        : m_name(std::move(name))
        , m_hue(hue)
    {
    }

    QIconEngine *clone() const override { return new ThemedEngine(m_name, m_hue); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode, QIcon::State) override
    {
        const theme::Colours &colours = theme::colours();
        icons::paint(*painter, rect, m_name, m_hue ? colours.of(*m_hue) : colours.muted);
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
    std::optional<Hue> m_hue;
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
    return QIcon(new ThemedEngine(name, {}));
}

QIcon of(const Kind &kind)
{
    return QIcon(new ThemedEngine(kind.icon, kind.hue));
}

} // namespace hearth::icons
