#pragma once

#include "core/model/design.h"
#include "editing/patchrun.h"

namespace hearth::editing {

/// An edited design, made ready to be written into the source that it was read from.
struct InPlaceDesign {
    Design design;
    /// Deleted elements that are still referred to. They stay in `design`, so that the references
    /// are written unchanged and the text shows the same problem as the canvas.
    QSet<ElementId> deleted = {};
};

/// In HCL, a renamed resource gets a new label and a move. In HOT it keeps the name that Heat
/// knows. A new resource is called in the cloud as its neighbours are.
InPlaceDesign inPlaceDesign(const Design &read, Design edited);

/// The parameters and, in HCL, the blocks of a module that have another address afterwards.
QList<Rename> renamesBetween(const Module &before, const Module &after, Target format);

/// How many references to nothing the design holds.
qsizetype countUnboundNames(Design design);

} // namespace hearth::editing
