#include "gui/dialogs.h"

#include <QApplication>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QStyle>

namespace hearth::dialogs {
namespace {

void prepare(QMessageBox &box, const QString &headline, const QString &detail)
{
    box.setWindowTitle(QApplication::applicationName());
    box.setTextFormat(Qt::PlainText);
    // A long text would push the buttons off the screen.
    constexpr int mostLines = 28;
    const QStringList lines = detail.split('\n');
    const bool whole = lines.size() <= mostLines;
    box.setText(headline + "\n\n" + (whole ? detail : lines.first(mostLines).join('\n') + "\n…"));
    if (!whole)
        box.setDetailedText(detail);
}

} // namespace

QMessageBox::ButtonRole ask(QWidget &parent, const QString &question, const QString &detail,
                            const QList<Answer> &answers)
{
    QMessageBox box(&parent);
    prepare(box, question, detail);
    QPushButton *usual = box.addButton(QMessageBox::tr("Cancel"), QMessageBox::RejectRole);
    for (const Answer &answer : answers) {
        QPushButton *button = box.addButton(answer.title, answer.role);
        if (answer.role == QMessageBox::AcceptRole)
            usual = button;
    }
    usual->setProperty("look", "primary");
    usual->style()->polish(usual);
    box.setDefaultButton(usual);
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

bool goOnDespite(QWidget &parent, const QString &question, const QStringList &reasons,
                 const QString &answer)
{
    if (reasons.isEmpty())
        return true;
    return ask(parent, question, "• " + reasons.join("\n• "),
               {{answer, QMessageBox::DestructiveRole}})
        == QMessageBox::DestructiveRole;
}

void tell(QWidget &parent, const QString &headline, const QString &detail)
{
    QMessageBox box(&parent);
    prepare(box, headline, detail);
    box.addButton(QMessageBox::tr("Close"), QMessageBox::RejectRole);
    box.exec();
}

void commitPendingEdit()
{
    if (const QPointer<QWidget> focused = QApplication::focusWidget()) {
        // A field that loses the focus shows its start, and the next key must not land there.
        const QPointer line = qobject_cast<QLineEdit *>(focused);
        const int cursor = line ? line->cursorPosition() : 0;
        focused->clearFocus();
        if (focused && focused->isVisible())
            focused->setFocus();
        if (line)
            line->setCursorPosition(cursor);
    }
}

} // namespace hearth::dialogs
