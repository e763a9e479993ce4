#pragma once

class QMenuBar;

namespace hearth {

/// Makes the menus' shortcuts work while a text field has the focus. On X11, a field would take
/// Ctrl+K, Ctrl+E and Ctrl+D for editing its text.
void keepShortcutsFromFields(QMenuBar &menus);

} // namespace hearth
