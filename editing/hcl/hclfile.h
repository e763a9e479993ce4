#pragma once

#include "exporters/hcl/hclblock.h"
#include "importers/hcl/hclsyntax.h"

namespace hearth::editing {

/// A file of HCL, and the edits that are collected for it.
struct HclFile {
    HclFile(const QString &path, const QString &text);

    /// The text with the edits. A block whose columns were lined up has them lined up again.
    QString edited() const;
    /// For code that starts on the line at that position.
    HclIndent indentAt(qsizetype position) const { return {indentOfLine(text, position), step}; }

    QString path;
    QString text;
    hcl::Parsed parsed;
    QString step; ///< One level of its indentation.
    TextEdits edits;
};

/// A block as its text has it, in the writer's terms.
HclBlock asWritten(const hcl::Block &block);

/// All of a block's arguments, with `count` and `depends_on`.
expr::Map argumentsOfBlock(const HclBlock &block);

/// A text that is equal for two values if they are, in whatever order their keys stand.
QString meaningOfCode(const Expression &value);

/// Whether two blocks say the same, in the same order, whatever their comments are.
bool saySame(const HclBlock &a, const HclBlock &b);

} // namespace hearth::editing
