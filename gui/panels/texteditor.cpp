#include "gui/panels/texteditor.h"

#include "gui/panels/linefield.h"

#include <QScopedValueRollback>

namespace hearth {

TextEditor::TextEditor(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_showing)
            Q_EMIT edited();
    });
}

QString TextEditor::text() const
{
    // toPlainText() would turn no-break spaces into spaces.
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void TextEditor::showText(const QString &text)
{
    const QScopedValueRollback showing(m_showing, true);
    if (text != this->text())
        setPlainText(text);
}

bool TextEditor::event(QEvent *event)
{
    return !claimsHistoryKey(*event) && QPlainTextEdit::event(event);
}

} // namespace hearth
