#pragma once

#include "core/deployment/export.h"
#include "exporters/format.h"
#include "importers/import.h"

namespace hearth::editing {

enum class ExportUse {
    Folder,
    Deployment, ///< Heat's API takes each file under the name by which templates ask for it.
};

/// Whether an export in that format is the source's own text.
bool exportsOwnText(const Import &source, Format format);

/// `generated` with the source's own files in place of the code that Hearth wrote. `design` is the
/// source's, with the values, the moves and the backend to export.
///
/// The text changes only where the folder would not stand alone otherwise: in the paths of files
/// from outside, and in HOT, for the values and the types that an environment gave.
Result<Export> withOwnText(Export generated, const Import &source, const Design &design,
                           ExportUse use = ExportUse::Folder);

} // namespace hearth::editing
