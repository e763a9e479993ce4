#pragma once

#include "core/model/design.h"

// Hearth describes each new security group rule in its notes, such as "Allows SSH from anywhere".
// Both exports write notes as a comment.
//
// The text does not go into the rule's description in the cloud. Heat cannot set that for a rule
// inside a group, and OpenTofu replaces a rule whose description differs, so it would replace every
// rule of a stack that it has taken over. The text holds no name and no address range, and so stays
// true when a group is renamed or a parameter gets another range.

namespace hearth {

/// A rule in an imported source gets no notes.
Design withRuleDescribed(Design design, const ElementId &rule);

/// Rewrites Hearth's text in the notes of a rule that an edit has changed. Notes that somebody
/// wrote stay as they are, and a rule without notes gets none.
Design followRuleDescription(const Design &before, Design after, const ElementId &rule);

} // namespace hearth
