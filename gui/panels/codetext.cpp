#include "gui/panels/codetext.h"

#include "core/text/linechanges.h"
#include "core/text/textrange.h"
#include "exporters/glossary.h"
#include "gui/panels/highlighter.h"
#include "gui/panels/linefield.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace hearth {
namespace {

/// Leaves the lines before and after a change, and so the scroll position, as they are.
QTextCursor replaceDifference(QTextDocument &document, const QString &old, const QString &text)
{
    constexpr qsizetype anchorCharacters = 512;
    QTextCursor cursor(&document);
    for (const Hunk &hunk :
         hunksBetween<QChar>({old.constData(), size_t(old.size())},
                             {text.constData(), size_t(text.size())}, anchorCharacters)) {
        cursor.setPosition(int(hunk.newStart));
        cursor.setPosition(int(hunk.newStart + hunk.oldEnd - hunk.oldStart),
                           QTextCursor::KeepAnchor);
        cursor.insertText(text.sliced(hunk.newStart, hunk.newEnd - hunk.newStart));
    }
    return cursor;
}

} // namespace

class CodeText::Gutter : public QWidget
{
public:
    explicit Gutter(CodeText *code)
        : QWidget(code)
        , m_code(*code)
    {
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme::colours().panel);
        painter.setFont(m_code.font());
        for (QTextBlock block = m_code.firstVisibleBlock(); block.isValid(); block = block.next()) {
            const QRectF line
                = m_code.blockBoundingGeometry(block).translated(m_code.contentOffset());
            if (line.top() > height())
                break;
            const int number = block.blockNumber() + 1;
            const auto problem = std::ranges::find(m_code.m_problems, number, &Diagnostic::line);
            painter.setPen(problem == m_code.m_problems.end()
                               ? theme::colours().faint
                               : theme::colours().of(problem->severity));
            painter.drawText(QRectF(0, line.top(), width() - 2, line.height()),
                             Qt::AlignRight | Qt::AlignTop, QString::number(number));
        }
    }

private:
    const CodeText &m_code;
};

CodeText::CodeText()
    : m_highlighter(new Highlighter(document()))
    , m_gutter(new Gutter(this))
{
    setObjectName("code");
    setEditable(false);
    setUndoRedoEnabled(false);
    setLineWrapMode(NoWrap);
    setCenterOnScroll(true);
    setFont(theme::codeFont());
    document()->setDocumentMargin(10);
    // The scroll bar is silent when the view follows the cursor.
    connect(
        this, &QPlainTextEdit::updateRequest, this,
        [this] {
            if (verticalScrollBar()->value() != m_firstColoured)
                colourLinesInView();
        },
        Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CodeText::colourLinesInView);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeText::fitGutter);
    connect(this, &QPlainTextEdit::textChanged, this, &CodeText::takeTyping);
    fitGutter();
}

void CodeText::setEditable(bool editable)
{
    setReadOnly(!editable);
    setTextInteractionFlags(editable ? Qt::TextEditorInteraction
                                     : Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void CodeText::takeTyping()
{
    if (m_showing || isReadOnly())
        return;
    // toPlainText() would turn no-break spaces into spaces.
    const QString now = document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    const QString old = std::exchange(m_text, now);
    if (old == now)
        return;
    const qsizetype end = textCursor().position();
    const qsizetype growth = now.size() - old.size();
    const bool continues
        = std::abs(growth) == 1 && end - growth == m_typedUpTo && !startsLine(now, end);
    m_typedUpTo = end;
    Q_EMIT typed(continues);
}

void CodeText::fitGutter()
{
    const int width
        = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 10;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), viewport()->y(), width, viewport()->height());
}

void CodeText::showFile(const QString &name, const QString &text, Target target)
{
    const bool sameFile = std::exchange(m_name, name) == name;
    const QString old = std::exchange(m_text, text);
    if (old == text)
        return;
    m_highlighter->setTarget(m_target = target);
    const QScopedValueRollback showing(m_showing, true);
    m_typedUpTo = -1;
    if (!sameFile)
        setPlainText(text);
    else if (const QTextCursor change = replaceDifference(*document(), old, text);
             hasFocus() && !isReadOnly())
        setTextCursor(change);
    colourLinesInView();
}

void CodeText::mark(const QList<MappedText::Span> &selected, const QList<int> &changed,
                    const QList<int> &removed)
{
    m_selected = selected;
    m_removed = removed;
    m_changed = changed;
    tint();
    viewport()->update();
}

void CodeText::underline(const Diagnostics &problems)
{
    m_problems = problems;
    tint();
    m_gutter->update();
}

/// Without a range, it is over the text of the problem's line.
QTextCursor CodeText::cursorOver(const Diagnostic &problem) const
{
    const auto positionOf = [this](int line, qsizetype column) {
        const QTextBlock block
            = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
        return block.position() + int(std::clamp<qsizetype>(column - 1, 0, block.length() - 1));
    };
    const bool hasRange = problem.column > 0;
    const QString line = document()->findBlockByNumber(problem.line - 1).text();
    const int end = hasRange ? positionOf(problem.endLine, problem.endColumn)
                             : positionOf(problem.line, line.size() + 1);
    const int start
        = positionOf(problem.line, hasRange ? problem.column : indentOfLine(line, 0).size() + 1);
    QTextCursor cursor(document());
    cursor.setPosition(
        std::max(std::min(start, end - 1), 0)); // What is missing at a line's end shows before it.
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    return cursor;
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
        add(span.firstLine, span.lineCount,
            theme::tint(colours.of(Hue::Blue), colours.panel, 0.1F));
    for (const int line : m_changed.mid(0, mostTinted))
        add(line, 1, theme::tint(colours.of(Hue::Green), colours.panel, 0.16F));
    for (const int line : m_removed.mid(0, mostTinted))
        add(line, 1, theme::tint(colours.error, colours.panel, 0.16F));
    for (const Diagnostic &problem : m_problems.mid(0, mostTinted)) {
        QTextEdit::ExtraSelection &mark = marks.emplace_back();
        mark.cursor = cursorOver(problem);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(colours.of(problem.severity));
    }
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
    const QScopedValueRollback showing(m_showing, true);
    constexpr int mostInView = 200;
    const int first = m_firstColoured = verticalScrollBar()->value();
    m_highlighter->setLinesInView(
        first, first + std::min(mostInView, 2 * height() / fontMetrics().height()));
}

void CodeText::explain(const QTextCursor &cursor, QPoint place)
{
    for (const Diagnostic &problem : std::as_const(m_problems)) {
        if (const QTextCursor range = cursorOver(problem);
            range.anchor() <= cursor.position() && cursor.position() < range.position())
            return QToolTip::showText(viewport()->mapToGlobal(place),
                                      widgets::toolTip(problem.message()), this);
    }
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

bool CodeText::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Find)) {
        event->accept();
        return true;
    }
    return !claimsHistoryKey(*event) && QPlainTextEdit::event(event);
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
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Find))
        Q_EMIT findWanted();
    else if (isEnter && !isReadOnly())
        insertPlainText(
            '\n'
            + indentOfLine(textCursor().block().text(), 0).left(textCursor().positionInBlock()));
    else if (event->keyCombination() == Qt::Key_Tab && !isReadOnly())
        insertPlainText("  ");
    else if (isEnter)
        Q_EMIT lineClicked(textCursor().blockNumber());
    else if (event->key() == Qt::Key_Question && isReadOnly())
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
    fitGutter();
    colourLinesInView();
}

void CodeText::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange) {
        setFont(theme::codeFont());
        fitGutter();
        colourLinesInView();
        tint();
    }
    QPlainTextEdit::changeEvent(event);
}

} // namespace hearth
