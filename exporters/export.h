#pragma once

#include "core/catalog/target.h"
#include "core/text/diagnostic.h"
#include "core/text/mappedtext.h"

namespace hearth {

struct ExportedFile {
    QString name;
    MappedText content;
};

struct Export {
    QList<ExportedFile> files; ///< The root comes first.
    Diagnostics diagnostics; ///< What the format cannot say.
};

} // namespace hearth
