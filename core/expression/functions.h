#pragma once

#include "core/expression/valuetype.h"

#include "core/text/release.h"

namespace hearth {

/// A function or an operator. Its name and meaning are those that it has in HCL.
struct Function {
    using Arguments = QList<Expression>;
    static constexpr int many = std::numeric_limits<int>::max();

    /// How Heat says it. A function without a HOT form can only be used on constants.
    struct HotForm {
        QString name = {};
        Expression (*argument)(const Arguments &) = nullptr;
        bool conditionOnly = false; ///< Heat knows it only inside a condition.
        Release since = Release::Newton;
    };

    QString name;
    int fewestArguments;
    int mostArguments;
    QList<ValueType> takes; ///< The last stands for any further arguments.
    ValueType result;
    /// Takes constants, and throws a Diagnostic if they do not fit.
    Expression (*evaluate)(const Arguments &);
    HotForm hot = {};
};

const Function *findFunction(const QString &name);
/// Operators are left out.
QStringList functionNames();

} // namespace hearth
