#pragma once

#include "core/model/design.h"

// Expressions hold ids; people read and write addresses, such as `server.web` and `var.key_name`.

namespace hearth {

/// Empty if the design has no resource or parameter with that id.
QString addressOf(const Design &design, const ElementId &id);

class AddressBook
{
public:
    explicit AddressBook(const Design &design);

    /// Turns the addresses that name something into references, and leaves the others.
    Expression bind(const Expression &expression) const;
    QStringList addresses() const;

private:
    QHash<QString, Expression> m_references;
};

/// Binds the addresses that a new or renamed element has given a meaning.
Design bindAddresses(Design design);

/// Turns references into addresses.
Expression unbind(const Design &design, const Expression &expression);

/// The addresses and words in the expression that name nothing.
QStringList unboundNames(const Expression &expression);

/// The text form, with references shown by their addresses.
QString toTextForm(const Design &design, const Expression &expression);
Result<Expression> fromTextForm(const Design &design, const QString &text);

} // namespace hearth
