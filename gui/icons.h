#pragma once

#include "core/catalog/kind.h"
#include "core/text/diagnostic.h"

#include <QIcon>

namespace hearth::icons {

/// Paints a file of `resources/icons` in one colour.
void paint(QPainter &painter, const QRectF &rect, const QString &name, const QColor &colour);

// These take their colour when they are painted, so they follow the theme.

QIcon muted(const QString &name);
QIcon of(const Kind &kind);
QIcon of(Severity severity);
/// A swatch.
QIcon of(Hue hue);
QIcon success();

} // namespace hearth::icons
