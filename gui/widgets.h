#pragma once

#include <QPoint>
#include <QString>

#include <functional>

class QComboBox;
class QLabel;
class QLayout;
class QMenu;
class QPushButton;
class QScrollArea;
class QToolButton;
class QWidget;

/// Small widgets in the looks that `resources/style.qss` defines.
namespace hearth::widgets {

/// Shows its text as text, never as markup.
QLabel *label(const QString &text, const char *look = "");
/// Wraps its text, which can be selected.
QLabel *paragraph(const QString &text = {}, const char *look = "");
QPushButton *button(const QString &text, const char *look = "");
/// Opens a menu that is filled afresh at each click.
QPushButton *menuButton(const QString &text, const char *look,
                        const std::function<void(QMenu &)> &fill);
/// The same, looking like a field of a form.
QPushButton *fieldMenu(const QString &accessibleName, const std::function<void(QMenu &)> &fill);
QToolButton *iconButton(const QString &icon, const QString &purpose);
QComboBox *comboBox(const QString &accessibleName);
QScrollArea *scrolling(QWidget *content);

/// Opens a menu without blocking. It deletes itself when it closes.
void popUp(QWidget &parent, QPoint place, const std::function<void(QMenu &)> &fill);
/// Opens one under the widget.
void dropDown(QWidget &anchor, const std::function<void(QMenu &)> &fill);

/// Brings a widget into view, once the layouts around it have settled.
void scrollTo(QWidget &widget);

/// Gives the focus to the widget or, if it takes none, to the first in it that does.
void focusFirstIn(QWidget &widget);

/// Empties a layout of widgets. One of them may be in the middle of handling an event.
void clear(QLayout &layout);

/// Sets a property that the style sheet selects on.
void setFlag(QWidget *widget, const char *name, bool on);

/// Users' text for a button or a menu, where “&” is markup.
QString caption(QString text);
/// Users' text for a tool tip, which is HTML.
QString toolTip(const QString &text);

} // namespace hearth::widgets
