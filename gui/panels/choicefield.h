#pragma once

#include "gui/document.h"

#include <QComboBox>

namespace hearth {

/// A drop-down list that is always in step with the document.
class ChoiceField : public QComboBox
{
    Q_OBJECT

public:
    struct Choice {
        QString label;
        bool current;
        std::function<Design(const Design &)> apply;
    };
    using Source = std::function<QList<Choice>(const Design &)>;

    ChoiceField(Document &document, const ElementId &owner, const QString &accessibleName,
                const Source &source);

    void showPopup() override;

protected:
    void wheelEvent(QWheelEvent *event) override;

private:
    QList<Choice> m_choices;
};

/// Null if it may be left out, its fixed choices, and all that it may link to.
QList<Expression> valuesOffered(const Design &design, const Property &property);

/// For a property with fixed choices, or a link to one resource. `labels` renames choices.
ChoiceField *propertyChoice(Document &document, const ElementId &id, const Property &property,
                            const QHash<QString, QString> &labels = {});

} // namespace hearth
