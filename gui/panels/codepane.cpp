#include "gui/panels/codepane.h"

#include "gui/document.h"
#include "gui/panels/highlighter.h"
#include "gui/reviewer.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSet>
#include <QTabBar>
#include <QTextBlock>
#include <QVBoxLayout>

namespace hearth {
namespace {

/// Leaves the lines before and after a change, and so the scroll position, as they are.
void replaceDifference(QTextDocument &document, const QString &old, const QString &text)
{
    const qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
    const qsizetype tail
        = std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first
        - old.rbegin();
    QTextCursor cursor(&document);
    cursor.setPosition(int(head));
    cursor.setPosition(int(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.sliced(head, text.size() - head - tail));
}

} // namespace

CodePane::CodePane(const Document &document, const Reviewer &reviewer)
    : m_document(document)
    , m_reviewer(reviewer)
    , m_targets(new QTabBar)
    , m_files(widgets::comboBox(tr("Exported file")))
    , m_text(new QPlainTextEdit)
    , m_highlighter(new Highlighter(m_text->document()))
{
    setObjectName("panel");
    for (const Target target : allTargets)
        m_targets->addTab(toString(target));

    m_files->setProperty("look", "quiet");
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setMinimumContentsLength(20);

    m_files->setMaxVisibleItems(16);
    m_files->view()->setMinimumWidth(240);
    m_text->setObjectName("code");
    m_text->setAccessibleName(tr("Exported code"));
    m_text->setReadOnly(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setCenterOnScroll(true);
    m_text->setFont(theme::codeFont());
    m_text->document()->setDocumentMargin(10);

    auto *heading = new QHBoxLayout;
    heading->setContentsMargins(8, 0, 8, 0);
    heading->addWidget(m_targets);
    heading->addStretch();
    heading->addWidget(m_files);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_text);

    connect(m_text->verticalScrollBar(), &QScrollBar::valueChanged, this,
            &CodePane::colourLinesInView);
    const auto refollow = [this] {
        m_following = true;
        showExport();
    };
    connect(m_targets, &QTabBar::currentChanged, this, refollow);
    connect(&document, &Document::selectionChanged, this, refollow);
    connect(&reviewer, &Reviewer::reviewed, this, &CodePane::showExport);
    connect(m_files, &QComboBox::activated, this, [this] {
        m_following = false;
        showFile();
    });
    connect(&document, &Document::wasReset, this, [this] {
        m_shownName.clear();
        if (const std::optional<Target> format = m_document.whole().source)
            m_targets->setCurrentIndex(int(*format));
    });
}

const QList<ExportedFile> &CodePane::files() const
{
    return m_reviewer.latest().exports[Target(m_targets->currentIndex())].files;
}

QList<MappedText::Span> CodePane::selectedSpans(const ExportedFile &file) const
{
    const Selection &selection = m_document.selection();
    QSet<ElementId> chosen(selection.elements.begin(), selection.elements.end());
    if (selection.link)
        chosen.insert(selection.link->holder);

    QList<MappedText::Span> spans;
    std::ranges::copy_if(file.content.spans(), std::back_inserter(spans),
                         [&](const MappedText::Span &span) {
                             return chosen.contains(span.owner)
                                 || chosen.contains(m_document.diagram().nodeFor(span.owner));
                         });
    return spans;
}

void CodePane::showExport()
{
    const QString current = m_files->currentText();
    m_files->clear();
    for (const ExportedFile &file : files())
        m_files->addItem(file.name);
    m_files->setCurrentText(current);
    if (m_following)
        follow();
    showFile();
}

/// Turns to the selected element's own lines. A new element has none until its review arrives.
void CodePane::follow()
{
    const Selection &selection = m_document.selection();
    ElementId primary = selection.link ? selection.link->holder : selection.elements.value(0);
    for (const Resource &first : m_document.design().resources) {
        if (!primary && m_document.design().id && !first.isExisting())
            primary = first.id;
    }
    for (const ExportedFile &file : files()) {
        const QList<MappedText::Span> &spans = file.content.spans();
        // A look-up has its user as owner, and the user's own block is what people mean.
        const auto own = std::ranges::find(spans, primary, &MappedText::Span::owner);
        const Resource *resource = m_document.design().resources.find(primary);
        if (own == spans.end()
            || (resource && !resource->isFrom(Target::Hcl)
                && m_targets->currentIndex() == int(Target::Hcl)
                && !file.name.endsWith(
                    resource->isExisting() ? "data.tf" : resource->type().spelling.hcl.file)))
            continue;
        m_following = false;
        m_files->setCurrentText(file.name);
        showFile();
        m_text->verticalScrollBar()->setValue(own->firstLine - 1);
        m_text->horizontalScrollBar()->setValue(0);
        return;
    }
}

void CodePane::showFile()
{
    if (files().isEmpty())
        return;
    const QString text = files()[m_files->currentIndex()].content.text();
    const bool sameFile
        = std::exchange(m_shownName, m_files->currentText()) == m_files->currentText();
    if (const QString old = std::exchange(m_shown, text); old != text) {
        m_highlighter->setTarget(Target(m_targets->currentIndex()));
        if (sameFile)
            replaceDifference(*m_text->document(), old, text);
        else
            m_text->setPlainText(text);
        colourLinesInView();
    }
    mark();
}

void CodePane::colourLinesInView()
{
    constexpr int mostInView = 200;
    const int first = m_text->verticalScrollBar()->value();
    m_highlighter->setLinesInView(
        first, first + std::min(mostInView, 2 * height() / m_text->fontMetrics().height()));
}

void CodePane::resizeEvent(QResizeEvent *)
{
    colourLinesInView();
}

void CodePane::mark()
{
    QList<QTextEdit::ExtraSelection> marks;
    QTextEdit::ExtraSelection mark;
    mark.format.setBackground(theme::tint(theme::colours().accent, theme::colours().panel, 0.1F));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    for (const MappedText::Span &span : selectedSpans(files()[m_files->currentIndex()])) {
        mark.cursor = QTextCursor(m_text->document()->findBlockByNumber(span.firstLine));
        mark.cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor, span.lineCount);
        marks.append(mark);
    }
    m_text->setExtraSelections(marks);
}

void CodePane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && !m_shown.isEmpty()) {
        m_highlighter->rehighlight();
        mark();
    }
    QFrame::changeEvent(event);
}

} // namespace hearth
