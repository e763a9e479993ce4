#pragma once

#include <QString>

namespace hearth::editing {

/// Lines up the equals signs of neighbouring arguments, and the comments after them, as `tofu fmt`
/// does. It changes nothing else, and nothing in a text that cannot be read.
QString withAlignedColumns(const QString &text);

} // namespace hearth::editing
