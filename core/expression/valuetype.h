#pragma once

#include "core/expression/expression.h"

namespace hearth {

enum class ValueType { Unknown, Text, Number, Boolean, List, Map };

/// "text", "a number"…, for use in a sentence.
QString describe(ValueType type);

/// Gives the type of an element, or of its attribute if one is named.
using ElementTypes = std::function<ValueType(const ElementId &, const QString &attribute)>;
/// The type that the expression will have, as far as its form and its references tell.
ValueType typeOf(const Expression &expression, const ElementTypes &typeOfElement);

// HCL's conversions of constants. Each throws a Diagnostic if the value does not convert.

QString toText(const Expression &value);
expr::Number toExactNumber(const Expression &value);
double toNumber(const Expression &value);
int toInteger(const Expression &value);
bool toBoolean(const Expression &value);
QList<Expression> toList(const Expression &value);
expr::Map toMap(const Expression &value);

/// HCL keeps all text in Unicode's composed form.
QString normalized(const QString &text);

/// Thrown by a function whose arguments are valid, but whose result Hearth cannot be sure of. The
/// call then stays unevaluated, and `try` does not treat it as a failure.
struct NotComputed {
    QString mistake
        = {}; ///< Set if nobody can want the result, so that it is an error outside `try`.
};

/// Throws the Diagnostic of an expression that has no value.
[[noreturn]] void failEvaluation(const QString &summary, const QString &remedy = {});

} // namespace hearth
