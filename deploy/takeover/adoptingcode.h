#pragma once

#include "deploy/live/matching.h"
#include "exporters/hcl/hclexporter.h"

namespace hearth::deploy {

/// The module with that id, which the code must have; for the empty id, the root.
Module &scopeOf(LoweredDesign &code, const ElementId &module);

/// Gives each object its real values. Those that differ between members, or between uses of a
/// module, stand in one local value, and a new member gets the usual name.
///
///     name = "${var.name}-port"   becomes   name = try(var.real_names.port, "${var.name}-port")
LoweredDesign withRealValues(LoweredDesign code, const QList<Match> &matches);

/// The export, with that code in place of its own.
Export withCode(Export files, const LoweredDesign &code, const HclModuleOptions &options = {});

} // namespace hearth::deploy
