#pragma once

#include "core/expression/functions.h"

/// The parts of the table behind findFunction().
namespace hearth::functions {

using Arguments = Function::Arguments;

QList<Function> onNumbers();
QList<Function> onText();
QList<Function> onCollections();
QList<Function> onEncodings();

/// The usual argument of a function of Heat's.
inline Expression asList(const Arguments &arguments)
{
    return form::List{arguments};
}

} // namespace hearth::functions
