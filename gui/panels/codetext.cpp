#include "gui/panels/codetext.h"

#include "core/text/linechanges.h"
#include "exporters/glossary.h"
#include "gui/panels/highlighter.h"
#include "gui/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace hearth {
namespace {

/// Leaves the lines before and after a change, and so the scroll position, as they are.
void replaceDifference(QTextDocument &document, const QString &old, const QString &text)
{
    const auto [head, tail] = sharedEnds(old, text);
    QTextCursor cursor(&document);
    cursor.setPosition(int(head));
    cursor.setPosition(int(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.sliced(head, text.size() - head - tail));
}

} // namespace

CodeText::CodeText()
    : m_highlighter(new Highlighter(document()))
{
    setObjectName("code");
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setLineWrapMode(NoWrap);
    setCenterOnScroll(true);
    setFont(theme::codeFont());
    document()->setDocumentMargin(10);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CodeText::colourLinesInView);
}

void CodeText::showFile(const QString &name, const QString &text, Target target)
{
    const bool sameFile = std::exchange(m_name, name) == name;
    const QString old = std::exchange(m_text, text);
    if (old == text)
        return;
    m_highlighter->setTarget(m_target = target);
    if (sameFile)
        replaceDifference(*document(), old, text);
    else
        setPlainText(text);
    colourLinesInView();
}

void CodeText::mark(const QList<MappedText::Span> &selected, const QList<int> &changed)
{
    m_selected = selected;
    m_changed = changed;
    tint();
    viewport()->update();
}

void CodeText::tint()
{
    constexpr qsizetype mostTinted = 500;
    QList<QTextEdit::ExtraSelection> marks;
    const auto add = [&](int first, int count, const QColor &colour) {
        QTextEdit::ExtraSelection &mark = marks.emplace_back();
        mark.format.setBackground(colour);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        mark.cursor = QTextCursor(document()->findBlockByNumber(first));
        mark.cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor, count);
    };
    const theme::Colours &colours = theme::colours();
    for (const MappedText::Span &span : std::as_const(m_selected))
        add(span.firstLine, span.lineCount, theme::tint(colours.accent, colours.panel, 0.1F));
    for (const int line : m_changed.mid(0, mostTinted))
        add(line, 1, theme::tint(colours.of(Hue::Green), colours.panel, 0.16F));
    setExtraSelections(marks);
}

void CodeText::bringIntoView(int line)
{
    constexpr int context = 3;
    const int top = verticalScrollBar()->value();
    if (line < top || line >= top + viewport()->height() / fontMetrics().lineSpacing() - 1)
        verticalScrollBar()->setValue(line - context);
}

void CodeText::colourLinesInView()
{
    constexpr int mostInView = 200;
    const int first = verticalScrollBar()->value();
    m_highlighter->setLinesInView(
        first, first + std::min(mostInView, 2 * height() / fontMetrics().height()));
}

void CodeText::explain(const QTextCursor &cursor, QPoint place)
{
    QStringList lines;
    for (QTextBlock block = cursor.block(); block.isValid(); block = block.previous()) {
        lines.prepend(block.text());
        if (!block.text().isEmpty() && block.text().front().isLetter())
            break;
    }
    const std::optional<Definition> found = define(lines, cursor.positionInBlock(), m_target);
    QToolTip::showText(viewport()->mapToGlobal(place),
                       found ? QString("<p><b>%1</b><br>%2</p><p>%3</p>")
                                   .arg(found->term.toHtmlEscaped(), found->meaning.toHtmlEscaped(),
                                        found->counterpart.toHtmlEscaped())
                             : QString(),
                       this);
}

bool CodeText::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const QPoint place = static_cast<QHelpEvent *>(event)->pos();
    // The cursor goes to the nearer side of a character.
    explain(cursorForPosition(place - QPoint(fontMetrics().averageCharWidth() / 2, 0)), place);
    return true;
}

void CodeText::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        Q_EMIT lineClicked(textCursor().blockNumber());
}

void CodeText::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT lineClicked(textCursor().blockNumber());
    else if (event->key() == Qt::Key_Question)
        explain(textCursor(), cursorRect().bottomLeft());
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeText::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    const QColor green = theme::colours().of(Hue::Green);
    for (auto line = std::ranges::lower_bound(m_changed, firstVisibleBlock().blockNumber());
         line != m_changed.end(); ++line) {
        const QRectF rect = blockBoundingGeometry(document()->findBlockByNumber(*line))
                                .translated(contentOffset());
        if (rect.top() > height())
            break;
        painter.fillRect(QRectF(0, rect.top(), 4, rect.height()), green);
    }
}

void CodeText::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    colourLinesInView();
}

void CodeText::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange) {
        setFont(theme::codeFont());
        colourLinesInView();
        tint();
    }
    QPlainTextEdit::changeEvent(event);
}

} // namespace hearth
