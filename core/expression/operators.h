#pragma once

#include <QString>

#include <array>

namespace hearth {

struct BinaryOperator {
    QStringView symbol;
    int precedence;
};

/// A symbol stands before those that are its prefix, so that the first match is the longest.
inline constexpr std::array<BinaryOperator, 13> binaryOperators = {{
    {u"||", 1},
    {u"&&", 2},
    {u"==", 3},
    {u"!=", 3},
    {u"<=", 4},
    {u">=", 4},
    {u"<", 4},
    {u">", 4},
    {u"+", 5},
    {u"-", 5},
    {u"*", 6},
    {u"/", 6},
    {u"%", 6},
}};

inline constexpr int unaryPrecedence = 7;

/// Follows the last argument of a call, and stands for its items.
inline const QString spreadOperator = "...";

} // namespace hearth
