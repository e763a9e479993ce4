#pragma once

#include "core/deployment/export.h"

/// Reads an export as its tool will, to find what a stranger's design could do to this computer.
/// Checking the design is not enough, since native code is written out unchanged.
namespace hearth::audit {

/// A warning for each file that deploying would read from outside the export's folder.
Diagnostics outsideFiles(const Export &files);

/// An error for each part of HCL that makes OpenTofu run more than the usual providers, or sends
/// the login elsewhere.
Diagnostics partsNeedingTrust(const Export &files);

} // namespace hearth::audit
