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
    QList<QAction *> editing() const;
    const QList<QAction *> &zooming() const { return m_zooming; }
    QAction *arrange() const { return m_arrange; }
    QAction *fit() const { return m_zooming.last(); }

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
    QList<QAction *> m_zooming;
    QAction *m_arrange;
};

} // namespace hearth
