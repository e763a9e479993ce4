#pragma once

#include "core/deployment/lowering.h"

/// The steps of prepare() and lower() that have a file of their own.
namespace hearth::passes {

/// The inline parts that have been edited so that the source's inline form can no longer hold them.
QSet<ElementId> partsToRelease(const Module &module, Target target);
/// Turns those inline parts into ordinary resources.
void release(Module &module, const QSet<ElementId> &parts);
/// Hands what is native to the writer, and puts inline parts back where the source had them.
void restoreNativeParts(Module &module, Target target);
/// For HOT: excludes the source's own ResourceGroups from the repeats that still need a group.
void keepGroups(Module &module);

/// Gives each server its user data whole: as one text, or as a multipart message.
void assembleUserData(Module &module, Target target);
/// Makes the volumes that servers boot from, and moves the image there.
void addBootVolumes(Module &module);
/// Turns lists of routes and of access rules into the resources that the target has for them.
void splitRecords(Module &module, Target target, RouteForm routes);
/// Links each alarm to its policy, and labels the servers of that policy's group so that the alarm
/// can select them.
void connectAlarms(Module &module);

/// Gives each security group rule the IP version that its range implies.
void pinRuleVersions(Module &module, const KnownValues &typical);
/// Spells out what Neutron would default, and allows all egress from groups that restrict none.
void completeSecurityRules(Lowered &lowered);
/// Puts each rule inside its security group, unless that would make a cycle or the rule is in
/// another module or repeat.
void inlineSecurityRules(Lowered &lowered);

/// What a closed module needs from each of its uses.
struct Interface {
    /// The parameters that closing added, with their values in terms of the module as it is drawn.
    expr::Map arguments;
    QList<Resource> lookups; ///< Those that its user must make for it.
};
using Interfaces = QHash<ElementId, Interface>;

/// Replaces a module's inputs, and the deployment's name, by parameters. HCL's look-ups leave it
/// too: `depends_on` would delay them, and OpenTofu would then replace whatever uses them.
Interface closeModule(Lowered &lowered);
/// Where a target needs an id and the design gives a name, adds one look-up for each name. Gives
/// each use of a module its `arguments`.
void addLookupsAndArguments(Lowered &lowered, const Interfaces &interfaces);
/// Passes a module an empty value in place of a resource that is left out.
void guardArguments(Module &module);
/// For HOT: moves the resources of each repeat into a module, and leaves a group in their place.
std::vector<Lowered> groupRepeats(Lowered &lowered, const QString &indexVariable);
/// The placeholder for a member's index. Heat replaces it in every text, and changing it replaces
/// every group, so it is an unusual string that changes only if the design contains it.
QString indexVariableFor(const Design &design);

/// Makes `onBehalfOf` wait for every resource that this one refers to.
void followReferences(Lowered &lowered, const Resource &resource, const ElementId &onBehalfOf);
/// Records the edges that Heat adds by itself, where they could close a cycle.
void addHeatsOwnDependencies(Lowered &lowered);
/// The derived dependencies that cross a module's boundary, as edges between the module uses and
/// resources of one level.
DependencyGraph dependenciesAcrossModules(const Design &prepared, Target target);
/// Adds the dependencies that the cloud has and no reference shows.
void deriveDependencies(Lowered &lowered, const DependencyGraph &acrossModules);

} // namespace hearth::passes
