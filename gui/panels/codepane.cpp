#include "gui/panels/codepane.h"

#include "gui/backgroundchecker.h"
#include "gui/document.h"
#include "gui/icons.h"
#include "gui/panels/codeeditor.h"
#include "gui/panels/codetext.h"
#include "gui/panels/findbar.h"
#include "gui/widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSet>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace hearth {

CodePane::CodePane(Document &document, const BackgroundChecker &checker,
                   const QList<Target> &targets)
    : m_document(document)
    , m_checker(checker)
    , m_targets(targets)
    , m_tabs(new QTabBar)
    , m_totals(widgets::label({}, "muted"))
    , m_files(widgets::comboBox(tr("Exported file")))
    , m_text(new CodeText)
    , m_generated(new QWidget)
    , m_readOnly(widgets::label(tr("Generated, read-only"), "muted"))
    , m_find(new FindBar)
{
    setObjectName("panel");
    for (const Target each : targets)
        m_tabs->addTab(toString(each));
    m_tabs->setUsesScrollButtons(false);
    m_totals->setToolTip(tr("The lines that the last edit added and removed"));
    m_files->setProperty("look", "quiet");
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setMinimumContentsLength(16);
    m_files->setIconSize({8, 8});
    m_files->setMaxVisibleItems(16);
    m_files->view()->setMinimumWidth(240);
    m_text->setAccessibleName(targets.size() > 1 ? tr("Exported code")
                                                 : tr("Exported %1").arg(toString(target())));

    auto *heading = new QHBoxLayout;
    heading->setContentsMargins(8, 0, 8, 0);
    heading->addWidget(m_tabs);
    heading->addStretch(1);
    auto *choice = new QHBoxLayout;
    choice->setContentsMargins(8, 0, 12, 2);
    choice->addWidget(m_files, 1);
    choice->addWidget(m_totals);
    choice->addSpacing(8);
    choice->addWidget(m_readOnly);
    auto *generated = new QVBoxLayout(m_generated);
    generated->setContentsMargins({});
    generated->setSpacing(0);
    generated->addLayout(choice);
    generated->addWidget(m_text);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_generated, 1);
    layout->addWidget(m_find);
    if (targets.size() > 1) {
        addEditor();
        layout->insertWidget(1, m_editor, 1);
        QToolButton *find = widgets::iconButton("search", tr("Search the code (Ctrl+F in it)"));
        connect(find, &QToolButton::clicked, this,
                [this] { m_find->open(showsOwnText() ? m_editor->text() : *m_text); });
        heading->addWidget(find);
        heading->addWidget(m_wide);
    }

    connect(m_text, &CodeText::findWanted, this, [this] { m_find->open(*m_text); });
    connect(m_tabs, &QTabBar::currentChanged, this, &CodePane::showPage);
    connect(m_tabs, &QTabBar::currentChanged, this, &CodePane::showAfresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        m_following = !m_selecting;
        m_editedLast = false;
        if (!m_generated->isVisible())
            return;
        follow();
        showFile();
    });
    connect(&document, &Document::changed, this, [this] { m_editedLast = true; });
    connect(&checker, &BackgroundChecker::reviewed, this, &CodePane::takeReview);
    connect(m_files, &QComboBox::activated, this, [this] {
        m_following = false;
        showFile();
    });
    connect(m_text, &CodeText::lineClicked, this, &CodePane::selectOwnerOf);
    connect(&document, &Document::wasReset, this, [this] {
        m_shown = m_earlier = {};
        m_files->clear();
        m_text->showFile({}, {}, target());
        m_tabs->setCurrentIndex(
            int(m_targets.indexOf(m_document.project().source.value_or(target()))));
        showPage();
        if (!m_checker.isBusy())
            takeReview();
    });
}

void CodePane::addEditor()
{
    m_editor = new CodeEditor(m_document, m_checker);
    m_editor->hide();
    m_tabs->addTab(tr("Design"));
    m_readOnly->setToolTip(tr("Hearth generates this code, so you cannot type here. Choose the tab "
                              "with the file that you opened or, for a design, the tab Design."));
    m_wide = widgets::iconButton({}, tr("Give the code half the window"));
    m_wide->setText(tr("Wide"));
    m_wide->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_wide->setCheckable(true);
    connect(m_wide, &QToolButton::clicked, this, &CodePane::wideWanted);
    connect(&m_editor->text(), &CodeText::findWanted, this,
            [this] { m_find->open(m_editor->text()); });
    connect(&m_document.baselines(), &Baselines::changed, this, &CodePane::showPage);
    connect(&m_document, &Document::lineRevealed, this, [this](const QString &path, int line) {
        if (!m_document.source() && !path.isEmpty())
            return;
        m_tabs->setCurrentIndex(int(m_document.source()
                                        ? m_targets.indexOf(*m_document.project().source)
                                        : m_targets.size()));
        m_editor->showLine(path, line);
    });
}

void CodePane::setWide(bool wide)
{
    m_wide->setChecked(wide);
}

/// A source's own format has the editor. A design has a tab for it.
bool CodePane::showsOwnText() const
{
    return m_editor
        && (m_document.source() ? m_document.project().source == target()
                                : m_tabs->currentIndex() == m_targets.size());
}

void CodePane::showPage()
{
    if (!m_editor)
        return;
    if (const bool hasOwnTab = !m_document.source();
        m_tabs->isTabVisible(int(m_targets.size())) != hasOwnTab)
        m_tabs->setTabVisible(int(m_targets.size()), hasOwnTab);
    if (m_editor->isHidden() == showsOwnText())
        m_find->hide();
    m_generated->setHidden(showsOwnText());
    m_editor->setHidden(!showsOwnText());
}

Target CodePane::target() const
{
    return m_targets.value(m_tabs->currentIndex(), m_targets.first());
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

void CodePane::takeReview()
{
    const auto textOf = [](const ExportedFile &file) { return file.content.text(); };
    bool changed = false;
    for (const Target each : m_targets) {
        const QList<ExportedFile> &now = m_checker.latest().exports[each].files;
        if (!std::ranges::equal(m_shown[each], now, {}, textOf, textOf)) {
            m_earlier[each] = m_shown[each];
            changed |= each == target();
        }
        m_shown[each] = now;
    }
    if (!m_generated->isVisible())
        return;
    showExport();
    if (changed && m_editedLast)
        turnToChanges();
}

void CodePane::showEvent(QShowEvent *)
{
    showAfresh();
}

void CodePane::showAfresh()
{
    m_following = true;
    if (m_generated->isVisible())
        showExport();
}

void CodePane::showExport()
{
    const QString current = m_files->currentText();
    const QList<ExportedFile> &earlier = m_earlier[target()];
    m_files->clear();
    m_changes.clear();
    qsizetype added = 0;
    int removed = 0;
    for (const ExportedFile &file : files()) {
        const auto old = std::ranges::find(earlier, file.name, &ExportedFile::name);
        const bool compared = !earlier.isEmpty() && !file.name.endsWith(".md");
        const LineChanges &changes = m_changes.emplace_back(
            compared
                ? changesBetween(old == earlier.end() ? MappedText() : old->content, file.content)
                : LineChanges());
        added += changes.added.size();
        removed += changes.removed;
        m_files->addItem(changes.isEmpty() ? QIcon() : icons::of(Hue::Green), file.name);
    }
    m_totals->setText(added + removed > 0 ? QString("+%1 −%2").arg(added).arg(removed) : QString());
    m_files->setCurrentText(current);
    follow();
    showFile();
}

/// Turns to the selected element's own lines. A new element has none until its review arrives.
void CodePane::follow()
{
    if (!m_following)
        return;
    const Selection &selection = m_document.selection();
    ElementId primary = selection.link ? selection.link->holder : selection.elements.value(0);
    for (const Resource &first : m_document.openModule().resources) {
        if (!primary && m_document.openModule().id && !first.isExisting())
            primary = first.id;
    }
    for (const ExportedFile &file : files()) {
        const QList<MappedText::Span> &spans = file.content.spans();
        // A look-up has its user as owner, and the user's own block is what people mean.
        const auto own = std::ranges::find(spans, primary, &MappedText::Span::owner);
        const Resource *resource = m_document.openModule().resources.find(primary);
        if (own == spans.end()
            || (resource && !resource->isFrom(Target::Hcl) && target() == Target::Hcl
                && !file.name.endsWith(
                    resource->isExisting() ? "data.tf" : resource->type().spelling.hcl.file)))
            continue;
        m_following = false;
        m_files->setCurrentText(file.name);
        showFile();
        // What a resource implies has spans inside its own, which end earlier.
        const auto whole = std::find_if(own, spans.end(), [&](const MappedText::Span &span) {
            return span.owner == primary && span.firstLine < own->firstLine;
        });
        m_text->verticalScrollBar()->setValue((whole == spans.end() ? own : whole)->firstLine - 1);
        m_text->horizontalScrollBar()->setValue(0);
        return;
    }
}

void CodePane::turnToChanges()
{
    const auto hasNewLines = [](const LineChanges &changes) { return !changes.added.isEmpty(); };
    const auto first = std::ranges::find_if(m_changes, hasNewLines);
    if (first == m_changes.end())
        return;
    if (!hasNewLines(m_changes[m_files->currentIndex()])) {
        m_files->setCurrentIndex(int(first - m_changes.begin()));
        showFile();
    }
    // Of several places, the one that is nearest below.
    const QList<int> &lines = m_changes[m_files->currentIndex()].added;
    const auto next = std::ranges::lower_bound(lines, m_text->verticalScrollBar()->value());
    m_text->bringIntoView(next == lines.end() ? lines.first() : *next);
}

void CodePane::showFile()
{
    const int index = m_files->currentIndex();
    if (index < 0 || index >= files().size())
        return;
    const ExportedFile &file = files()[index];
    m_text->showFile(file.name, file.content.text(), target());
    m_text->mark(selectedSpans(file), m_changes[index].added);
}

void CodePane::selectOwnerOf(int line)
{
    // The text stays where it is under the pointer.
    const QScopedValueRollback selecting(m_selecting, true);
    if (const ElementId owner = files().value(m_files->currentIndex()).content.ownerOf(line))
        m_document.reveal({drawnId(owner)});
}

} // namespace hearth
