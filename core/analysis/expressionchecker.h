#pragma once

#include "core/model/addresses.h"

namespace hearth::rules {

/// Finds what is wrong with an expression wherever it stands. It gives up at the first mistake, by
/// throwing a Diagnostic whose summary continues a sentence that starts with the value's name.
class ExpressionChecker
{
public:
    explicit ExpressionChecker(const Design &design)
        : m_design(design)
    {
    }

    const Design &design() const { return m_design; }
    const KnownValues &defaults() const { return m_defaults; }
    /// Checks the expression, and fills in the parameters' defaults.
    Expression evaluated(const Expression &drawn) const;
    /// Checks only what the tool of an imported source would refuse as well.
    void checkImported(const Expression &drawn) const;
    void expect(ValueType wanted, const Expression &value) const;

    /// Not every resource can stand in an expression.
    void checkHasValue(const Expression &node) const;
    static void checkForSecret(const Expression &node);
    [[noreturn]] static void fail(const QString &code, const QString &predicate,
                                  const QString &remedy);

private:
    void checkBound(const Expression &drawn) const;
    QString remedyForUnbound(const QString &name) const;
    void checkParts(const Expression &node) const;
    void checkAttribute(const expr::Attribute &attribute) const;
    void checkArguments(const expr::Call &call) const;

    const Design &m_design;
    const KnownValues m_defaults = m_design.defaults();
    mutable QHash<QString, QString> m_remedies; // Deleting one node can leave thousands dangling.
};

} // namespace hearth::rules
