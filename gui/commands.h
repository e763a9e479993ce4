#pragma once

#include "gui/commandbox.h"

class QMenuBar;

namespace hearth {

class Canvas;
class Workspace;

/// What is on offer now: the notice's buttons, what can be added, what the design holds, the menus'
/// commands and the tabs.
QList<Command> allCommands(Workspace &workspace, const QMenuBar &menus);

/// What the selected node can be wired to, and then the kinds of which a new one can.
QList<Command> wiringCommands(Canvas &canvas);

} // namespace hearth
