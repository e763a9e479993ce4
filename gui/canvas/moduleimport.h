#pragma once

#include <QString>

namespace hearth {

class Canvas;

/// Asks for another design and for one of its modules, copies that in, and places a use of it.
void copyModuleIn(Canvas &canvas, const QString &startFolder);

} // namespace hearth
