#pragma once

#include <QStringList>

#include <functional>

namespace hearth {

/// Whether both HOT and HCL accept the text as a logical name.
bool isValidName(const QString &text);

/// The nearest valid name, for names that are derived from free text.
QString toValidName(const QString &text);

/// `wish` if it is unused; otherwise the first unused one of `wish_2`, `wish_3`…
QString uniqueName(const QString &wish, const std::function<bool(const QString &)> &isTaken);

/// The choice that the word is probably a misspelling of; empty if none is that close.
QString closeMatch(const QString &word, const QStringList &choices);

/// A remedy for a misspelt word: the closest of the choices, or else a list of them.
QString suggestion(const QString &word, const QStringList &choices);

} // namespace hearth
