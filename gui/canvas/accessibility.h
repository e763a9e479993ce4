#pragma once

namespace hearth {

class Canvas;

/// Gives screen readers the nodes as the canvas's children, each with its links and its problems,
/// and tells them which one is selected.
void makeAccessible(Canvas &canvas);

} // namespace hearth
