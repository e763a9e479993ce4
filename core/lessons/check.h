#pragma once

#include "core/lessons/submission.h"
#include "core/text/yamlnode.h"

namespace hearth::lessons {

/// One thing that must be true of a student's design.
struct Check {
    QString sentence;
    std::function<bool(const Submission &)> holds;
};

/// For use inside attempt().
Check readCheck(const YamlNode &node);

} // namespace hearth::lessons
