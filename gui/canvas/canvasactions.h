#pragma once

#include <QObject>

class QAction;

namespace hearth {

class Canvas;
class Document;
struct Pasted;

/// The commands that work on the canvas and its selection.
class CanvasActions : public QObject
{
    Q_OBJECT

public:
    explicit CanvasActions(Canvas &canvas);

    /// Cut to Select All. Their shortcuts work only while the canvas has the focus.
    const QList<QAction *> &editing() const { return m_editing; }

private:
    void copy();
    void paste();
    void duplicate();
    void remove(const QString &description);
    void makeModule();
    void selectAll();
    void insert(const QString &description, const Pasted &pasted);

    Canvas &m_canvas;
    Document &m_document;
    QList<QAction *> m_editing;
};

} // namespace hearth
