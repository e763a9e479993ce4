#pragma once

#include "core/deployment/lowering.h"

namespace hearth::passes {

// When a group's list of rules changes, Heat deletes every rule of that group, including those that
// are separate resources, and does not notice. So each separate rule gets a digest of the list in
// its description, which makes Heat recreate it whenever the list changes.
//
//     rule b_from_a {group: b}   becomes   rule b_from_a {group: b, description: "… 5c1f…"}

/// Gives a module a parameter for the digest of each group that its uses pass in. Reports the rules
/// whose group cannot be followed.
Diagnostics passRuleDigestsToModules(Design &prepared);

/// Sets the descriptions, and fills in the digests that this module passes on.
void renewSeparateRules(Lowered &lowered);

bool hasRulesDigest(const Resource &rule);
/// Whether Heat makes this rule again after a change to its group's list.
bool isRenewedWithItsGroup(const Resource &rule);

} // namespace hearth::passes
