#include "gui/canvas/picture.h"

#include "core/text/filewriting.h"
#include "gui/canvas/canvasscene.h"
#include "gui/canvas/captionitems.h"
#include "gui/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <cmath>

namespace hearth {

Picture::Picture(const Diagram &diagram, WireStyle style)
    : m_scene(std::make_unique<CanvasScene>())
{
    m_scene->setWireStyle(style);
    m_scene->showDiagram(diagram);
    const auto taken = [this] {
        QRect rect;
        for (const QGraphicsItem *item : m_scene->items())
            rect |= item->isVisible() ? item->sceneBoundingRect().toRect() : QRect();
        return rect;
    };
    if (!diagram.title.isEmpty())
        addTitleAndLegend(*m_scene, diagram, taken());
    m_source = taken() + QMargins(12, 12, 12, 12);
}

Picture::~Picture() = default;

void Picture::paintOn(QPaintDevice &device, const QRectF &target) const
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(target,
                     theme::mode() == theme::Mode::Dark ? theme::colours().canvas : Qt::white);
    m_scene->render(&painter, target, m_source);
}

QString Picture::svg() const
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(m_source.size());
    generator.setViewBox(QRect({}, m_source.size()));
    generator.setTitle("Hearth");
    generator.setDescription(" ");
    paintOn(generator, generator.viewBox());

    // Qt writes a group at each change of state, whether or not anything is drawn in it.
    static const QRegularExpression needless(
        R"(<g [^>]*>\s*</g>\s*|[\x00-\x08\x0b\x0c\x0e-\x1f\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(buffer.data())
        .remove(needless)
        .replace(R"(font-family="Inter")", R"(font-family="Inter, Helvetica, Arial, sans-serif")");
}

QImage Picture::image() const
{
    constexpr double mostPixels = 50e6;
    constexpr double longestSide = 30'000; // QPainter's own limit is a little more.
    const QSizeF size = m_source.size();
    const double scale = std::min({2.0, std::sqrt(mostPixels / (size.width() * size.height())),
                                   longestSide / std::max(size.width(), size.height())});
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    paintOn(image, image.rect());
    return image;
}

void Picture::print(QPagedPaintDevice &page) const
{
    const QRectF room(0, 0, page.width(), page.height());
    QRectF target({}, QSizeF(m_source.size()).scaled(room.size(), Qt::KeepAspectRatio));
    target.moveCenter(room.center());
    paintOn(page, target);
}

QByteArray Picture::pdf() const
{
    constexpr qreal longestSide = 14'400; // Points; what readers of PDF take.
    const QSizeF size = QSizeF(m_source.size()) * 0.75;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Hearth");
    writer.setPageSize(
        QPageSize(size * std::min(1.0, longestSide / std::max(size.width(), size.height())),
                  QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    print(writer);
    return buffer.data();
}

Result<> Picture::save(const QString &path) const
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "png")
        return writeFile(path, suffix == "pdf" ? pdf() : svg().toUtf8());
    QBuffer buffer;
    image().save(&buffer, "PNG");
    return writeFile(path, buffer.data());
}

} // namespace hearth
