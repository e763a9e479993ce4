#pragma once

#include "gui/document.h"

namespace hearth {

/// The fields that all these resources have. An edit sets the value on each.
QWidget *sharedForm(Document &document, const QList<ElementId> &ids);

} // namespace hearth
