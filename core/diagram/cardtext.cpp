#include "core/diagram/cardtext.h"

namespace hearth {
namespace {

constexpr int chipMargin = 10;

int widthOfChip(const Chip &chip)
{
    return 30 + int(chip.text.size()) * 13 / 2;
}

int heightAboveChips(const Node &card)
{
    return metrics::card.height() + int(card.details.size()) * metrics::detailRow;
}

} // namespace

int estimatedNameWidth(const QString &name)
{
    return int(name.size()) * 8;
}

int estimatedTextWidth(const QString &text)
{
    return int(text.size()) * 6;
}

int estimatedTagsWidth(const Node &node)
{
    return (node.repeat.isEmpty() ? 0 : estimatedNameWidth(node.repeat) + 16)
        + (node.conditional ? 24 : 0);
}

int widthWantedBy(const Node &node)
{
    constexpr int besideText = 64;
    int text = estimatedNameWidth(node.name) + estimatedTagsWidth(node);
    if (node.isFrame())
        return text + estimatedTextWidth(node.summary) + 2 * besideText;
    for (const QString &line : node.details + QStringList{node.summary})
        text = std::max(text, estimatedTextWidth(line));
    int width = std::max(metrics::card.width(), text + besideText);
    for (const Chip &chip : node.chips)
        width = std::max(width, widthOfChip(chip) + 2 * chipMargin);
    return width;
}

QSize sizeOfLabel(const QStringList &lines)
{
    int width = 0;
    for (const QString &line : lines)
        width = std::max(width, int(line.size()) * 7);
    return {width + 10, int(lines.size()) * 14 + 4};
}

void addChip(Node &card, Chip chip)
{
    constexpr int spacing = 4;
    constexpr int height = metrics::chipRow - spacing;
    const int right = card.rect.width() - chipMargin;

    if (std::ranges::any_of(card.chips, [&](const Chip &other) {
            return other.kind == chip.kind && other.text == chip.text;
        }))
        return;
    const int width = std::min(widthOfChip(chip), right - chipMargin);
    QPoint place(chipMargin, heightAboveChips(card) - spacing);
    if (!card.chips.isEmpty()) {
        const QRect last = card.chips.last().rect;
        const int next = last.x() + last.width() + spacing;
        place = next + width <= right ? QPoint(next, last.y())
                                      : QPoint(chipMargin, last.y() + metrics::chipRow);
    }
    chip.rect = {place, QSize(width, height)};
    card.chips.append(chip);
    card.rect.setHeight(place.y() + height + chipMargin);
}

void setWidth(Node &card, int width)
{
    card.rect.setSize({width, heightAboveChips(card)});
    for (const Chip &chip : std::exchange(card.chips, {}))
        addChip(card, chip);
}

} // namespace hearth
