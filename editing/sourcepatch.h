#pragma once

#include "editing/patchrun.h"
#include "editing/writtensource.h"

namespace hearth::editing {

/// A source's files after an edit, which have been read back and compared with the edited design.
struct Patch {
    StoredTexts texts;
    Import reading; ///< What they say.
    WrittenSource written; ///< Of the edited design.
    /// Maps the ids of elements and modules in `reading` to their ids in the edited design, where
    /// those differ.
    QHash<ElementId, ElementId> ids = {};
};

/// Writes `edited`, which is an edit of the design of `source`, into `texts`, which Hearth would
/// write as `written`. An edit that cannot be written faithfully is refused.
Result<Patch> patchSource(const Import &source, const StoredTexts &texts,
                          const WrittenSource &written, const Design &edited,
                          AnchorEdit anchors = AnchorEdit::OnlyHere);

/// The same, from the source as it was read.
Result<Patch> patchSource(const Import &source, const Design &edited);

/// Puts the successors of retired types, arguments and syntax into the text, and raises the version
/// of HOT and the constraints on the provider as far as Hearth's own code needs.
Result<Import> upgradeSource(const Import &read);

/// What upgradeSource() would change, as warnings.
Diagnostics retiredPartsOf(const Import &source);

} // namespace hearth::editing
