#pragma once

#include "core/catalog/kind.h"
#include "core/text/diagnostic.h"

#include <QColor>
#include <QFont>

namespace hearth::theme {

enum class Mode { Light, Dark };

struct Colours {
    QColor window, panel, canvas, border, hover;
    QColor text, muted, faint;
    QColor accent, error, warning;
    std::array<QColor, 5> hues;

    QColor of(Hue hue) const { return hues[size_t(hue)]; }
    QColor of(Severity severity) const { return severity == Severity::Error ? error : warning; }
};

Mode mode();
const Colours &colours();

/// Restyles the application, and remembers the choice. Widgets get a QEvent::StyleChange.
void apply(Mode mode);
/// Applies the remembered mode or, the first time, the one that suits the desktop.
void restore();

/// For a projector: the widgets' text, and code, are half as large again.
void setLargeType(bool large);

/// While it lives, colours() gives those of that mode, for a picture. Widgets are not restyled.
class Borrowed
{
public:
    explicit Borrowed(Mode mode);
    ~Borrowed();
    Q_DISABLE_COPY_MOVE(Borrowed)

private:
    Mode m_own;
};

QFont font(int pixelSize, QFont::Weight weight = QFont::Normal);
QFont codeFont();
/// The opaque colour of `share` parts of the colour over the base.
QColor tint(const QColor &colour, const QColor &base, float share);

} // namespace hearth::theme
