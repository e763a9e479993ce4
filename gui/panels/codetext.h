#pragma once

#include "core/catalog/target.h"
#include "core/text/mappedtext.h"

#include <QPlainTextEdit>

namespace hearth {

class Highlighter;

/// One exported file, in colour, with tool tips that explain its words.
class CodeText : public QPlainTextEdit
{
    Q_OBJECT

public:
    CodeText();

    /// Another version of the same file keeps the scroll position.
    void showFile(const QString &name, const QString &text, Target target);
    /// Tints the lines of the selection, and those that the last edit changed.
    void mark(const QList<MappedText::Span> &selected, const QList<int> &changed);
    /// Scrolls only if the line is out of view.
    void bringIntoView(int line);

Q_SIGNALS:
    void lineClicked(int line);

protected:
    bool viewportEvent(QEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void colourLinesInView();
    void tint();
    void explain(const QTextCursor &cursor, QPoint place);

    Highlighter *m_highlighter;
    Target m_target = Target::Hot;
    QString m_name;
    QString m_text;
    QList<MappedText::Span> m_selected;
    QList<int> m_changed;
};

} // namespace hearth
