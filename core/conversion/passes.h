#pragma once

#include "core/conversion/moduleconversion.h"

// The passes of a conversion. passes.cpp has their order.
namespace hearth::conversion {

/// Runs those that apply to the module's format.
void runPasses(ModuleConversion &job);

/// `lifecycle { enabled = var.a }` becomes the condition `var.a`.
void readEnabled(ModuleConversion &job);

/// Puts named values, files and templates into the places that use them, in HCL's terms.
///
///     {list_join: [",", {get_param: a}]}   becomes   join(",", var.a)
void inlineValues(ModuleConversion &job);

/// HCL takes null for “left out”, and Heat has nothing like it. A parameter that is null goes.
///
///     var.a == null ? "none" : var.a   becomes   "none"
void endNullParameters(ModuleConversion &job);

/// A stand-in whose name or id has turned out to be a resource's is that resource.
void endStandIns(ModuleConversion &job);

/// Decides the conditions that Heat could not, and ends references to whole resources.
void decideConditions(ModuleConversion &job);

/// Replaces the native resources that only compute a value, or only add to another resource.
///
///     a router and an OS::Neutron::ExtraRoute   become   a router with that route
void replaceHelpers(ModuleConversion &job);

/// Writes out the native arguments for which the catalog has a place, and puts them there.
///
///     dynamic "allocation_pool" { for_each = var.pools … }   becomes   one pool for each item
void absorbKnownArguments(ModuleConversion &job);

/// `{get_attr: [ip, floating_ip_address]}` becomes the catalog's `address` of `ip`.
void translateAttributes(ModuleConversion &job);

/// Heat looks a name up before it creates anything, so the name of a new object must be a link.
void linkNamesakes(ModuleConversion &job);

/// Heat takes a name or an id wherever it takes either. HCL must know which it has.
void tellIdsFromNames(ModuleConversion &job);

/// Gives each port the groups, and each group the outbound rules, that the source's tool would.
void translateSecurityGroups(ModuleConversion &job);

/// Makes explicit what the source's tool does by itself. Each native argument is then carried
/// over, known to mean nothing, or reported.
void translateArguments(ModuleConversion &job);

/// A stack is made under its user's own login, so what only configures the provider goes.
void endProviderParameters(ModuleConversion &job);

/// Replaces what Heat cannot compute, or would compute differently, by its result.
///
///     upper(var.a)   becomes   "WEB", and `a` is fixed
void makeValuesForHeat(ModuleConversion &job);

/// A parameter whose value is fixed somewhere must not seem to work: it is constrained to that
/// value, or else it goes.
void endFixedParameters(ModuleConversion &job);

/// Gives parameters and outputs the other format's types and names.
void translateInterface(ModuleConversion &job);

/// From here on only stand-ins keep a form of their own.
void forgetSource(ModuleConversion &job);

} // namespace hearth::conversion
