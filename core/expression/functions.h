#pragma once

#include "core/expression/valuetype.h"

#include "core/text/release.h"

namespace hearth {

/// A function or an operator. Its name and meaning are those that it has in HCL.
struct Function {
    using Arguments = QList<Expression>;
    static constexpr int many = std::numeric_limits<int>::max();

    /// The function's HOT equivalent. A function without one can be used only on constants.
    struct HotForm {
        QString name = {};
        Expression (*argument)(const Arguments &) = nullptr;
        bool conditionOnly = false; ///< Heat knows it only inside a condition.
        Release since = Release::Newton;
    };

    /// How much of its arguments must be known for it to have a result.
    enum class Needs {
        Constants,
        Objects, ///< Items may be values of resources, which are single and not empty.
        Shapes, ///< Items may be anything.
    };

    QString name;
    int fewestArguments;
    int mostArguments;
    QList<ValueType> takes; ///< The last stands for any further arguments.
    ValueType result;
    /// Throws a Diagnostic if the arguments do not fit. Null if only the tool can compute it.
    Expression (*evaluate)(const Arguments &);
    HotForm hot = {};
    Needs needs = Needs::Constants;
};

const Function *findFunction(const QString &name);
/// Without operators, and without the functions that only a tool computes.
QStringList functionNames();

} // namespace hearth
