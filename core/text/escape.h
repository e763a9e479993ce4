#pragma once

#include <QString>

namespace hearth {

/// Escapes text for double quotes, with the backslash escapes that YAML and HCL share.
QString backslashEscaped(const QString &text);

/// Whether the text has several lines and no character that needs an escape to be seen or kept.
bool suitsTextBlock(const QString &text);

/// Whether a line of YAML or HCL ends in the opening of such a block.
bool opensTextBlock(const QString &line);

/// The text as lines that start with “# ”, and that hold nothing which could end a comment.
QString commentLines(const QString &text, const QString &indent);

/// The text on one line, with Markdown's markup escaped.
QString inertInMarkdown(const QString &text);

/// The text without terminal control characters, other than line ends and tabs.
QString inertInTerminal(const QString &text);

} // namespace hearth
