#include "gui/panels/choicefield.h"

#include "core/diagram/summary.h"
#include "core/edits/fieldtext.h"
#include "core/edits/values.h"

#include <QListView>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace hearth {

ChoiceField::ChoiceField(Document &document, const ElementId &owner, const QString &accessibleName,
                         const Source &source)
{
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setIconSize({0, 0});
    setMinimumContentsLength(3);
    setMinimumWidth(60);
    setItemDelegate(new QStyledItemDelegate(this)); // The default one ignores the style sheet.
    // Otherwise each change of the form's style measures every item.
    static_cast<QListView *>(view())->setUniformItemSizes(true);

    document.watch(this, owner, [this, &document, source] {
        const QList<Choice> former = std::exchange(m_choices, source(document.openModule()));
        if (!std::ranges::equal(former, m_choices, {}, &Choice::label, &Choice::label)) {
            QStringList labels;
            std::ranges::transform(m_choices, std::back_inserter(labels), &Choice::label);
            clear();
            addItems(labels);
        }
        const auto current = std::ranges::find_if(m_choices, &Choice::current);
        setCurrentIndex(current == m_choices.end() ? 0 : int(current - m_choices.begin()));
    });
    connect(this, &QComboBox::activated, this, [this, &document, accessibleName](int index) {
        document.apply(tr("Set %1").arg(accessibleName),
                       m_choices[index].apply(document.openModule()));
    });
}

void ChoiceField::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 16);
    QComboBox::showPopup();
}

void ChoiceField::wheelEvent(QWheelEvent *event)
{
    event->ignore(); // Scrolling a form must not edit it.
}

QList<Expression> valuesOffered(const Design &design, const Property &property)
{
    QList<Expression> values;
    if (!property.required)
        values.append(Expression());
    for (const QString &choice : property.choices)
        values.append(*parseField(design, property, choice));
    for (const Resource *candidate :
         property.isLink() ? design.candidatesFor(property) : QList<const Resource *>())
        values.append(expr::Reference{candidate->id});
    return values;
}

ChoiceField *propertyChoice(Document &document, const ElementId &id, const Property &property,
                            const QHash<QString, QString> &labels)
{
    return new ChoiceField(
        document, id, property.label, [id, &property, labels](const Design &design) {
            QList<Expression> values = valuesOffered(design, property);
            const Expression current = design.resources.at(id).value(property.key);
            if (!values.contains(current))
                values.prepend(current);

            const QString unset
                = property.placeholder.isEmpty() ? ChoiceField::tr("none") : property.placeholder;
            QList<ChoiceField::Choice> choices;
            for (const Expression &value : values) {
                const QString text = value.isNull() ? unset : brief(design, value);
                choices.append({labels.value(text, text), value == current,
                                [id, &property, value](const Design &from) {
                                    return setProperties(from, id, {{property.key, value}});
                                }});
            }
            return choices;
        });
}

} // namespace hearth
