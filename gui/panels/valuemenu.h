#pragma once

#include "core/model/design.h"
#include "gui/panels/completer.h"

class QMenu;

namespace hearth {

class Document;
class LineField;

/// Lists what an expression can refer to: the deployment's name, parameters, and the attributes of
/// resources other than `self`.
void fillValueMenu(QMenu &menu, const Design &design, const ElementId &self,
                   const std::function<void(const Expression &)> &choose);

/// Puts a button into the field that offers those values, after what `addFirst` adds.
void attachValueMenu(LineField &field, Document &document, const ElementId &self,
                     const std::function<void(QMenu &)> &addFirst = {},
                     const Suggestions &suggestions = {});

} // namespace hearth
