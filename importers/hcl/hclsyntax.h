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
    std::optional<QString> notesAbove = {}; ///< Where comments inside the block are notes too.
    // In JSON, the one label's range is that of the key before the block, and there is no brace.
    TextRange range = {};
    QList<TextRange> labelRanges = {}; ///< With their quotes.
    qsizetype brace = 0; ///< The opening one.

    /// Its type and its labels.
    TextRange headerRange() const
    {
        return {range.start,
                labelRanges.isEmpty() ? range.start + type.size() : labelRanges.last().end};
    }
    const Assignment *attribute(const QString &name) const;

    /// Null if it is not set.
    Expression value(const QString &name) const;
};

struct Parsed {
    Block body;
    Diagnostics errors;
    QMap<int, QString> comments;
    QList<qsizetype> namePositions = {}; ///< Of the names that start an address.
};

/// Reads HCL's native syntax. After a mistake it goes on with the next attribute or block.
Parsed parseNative(const QString &text);
/// Reads the JSON syntax of a configuration.
Parsed parseJson(const QString &text);

/// Either, by the file's name.
Parsed parseFile(const QString &path, const QString &text);

/// How other blocks name this one, or `output.NAME`; empty if none does.
QString addressOfBlock(const Block &block);
/// Whether the file's blocks are merged into those of other files.
bool isOverrideFile(const QString &path);
bool isJsonFile(const QString &path);

} // namespace hearth::hcl
