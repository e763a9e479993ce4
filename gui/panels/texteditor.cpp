#include "gui/panels/texteditor.h"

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

TextEditor::TextEditor(Document &document, const TextBinding &binding,
                       const QString &accessibleName)
    : TextEditor(accessibleName)
{
    document.watch(this, binding.owner,
                   [this, &document, binding] { showText(binding.read(document.openModule())); });
    connect(this, &TextEditor::edited, this, [this, &document, binding] {
        if (const Result<Design> design = binding.write(document.openModule(), text()))
            document.apply(binding.description, *design, this);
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

void TextEditor::fitHeightToLines(int fewest)
{
    const auto fit = [this, fewest](int lines) {
        setFixedHeight(std::clamp(lines + 1, fewest, 16) * fontMetrics().lineSpacing() + 22);
    };
    fit(blockCount());
    connect(this, &QPlainTextEdit::blockCountChanged, this, fit);
}

bool TextEditor::event(QEvent *event)
{
    return !claimsHistoryKey(*event) && QPlainTextEdit::event(event);
}

} // namespace hearth
