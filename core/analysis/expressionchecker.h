#pragma once

#include "core/model/addresses.h"

namespace hearth::rules {

/// Checks an expression, wherever it is used. At the first mistake it throws a Diagnostic whose
/// summary is a predicate, such as “is not set”; the caller puts the value's name in front.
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
    /// Checks only for mistakes that Heat or OpenTofu would also refuse in the imported source.
    void checkImported(const Expression &drawn) const;
    void expect(ValueType wanted, const Expression &value) const;

    /// Fails for a reference to a resource that has no value, such as a cloud-config or a module
    /// use.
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
