#pragma once

#include "core/analysis/cloudprofile.h"
#include "core/diagram/diagram.h"

#include <QUndoStack>

namespace hearth {

struct Selection {
    QList<ElementId> elements = {}; ///< Nodes, folded resources, parameters or outputs.
    std::optional<Link> link = {}; ///< A wire that stands for no resource.

    bool isEmpty() const { return elements.isEmpty() && !link; }
    bool operator==(const Selection &) const = default;
};

/// The design that is being edited, with its history and what is selected in it.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    const Design &design() const { return m_design; }
    const Diagram &diagram() const { return m_diagram; }
    QUndoStack &history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Starts again, with no history.
    void reset(const Design &design);
    /// Makes an edit undoable. Edits in a row from the same source, such as typing, are one step.
    void apply(const QString &description, const Design &design, const QObject *source = nullptr);

    const Selection &selection() const { return m_selection; }
    /// The selected elements that are nodes of the diagram.
    QList<ElementId> selectedNodes() const;
    void select(Selection selection);
    /// Selects an element, and asks the views to show it and its field.
    void reveal(const Subject &subject);

    /// What the chosen cloud offers, if that is known. It is no part of the design.
    const std::optional<CloudProfile> &profile() const { return m_profile; }
    void setProfile(const std::optional<CloudProfile> &profile);

    /// Whether the element exists. The empty id stands for the design itself.
    bool has(const ElementId &id) const;
    /// Calls the function now, and after each change that the element survives.
    void watch(QObject *context, const ElementId &id, const std::function<void()> &function);

Q_SIGNALS:
    void changed();
    void wasReset();
    void profileChanged();
    void selectionChanged();
    void revealed(const hearth::Subject &subject);

private:
    class Swap;
    void exchange(Design &design, Selection &selection);
    Selection surviving(Selection selection) const;

    Design m_design;
    Diagram m_diagram;
    Selection m_selection;
    std::optional<CloudProfile> m_profile;
    QUndoStack m_history;
};

} // namespace hearth
