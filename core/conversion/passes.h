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

/// HCL takes null for “left out”, and Heat has nothing like it. A parameter that is null goes.
///
///     var.a == null ? "none" : var.a   becomes   "none"
void endNullParameters(InlinedModule &job);

/// A stand-in whose name or id has turned out to be a resource's is that resource.
void endStandIns(InlinedModule &job);

/// Decides the conditions that Heat could not, and ends references to whole resources.
void decideConditions(InlinedModule &job);

/// Replaces the native resources that only compute a value, or only add to another resource.
///
///     a router and an OS::Neutron::ExtraRoute   become   a router with that route
void replaceHelpers(InlinedModule &job);
/// Those of them that add to a list. It runs again once such lists have been written out.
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

/// Heat has the attributes of an existing object only if it is given the id, which becomes a
/// parameter.
void askForIdsOfLookups(InlinedModule &job);

/// Heat looks a name up before it creates anything, so the name of a new object must be a link.
void linkNamesakes(InlinedModule &job);

/// Heat takes a name or an id wherever it takes either. HCL must know which it has.
void tellIdsFromNames(InlinedModule &job);

/// Heat finds a port or a pool by its name, and Hearth writes no search for those in HCL.
void refuseNamesWithoutLookups(InlinedModule &job);

/// Gives each port the groups, and each group the outbound rules, that the source's tool would.
void translateSecurityGroups(InlinedModule &job);

/// Makes explicit what the source's tool does by itself. Each native argument is then carried
/// over, known to mean nothing, or reported.
void translateArguments(InlinedModule &job);

/// HOT has only the name of an object that HCL looks up, which will not do for its id inside text.
void refuseNamesForIds(CatalogedModule &job);

/// A stack is made under its user's own login, so what only configures the provider goes.
void endProviderParameters(CatalogedModule &job);

/// Replaces what Heat cannot compute, or would compute differently, by its result.
///
///     upper(var.a)   becomes   "WEB", and `a` is fixed
void makeValuesForHeat(CatalogedModule &job);

/// A parameter whose value is fixed somewhere must not seem to work: it is constrained to that
/// value, or else it goes.
void endFixedParameters(CatalogedModule &job);

/// Gives parameters and outputs the other format's types and names.
void translateInterface(CatalogedModule &job);

/// From here on only stand-ins keep a form of their own.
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
/// Takes the members that a ResourceGroup leaves out from its removal policies.
void readRemovals(Resource &resource);
/// An interface that names a port by its id is that port.
void plugNamedPorts(ModuleConversion &job);
/// Heat's list of networks can name a floating IP, and properties for the port that Heat makes.
void unfoldInterfaceExtras(ModuleConversion &job);
/// Whether a value that Heat would take as either a name or an id is an id, as far as is known.
bool isAnId(const ModuleConversion &job, const Expression &value);
/// Whether the cloud stores the property's text, and finds no object by it.
bool isData(const Resource &holder, const PropertyKey &key);
/// For a place in HCL that takes only an id.
void refuseIfName(ModuleConversion &job, const Subject &subject, const Expression &value);
/// Whether the value holds an id in HCL where it will hold that object's name in HOT.
bool holdsNameForId(const ModuleConversion &job, const Expression &value);
/// A server's groups go to the ports that Nova makes as it boots, and to no other.
void handGroupsToOwnPorts(Module &module, const ElementId &server);

} // namespace hearth::conversion
