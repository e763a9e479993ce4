#pragma once

#include "core/conversion/stages.h"

// The passes of a conversion. passes.cpp has their order.
namespace hearth::conversion {

/// `lifecycle { enabled = var.a }` becomes the condition `var.a`.
void readEnabled(ImportedModule &job);

/// Puts named values, files and templates into the places that use them, in HCL's terms.
///
///     {list_join: [",", {get_param: a}]}   becomes   join(",", var.a)
void inlineValues(ImportedModule &job);

/// Removes parameters whose value is null. HCL reads null as “not set”, and Heat has no equivalent.
///
///     var.a == null ? "none" : var.a   becomes   "none"
void endNullParameters(InlinedModule &job);

/// Replaces a stand-in by the design's own resource, where its name or id turns out to refer to
/// one.
void endStandIns(InlinedModule &job);

/// Evaluates the conditions that Heat could not, and removes references to whole resources.
void decideConditions(InlinedModule &job);

/// Replaces the native resources that only compute a value, or only add to another resource.
///
///     a router and an OS::Neutron::ExtraRoute   become   a router with that route
void replaceHelpers(InlinedModule &job);
/// The part of replaceHelpers() for resources that add to a list. It runs again once those lists
/// have been expanded.
void replaceAdditions(InlinedModule &job);

/// Puts the nearest thing in place of a resource that the other tool lacks, with a warning if that
/// does less.
///
///     a local_file   becomes   an output with its content
void substituteResources(InlinedModule &job);

/// Leaves out what is empty for the parameters' present values, where a tool takes that for unset.
///
///     external_network_id = var.a   with an empty `a`   goes, and `a` is fixed
void decideBlanks(InlinedModule &job);
/// Without the arguments and items that are null or empty, which both tools take as left out.
Expression pruned(const Expression &value);

/// Writes out the native arguments for which the catalog has a place, and puts them there.
///
///     dynamic "allocation_pool" { for_each = var.pools … }   becomes   one pool for each item
void mapKnownArguments(InlinedModule &job);

/// `{get_attr: [ip, floating_ip_address]}` becomes the catalog's `address` of `ip`.
void translateAttributes(InlinedModule &job);

/// Adds a parameter for the id of each existing object whose attributes are read, since Heat can
/// read them only by id.
void askForIdsOfLookups(InlinedModule &job);

/// Turns the name of an object that the design creates into a link to it, since Heat looks names up
/// before it creates anything.
void linkNamesakes(InlinedModule &job);

/// Decides for each value whether it is a name or an id. Heat accepts either, but HCL needs to know
/// which.
void tellIdsFromNames(InlinedModule &job);

/// Refuses a port or pool that is given by name. Heat can look those up, but Hearth writes no HCL
/// data source for them.
void refuseNamesWithoutLookups(InlinedModule &job);

/// Gives each port the groups, and each group the outbound rules, that the source's tool would.
void translateSecurityGroups(InlinedModule &job);

/// Makes the source tool's implicit defaults explicit. Each native argument is then translated,
/// dropped as having no effect, or reported.
void translateArguments(InlinedModule &job);

/// Refuses text that contains the id of an object which HCL looks up by name, since HOT would have
/// only the name.
void refuseNamesForIds(CatalogedModule &job);

/// Removes parameters that only configure the provider. A stack is created under its user's own
/// login.
void endProviderParameters(CatalogedModule &job);

/// Replaces what Heat cannot compute, or would compute differently, by its result.
///
///     upper(var.a)   becomes   "WEB", and `a` is fixed
void makeValuesForHeat(CatalogedModule &job);

/// Constrains each parameter whose value was hard-coded to that value, or removes it, so that it
/// does not appear to still have an effect.
void endFixedParameters(CatalogedModule &job);

/// Gives parameters and outputs the other format's types and names.
void translateInterface(CatalogedModule &job);

/// Drops the notes on how the source spelled things. Only stand-ins keep theirs.
void forgetSource(CatalogedModule &job);

// What several passes share.

/// Puts the text of templates in place of the calls that fill them.
void fillTemplates(ModuleConversion &job);
/// Writes out each member of the repeats that Heat could not make, and says whether there were any.
/// `alsoThese` names further repeats to write out.
bool expandRepeats(ModuleConversion &job, const QSet<ElementId> &alsoThese = {});
/// Whether that native resource only computes a value, or only adds to another resource.
bool isHelper(const Resource &resource);
bool hasSubstitute(const Resource &resource);
/// Reads the members that a ResourceGroup leaves out from its `removal_policies`.
void readRemovals(Resource &resource);
/// Links a server's interface to the design's own port, where it names that port by id.
void plugNamedPorts(ModuleConversion &job);
/// Extracts the floating IP and the port properties that an entry of a Heat server's `networks` can
/// have.
void unfoldInterfaceExtras(ModuleConversion &job);
/// Whether a value that Heat would take as either a name or an id is an id, as far as is known.
bool isAnId(const ModuleConversion &job, const Expression &value);
/// Whether the cloud stores the property's text as data, rather than using it to find an object.
bool isData(const Resource &holder, const PropertyKey &key);
/// Refuses a name in a place where HCL accepts only an id.
void refuseIfName(ModuleConversion &job, const Subject &subject, const Expression &value);
/// Whether the value holds an id in HCL where it will hold that object's name in HOT.
bool holdsNameForId(const ModuleConversion &job, const Expression &value);
/// Moves a server's security groups to the ports that Nova creates at boot, which are the only
/// ports that get them.
void handGroupsToOwnPorts(Module &module, const ElementId &server);

} // namespace hearth::conversion
