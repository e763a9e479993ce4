#pragma once

#include "core/deployment/export.h"

/// Reads an export back as its tool will, for what a design from a stranger could do to this
/// computer. The design itself would not show all: native code is written out as it is.
namespace hearth::audit {

/// A warning for each file that deploying would read from outside the export's folder.
Diagnostics outsideFiles(const Export &files);

/// An error for each part of HCL that makes OpenTofu run more than the usual providers, or sends
/// the login elsewhere.
Diagnostics partsNeedingTrust(const Export &files);

} // namespace hearth::audit
