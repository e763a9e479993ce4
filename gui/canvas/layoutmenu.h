#pragma once

#include "core/model/design.h"

#include <QMenu>

namespace hearth {

class Canvas;
class Document;

/// The commands that change only how a design is drawn.
class LayoutMenu : public QMenu
{
    Q_OBJECT

public:
    LayoutMenu(Canvas &canvas, QWidget *parent);

    QAction *arrangeAll() const { return actions().first(); }

private:
    QMenu *addAlignments();
    QMenu *addColours();
    /// Works on another thread. The result is dropped if the design changes meanwhile.
    void arrange(const QList<ElementId> &only);
    /// The selected frames or, if there are none, those that the selected nodes lie in.
    QList<ElementId> framesToToggle() const;
    void toggleCollapsed();
    void collapseAll(bool collapsed);

    Canvas &m_canvas;
    Document &m_document;
};

} // namespace hearth
