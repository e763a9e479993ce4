#pragma once

#include "gui/document.h"

namespace hearth {

/// The editor that suits a property's type in the catalog.
QWidget *propertyEditor(Document &document, const ElementId &id, const Property &property);

} // namespace hearth
