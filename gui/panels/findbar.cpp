#include "gui/panels/findbar.h"

#include "gui/panels/codetext.h"
#include "gui/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace hearth {

FindBar::FindBar()
    : m_sought(new QLineEdit)
    , m_count(widgets::label({}, "muted"))
{
    m_sought->setAccessibleName(tr("Find in the code"));
    m_sought->setPlaceholderText(tr("Find: Enter for the next, Shift+Enter for the last"));
    QToolButton *close = widgets::iconButton("close", tr("Stop finding"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addWidget(m_sought, 1);
    layout->addWidget(m_count);
    layout->addWidget(close);
    connect(m_sought, &QLineEdit::textEdited, this, [this] { findText(Direction::Stay); });
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

void FindBar::open(CodeText &code)
{
    m_code = &code;
    if (const QString selected = code.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_sought->setText(selected);
    m_count->clear();
    show();
    m_sought->selectAll();
    m_sought->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        findText(event->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Previous
                                                                : Direction::Next);
    } else if (event->key() == Qt::Key_Escape) {
        m_code->setFocus();
        hide();
    } else {
        QFrame::keyPressEvent(event);
    }
}

void FindBar::findText(Direction step)
{
    const QString &text = m_code->text();
    const QString sought = m_sought->text();
    QList<qsizetype> places;
    for (qsizetype from = 0;
         !sought.isEmpty() && (from = text.indexOf(sought, from, Qt::CaseInsensitive)) >= 0;
         from += sought.size())
        places << from;
    m_count->setText(sought.isEmpty() ? QString() : tr("none"));
    if (places.isEmpty())
        return;
    QTextCursor cursor = m_code->textCursor();
    const qsizetype here
        = std::ranges::lower_bound(places,
                                   cursor.selectionStart()
                                       + (step == Direction::Next && cursor.hasSelection() ? 1 : 0))
        - places.begin();
    const qsizetype chosen
        = (here + places.size() - (step == Direction::Previous ? 1 : 0)) % places.size();
    cursor.setPosition(int(places[chosen]));
    cursor.setPosition(int(places[chosen] + sought.size()), QTextCursor::KeepAnchor);
    m_code->setTextCursor(cursor);
    m_count->setText(tr("%1 of %2").arg(chosen + 1).arg(places.size()));
}

} // namespace hearth
