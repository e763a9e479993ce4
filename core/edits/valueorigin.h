#pragma once

#include "core/model/design.h"

namespace hearth {

/// Where the literal value behind a property's reference is written.
struct ValueOrigin {
    Subject subject; ///< A parameter, a named value, or an input of a module's use.
    ElementId environment = {}; ///< The one that gives the parameter this value.
    /// Null if the members of a repeat take different values from there.
    Expression value = {};
    /// Writes another value there. Set if `value` is.
    std::function<Design(Design, const Expression &)> change = {};
};

/// Follows a value of the module that `trail` leads to, through parameters, named values and the
/// inputs of modules. Nothing if it is written out already, or computed.
std::optional<ValueOrigin> originOf(const Design &whole, const QList<ElementId> &trail,
                                    const ElementId &environment, const Expression &value);

/// Gives a property of a module's resource another value in one use alone. The property becomes an
/// input, whose default is the constant that it has now.
Design setInOneUse(const Design &whole, const ElementId &use, const Subject &subject,
                   const Expression &value);

} // namespace hearth
