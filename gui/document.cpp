#include "gui/document.h"

#include "core/changes/moves.h"
#include "core/diagram/layout.h"
#include "core/model/changeset.h"
#include "core/model/givenvalues.h"
#include "core/model/linkedfiles.h"
#include "core/model/modules.h"
#include "core/text/yamlediting.h"

#include <QFileInfo>

namespace hearth {
namespace {

Design withCompleteLayouts(const Design &design)
{
    Design placed = withCompleteLayout(design);
    for (const ElementId &module : design.modules.ids())
        placed.modules.edit(module).layout
            = withCompleteLayout(moduleAsDesign(design, module)).layout;
    return placed;
}

Design withoutMoves(Design design)
{
    design.moves.clear();
    design.modules.editEach([](Module &module) { module.moves.clear(); });
    return design;
}

} // namespace

/// Undo and redo are the same step: trade the document's state for the one held here.
class Document::Swap : public QUndoCommand
{
public:
    Swap(Document &document, const QString &description, const Design &design, DocumentText text,
         const QObject *editor)
        : QUndoCommand(description)
        , m_document(document)
        , m_design(design)
        , m_text(std::move(text))
        , m_trail(document.trail())
        , m_selection(document.selection())
        , m_editor(editor)
    {
    }

    /// For typing in the code, which never joins an edit of the design.
    void setTyped(bool continuesStep)
    {
        m_isTyped = true;
        m_continues = continuesStep;
    }

    bool changesNothing() const { return m_design.design() == m_document.project(); }

    void undo() override { redo(); }

    void redo() override
    {
        const Design other = m_design.design();
        m_design = m_document.m_lastSnapshot
            = Snapshot(m_document.project(), m_document.m_lastSnapshot);
        m_document.setText(std::exchange(m_text, m_document.m_text));
        if (!m_isTyped || other != m_document.project())
            m_selection = m_document.show(other, m_trail, m_selection);
        // Undo may be pressed in the code pane, whose text must be whole before it is typed into.
        if (std::exchange(m_hasRun, true) && m_document.m_text.isBehind)
            m_document.take(reconciled(m_document.m_text, m_document.project()));
        else if (!m_document.m_text.isBehind)
            Q_EMIT m_document.textChanged();
        m_document.startReconciling();
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand *next) override
    {
        const auto &later = *static_cast<const Swap *>(next);
        if (m_isTyped || later.m_isTyped)
            return m_isTyped && later.m_continues;
        if (!m_editor || m_editor != later.m_editor || text() != next->text())
            return false;
        setObsolete(changesNothing());
        return true;
    }

private:
    Document &m_document;
    Snapshot m_design;
    DocumentText m_text;
    QList<ElementId> m_trail; // Undoing shows the module in which the edit was made.
    Selection m_selection;
    QPointer<const QObject> m_editor;
    bool m_hasRun = false;
    bool m_isTyped = false;
    bool m_continues = false;
};

Document::Document(QObject *parent)
    : QObject(parent)
    , m_reconciling([this](const Reconciled &result) {
        if (result.text.syntaxErrors().isEmpty() || !m_typingPause.isActive())
            take(result);
        if (result.refusal)
            dropEmptyStep();
    })
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(150));
    m_typingPause.callOnTimeout(this, [this] {
        if (!m_reconciling.isBusy())
            startReconciling();
    });
}

Document::~Document()
{
    // The stack announces that it is clean as it dies, when its listeners may be half gone.
    m_history.disconnect();
}

void Document::reset(const Design &design, const StoredText &file)
{
    const Design placed = withCompleteLayouts(design);
    start(placed, {.design = {file, placed}});
}

void Document::reset(const editing::SourceDocument &source)
{
    start(source.design(), {source});
}

void Document::start(const Design &released, const DocumentText &text)
{
    select({});
    m_history.clear();
    m_origin = {};
    m_cloud.setAddresses({});
    m_baselines.startFrom(released);
    m_lastSnapshot = Snapshot(released);
    m_environment = released.environments.ids().value(0);
    setText(text);
    show(text.source ? released : withoutMoves(released), {}, {});
    Q_EMIT wasReset();
    Q_EMIT textChanged();
}

void Document::reload(const Design &design, const StoredText &file)
{
    const Design placed = withCompleteLayouts(design);
    m_baselines.setReleased(placed);
    m_history.push(
        new Swap(*this, tr("Reload"), withoutMoves(placed), {.design = {file, placed}}, nullptr));
    noteSaving();
}

void Document::reload(const editing::SourceDocument &source)
{
    m_baselines.setReleased(source.design());
    applyToSource(tr("Reload"), source);
    noteSaving();
}

Design Document::withMoves() const
{
    return hearth::withMoves(m_baselines.released(), m_project);
}

std::function<std::pair<Design, Design>()> Document::updateFrom(const Design &earlier,
                                                                bool isDeployed) const
{
    return [earlier, isDeployed, released = m_baselines.released(), project = m_project,
            environment = environment()] {
        Design saved = hearth::inEnvironment(hearth::withMoves(released, project), environment);
        // A deployment has a name of its own, and a source that of its file.
        if (isDeployed || earlier.source)
            saved.name = earlier.name;
        const Result<Design> alike = withEnvironment(earlier, project.findName(environment));
        // Deploying adds the moves from what is deployed.
        return std::pair(alike ? *alike : earlier,
                         isDeployed ? hearth::withMoves(earlier, saved) : saved);
    };
}

void Document::noteSaving()
{
    noteRelease();
    m_history.setClean();
    m_baselines.noteSaving();
}

void Document::noteUnsaved(const Design &saved)
{
    m_history.resetClean();
    m_baselines.setSaved(saved);
}

bool Document::apply(const QString &description, const Design &design, const QObject *editor)
{
    if (design == openModule())
        return true;
    if (design.layout == openModule().layout && haveSameStructure(design, openModule()))
        return push(description, mergeModuleBack(m_project, design), editor);

    const bool isTaken
        = push(description, mergeModuleBack(m_project, m_view.withRoomFor(design)), editor);
    if (!isTaken)
        m_view.forgetEdit();
    return isTaken;
}

bool Document::mayWriteLater(const QObject *editor) const
{
    // A smaller source is written within a frame or two.
    constexpr qsizetype fewest = 100;
    return source() && m_text.isRead() && syntaxErrors().isEmpty() && source()->checkIsHandwritten()
        && m_project.resourceCount() >= fewest
        // A refusal takes back all that is unwritten, which must be one step.
        && (!m_text.isBehind || (editor && editor == m_lastEditor));
}

bool Document::applyToProject(const QString &description, const Design &project)
{
    return project == m_project || push(description, project, nullptr);
}

bool Document::push(const QString &description, const Design &project, const QObject *editor)
{
    DocumentText text = m_text;
    if (mayWriteLater(editor)) {
        text.isBehind = true;
    } else if (text.source) {
        const Result<editing::SourceDocument> edited = text.source->edited(project);
        if (!edited)
            return refuse(edited.error());
        text = {*edited};
    } else if (!text.isRead() || !syntaxErrors().isEmpty()) {
        return refuse(refusedEdit(
            tr("The design's text has a mistake in line %1").arg(syntaxErrors().value(0).line),
            tr("Correct that first.")));
    }
    m_lastEditor = editor;
    m_history.push(new Swap(*this, description, project, text, editor));
    return true;
}

bool Document::applyToSource(const QString &description,
                             const Result<editing::SourceDocument> &source)
{
    if (!source)
        return refuse(source.error());
    m_history.push(new Swap(*this, description, source->design(), {*source}, nullptr));
    return true;
}

bool Document::refuse(const Diagnostic &reason)
{
    Q_EMIT changed(); // Editors show the design's values again.
    Q_EMIT refused(reason);
    return false;
}

void Document::setText(const DocumentText &text)
{
    const Import *earlier = source() ? &source()->reading() : nullptr;
    const bool isNewReading = text.source && &text.source->reading() != earlier;
    m_text = text;
    m_shownText.reset();
    m_reconciling.cancel();
    m_typingPause.stop();
    if (!text.isRead())
        m_typingPause.start();
    if (isNewReading) {
        const Import &read = source()->reading();
        setOrigin(
            {read.source.input, source()->bindings(), read.report, read.files, read.hclFolder});
    }
}

std::function<StoredTexts()> Document::sourceTextsLater() const
{
    return [text = m_text, project = m_project] {
        return (text.isBehind ? reconciled(text, project).text : text).source->texts();
    };
}

StoredTexts Document::texts() const
{
    if (source())
        return source()->texts();
    if (!m_shownText) {
        // Moves are added on saving, and not under the cursor.
        const Result<StoredText> file = m_text.design.wasTypedAs(m_project)
            ? m_text.design.file()
            : m_text.design.fileFor(withMoves());
        m_shownText = file ? *file : StoredText{writeDesign(withMoves())};
    }
    return {{{}, *m_shownText}};
}

Bindings Document::bindings() const
{
    if (source())
        return m_origin.bindings;
    const Result<LoadedDesign> read = readDesign(texts().first().unified());
    return read ? read->bindings : Bindings();
}

Diagnostics Document::problemsOfText() const
{
    Diagnostics retired = source() ? editing::retiredPartsOf(source()->reading()) : Diagnostics();
    for (Diagnostic &part : retired)
        part.fix.title = tr("Upgrade the source");
    return syntaxErrors() + retired;
}

void Document::type(const QString &path, const QString &text, bool continuesStep,
                    const QObject *editor)
{
    // That text lacks the last edit, so reading it would lose that.
    if (m_text.isBehind) {
        reconcile();
        QMetaObject::invokeMethod(this, &Document::textChanged, Qt::QueuedConnection);
        return;
    }
    auto *step = new Swap(*this, tr("Typing"), m_project,
                          source() ? DocumentText{source()->typed(path, text)}
                                   : DocumentText{.design = m_text.design.typed(text)},
                          nullptr);
    step->setTyped(continuesStep);
    m_lastEditor = editor;
    m_history.push(step);
}

void Document::startReconciling()
{
    if (m_text.isBehind || !m_text.isRead())
        m_reconciling.start(
            [text = m_text, project = m_project] { return reconciled(text, project); });
}

void Document::dropEmptyStep()
{
    // The stack removes an obsolete step instead of undoing it.
    auto *step
        = static_cast<Swap *>(const_cast<QUndoCommand *>(m_history.command(m_history.index() - 1)));
    if (step && step->changesNothing()) {
        step->setObsolete(true);
        m_history.undo();
    }
}

void Document::reconcile()
{
    if (m_text.isRead() && !m_text.isBehind)
        return;
    std::optional<Reconciled> result = m_reconciling.takeNow();
    if (!result)
        result = reconciled(m_text, m_project);
    take(*result);
    if (result->refusal)
        dropEmptyStep();
}

void Document::followText()
{
    reconcile();
    if (source()) {
        const editing::SourceDocument rebased = source()->rebased();
        take({{rebased}, rebased.design()});
    }
}

void Document::take(const Reconciled &result)
{
    const auto presentIds = [this](QList<ElementId> ids) {
        for (ElementId &id : ids)
            id = source() ? source()->formerIds().key(id, id) : id;
        return ids;
    };
    const auto *former = new DocumentText(m_text);
    setText(result.text);
    // Freeing a large source would hold up the window.
    QThreadPool::globalInstance()->start([former] { delete former; });
    if (result.project != m_project)
        show(result.project, presentIds(m_view.trail()),
             {presentIds(m_selection.elements), m_selection.link});
    Q_EMIT textChanged();
    if (result.refusal)
        Q_EMIT takenBack(*result.refusal);
}

void Document::noteSavedAs(const StoredText &file)
{
    if (!syntaxErrors().isEmpty() && !source())
        return noteSaving();
    if (source())
        setOrigin({m_origin.path, {}, m_origin.report, m_origin.files, m_origin.hclFolder});
    setText({.design = {file, m_project}});
    noteSaving();
    Q_EMIT textChanged();
}

QString Document::folder() const
{
    return m_path.isEmpty() ? QString() : QFileInfo(m_path).path();
}

void Document::open(const QList<ElementId> &trail)
{
    // On the way out, the use that was open is selected.
    const bool leaving = trail.size() < m_view.trail().size();
    show(m_project, trail, leaving ? Selection{{m_view.trail()[trail.size()]}} : Selection());
}

Design Document::inEnvironment() const
{
    return hearth::inEnvironment(m_project, environment());
}

void Document::setEnvironment(const ElementId &environment)
{
    if (std::exchange(m_environment, environment) != environment)
        show(m_project, m_view.trail(), m_selection);
}

Selection Document::show(const Design &project, const QList<ElementId> &trail,
                         const Selection &selection)
{
    m_project = project;
    m_shownText.reset();
    const QList<ElementId> formerTrail = m_view.trail();
    m_view.show(m_project, environment(), trail);
    const bool moved = formerTrail != m_view.trail();
    const Selection before = std::exchange(m_selection, m_view.surviving(selection));
    if (moved)
        Q_EMIT moduleOpened();
    Q_EMIT changed();
    if (moved || before != m_selection)
        Q_EMIT selectionChanged();
    return before;
}

QList<ElementId> Document::selectedNodes() const
{
    QList<ElementId> nodes = m_selection.elements;
    nodes.removeIf([this](const ElementId &id) { return !diagram().nodes.contains(id); });
    return nodes;
}

void Document::select(Selection selection)
{
    selection = m_view.surviving(std::move(selection));
    if (std::exchange(m_selection, selection) != selection)
        Q_EMIT selectionChanged();
}

void Document::reveal(const Subject &subject)
{
    if (const Module &holder = m_project.moduleOf(subject.element);
        holder.id != openModule().id && (holder.holds(subject.element) || !subject.element))
        open(trailTo(m_project, m_project, holder.id));
    if (!has(subject.element))
        return;
    select({{subject.element}});
    Q_EMIT revealed(subject);
}

void Document::setOrigin(const Origin &origin)
{
    m_origin = origin;
    Q_EMIT originChanged();
}

void Document::rereadFiles()
{
    reconcile();
    if (!m_path.isEmpty())
        applyToProject(tr("Read the files again"), withLinkedFiles(m_project, folder()));
}

void Document::watch(QObject *context, const ElementId &id, const std::function<void()> &function)
{
    const auto guarded = [this, id, function] {
        if (has(id))
            function();
    };
    connect(this, &Document::changed, context, guarded);
    guarded();
}

} // namespace hearth
