#pragma once

#include "core/model/bindings.h"
#include "core/text/diagnostic.h"

namespace hearth {

/// What is known of the source that a design was read from.
struct Origin {
    QString path; ///< Empty for a running stack.
    Bindings bindings;
    Diagnostics report;
    QStringList files = {};
    QString hclFolder = {};
};

} // namespace hearth
