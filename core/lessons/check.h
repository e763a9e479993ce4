#pragma once

#include "core/lessons/submission.h"
#include "core/text/yamlnode.h"

namespace hearth::lessons {

/// The result of one check on one design.
struct Finding {
    /// What Hearth sees in place of what the check asks for, in sentences. Empty if it holds.
    QString seen = {};
    QString advice = {}; ///< What to do about that, if the lesson or Hearth knows.

    bool holds() const { return seen.isEmpty(); }
    bool operator==(const Finding &) const = default;
};

/// One thing that must be true of a student's design.
struct Check {
    QString sentence;
    std::function<Finding(const Submission &)> examine;
};

/// For use inside attempt().
Check readCheck(const YamlNode &node);

} // namespace hearth::lessons
