#pragma once

#include "core/catalog/effect.h"

#include <optional>

namespace hearth {

/// What is gone with an object of that type, in either tool's words. Nothing if that is not known.
std::optional<Loss> lossOfType(const QString &type);

} // namespace hearth
