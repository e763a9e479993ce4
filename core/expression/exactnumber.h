#pragma once

#include "core/expression/expression.h"

#include <optional>

/// HCL's numbers, which are binary fractions of up to 512 bits. A result that is not finite throws
/// NotComputed.
namespace hearth::exact {

/// From decimal text, such as `-1.5e3`.
std::optional<expr::Number> parsed(const QString &text);
/// From the digits of a whole number in that base, up to 62.
std::optional<expr::Number> parsed(const QString &text, int base);
/// A length or a position.
expr::Number counted(qsizetype count);
/// The result of a function that HCL computes with 53 bits.
expr::Number approximate(double value);

expr::Number negated(const expr::Number &number);
expr::Number sum(const expr::Number &a, const expr::Number &b);
expr::Number product(const expr::Number &a, const expr::Number &b);
expr::Number quotient(const expr::Number &a, const expr::Number &b);
/// It has the sign of `a`.
expr::Number remainder(const expr::Number &a, const expr::Number &b);
expr::Number floorOf(const expr::Number &number);
/// Negative if `a` is less, and 0 if they are equal.
int compare(const expr::Number &a, const expr::Number &b);

bool isWhole(const expr::Number &number);
/// Of a whole number's magnitude.
QString digitsIn(int base, const expr::Number &number);
/// The magnitude, as Go's verbs `e`, `f` and `g` write it. A negative precision is the fewest
/// digits that tell it from its neighbours.
QString spelled(const expr::Number &number, char verb, int precision);

} // namespace hearth::exact
