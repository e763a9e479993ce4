#pragma once

#include "core/catalog/target.h"
#include "core/text/diagnostic.h"
#include "core/text/mappedtext.h"

#include <QPlainTextEdit>

namespace hearth {

class Highlighter;

/// One file of code, in colour, with line numbers and with tool tips that explain its words. It is
/// read-only at first, and keeps no history: that is the document's.
class CodeText : public QPlainTextEdit
{
    Q_OBJECT

public:
    CodeText();

    /// Another version of the same file keeps the scroll position.
    void showFile(const QString &name, const QString &text, Target target);
    const QString &text() const { return m_text; }
    void setEditable(bool editable);
    /// Tints the lines of the selection, those that are new, and those that a diff removes.
    void mark(const QList<MappedText::Span> &selected, const QList<int> &changed,
              const QList<int> &removed = {});
    void underline(const Diagnostics &problems);
    /// Scrolls only if the line is out of view.
    void bringIntoView(int line);

Q_SIGNALS:
    void lineClicked(int line);
    /// `continues` says that it goes on where the last typing ended, on the same line.
    void typed(bool continues);
    void findWanted();

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    class Gutter;

    void takeTyping();
    void fitGutter();
    void colourLinesInView();
    void tint();
    QTextCursor cursorOver(const Diagnostic &problem) const;
    void explain(const QTextCursor &cursor, QPoint place);

    Highlighter *m_highlighter;
    QWidget *m_gutter;
    Target m_target = Target::Hot;
    QString m_name;
    QString m_text;
    QList<MappedText::Span> m_selected;
    QList<int> m_changed;
    QList<int> m_removed;
    Diagnostics m_problems;
    qsizetype m_typedUpTo = -1;
    int m_firstColoured = 0;
    bool m_showing = false;
};

} // namespace hearth
