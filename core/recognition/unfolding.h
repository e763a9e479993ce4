#pragma once

#include "core/recognition/propertymapper.h"

namespace hearth::recognition {

/// Makes resources of what a source writes inside others (a server's networks, a group's rules, a
/// floating IP's port), and draws the links that the source leaves to the cloud.
void unfold(Module &module, Target format);

/// That of a part which unfold() makes. `word` is "port", "rule" or "association".
ElementId idOfPart(const ElementId &owner, const QString &word, qsizetype position);

} // namespace hearth::recognition
