#pragma once

#include "core/text/diagnostic.h"

namespace hearth::deploy {

/// Says a tool's error in plain words, with a remedy where the cause is a known one. Otherwise the
/// cloud's own sentence is kept, without its wrapping. `valueOf` gives a property of the resource,
/// for errors that do not name the value that caused them.
Diagnostic explain(const QString &resource, const QString &reason,
                   const std::function<QString(const PropertyKey &)> &valueOf = {});

} // namespace hearth::deploy
