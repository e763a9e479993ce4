#pragma once

#include "core/model/bindings.h"
#include "core/model/design.h"
#include "core/text/storedtext.h"
#include "core/text/yamlnode.h"

namespace hearth {

/// The version of the `.hearth` format that this program writes, and the newest that it reads.
inline constexpr int designFormatVersion = 4;

struct LoadedDesign {
    Design design;
    Bindings bindings;
    StoredText file = {}; ///< If it was read from one.
};

/// Fails if any part of the text could not be kept. Mistakes that a Design can hold are left to
/// validation.
Result<LoadedDesign> readDesign(const QString &text);
/// Also reads its private values, and the files that the design takes user data from.
Result<LoadedDesign> loadDesign(const QString &path);

/// The same design always gives the same text.
QString writeDesign(const Design &drawn);
YamlNode designAsYaml(const Design &drawn);

/// Edits a design's text as little as possible so that it describes `design`. Comments, order and
/// spelling are kept.
Result<QString> editDesignText(const QString &text, const Design &design);

/// Writes the file and, apart from it, the private values. Its text is `file`, if that is given.
Result<> saveDesign(const QString &path, const Design &design,
                    const std::optional<StoredText> &file = {});

/// Room for the deepest value that an import can bring, inside the design's own levels.
inline constexpr size_t deepestDesignYaml = 256;

} // namespace hearth
