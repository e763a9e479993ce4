#pragma once

#include <QString>

#include <optional>

namespace hearth {

/// How well a search fits a title, or else the other words; lower is better. Nothing for no match.
std::optional<int> rankOfMatch(const QString &search, const QString &title, const QString &others);

} // namespace hearth
