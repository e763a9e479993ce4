#pragma once

#include "core/analysis/cloudprofile.h"
#include "core/deployment/serveraddresses.h"
#include "core/diagram/diagram.h"
#include "core/model/designfile.h"

#include <QUndoStack>

namespace hearth {

struct Selection {
    QList<ElementId> elements = {}; ///< Nodes, folded resources, parameters or outputs.
    std::optional<Link> link = {}; ///< A wire that stands for no resource.

    bool isEmpty() const { return elements.isEmpty() && !link; }
    bool operator==(const Selection &) const = default;
};

/// What is known of the source that a design was imported from since it was opened.
struct Origin {
    QString path; ///< Empty for a running stack.
    SourceLines lines;
    Diagnostics report;
    QStringList files = {};
    QString hclFolder = {};
};

/// The design that is being edited, with its history, the module that is open, and what is
/// selected there.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    /// The design with all its modules. Moves are no part of it, so that undoing never takes back
    /// one that has been deployed.
    const Design &whole() const { return m_whole; }
    /// What is saved and exported: the whole, with the moves that lead to it from released().
    Design withMoves() const;
    /// As it was when it was last opened, saved, exported or deployed.
    const Design &released() const { return m_released; }
    void noteRelease() { m_released = withMoves(); }
    /// As it was when it was last opened or saved.
    const Design &saved() const { return m_saved; }
    void noteSaving();
    void setSaved(const Design &saved);
    /// The design counts as changed from that one, though there is nothing to undo.
    void noteUnsaved(const Design &saved);
    /// While that is set, saved() stays the design as it was opened. reset() clears it.
    bool keepsBaseline() const { return m_keepsBaseline; }
    void keepBaseline() { m_keepsBaseline = true; }
    /// What the chosen deployment was last made from, if that is known.
    const std::optional<Design> &deployed() const { return m_deployed; }
    void setDeployed(const std::optional<Design> &design);
    /// Gives the two ends of an update from an earlier design to this one, in the environment that
    /// is shown. It holds copies, so a worker can call it.
    std::function<std::pair<Design, Design>()> updateFrom(const Design &earlier,
                                                          bool isDeployed) const;
    /// What is being edited: the whole, or the open module as a design of its own.
    const Design &design() const { return m_design; }
    /// The same, with the values that its parameters have here as their defaults.
    const Design &shown() const { return m_shown; }
    /// Without what lies in collapsed frames.
    const Diagram &diagram() const { return m_diagram; }
    /// Of design(). It is made when it is first needed after a change.
    const Topology &topology() const;
    QUndoStack &history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Starts again, with no history.
    void reset(const Design &design);
    /// Takes in a newer version of its file, as an edit.
    void reload(const Design &design);
    /// Makes an edit of design() undoable. Edits in a row from the same source, such as typing, are
    /// one step.
    void apply(const QString &description, const Design &design, const QObject *source = nullptr);
    /// The same for an edit of whole().
    void applyToWhole(const QString &description, const Design &whole);

    /// The uses of modules that lead to the one that is open.
    const QList<ElementId> &trail() const { return m_trail; }
    void open(const QList<ElementId> &trail);

    /// The environment that is shown, checked and deployed; empty for the defaults.
    ElementId environment() const
    {
        return m_whole.environments.contains(m_environment) ? m_environment : ElementId();
    }
    /// The whole, with that environment's values as its defaults.
    Design inEnvironment() const;
    void setEnvironment(const ElementId &environment);

    const Selection &selection() const { return m_selection; }
    /// The selected elements that are nodes of the diagram.
    QList<ElementId> selectedNodes() const;
    void select(Selection selection);
    /// Opens the module that holds an element, selects it, and asks the views to show its field.
    void reveal(const Subject &subject);

    /// What the chosen cloud offers, if that is known. It is no part of the design.
    const std::optional<CloudProfile> &profile() const { return m_profile; }
    void setProfile(const std::optional<CloudProfile> &profile);

    /// Those that the last deployment reported.
    const GivenAddresses &addresses() const { return m_addresses; }
    void setAddresses(const GivenAddresses &addresses) { m_addresses = addresses; }

    /// The folder of the design's file; empty until it has one.
    const QString &folder() const { return m_folder; }
    void setFolder(const QString &folder) { m_folder = folder; }

    const Origin &origin() const { return m_origin; }
    void setOrigin(const Origin &origin);
    /// Takes in what has changed in the files that the design names, as an edit.
    void rereadFiles();

    /// Whether design() has the element. The empty id stands for the design itself.
    bool has(const ElementId &id) const;
    /// Calls the function now, and after each change that the element survives.
    void watch(QObject *context, const ElementId &id, const std::function<void()> &function);

Q_SIGNALS:
    /// Also when another module or environment is shown.
    void changed();
    void wasReset();
    void moduleOpened();
    void originChanged();
    void profileChanged();
    /// Of saved() or deployed().
    void baselineChanged();
    void selectionChanged();
    void revealed(const hearth::Subject &subject);

private:
    class Swap;

    /// Gives the selection that there was.
    Selection show(const Design &whole, const QList<ElementId> &trail, const Selection &selection);
    Selection surviving(Selection selection) const;

    Design m_whole;
    Design m_design;
    Design m_shown;
    Design m_released;
    Design m_saved;
    bool m_keepsBaseline = false;
    std::optional<Design> m_deployed;
    Folding m_folding;
    Diagram m_diagram;
    mutable std::optional<Topology> m_topology;
    GivenAddresses m_addresses;
    QList<ElementId> m_trail;
    ElementId m_environment;
    Selection m_selection;
    std::optional<CloudProfile> m_profile;
    QString m_folder;
    Origin m_origin;
    QUndoStack m_history;
};

} // namespace hearth
