#include "gui/widgets.h"

#include "gui/icons.h"

#include <QComboBox>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolButton>
#include <QWheelEvent>

namespace hearth::widgets {
namespace {

/// A plain one cuts a long choice off in the middle of a letter.
class ElidingComboBox : public QComboBox
{
    void wheelEvent(QWheelEvent *event) override
    {
        event->ignore(); // Scrolling a form must not edit it.
    }

    void paintEvent(QPaintEvent *event) override
    {
        if (currentIndex() < 0)
            return QComboBox::paintEvent(event);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                    QStyle::SC_ComboBoxEditField, this);
        const int icon = option.currentIcon.isNull() ? 0 : option.iconSize.width() + 6;
        option.currentText
            = fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, field.width() - icon);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

/// For a button that is given less room than its text may need.
class ElidingButton : public QPushButton
{
    void paintEvent(QPaintEvent *event) override
    {
        if (sizePolicy().horizontalPolicy() != QSizePolicy::Ignored)
            return QPushButton::paintEvent(event);
        QStyleOptionButton option;
        initStyleOption(&option);
        const QRect field = style()->subElementRect(QStyle::SE_PushButtonContents, &option, this);
        const int icon = option.icon.isNull() ? 0 : option.iconSize.width() + 6;
        option.text = fontMetrics().elidedText(option.text, Qt::ElideRight, field.width() - icon,
                                               Qt::TextShowMnemonic);
        QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
    }
};

} // namespace

QLabel *label(const QString &text, const char *look)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("look", look);
    return label;
}

QLabel *paragraph(const QString &text, const char *look)
{
    QLabel *result = label(text, look);
    result->setWordWrap(true);
    result->setAlignment(Qt::AlignTop);
    result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return result;
}

QPushButton *button(const QString &text, const char *look)
{
    auto *button = new ElidingButton;
    button->setText(caption(text));
    button->setProperty("look", look);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton *menuButton(const QString &text, const char *look,
                        const std::function<void(QMenu &)> &fill)
{
    QPushButton *opener = button(text, look);
    QObject::connect(opener, &QPushButton::clicked, opener,
                     [opener, fill] { dropDown(*opener, fill); });
    return opener;
}

QPushButton *fieldMenu(const QString &accessibleName, const std::function<void(QMenu &)> &fill)
{
    QPushButton *field = menuButton({}, "field", fill);
    field->setAccessibleName(accessibleName);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFlag(field, "opens", true);
    return field;
}

QToolButton *iconButton(const QString &icon, const QString &purpose)
{
    auto *button = new QToolButton;
    button->setIcon(icons::muted(icon));
    button->setIconSize({12, 12});
    button->setToolTip(toolTip(purpose));
    button->setAccessibleName(purpose);
    button->setProperty("look", "quiet");
    return button;
}

QComboBox *comboBox(const QString &accessibleName)
{
    auto *box = new ElidingComboBox;
    box->setAccessibleName(accessibleName);
    box->setItemDelegate(new QStyledItemDelegate(box)); // The default one ignores the style sheet.
    return box;
}

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    content->setObjectName("scrolled");
    area->setWidget(content);
    return area;
}

void popUp(QWidget &parent, QPoint place, const std::function<void(QMenu &)> &fill)
{
    auto *menu = new QMenu(&parent);
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    fill(*menu);
    menu->popup(parent.mapToGlobal(place));
}

void dropDown(QWidget &anchor, const std::function<void(QMenu &)> &fill)
{
    popUp(anchor, {0, anchor.height() + 2}, fill);
}

void scrollTo(QWidget &widget)
{
    QTimer::singleShot(30, &widget, [&widget] {
        for (QWidget *outer = &widget; outer; outer = outer->parentWidget()) {
            if (auto *area = qobject_cast<QScrollArea *>(outer))
                area->ensureWidgetVisible(&widget);
        }
    });
}

void focusFirstIn(QWidget &widget)
{
    for (QWidget *each : QList{&widget} + widget.findChildren<QWidget *>()) {
        const bool onlyScrolls = qobject_cast<QScrollArea *>(each);
        if ((each->focusPolicy() & Qt::TabFocus) && each->isVisible() && each->isEnabled()
            && !onlyScrolls)
            return each->setFocus(Qt::TabFocusReason);
    }
}

void clear(QLayout &layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void setFlag(QWidget *widget, const char *name, bool on)
{
    if (widget->property(name).toBool() == on)
        return;
    widget->setProperty(name, on);
    widget->style()->polish(widget);
    widget->update();
}

QString caption(QString text)
{
    return text.replace('&', "&&");
}

QString toolTip(const QString &text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace hearth::widgets
