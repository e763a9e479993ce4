#pragma once

#include "core/lessons/submission.h"
#include "core/text/yamlnode.h"

namespace hearth::lessons {

/// Describes an object by what it is and what it is linked to, so that students can choose the
/// names.
struct Pattern {
    /// One demand on the object.
    struct Part {
        std::function<bool(const DeployedDesign &, const Resource &)> holds;
        /// For an object that fails it: what is true instead, without a full stop.
        std::function<QString(const DeployedDesign &, const Resource &)> explain;
    };
    /// What a wire must have at one of its ends.
    struct End {
        PropertyKey key;
        std::shared_ptr<const Pattern> pattern;
    };

    const Kind *kind = nullptr;
    QString name = {}; ///< Set if it asks for exactly one name.
    QList<Part> parts = {};
    QList<End> ends = {}; ///< Only for explaining: `parts` demands these too.

    bool matches(const DeployedDesign &outcome, const Resource &object) const;
    bool admitsNameOf(const DeployedDesign &outcome, const Resource &object) const;
};

/// For use inside attempt().
Pattern readPattern(const YamlNode &node);

QList<const Resource *> matching(const DeployedDesign &outcome, const Pattern &pattern);

} // namespace hearth::lessons
