#pragma once

#include "core/lessons/pattern.h"

/// Says how a design differs from what a pattern asks for. No sentence has its full stop.
namespace hearth::lessons {

/// “the server web and the server db”. A long list ends in a count.
QString titlesOf(const QList<const Resource *> &objects);

/// For a pattern that nothing matches: “The server web is not wired to any floating IP”.
QString whyNoneMatches(const DeployedDesign &outcome, const Pattern &pattern);
/// Explains the one of those objects that comes closest. Empty if there is none, or one matches.
QString whyNoneMatches(const DeployedDesign &outcome, const Pattern &pattern,
                       const QList<const Resource *> &candidates);

/// “The server web has “Flavor” set to m1.small”
QString describeProperty(const DeployedDesign &outcome, const Resource &object,
                         const Property &property);

} // namespace hearth::lessons
