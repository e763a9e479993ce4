#include "gui/document.h"

#include "core/changes/moves.h"
#include "core/diagram/layout.h"
#include "core/model/givenvalues.h"
#include "core/model/linkedfiles.h"
#include "core/model/modules.h"
#include "core/model/structure.h"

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
    Swap(Document &document, const QString &description, Design design, const QObject *source)
        : QUndoCommand(description)
        , m_document(document)
        , m_design(std::move(design))
        , m_trail(document.trail())
        , m_selection(document.selection())
        , m_source(source)
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        const Design other = std::exchange(m_design, m_document.whole());
        m_selection = m_document.show(other, m_trail, m_selection);
    }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand *next) override
    {
        if (!m_source || m_source != static_cast<const Swap *>(next)->m_source
            || text() != next->text())
            return false;
        setObsolete(m_design == m_document.whole());
        return true;
    }

private:
    Document &m_document;
    Design m_design;
    QList<ElementId> m_trail; // Undoing shows the module in which the edit was made.
    Selection m_selection;
    QPointer<const QObject> m_source;
};

Document::Document(QObject *parent)
    : QObject(parent)
{
}

Document::~Document()
{
    // The stack announces that it is clean as it dies, when its listeners may be half gone.
    m_history.disconnect();
}

void Document::reset(const Design &design)
{
    select({});
    m_history.clear();
    m_origin = {};
    m_keepsBaseline = false;
    m_addresses = {};
    m_released = m_saved = settledThroughout(design);
    m_environment = design.environments.ids().value(0);
    show(withoutMoves(m_released), {}, {});
    Q_EMIT wasReset();
}

void Document::reload(const Design &design)
{
    m_released = settledThroughout(design);
    applyToWhole(tr("Reload"), withoutMoves(m_released));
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

void Document::apply(const QString &description, const Design &design, const QObject *source)
{
    if (design == m_design)
        return;
    const bool sameShapes = design.layout == m_design.layout && haveSameStructure(design, m_design);
    m_history.push(new Swap(
        *this, description,
        closed(m_whole, sameShapes ? design : makeRoom(m_folding.diagram(), design)), source));
}

void Document::applyToWhole(const QString &description, const Design &whole)
{
    if (whole != m_whole)
        m_history.push(new Swap(*this, description, whole, nullptr));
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
    if (!m_folder.isEmpty())
        applyToWhole(tr("Read the files again"), withLinkedFiles(m_whole, m_folder));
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
