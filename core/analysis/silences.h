#pragma once

#include "core/edits/edit.h"

/// A resource can silence a warning about itself or its parts, with a reason: in its property
/// `silenced`, or by a line `hearth: silence CODE: REASON` in its notes, which a source's comments
/// become.
namespace hearth {

/// The reasons that a resource gives for silencing warnings, by their code.
QMap<QString, QString> silencesOf(const Resource &resource);

/// Removes the silenced warnings from `diagnostics`, and returns them with their reasons.
Diagnostics takeSilenced(const Design &design, Diagnostics &diagnostics);

bool canSilence(const Design &design, const Diagnostic &diagnostic);
/// Silences a warning with a reason. `design` must be the whole design, not an opened module.
Design silence(Design design, const Diagnostic &warning, const QString &reason);

} // namespace hearth
