#pragma once

#include "core/model/design.h"

// Expressions hold ids; people read and write addresses, such as `server.web` and `var.key_name`.

namespace hearth {

/// Empty if the design has no resource or parameter with that id.
QString addressOf(const Module &design, const ElementId &id);

class AddressBook
{
public:
    explicit AddressBook(const Module &design);

    /// Turns the addresses that name something into references, and leaves the others.
    Expression bind(const Expression &expression) const;
    QStringList addresses() const;

private:
    QHash<QString, Expression> m_references;
};

/// Resolves the dangling addresses that now name a new or renamed element.
Design bindAddresses(Design design);

/// Turns references into addresses.
Expression unbind(const Module &design, const Expression &expression);

/// The addresses and words in the expression that name nothing.
QStringList unboundNames(const Expression &expression);

/// The text form, with references shown by their addresses.
QString toTextForm(const Module &design, const Expression &expression);
Result<Expression> fromTextForm(const Module &design, const QString &text);

/// Reads the text form of a script, and never fails: a `${…}` that is no value of the design, such
/// as a shell's `${PORT:-80}`, is text.
Expression parseScript(const Module &design, const QString &text);

} // namespace hearth
