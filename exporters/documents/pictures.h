#pragma once

#include "core/infrastructure/infrastructure.h"

/// Diagrams that are fit to share: with a title, and without secrets or private values.
namespace hearth {

/// What the design deploys. One that is drawn as it deploys keeps the places that its author chose,
/// unless traffic is shown.
Diagram pictureOf(const Design &design, const infrastructure::Options &options = {},
                  const QString &environment = {});
/// One module with a node for each thing in its code. One that has no layout is arranged.
Diagram codePictureOf(const Design &design);

/// Whether the file's name ends in .svg, .png or .pdf.
bool isPictureFile(const QString &path);

} // namespace hearth
