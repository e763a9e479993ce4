#pragma once

#include "core/text/ids.h"

#include <QLineEdit>

namespace hearth {

class Canvas;

/// Lies over a node's name until Enter, Escape or a click elsewhere, and then deletes itself.
class RenameEditor : public QLineEdit
{
    Q_OBJECT

public:
    RenameEditor(Canvas &canvas, const ElementId &node);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    bool commit();
    void leave();

    Canvas &m_canvas;
    ElementId m_node;
    bool m_left = false;
};

} // namespace hearth
