#pragma once

#include "core/deployment/export.h"
#include "exporters/format.h"

namespace hearth {

/// The commands that deploy an export, and the parameters still to set.
ExportedFile exportReadme(const Design &design, Format format, const QString &environmentFile = {});

} // namespace hearth
