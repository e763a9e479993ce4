#pragma once

#include "tests/gui/driver.h"

#include <QRandomGenerator>

namespace hearth::test {

/// Works the window at random. It cancels every dialog, and leaves printers and clouds alone.
class Monkey
{
public:
    Monkey(Driver &user, quint32 seed);

    /// Makes one gesture, and names it.
    QString act();

private:
    int below(qsizetype limit) { return m_random.bounded(int(std::max<qsizetype>(limit, 1))); }
    template<typename T>
    T oneOf(const QList<T> &items)
    {
        return items.value(below(items.size()));
    }

    QPoint anywhereIn(const QWidget &widget);
    /// Null if none is in view.
    const NodeItem *someNode();
    /// The place in the window or, if that is out of view, any on the canvas.
    QPoint inView(QPoint scenePoint);
    QPoint someHandle();
    QString someText();

    QString addFromPalette();
    QString clickNode();
    QString dragOnCanvas();
    QString pressKey();
    QString runCommand();
    QString useMenu();
    QString useControl();
    void workPopups();

    Driver &m_user;
    QRandomGenerator m_random;
};

} // namespace hearth::test
