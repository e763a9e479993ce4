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
/// Splits text into grapheme clusters, which HCL counts as characters.
QStringList graphemesOf(const QString &text);
/// A constant as text, or else the value that is not known yet.
Expression textOrHole(const Expression &value);
Expression listOfText(const QList<Expression> &items);
Expression jsonText(const Expression &value);

/// The arguments as one list, which is the form that most of Heat's functions take.
inline Expression asList(const Arguments &arguments)
{
    return expr::List{arguments};
}

} // namespace hearth::functions
