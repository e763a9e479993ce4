#pragma once

#include "core/catalog/target.h"
#include "core/text/diagnostic.h"
#include "core/text/mappedtext.h"

#include <QHash>

namespace hearth {

struct ExportedFile {
    QString name;
    MappedText content;
    bool isEnvironment = false; ///< A Heat environment, to be applied in the order of the files.
};

struct Export {
    QList<ExportedFile> files; ///< The root comes first.
    /// The drawn element behind each name that the tool reports progress and errors under.
    QHash<QString, ElementId> elements;
    Diagnostics diagnostics; ///< What the format cannot say.
};

} // namespace hearth
