#pragma once

#include "core/model/design.h"

/// What Heat's validation, `tofu validate` and `tofu plan` refuse before they touch a cloud.
namespace hearth::toolchecks {

/// Checks a source as its readers gave it, in which every resource is still native. The root's
/// parameters have the values that they have in `design`.
Diagnostics ofSource(const Design &asWritten, const Design &design);

/// Checks what a module of any design holds in one tool's own terms: its native resources, and the
/// native arguments of the others.
Diagnostics ofNativeParts(const Module &module);

/// Checks the names and the values of the arguments that an export is to give a resource.
Diagnostics ofArguments(const Resource &resource, const expr::Map &arguments, Target target);

} // namespace hearth::toolchecks
