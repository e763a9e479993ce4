#pragma once

#include "importers/files.h"

namespace hearth::hcl {

/// For a folder like `cdktf.out`, the folder of its only stack; any other path comes back as it is.
/// Throws a Diagnostic that lists the stacks if there are several.
QString synthesizedStackIn(const QString &path);

/// Throws a Diagnostic if CDK for Terraform wrote one of the files, since it would overwrite an
/// edit.
void requireHandwritten(const QStringList &paths);

} // namespace hearth::hcl
