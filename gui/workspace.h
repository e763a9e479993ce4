#pragma once

#include <QSplitter>

namespace hearth {

class Canvas;
class Document;
class Palette;
class Reviewer;

/// The canvas with its panels around it.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    Workspace(Document &document, const Reviewer &reviewer);

    Canvas &canvas() const { return *m_canvas; }
    void focusSearch();

private:
    QWidget *bottomTabs(Document &document, const Reviewer &reviewer);

    Canvas *m_canvas;
    Palette *m_palette;
};

} // namespace hearth
