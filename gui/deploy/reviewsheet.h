#pragma once

#include "deploy/plan.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace hearth {

/// Puts a dialog low in the window, so that the node of a chosen row can be seen above it.
void placeLowIn(QDialog &dialog, const QWidget &parent);

/// Shows a plan, and is accepted if the user wants it carried out.
class ReviewSheet : public QDialog
{
    Q_OBJECT

public:
    ReviewSheet(const deploy::Plan &plan, QWidget &parent);

Q_SIGNALS:
    void elementChosen(const hearth::ElementId &element);

private:
    QLayout *destination();
    QLayout *buttons();
    void fillTable();
    void explain();

    deploy::Plan m_plan;
    QTreeWidget *m_table;
    QLabel *m_explanation;
};

} // namespace hearth
