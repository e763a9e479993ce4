#pragma once

#include "core/expression/expression.h"
#include "core/text/result.h"
#include "core/text/textrange.h"

namespace hearth {

/// Reads the text form: plain text, with HCL expressions in `${…}` and `$${` for a literal `${`.
/// Text that is one hole and nothing else is that expression, of whatever type.
Result<Expression> parseTextForm(const QString &text);

/// Reads a template of HCL's, as templatefile() does: with directives, and without escapes.
Result<Expression> parseTemplate(const QString &text);

/// Reads one expression in HCL's syntax.
Result<Expression> parseExpression(const QString &text);

struct Assignment {
    QString name;
    Expression value;
    int line;
    TextRange range = {}; ///< From the name to the end of the value.
    TextRange valueRange = {};
};

/// Reads `name = expression` lines, as in a `.tfvars` file.
Result<QList<Assignment>> parseAssignments(const QString &text);

} // namespace hearth
