#pragma once

#include "core/diagram/wirepath.h"
#include "core/text/result.h"

#include <QImage>

#include <memory>

class QPagedPaintDevice;

namespace hearth {

class CanvasScene;

/// A diagram in the theme's colours, without selection, grid or problems. One that has a title gets
/// a legend too.
class Picture
{
public:
    explicit Picture(const Diagram &diagram, WireStyle style = WireStyle::Curved);
    ~Picture();

    /// Its text stays text.
    QString svg() const;
    /// At twice the natural size, unless that would be huge.
    QImage image() const;
    /// As large as fits the page.
    void print(QPagedPaintDevice &page) const;

    /// By the end of its name; see isPictureFile().
    Result<> save(const QString &path) const;

private:
    void paintOn(QPaintDevice &device, const QRectF &target) const;
    QByteArray pdf() const;

    std::unique_ptr<CanvasScene> m_scene;
    QRect m_source;
};

} // namespace hearth
