#pragma once

#include "core/expression/expression.h"

namespace hearth {

/// A value, and the attributes and indexes that are taken from it, one after the other.
struct Path {
    Expression root;
    QList<Expression> steps; ///< An attribute is its name, as text.

    static Path of(const Expression &expression);
    Expression toExpression() const;
    /// The steps with dots between, and “*” for each that is not a constant.
    QString pattern() const;
};

} // namespace hearth
