#pragma once

#include "core/model/design.h"
#include "importers/hcl/hclsyntax.h"

namespace hearth::hcl {

/// Turns the values and the bodies of one module's blocks into the model's expressions.
class Binder
{
public:
    /// `modernises` says whether the syntax of 0.11 is read as what it means today.
    explicit Binder(bool modernises = true)
        : m_modernises(modernises)
    {
    }

    bool modernises() const { return m_modernises; }
    void declare(const QString &address, const Expression &meaning)
    {
        m_meanings.insert(address, meaning);
    }

    /// Addresses that name nothing stay as they are.
    Expression bound(const Expression &value, const QStringList &variables = {}) const;
    /// A block's arguments and nested blocks, as a `native` map.
    expr::Map bodyOf(const Block &block, const QStringList &variables = {}) const;
    /// The arguments that are written as blocks, and the reverse, which only 0.11 takes.
    static QStringList inOldSyntax(const Block &block);
    /// The same for a block that stands inside another, with its labels.
    Expression recordOf(const Block &block, const QStringList &variables = {}) const;
    /// The resources that `depends_on` lists.
    Expression dependencies(const Expression &list) const;

private:
    Expression dynamicOf(const Block &block, const QStringList &variables) const;

    QHash<QString, Expression> m_meanings;
    bool m_modernises;
};

/// Reads something that is code rather than a value, such as a type. Terraform before 0.12, and
/// JSON, put it in quotes.
Expression unquoted(const Expression &code);
/// Unwraps `chomp(<<EOT …)`, which is how text without a final line end is written.
Expression withoutChomp(const Expression &node);

} // namespace hearth::hcl
