#pragma once

#include "core/diagram/diagram.h"

/// Room for the words on a node. Core has no fonts, so widths are estimates, and the painter fits
/// the text to them.
namespace hearth {

int estimatedNameWidth(const QString &name);
int estimatedTextWidth(const QString &text);
/// Of the marks for a repeat and a condition.
int estimatedTagsWidth(const Node &node);
/// The width at which all the words of a card or a frame's heading have room.
int widthWantedBy(const Node &node);
QSize sizeOfLabel(const QStringList &lines);

/// Appends the chip unless the card already has it, and makes the card tall enough.
void addChip(Node &card, Chip chip);
/// Sets a card's width, and the height that its lines and chips then take.
void setWidth(Node &card, int width);

} // namespace hearth
