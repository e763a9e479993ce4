#pragma once

#include "gui/document.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace hearth {

/// One property in a form: its label, the editor that suits its present value, and the buttons
/// that make it a parameter or an expression. It hides while the property means nothing.
class PropertyRow : public QWidget
{
    Q_OBJECT

public:
    static constexpr int buttonWidth = 22;

    PropertyRow(Document &document, const ElementId &id, const Property &property,
                QWidget *parent = nullptr);

    const Property &shownProperty() const { return m_property; }
    /// What the property means, and what editing it would do.
    const QString &help() const { return m_help; }
    QWidget *editor() const { return m_editor; }

private:
    void refresh();
    void setEditor(bool asLine);
    void offerParameters(QMenu &menu);
    void makeParameter();
    void startExpression();

    Document &m_document;
    ElementId m_id;
    const Property &m_property;
    QGridLayout *m_layout;
    QLabel *m_label;
    QLabel *m_effect; // For editors that cannot show a note themselves.
    QToolButton *m_expression;
    QToolButton *m_parameter;
    QWidget *m_editor = nullptr;
    QString m_help;
    bool m_asLine = false;
};

} // namespace hearth
