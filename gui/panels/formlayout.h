#pragma once

#include <QVBoxLayout>

class QLabel;

namespace hearth {

/// The layout of the inspector's forms: a title, headings, and fields with their labels in line.
class FormLayout : public QVBoxLayout
{
public:
    explicit FormLayout(QWidget *form);

    static QLabel *fieldLabel(const QString &text);

    void addTitle(QWidget *name, const QString &sort);
    void addHeading(const QString &text);
    /// Gives the row, which can be hidden.
    QWidget *addField(const QString &label, QWidget *editor);
    /// Labelled with the editor's accessible name.
    QWidget *addField(QWidget *editor);
};

} // namespace hearth
