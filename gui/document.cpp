#include "gui/document.h"

#include "core/changes/moves.h"
#include "core/diagram/layout.h"
#include "core/model/givenvalues.h"
#include "core/model/linkedfiles.h"
#include "core/model/modules.h"
#include "core/model/structure.h"
#include "core/text/yamlediting.h"

#include <QFileInfo>
#include <QPointer>

namespace hearth {
namespace {

Design settledThroughout(const Design &design)
{
    Design settled = settle(design);
    for (const ElementId &module : design.modules.ids())
        settled.modules.edit(module).layout = settle(opened(design, module)).layout;
    return settled;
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
    Swap(Document &document, const QString &description, const Design &design, Text text,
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

    void undo() override { redo(); }

    void redo() override
    {
        const Design other = m_design.design();
        m_design = m_document.m_lastSnapshot
            = Snapshot(m_document.whole(), m_document.m_lastSnapshot);
        m_document.setText(std::exchange(m_text, m_document.m_text));
        if (!m_isTyped || other != m_document.whole())
            m_selection = m_document.show(other, m_trail, m_selection);
        Q_EMIT m_document.textChanged();
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand *next) override
    {
        const auto &later = *static_cast<const Swap *>(next);
        if (m_isTyped || later.m_isTyped)
            return m_isTyped && later.m_continues;
        if (!m_editor || m_editor != later.m_editor || text() != next->text())
            return false;
        setObsolete(m_design.design() == m_document.whole());
        return true;
    }

private:
    Document &m_document;
    Snapshot m_design;
    Text m_text;
    QList<ElementId> m_trail; // Undoing shows the module in which the edit was made.
    Selection m_selection;
    QPointer<const QObject> m_editor;
    bool m_isTyped = false;
    bool m_continues = false;
};

Document::Document(QObject *parent)
    : QObject(parent)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(150));
    m_typingPause.callOnTimeout(this, &Document::readTyped);
}

Document::~Document()
{
    // The stack announces that it is clean as it dies, when its listeners may be half gone.
    m_history.disconnect();
}

void Document::reset(const Design &design, const StoredText &file)
{
    const Design settled = settledThroughout(design);
    start(settled, {.design = {file, settled}});
}

void Document::reset(const editing::SourceDocument &source)
{
    start(source.design(), {source});
}

void Document::start(const Design &released, const Text &text)
{
    select({});
    m_history.clear();
    m_origin = {};
    m_keepsBaseline = false;
    m_addresses = {};
    m_released = m_saved = released;
    m_lastSnapshot = Snapshot(released);
    m_environment = released.environments.ids().value(0);
    setText(text);
    show(text.source ? released : withoutMoves(released), {}, {});
    Q_EMIT wasReset();
    Q_EMIT textChanged();
}

void Document::reload(const Design &design, const StoredText &file)
{
    m_released = settledThroughout(design);
    m_history.push(new Swap(*this, tr("Reload"), withoutMoves(m_released),
                            {.design = {file, m_released}}, nullptr));
    noteSaving();
}

void Document::reload(const editing::SourceDocument &source)
{
    m_released = source.design();
    applyToSource(tr("Reload"), source);
    noteSaving();
}

const Topology &Document::topology() const
{
    return m_topology ? *m_topology : m_topology.emplace(m_design);
}

Design Document::withMoves() const
{
    return hearth::withMoves(m_released, m_whole);
}

std::function<std::pair<Design, Design>()> Document::updateFrom(const Design &earlier,
                                                                bool isDeployed) const
{
    return
        [earlier, isDeployed, released = m_released, whole = m_whole, environment = environment()] {
            Design saved = hearth::inEnvironment(hearth::withMoves(released, whole), environment);
            // A deployment has a name of its own, and a source that of its file.
            if (isDeployed || earlier.source)
                saved.name = earlier.name;
            const Result<Design> alike = withEnvironment(earlier, whole.findName(environment));
            // Deploying adds the moves from what is deployed.
            return std::pair(alike ? *alike : earlier,
                             isDeployed ? hearth::withMoves(earlier, saved) : saved);
        };
}

void Document::noteSaving()
{
    noteRelease();
    if (!m_keepsBaseline)
        m_saved = m_released;
    m_history.setClean();
    Q_EMIT baselineChanged();
}

void Document::setSaved(const Design &saved)
{
    m_saved = saved;
    Q_EMIT baselineChanged();
}

void Document::noteUnsaved(const Design &saved)
{
    m_saved = saved;
    m_history.resetClean();
    Q_EMIT baselineChanged();
}

void Document::setDeployed(const std::optional<Design> &design)
{
    if (std::exchange(m_deployed, design) != design)
        Q_EMIT baselineChanged();
}

bool Document::apply(const QString &description, const Design &design, const QObject *editor)
{
    if (design == m_design)
        return true;
    if (design.layout == m_design.layout && haveSameStructure(design, m_design))
        return push(description, closed(m_whole, design), editor);

    // The edit is folded once, to make room for it and to show it.
    const Folding before = m_folding;
    Design shown = design;
    if (design.parameters == m_design.parameters)
        shown.parameters = m_shown.parameters;
    m_folding.follow(shown);
    const Design roomy = makeRoom(before.diagram(), design, m_folding.diagram());
    const bool isTaken = push(description, closed(m_whole, roomy), editor);
    if (!isTaken)
        m_folding = before;
    return isTaken;
}

bool Document::applyToWhole(const QString &description, const Design &whole)
{
    return whole == m_whole || push(description, whole, nullptr);
}

bool Document::push(const QString &description, const Design &whole, const QObject *editor)
{
    Text text = m_text;
    if (text.source) {
        const Result<editing::SourceDocument> edited = text.source->edited(whole);
        if (!edited)
            return refuse(edited.error());
        text.source = *edited;
    } else if (!text.isRead() || !syntaxErrors().isEmpty()) {
        return refuse(refusedEdit(
            tr("The design's text has a mistake in line %1").arg(syntaxErrors().value(0).line),
            tr("Correct that first.")));
    }
    m_history.push(new Swap(*this, description, whole, text, editor));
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
    m_refusal = reason;
    Q_EMIT changed(); // Editors show the design's values again.
    Q_EMIT refused(reason);
    return false;
}

void Document::setText(const Text &text)
{
    const Import *earlier = source() ? &source()->reading() : nullptr;
    const bool isNewReading = text.source && &text.source->reading() != earlier;
    m_text = text;
    m_shownText.reset();
    if (!text.isRead())
        m_typingPause.start();
    if (isNewReading) {
        const Import &read = source()->reading();
        setOrigin(
            {read.source.input, source()->bindings(), read.report, read.files, read.hclFolder});
    }
}

StoredTexts Document::texts() const
{
    if (source())
        return source()->texts();
    if (!m_shownText) {
        // Moves are added on saving, and not under the cursor.
        const Result<StoredText> file = m_text.design.wasTypedAs(m_whole)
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

const Diagnostics &Document::syntaxErrors() const
{
    return source() ? source()->syntaxErrors() : m_text.design.syntaxErrors();
}

Diagnostics Document::problemsOfText() const
{
    Diagnostics retired = source() ? editing::retiredPartsOf(source()->reading()) : Diagnostics();
    for (Diagnostic &part : retired)
        part.fix.title = tr("Upgrade the source");
    return syntaxErrors() + retired;
}

void Document::type(const QString &path, const QString &text, bool continuesStep)
{
    auto *step = new Swap(*this, tr("Typing"), m_whole,
                          source() ? Text{source()->typed(path, text)}
                                   : Text{.design = m_text.design.typed(text)},
                          nullptr);
    step->setTyped(continuesStep);
    m_history.push(step);
}

void Document::readTyped()
{
    m_typingPause.stop();
    if (m_text.isRead())
        return;
    if (source())
        return replaceSource(source()->read());
    m_shownText.reset();
    if (const std::optional<Design> design = m_text.design.read(m_whole);
        design && *design != m_whole)
        show(*design, m_trail, m_selection);
    Q_EMIT textChanged();
}

void Document::followText()
{
    readTyped();
    if (source())
        replaceSource(source()->rebased());
}

void Document::replaceSource(const editing::SourceDocument &source)
{
    const auto presentIds = [&](QList<ElementId> ids) {
        for (ElementId &id : ids)
            id = source.formerIds().key(id, id);
        return ids;
    };
    setText({source});
    if (source.design() != m_whole)
        show(source.design(), presentIds(m_trail),
             {presentIds(m_selection.elements), m_selection.link});
    Q_EMIT textChanged();
}

void Document::noteSavedAs(const StoredText &file)
{
    if (!syntaxErrors().isEmpty() && !source())
        return noteSaving();
    if (source())
        setOrigin({m_origin.path, {}, m_origin.report, m_origin.files, m_origin.hclFolder});
    setText({.design = {file, m_whole}});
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
    const bool leaving = trail.size() < m_trail.size();
    show(m_whole, trail, leaving ? Selection{{m_trail[trail.size()]}} : Selection());
}

Design Document::inEnvironment() const
{
    return hearth::inEnvironment(m_whole, environment());
}

void Document::setEnvironment(const ElementId &environment)
{
    if (std::exchange(m_environment, environment) != environment)
        show(m_whole, m_trail, m_selection);
}

Selection Document::show(const Design &whole, const QList<ElementId> &trail,
                         const Selection &selection)
{
    m_whole = whole;
    m_shownText.reset();
    m_shown = inEnvironment();
    QList<ElementId> walked;
    for (const ElementId &id : trail) {
        const Resource *use = m_shown.resources.find(id);
        if (!use)
            break;
        m_shown = {asUsedBy(m_shown, *use), m_whole.modules, {}, m_whole.settings};
        walked.append(id);
    }
    m_design = opened(m_whole, m_shown.id);
    m_topology.reset();
    m_folding.follow(m_shown);
    m_diagram = withoutHidden(m_folding.diagram());

    const bool moved = std::exchange(m_trail, walked) != walked;
    const Selection before = std::exchange(m_selection, surviving(selection));
    if (moved)
        Q_EMIT moduleOpened();
    Q_EMIT changed();
    if (moved || before != m_selection)
        Q_EMIT selectionChanged();
    return before;
}

Selection Document::surviving(Selection selection) const
{
    selection.elements.removeIf([this](const ElementId &id) { return !id || !has(id); });
    if (selection.link && std::ranges::count(m_diagram.wires, *selection.link, &Wire::link) == 0)
        selection.link.reset();
    return selection;
}

QList<ElementId> Document::selectedNodes() const
{
    QList<ElementId> nodes = m_selection.elements;
    nodes.removeIf([this](const ElementId &id) { return !m_diagram.nodes.contains(id); });
    return nodes;
}

void Document::select(Selection selection)
{
    selection = surviving(std::move(selection));
    if (std::exchange(m_selection, selection) != selection)
        Q_EMIT selectionChanged();
}

void Document::reveal(const Subject &subject)
{
    if (const Module &holder = m_whole.moduleOf(subject.element);
        holder.id != m_design.id && (holder.holds(subject.element) || !subject.element))
        open(trailTo(m_whole, m_whole, holder.id));
    if (!has(subject.element))
        return;
    select({{subject.element}});
    Q_EMIT revealed(subject);
}

void Document::setProfile(const std::optional<CloudProfile> &profile)
{
    if (std::exchange(m_profile, profile) != profile)
        Q_EMIT profileChanged();
}

void Document::setOrigin(const Origin &origin)
{
    m_origin = origin;
    Q_EMIT originChanged();
}

void Document::rereadFiles()
{
    readTyped();
    if (!m_path.isEmpty())
        applyToWhole(tr("Read the files again"), withLinkedFiles(m_whole, folder()));
}

bool Document::has(const ElementId &id) const
{
    return !id || m_design.holds(id) || m_design.environments.contains(id)
        || m_design.modules.contains(id);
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
