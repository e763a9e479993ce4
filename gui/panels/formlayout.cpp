#include "gui/panels/formlayout.h"

#include "gui/widgets.h"

#include <QLabel>

namespace hearth {

FormLayout::FormLayout(QWidget *form)
    : QVBoxLayout(form)
{
    setContentsMargins(14, 10, 14, 10);
    setSpacing(6);
}

QLabel *FormLayout::fieldLabel(const QString &text)
{
    QLabel *label = widgets::label(text, "muted");
    label->setWordWrap(true);
    label->setFixedWidth(112);
    label->setMinimumHeight(28);
    return label;
}

void FormLayout::addTitle(QWidget *name, const QString &sort)
{
    name->setProperty("look", "title");
    auto *row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(widgets::label(sort, "muted"));
    addLayout(row);
}

void FormLayout::addHeading(const QString &text)
{
    addSpacing(6);
    addWidget(widgets::label(text, "heading"));
}

QWidget *FormLayout::addField(const QString &label, QWidget *editor)
{
    auto *row = new QWidget(parentWidget()); // Each change of parent would style the editor again.
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(fieldLabel(label), 0, Qt::AlignTop);
    layout->addWidget(editor, 1);
    addWidget(row);
    return row;
}

QWidget *FormLayout::addField(QWidget *editor)
{
    return addField(editor->accessibleName(), editor);
}

} // namespace hearth
