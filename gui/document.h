#pragma once

#include "core/analysis/cloudprofile.h"
#include "core/deployment/serveraddresses.h"
#include "core/diagram/diagram.h"
#include "core/model/designfile.h"
#include "core/model/snapshot.h"
#include "editing/designdocument.h"
#include "editing/sourcedocument.h"

#include <QTimer>
#include <QUndoStack>

namespace hearth {

struct Selection {
    QList<ElementId> elements = {}; ///< Nodes, folded resources, parameters or outputs.
    std::optional<Link> link = {}; ///< A wire that stands for no resource.

    bool isEmpty() const { return elements.isEmpty() && !link; }
    bool operator==(const Selection &) const = default;
};

/// What is known of the source that a design was read from.
struct Origin {
    QString path; ///< Empty for a running stack.
    Bindings bindings;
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

    /// The design with all its modules. Unless it is a source's, moves are no part of it, so that
    /// undoing never takes back one that has been deployed.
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
    /// With that.
    const Diagram &wholeDiagram() const { return m_folding.diagram(); }
    /// Of design(). It is made when it is first needed after a change.
    const Topology &topology() const;
    QUndoStack &history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Starts again, with no history. `file` is the text that the design was read from.
    void reset(const Design &design, const StoredText &file = {});
    void reset(const editing::SourceDocument &source);
    /// Takes in a newer version of its files, as an edit.
    void reload(const Design &design, const StoredText &file);
    void reload(const editing::SourceDocument &source);
    /// Makes an edit of design() undoable. Edits in a row from the same editor, such as typing, are
    /// one step. If the text cannot take the edit, it gives false and emits refused().
    bool apply(const QString &description, const Design &design, const QObject *editor = nullptr);
    /// The same for an edit of whole().
    bool applyToWhole(const QString &description, const Design &whole);
    /// The same for a change that was made in the source's text.
    bool applyToSource(const QString &description, const Result<editing::SourceDocument> &source);
    /// Why the last edit was refused.
    const Diagnostic &refusal() const { return m_refusal; }

    /// Null unless the document is a template or a folder of HCL.
    const editing::SourceDocument *source() const
    {
        return m_text.source ? &*m_text.source : nullptr;
    }
    const editing::DesignDocument &designText() const { return m_text.design; }
    /// The source's files, or else the design's own text under the empty path.
    StoredTexts texts() const;
    /// For texts().
    Bindings bindings() const;
    /// While there are any, the design is the last that could be read.
    const Diagnostics &syntaxErrors() const;
    /// Those, and what is retired in a source.
    Diagnostics problemsOfText() const;
    /// Puts another text into one of texts(). The design follows after a pause.
    void type(const QString &path, const QString &text, bool continuesStep);
    /// Brings the design up to date now.
    void readTyped();
    /// The same, and gives a source's elements the ids that reading its text gives them.
    void followText();
    /// From now on the document is a design of its own, with that text.
    void noteSavedAs(const StoredText &file);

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
    reach::CloudGroups cloudGroups() const
    {
        return m_profile ? m_profile->groups : reach::CloudGroups();
    }
    void setProfile(const std::optional<CloudProfile> &profile);

    /// Those that the last deployment reported.
    const GivenAddresses &addresses() const { return m_addresses; }
    void setAddresses(const GivenAddresses &addresses) { m_addresses = addresses; }

    /// Of the design's file; empty until it has one.
    const QString &path() const { return m_path; }
    void setPath(const QString &path) { m_path = path; }
    QString folder() const;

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
    /// Of texts(), bindings() or syntaxErrors().
    void textChanged();
    void refused(const hearth::Diagnostic &reason);
    /// Asks the code pane to show a line of a file.
    void lineRevealed(const QString &path, int line);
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
    struct Text {
        std::optional<editing::SourceDocument> source = {};
        editing::DesignDocument design = {};

        bool isRead() const { return source ? source->isRead() : design.isRead(); }
    };

    void start(const Design &released, const Text &text);
    bool push(const QString &description, const Design &whole, const QObject *editor);
    bool refuse(const Diagnostic &reason);
    /// Changes the present state, and not the history.
    void replaceSource(const editing::SourceDocument &source);
    void setText(const Text &text);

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
    Snapshot m_lastSnapshot; // The next one shares its base.
    Folding m_folding;
    Diagram m_diagram;
    mutable std::optional<Topology> m_topology;
    GivenAddresses m_addresses;
    QList<ElementId> m_trail;
    ElementId m_environment;
    Selection m_selection;
    std::optional<CloudProfile> m_profile;
    QString m_path;
    Text m_text;
    mutable std::optional<StoredText> m_shownText; // Of a design, once it was asked for.
    Diagnostic m_refusal;
    QTimer m_typingPause;
    Origin m_origin;
    QUndoStack m_history;
};

} // namespace hearth
