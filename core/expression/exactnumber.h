#pragma once

#include "core/expression/expression.h"

#include <optional>

/// HCL's numbers, which are binary fractions of up to 512 bits. A result that is not finite throws
/// NotComputed.
namespace hearth::exact {

/// From decimal text, such as `-1.5e3`.
std::optional<form::Number> parsed(const QString &text);
/// From the digits of a whole number in that base, up to 62.
std::optional<form::Number> parsed(const QString &text, int base);
/// A length or a position.
form::Number counted(qsizetype count);
/// The result of a function that HCL computes with 53 bits.
form::Number approximate(double value);

form::Number negated(const form::Number &number);
form::Number sum(const form::Number &a, const form::Number &b);
form::Number product(const form::Number &a, const form::Number &b);
form::Number quotient(const form::Number &a, const form::Number &b);
/// It has the sign of `a`.
form::Number remainder(const form::Number &a, const form::Number &b);
form::Number floorOf(const form::Number &number);
/// Negative if `a` is less, and 0 if they are equal.
int compare(const form::Number &a, const form::Number &b);

bool isWhole(const form::Number &number);
/// Of a whole number's magnitude.
QString digitsIn(int base, const form::Number &number);
/// The magnitude, as Go's verbs `e`, `f` and `g` write it. A negative precision is the fewest
/// digits that tell it from its neighbours.
QString spelled(const form::Number &number, char verb, int precision);

} // namespace hearth::exact
