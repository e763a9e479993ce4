#pragma once

#include "core/text/diagnostic.h"

namespace hearth::deploy {

/// Says a tool's error in plain words, with a remedy where the cause is a known one. Otherwise the
/// cloud's own sentence is kept, without its wrapping.
Diagnostic explain(const QString &resource, const QString &reason);

} // namespace hearth::deploy
