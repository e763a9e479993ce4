#pragma once

#include "core/deployment/lowering.h"

namespace hearth::passes {

// When a group's list of rules changes, Heat deletes every rule of that group. It does not notice
// that this includes the rules that are resources of their own. So each of those gets a description
// with a digest of the list: Heat then replaces the rule whenever it has swept it away.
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
