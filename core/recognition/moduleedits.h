#pragma once

#include "core/model/design.h"
#include "core/text/diagnostic.h"

#include <QSet>

namespace hearth::recognition {

using ValueEdit = std::function<Expression(const Expression &, const Subject &)>;

/// Edits each property, each native argument and each output.
void editValues(Module &module, const ValueEdit &edit);
/// Removes resources, and the links to them. Other references become `substitute`.
void removeResources(Module &module, const QSet<ElementId> &resources,
                     const Expression &substitute = {});

} // namespace hearth::recognition
