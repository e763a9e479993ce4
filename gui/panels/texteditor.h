#pragma once

#include "gui/panels/linefield.h"

#include <QPlainTextEdit>

namespace hearth {

/// Edits several lines of text, and leaves undo to the document.
class TextEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit TextEditor(const QString &accessibleName);
    /// Always in step with the document.
    TextEditor(Document &document, const TextBinding &binding, const QString &accessibleName);

    QString text() const;
    /// Does not emit edited(), and leaves the cursor alone if the text is the same.
    void showText(const QString &text);
    /// From now on it grows with its text, up to a point.
    void fitHeightToLines(int fewest);

Q_SIGNALS:
    void edited();

protected:
    bool event(QEvent *event) override;

private:
    bool m_showing = false;
};

} // namespace hearth
