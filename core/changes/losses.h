#pragma once

#include "core/catalog/effect.h"

#include <optional>

namespace hearth {

/// What is lost when an object of this Heat or provider type is deleted. Nothing if the type is
/// unknown.
std::optional<Loss> lossOfType(const QString &type);

} // namespace hearth
