#pragma once

#include "exporters/review.h"
#include "importers/import.h"

/// Sources for tests, from short text. One that cannot be opened at all aborts.
namespace hearth::test {

/// The text follows the line with the version.
Import importHot(const QString &text, const FilesInMemory &others = {});
Import importHcl(const QString &text, const FilesInMemory &others = {});

/// All the files of an export as one text, with each run of blanks and line ends as one space.
QString flatText(const Export &files);
FilesInMemory filesOf(const Export &files);
/// The design, exported to that format and imported again.
Design reimported(const Design &design, Target format);
/// Each as `line code`.
QStringList placesOf(const Import &import, const Diagnostics &diagnostics);

} // namespace hearth::test
