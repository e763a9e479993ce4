#pragma once

#include "core/edits/edit.h"

/// A resource can silence a warning about itself or its parts, with a reason: in its property
/// `silenced`, or by a line `hearth: silence CODE: REASON` in its notes, which a source's comments
/// become.
namespace hearth {

/// Moves the warnings that the design silences out of the list, and gives them with their reasons.
Diagnostics takeSilenced(const Design &design, Diagnostics &diagnostics);

bool canSilence(const Design &design, const Diagnostic &diagnostic);
/// Takes the whole design.
Design silence(Design design, const Diagnostic &warning, const QString &reason);

} // namespace hearth
