#pragma once

#include "core/catalog/target.h"
#include "core/expression/expression.h"
#include "editing/patchrun.h"

// Heat's environments and `.tfvars` files. These throw a Diagnostic for what cannot be written.
namespace hearth::editing {

/// Makes the file if it is not there.
void patchValues(PatchRun &run, const QString &path, Target format, const expr::Map &before,
                 const expr::Map &after);
/// The renames are of addresses. It passes over those of parameters that the file does not set.
void renameValues(PatchRun &run, const QString &path, Target format, const QList<Rename> &renames);

} // namespace hearth::editing
