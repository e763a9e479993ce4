#pragma once

#include "gui/document.h"

namespace hearth {

/// Whether only a line of text can show the value, as for an expression in place of a whole map.
bool needsLine(const Property &property, const Expression &value);
/// A line of text, or else the editor that suits the property's type in the catalog.
QWidget *propertyEditor(Document &document, const ElementId &id, const Property &property,
                        bool asLine);

} // namespace hearth
