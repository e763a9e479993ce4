#pragma once

#include "core/model/design.h"

namespace hearth {

/// Makes a module stand alone, by giving it a parameter for each value that it takes from outside.
class Closure
{
public:
    using Test = std::function<bool(const Expression &)>;

    /// `outside` tells the names and types of those values.
    Closure(Module &module, Module outside)
        : m_module(module)
        , m_outside(std::move(outside))
    {
    }

    /// Replaces the outermost parts of every value that pass the test.
    void replace(const Test &isForeign);
    /// The value of each new parameter, by its name.
    const expr::Map &arguments() const { return m_arguments; }

private:
    Expression parameterFor(const Expression &foreign);

    Module &m_module;
    const Module m_outside;
    expr::Map m_arguments;
};

/// A valid name that says what a reference, an attribute or a member is.
QString wordFor(const Module &module, const Expression &value);

} // namespace hearth
