#pragma once

#include "deploy/live/drift.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace hearth {

/// Lists how the cloud differs from the design. It is accepted if the user wants the cloud put
/// back.
class DriftSheet : public QDialog
{
    Q_OBJECT

public:
    DriftSheet(const deploy::Drift &drift, bool canPutBack, QWidget &parent);

    /// Those that are not taken into the design.
    const QList<deploy::Difference> &differences() const { return m_differences; }

Q_SIGNALS:
    void elementChosen(const hearth::ElementId &element);
    void fixChosen(const hearth::Fix &fix);

private:
    void showCurrent();
    void takeCurrent();

    QList<deploy::Difference> m_differences;
    QTreeWidget *m_table;
    QLabel *m_hint;
    QPushButton *m_take;
};

} // namespace hearth
