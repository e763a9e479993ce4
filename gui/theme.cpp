#include "gui/theme.h"

#include "core/text/textfile.h"
#include "exporters/documents/documents.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace hearth::theme {
namespace {

const Colours light = {
    .window = 0xf6f7f9,
    .panel = 0xffffff,
    .canvas = 0xf3f5f9,
    .border = 0xdce0e8,
    .hover = 0xeceff4,
    .text = 0x1f2733,
    .muted = 0x626d80,
    .faint = 0xa3abba,
    .accent = 0xd4511f,
    .error = 0xcf2e3a,
    .warning = 0xa86a12,
    .hues = {printedHues[0], printedHues[1], printedHues[2], printedHues[3], printedHues[4]},
};

const Colours dark = {
    .window = 0x1a1e25,
    .panel = 0x222730,
    .canvas = 0x15181e,
    .border = 0x373e4b,
    .hover = 0x2e3540,
    .text = 0xe5e9f0,
    .muted = 0x9ba5b6,
    .faint = 0x667083,
    .accent = 0xe8693a,
    .error = 0xf4707a,
    .warning = 0xe3ad52,
    .hues = {0x6ea4fa, 0x45c0cf, 0x52c796, 0xb98cf2, 0xe3ad52},
};

Mode currentMode = Mode::Light;
bool largeType = false;

QPalette paletteOf(const Colours &c)
{
    QPalette palette(c.panel, c.window);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.faint);
    }
    palette.setColor(QPalette::Base, c.panel);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::PlaceholderText, c.faint);
    palette.setColor(QPalette::Highlight, tint(c.accent, c.panel, 0.3F));
    palette.setColor(QPalette::HighlightedText, c.text);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

QString styleSheetOf(const Colours &c)
{
    const std::initializer_list<std::pair<QString, QColor>> tokens
        = {{"@window", c.window},
           {"@panel", c.panel},
           {"@border", c.border},
           {"@hover", c.hover},
           {"@text", c.text},
           {"@muted", c.muted},
           {"@faint", c.faint},
           {"@accent", c.accent},
           {"@error", c.error},
           {"@warning", c.warning},
           {"@green", c.of(Hue::Green)},
           {"@purple", c.of(Hue::Purple)}};
    QString sheet = *readTextFile(":/style.qss");
    for (const auto &[token, colour] : tokens)
        sheet.replace(token, colour.name());
    return largeType ? sheet + *readTextFile(":/presenting.qss") : sheet;
}

} // namespace

Mode mode()
{
    return currentMode;
}

const Colours &colours()
{
    return currentMode == Mode::Light ? light : dark;
}

void apply(Mode mode)
{
    currentMode = mode;
    QSettings().setValue("dark", mode == Mode::Dark);
    QApplication::setPalette(paletteOf(colours()));
    qApp->setStyleSheet(styleSheetOf(colours()));
}

void restore()
{
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setStyle("Fusion");
    QApplication::setFont(font(13));
    apply(QSettings().value("dark", desktopIsDark).toBool() ? Mode::Dark : Mode::Light);
}

void setLargeType(bool large)
{
    largeType = large;
    apply(currentMode);
}

Borrowed::Borrowed(Mode mode)
    : m_own(std::exchange(currentMode, mode))
{
}

Borrowed::~Borrowed()
{
    currentMode = m_own;
}

QFont font(int pixelSize, QFont::Weight weight)
{
    static const QStringList families = {"Inter", "DejaVu Sans"};
    QFont result(families);
    result.setPixelSize(pixelSize);
    result.setWeight(weight);
    result.setHintingPreference(QFont::PreferVerticalHinting);
    return result;
}

QFont codeFont()
{
    QFont result(QStringList{"DejaVu Sans Mono", "monospace"});
    result.setPixelSize(largeType ? 17 : 11);
    return result;
}

QColor tint(const QColor &colour, const QColor &base, float share)
{
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), share),
                            std::lerp(base.greenF(), colour.greenF(), share),
                            std::lerp(base.blueF(), colour.blueF(), share));
}

} // namespace hearth::theme
