#pragma once

#include <QMessageBox>

namespace hearth::dialogs {

struct Answer {
    QString title;
    QMessageBox::ButtonRole role;
};

/// Gives the role of the answer, which is RejectRole for Cancel or Escape. The default is the
/// answer with AcceptRole, or else Cancel.
QMessageBox::ButtonRole ask(QWidget &parent, const QString &question, const QString &detail,
                            const QList<Answer> &answers);

/// Lists the reasons against something, and asks whether to go on. With none, it does not ask.
bool goOnDespite(QWidget &parent, const QString &question, const QStringList &reasons,
                 const QString &answer);

void tell(QWidget &parent, const QString &headline, const QString &detail);

/// Makes an editor that commits when it is left do so now.
void commitPendingEdit();

} // namespace hearth::dialogs
