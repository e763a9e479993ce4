#pragma once

#include "importers/hcl/hclbinder.h"
#include "importers/importer.h"

namespace hearth::hcl {

struct GivenValue {
    Expression value;
    Place place;
};
using GivenValues = QMap<QString, GivenValue>;

/// Reads a `.tfvars` or `.tfvars.json` file. Throws a Diagnostic if it is neither.
GivenValues readValues(Files &files, const QString &path);

/// The parameter for a `variable` block. `given` may be null.
Parameter parameterOf(Importer &importer, const Block &block, const ElementId &id,
                      const Binder &binder, const GivenValue &given);

} // namespace hearth::hcl
