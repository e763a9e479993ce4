#pragma once

#include "core/expression/parser.h"

#include <QMap>

namespace hearth::hcl {

/// A block as it is written, or a whole file. Addresses in its values are still names.
struct Block {
    QString type = {};
    QStringList labels = {};
    QList<Assignment> attributes = {};
    std::vector<Block> blocks = {};
    int line = 0;
    int lastLine = 0;
    QString file = {};
    QString notes = {};

    /// Null if it is not set.
    Expression value(const QString &name) const;
};

struct Parsed {
    Block body;
    Diagnostics errors;
    QMap<int, QString> comments;
};

/// Reads HCL's native syntax. After a mistake it goes on with the next attribute or block.
Parsed parseNative(const QString &text);
/// Reads the JSON syntax of a configuration.
Parsed parseJson(const QString &text);

} // namespace hearth::hcl
