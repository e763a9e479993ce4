#pragma once

#include <QString>

#include <array>

namespace hearth {

struct BinaryOperator {
    QStringView symbol;
    int precedence;
};

/// Longer symbols come before their prefixes (“<=” before “<”), so that the first match is the
/// longest.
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
