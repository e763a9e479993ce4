#pragma once

#include "core/deployment/lowering.h"

/// The steps of lower() that have a file of their own.
namespace hearth::passes {

/// Spells out what Neutron would default, and allows all egress from groups that restrict none.
void completeSecurityRules(Lowered &lowered);
/// Puts every rule inside its group, except those that would close a cycle.
void inlineSecurityRules(Lowered &lowered);

/// Makes `onBehalfOf` wait for every resource that this one refers to.
void followReferences(Lowered &lowered, const Resource &resource, const ElementId &onBehalfOf);
/// Records the edges that Heat adds by itself, where they could close a cycle.
void addHeatsOwnDependencies(Lowered &lowered);
/// Adds the dependencies that the cloud has and no reference shows.
void deriveDependencies(Lowered &lowered);

} // namespace hearth::passes
