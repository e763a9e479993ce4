#include "gui/document.h"

#include "core/diagram/layout.h"

#include <QPointer>

namespace hearth {

/// Undo and redo are the same step: trade the document's state for the one held here.
class Document::Swap : public QUndoCommand
{
public:
    Swap(Document &document, const QString &description, Design design, const QObject *source)
        : QUndoCommand(description)
        , m_document(document)
        , m_design(std::move(design))
        , m_selection(document.selection())
        , m_source(source)
    {
    }

    void undo() override { redo(); }
    void redo() override { m_document.exchange(m_design, m_selection); }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand *next) override
    {
        if (!m_source || m_source != static_cast<const Swap *>(next)->m_source
            || text() != next->text())
            return false;
        setObsolete(m_design == m_document.design());
        return true;
    }

private:
    Document &m_document;
    Design m_design;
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
    Design settled = settle(design);
    Selection none;
    exchange(settled, none);
    Q_EMIT wasReset();
}

void Document::apply(const QString &description, const Design &design, const QObject *source)
{
    if (design != m_design)
        m_history.push(new Swap(*this, description, makeRoom(m_diagram, design), source));
}

void Document::exchange(Design &design, Selection &selection)
{
    std::swap(m_design, design);
    m_diagram = fold(m_design);
    selection = std::exchange(m_selection, surviving(selection));
    const bool reselected = selection != m_selection;
    Q_EMIT changed();
    if (reselected)
        Q_EMIT selectionChanged();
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

bool Document::has(const ElementId &id) const
{
    return !id || m_design.resources.contains(id) || m_design.parameters.contains(id)
        || m_design.outputs.contains(id);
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
