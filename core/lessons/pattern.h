#pragma once

#include "core/lessons/submission.h"
#include "core/text/yamlnode.h"

namespace hearth::lessons {

/// Tells an object by what it is and what it is linked to, so that students can choose the names.
using Pattern = std::function<bool(const DeployedDesign &, const Resource &)>;

/// For use inside attempt().
Pattern readPattern(const YamlNode &node);

QList<const Resource *> matching(const DeployedDesign &outcome, const Pattern &pattern);

} // namespace hearth::lessons
