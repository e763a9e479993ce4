#pragma once

#include "core/edits/edit.h"

namespace hearth {

// Neither changes a link: a frame grows to keep what is in it.

/// Brings one side, or the middle, of the nodes onto that of their extent.
Design alignNodes(Design design, const QList<ElementId> &ids, Qt::AlignmentFlag line);
/// Makes the gaps between the nodes equal, and no smaller than usual. The first stays.
Design distributeNodes(Design design, const QList<ElementId> &ids, Qt::Orientation axis);

} // namespace hearth
