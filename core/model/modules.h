#pragma once

#include "core/model/design.h"

namespace hearth {

/// The kind of a module's uses: a property for each input, and an attribute for each output.
/// Equal interfaces give the same object, which lasts as long as the program.
const Kind &signatureOf(const Module &module);
/// The property of a signature that sets a parameter of the module, or a resource marked as input.
PropertyKey inputKey(const Module &module, const ElementId &input);

/// A new use of the module, with no input set.
Resource useOf(const Module &module, const ElementId &id, const QString &name);

/// A view of the design with one module as its root, so that code written for designs works on that
/// module. The empty id gives the design itself.
Design moduleAsDesign(const Design &design, const ElementId &module);
/// The inverse of moduleAsDesign(), for a view that may have been edited since.
Design mergeModuleBack(Design design, const Design &view);
/// Adds or replaces a module. Its uses follow inputs and outputs that were renamed or removed.
Design withModule(Design design, const Module &module);

/// The modules that this one uses, directly or not, each after those that it uses itself.
QList<ElementId> modulesUsedBy(const Design &design, const Module &user);
/// The first chain of uses that leads from `user` into the module; empty if there is none.
QList<ElementId> trailTo(const Design &design, const Module &user, const ElementId &module);
/// Whether a use of the module can stand in the view's root without making a circle.
bool mayUse(const Design &view, const ElementId &module);

/// The design with an environment's values as its defaults, and no environments.
Design inEnvironment(Design design, const ElementId &environment);
/// The module that a use opens, with the values of that use as its defaults where they are known.
Module asUsedBy(const Design &view, const Resource &use);

} // namespace hearth
