#pragma once

#include "editing/patchrun.h"
#include "editing/writtensource.h"

// These throw a Diagnostic for a change that cannot be written.
namespace hearth::editing {

inline const QString hotVersionKey = "heat_template_version";

/// The template's own version stays, and a change that needs a later one is refused.
void patchTemplate(PatchRun &run, const QString &path, const WrittenModule &before,
                   const WrittenModule &after);
/// In the style and the version of the root. A resource that comes from a template of `origin`
/// brings its text along.
void addTemplate(PatchRun &run, const QString &path, const WrittenModule &module,
                 const WrittenTexts &origin);
/// Changes the keys of parameters, and the references to them.
void renameInTemplate(PatchRun &run, const QString &path, const QList<Rename> &renames);
/// The syntax of a file of the run. Of two equal keys the later counts, as it does for Heat.
YamlNode yamlOf(const QString &text);

} // namespace hearth::editing
