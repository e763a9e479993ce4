#include "gui/panels/codeeditor.h"

#include "core/model/modules.h"
#include "core/text/textdiff.h"
#include "gui/backgroundchecker.h"
#include "gui/document.h"
#include "gui/icons.h"
#include "gui/panels/codetext.h"
#include "gui/widgets.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

namespace hearth {

CodeEditor::CodeEditor(Document &document, const BackgroundChecker &checker)
    : m_document(document)
    , m_checker(checker)
    , m_files(widgets::comboBox(tr("Open file")))
    , m_diff(widgets::iconButton({}, tr("Unsaved changes")))
    , m_text(new CodeText)
    , m_error(widgets::paragraph({}, "effect"))
{
    m_files->setProperty("look", "quiet");
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setIconSize({8, 8});
    m_files->setMaxVisibleItems(20);
    m_diff->setText(tr("Diff"));
    m_diff->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_diff->setCheckable(true);
    m_text->setAccessibleName(tr("Code"));
    m_error->setContentsMargins(12, 4, 8, 4);
    m_error->hide();

    auto *heading = new QHBoxLayout;
    heading->setContentsMargins(8, 0, 8, 2);
    heading->addWidget(m_files, 1);
    heading->addWidget(m_diff);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_error);

    connect(&document, &Document::textChanged, this, &CodeEditor::refresh);
    connect(&document.baselines(), &Baselines::changed, this, &CodeEditor::refresh);
    connect(&document, &Document::wasReset, this, [this] {
        m_paths.clear();
        m_files->clear();
        m_diff->setChecked(false);
    });
    connect(&document, &Document::selectionChanged, this, &CodeEditor::followSelection);
    connect(&checker, &BackgroundChecker::problemsChanged, this, &CodeEditor::showProblems);
    connect(m_files, &QComboBox::activated, this, [this] {
        m_diff->setChecked(false);
        showFile();
    });
    connect(m_diff, &QToolButton::toggled, this, &CodeEditor::refresh);
    connect(m_text, &CodeText::typed, this, [this](bool continues) {
        const QScopedValueRollback typing(m_typing, true);
        m_document.type(path(), m_text->text(), continues, m_text);
    });
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        // Later, since the cursor moves before the text has changed.
        if (m_text->hasFocus())
            QMetaObject::invokeMethod(this, &CodeEditor::selectAtCursor, Qt::QueuedConnection);
    });
    connect(m_text, &CodeText::lineClicked, this, &CodeEditor::selectAtCursor);
}

QString CodeEditor::path() const
{
    return m_paths.value(m_files->currentIndex());
}

QString CodeEditor::nameOf(const QString &path) const
{
    if (const editing::SourceDocument *source = m_document.source())
        return pathFrom(source->reading().source.folder, path);
    return m_document.path().isEmpty() ? toValidName(m_document.project().name) + ".hearth"
                                       : QFileInfo(m_document.path()).fileName();
}

QString CodeEditor::savedText(const QString &path) const
{
    const Result<QString> text = readTextFile(path.isEmpty() ? m_document.path() : path);
    return text ? *text : QString();
}

const Bindings &CodeEditor::bindings()
{
    return m_bindings ? *m_bindings : m_bindings.emplace(m_document.bindings());
}

void CodeEditor::showEvent(QShowEvent *)
{
    refresh();
    followSelection();
}

void CodeEditor::refresh()
{
    if (m_typing)
        return; // The marks move with the text until it has been read.
    m_bindings.reset();
    if (!isVisible())
        return;
    listFiles();
    showFile();
}

void CodeEditor::listFiles()
{
    const StoredTexts texts = m_document.texts();
    const editing::SourceDocument *source = m_document.source();
    QString current = path();
    if (source && !texts.contains(current)) {
        const QString root = source->reading().source.modulePaths.value({});
        const QString first = source->design().resources.isEmpty()
            ? bindings().placeOf({}).file
            : bindings().placeOf({source->design().resources.begin()->id}).file;
        current = texts.contains(root)                ? root
            : texts.contains(pathIn(root, "main.tf")) ? pathIn(root, "main.tf")
                                                      : first;
    }
    m_paths = texts.keys();
    std::ranges::stable_sort(m_paths, {},
                             [this](const QString &each) { return nameOf(each).count('/'); });
    m_files->clear();
    for (const QString &each : std::as_const(m_paths)) {

        m_files->addItem(texts[each].unified() != savedText(each) ? icons::of(Hue::Green) : QIcon(),
                         nameOf(each));
    }
    m_files->setCurrentIndex(int(std::max<qsizetype>(m_paths.indexOf(current), 0)));
}

void CodeEditor::showFile()
{
    const Diagnostic error = m_document.syntaxErrors().value(0);
    m_error->setText(tr("Line %1 of %2: %3. The canvas shows the last code that could be read.")
                         .arg(QString::number(error.line), nameOf(error.file), error.summary));
    m_error->setVisible(!m_document.syntaxErrors().isEmpty());
    if (m_diff->isChecked())
        return showDiff();
    const QString text = m_document.texts().value(path()).unified();
    // Qt's editor takes these for its own marks, and would not give them back.
    static const QRegularExpression unkept(R"([\x{2029}\x{FDD0}\x{FDD1}])");
    m_text->setEditable(!text.contains(unkept)
                        && (!m_document.source() || m_document.source()->checkIsHandwritten()));
    const bool isHcl = m_document.source() && m_document.project().source == Target::Hcl;
    m_text->showFile("own " + path(), text, isHcl ? Target::Hcl : Target::Hot);
    markSelection();
    showProblems();
}

void CodeEditor::showDiff()
{
    QString diff;
    for (const StoredTexts texts = m_document.texts(); const QString &each : std::as_const(m_paths))
        diff += unifiedDiff(nameOf(each), savedText(each), texts[each].unified());
    QList<int> added;
    QList<int> removed;
    for (int number = 0; const QString &line : diff.split('\n')) {
        if (!line.startsWith("+++ b/") && !line.startsWith("--- a/")
            && (line.startsWith('+') || line.startsWith('-')))
            (line.startsWith('+') ? added : removed) << number;
        ++number;
    }
    m_text->setEditable(false);
    m_text->showFile("diff",
                     diff.isEmpty() ? tr("# No changes: the saved file has the same text.") : diff,
                     m_document.project().source.value_or(Target::Hot));
    m_text->underline({});
    m_text->mark({}, added, removed);
}

void CodeEditor::markSelection()
{
    const Selection &selection = m_document.selection();
    QList<MappedText::Span> spans;
    for (const ElementId &id :
         selection.link ? QList{selection.link->holder} : selection.elements) {
        const Place place = bindings().placeOf({id});
        if (place.file == path() && !place.whole.isEmpty() && m_document.syntaxErrors().isEmpty())
            spans.append({id, place.line - 1, int(place.whole.of(m_text->text()).count('\n')) + 1});
    }
    m_text->mark(spans, changedLines());
}

const QList<int> &CodeEditor::changedLines()
{
    const std::pair texts(savedText(path()), m_text->text());
    if (std::exchange(m_compared, texts) == texts)
        return m_changedLines;
    m_changedLines.clear();
    if (texts.first.isEmpty() || texts.first == texts.second)
        return m_changedLines;
    for (int line = 0; const qsizetype former :
                       unchangedItems(texts.first.split('\n'), texts.second.split('\n'))) {
        if (former < 0)
            m_changedLines << line;
        ++line;
    }
    return m_changedLines;
}

void CodeEditor::showProblems()
{
    const editing::SourceDocument *source = m_document.source();
    if (!isVisible() || m_diff->isChecked()
        || !(source ? source->isRead() : m_document.designText().isRead()))
        return;
    Diagnostics problems = m_document.syntaxErrors();
    if (problems.isEmpty()) {
        problems = source ? source->reading().report : Diagnostics();
        for (const Diagnostic &found : m_checker.problems()) {
            if (bindings().has({found.subject.element}) && found.subject.element)
                problems << bindings().located(found);
        }
    }
    problems.removeIf(
        [this](const Diagnostic &each) { return each.file != path() || each.line == 0; });
    m_text->underline(tidied(problems));
}

void CodeEditor::showLine(const QString &path, int line)
{
    if (!m_paths.contains(path))
        return;
    m_diff->setChecked(false);
    m_files->setCurrentIndex(int(m_paths.indexOf(path)));
    showFile();
    m_text->bringIntoView(line - 1);
}

void CodeEditor::followSelection()
{
    if (!isVisible() || m_diff->isChecked())
        return;
    const Selection &selection = m_document.selection();
    const ElementId primary = selection.link ? selection.link->holder : selection.elements.value(0);
    // The text stays where it is under the cursor.
    if (m_selecting || m_text->hasFocus() || !primary || !bindings().has({primary}))
        return markSelection();
    const Place place = bindings().placeOf({primary});
    showLine(place.file, place.line);
    m_text->verticalScrollBar()->setValue(place.line - 2);
    m_text->horizontalScrollBar()->setValue(0);
}

void CodeEditor::selectAtCursor()
{
    const editing::SourceDocument *source = m_document.source();
    if (m_diff->isChecked() || !m_document.syntaxErrors().isEmpty()
        || !(source ? source->isRead() : m_document.designText().isRead()))
        return;
    const QScopedValueRollback selecting(m_selecting, true);
    const QTextBlock block = m_text->textCursor().block();
    const qsizetype position = std::max<qsizetype>(
        m_text->textCursor().position(), block.position() + indentOfLine(block.text(), 0).size());
    for (const ElementId &id : bindings().elementsAt(path(), position)) {
        const Module &module = m_document.project().moduleOf(id);
        const Resource *resource = module.resources.find(id);
        if (!resource || resource->hasForm(Provenance::Form::Inline))
            continue;
        if (module.id != m_document.openModule().id)
            m_document.open(trailTo(m_document.project(), m_document.project(), module.id));
        return m_document.select({{id}});
    }
}

} // namespace hearth
