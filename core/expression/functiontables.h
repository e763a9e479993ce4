#pragma once

#include "core/expression/functions.h"

/// The parts of the table behind findFunction().
namespace hearth::functions {

using Arguments = Function::Arguments;

QList<Function> onNumbers();
QList<Function> onText();
QList<Function> onCollections();
QList<Function> onEncodings();
QList<Function> onAddresses();
QList<Function> onFormats();
QList<Function> onPatterns();

/// Throws if a text would grow beyond the limit.
void checkLength(qsizetype length);
/// The characters as a reader counts them.
QStringList graphemesOf(const QString &text);
/// A constant as text, or else the value that is not known yet.
Expression textOrHole(const Expression &value);
Expression listOfText(const QList<Expression> &items);
Expression jsonText(const Expression &value);

/// The usual argument of a function of Heat's.
inline Expression asList(const Arguments &arguments)
{
    return expr::List{arguments};
}

} // namespace hearth::functions
