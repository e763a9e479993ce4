#pragma once

#include "core/model/designfile.h"
#include "core/model/snapshot.h"
#include "gui/baselines.h"
#include "gui/cloudfacts.h"
#include "gui/documenttext.h"
#include "gui/latestjob.h"
#include "gui/moduleview.h"
#include "gui/origin.h"

#include <QPointer>
#include <QTimer>
#include <QUndoStack>

namespace hearth {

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
    const Design &project() const { return m_project; }
    /// What is saved and exported: the project, with the moves that lead to it from the released
    /// baseline.
    Design withMoves() const;
    Baselines &baselines() { return m_baselines; }
    const Baselines &baselines() const { return m_baselines; }
    /// Notes that the design has been exported or deployed.
    void noteRelease() { m_baselines.setReleased(withMoves()); }
    void noteSaving();
    /// The design counts as changed from that one, though there is nothing to undo.
    void noteUnsaved(const Design &saved);
    /// Gives the two ends of an update from an earlier design to this one, in the environment that
    /// is shown. It holds copies, so a worker can call it.
    std::function<std::pair<Design, Design>()> updateFrom(const Design &earlier,
                                                          bool isDeployed) const;
    const ModuleView &view() const { return m_view; }
    /// What is being edited: the root or the module that is open, as a design of its own.
    const Design &openModule() const { return m_view.design(); }
    const Diagram &diagram() const { return m_view.diagram(); }
    QUndoStack &history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Starts again, with no history. `file` is the text that the design was read from.
    void reset(const Design &design, const StoredText &file = {});
    void reset(const editing::SourceDocument &source);
    /// Takes in a newer version of its files, as an edit.
    void reload(const Design &design, const StoredText &file);
    void reload(const editing::SourceDocument &source);
    /// Makes an edit of openModule() undoable. Edits in a row from the same editor, such as typing,
    /// are one step. If the text cannot take the edit, it gives false and emits refused().
    /// A large source is written in the background, so its refusal comes later, and takes the edit
    /// back.
    bool apply(const QString &description, const Design &design, const QObject *editor = nullptr);
    /// The same for an edit of project().
    bool applyToProject(const QString &description, const Design &project);
    /// The same for a change that was made in the source's text.
    bool applyToSource(const QString &description, const Result<editing::SourceDocument> &source);

    /// Null unless the document is a template or a folder of HCL. Call reconcile() before you store
    /// it or make another from it.
    const editing::SourceDocument *source() const
    {
        return m_text.source ? &*m_text.source : nullptr;
    }
    /// Gives the texts of source() with all edits written in. It holds copies, so a worker can call
    /// it.
    std::function<StoredTexts()> sourceTextsLater() const;
    const editing::DesignDocument &designText() const { return m_text.design; }
    /// The source's files, or else the design's own text under the empty path.
    StoredTexts texts() const;
    /// For texts().
    Bindings bindings() const;
    /// While there are any, the design is the last that could be read.
    const Diagnostics &syntaxErrors() const { return m_text.syntaxErrors(); }
    /// Those, and what is retired in a source.
    Diagnostics problemsOfText() const;
    /// Puts another text into one of texts(). The design follows in the background.
    void type(const QString &path, const QString &text, bool continuesStep,
              const QObject *editor = nullptr);
    /// Where the last edit or typing was made, if more of it can follow there; else null.
    const QObject *lastEditor() const { return m_lastEditor; }
    /// Brings the design up to date with the text now, or the text with the design.
    void reconcile();
    /// The same, and gives a source's elements the ids that reading its text gives them.
    void followText();
    /// From now on the document is a design of its own, with that text.
    void noteSavedAs(const StoredText &file);

    /// The uses of modules that lead to the one that is open.
    const QList<ElementId> &trail() const { return m_view.trail(); }
    void open(const QList<ElementId> &trail);

    /// The environment that is shown, checked and deployed; empty for the defaults.
    ElementId environment() const
    {
        return m_project.environments.contains(m_environment) ? m_environment : ElementId();
    }
    /// The project, with that environment's values as its defaults.
    Design inEnvironment() const;
    void setEnvironment(const ElementId &environment);

    const Selection &selection() const { return m_selection; }
    /// The selected elements that are nodes of the diagram.
    QList<ElementId> selectedNodes() const;
    void select(Selection selection);
    /// Opens the module that holds an element, selects it, and asks the views to show its field.
    void reveal(const Subject &subject);

    CloudFacts &cloud() { return m_cloud; }
    const CloudFacts &cloud() const { return m_cloud; }

    /// Of the design's file; empty until it has one.
    const QString &path() const { return m_path; }
    void setPath(const QString &path) { m_path = path; }
    QString folder() const;

    const Origin &origin() const { return m_origin; }
    void setOrigin(const Origin &origin);
    /// Takes in what has changed in the files that the design names, as an edit.
    void rereadFiles();

    /// Whether openModule() has the element. The empty id stands for the design itself.
    bool has(const ElementId &id) const { return m_view.has(id); }
    /// Calls the function now, and after each change that the element survives.
    void watch(QObject *context, const ElementId &id, const std::function<void()> &function);

Q_SIGNALS:
    /// Also when another module or environment is shown.
    void changed();
    /// Of texts(), bindings() or syntaxErrors().
    void textChanged();
    void refused(const hearth::Diagnostic &reason);
    /// An edit that was shown already could not be written into the source.
    void takenBack(const hearth::Diagnostic &reason);
    /// Asks the code pane to show a line of a file.
    void lineRevealed(const QString &path, int line);
    void wasReset();
    void moduleOpened();
    void originChanged();
    void selectionChanged();
    void revealed(const hearth::Subject &subject);

private:
    class Swap;

    void start(const Design &released, const DocumentText &text);
    bool push(const QString &description, const Design &project, const QObject *editor);
    bool refuse(const Diagnostic &reason);
    bool mayWriteLater(const QObject *editor) const;
    void startReconciling();
    void dropEmptyStep();
    /// Changes the present state, and not the history.
    void take(const Reconciled &result);
    void setText(const DocumentText &text);

    /// Gives the selection that there was.
    Selection show(const Design &project, const QList<ElementId> &trail,
                   const Selection &selection);

    Design m_project;
    Snapshot m_lastSnapshot; // The next one shares its base.
    ModuleView m_view;
    Baselines m_baselines;
    CloudFacts m_cloud;
    ElementId m_environment;
    Selection m_selection;
    QString m_path;
    DocumentText m_text;
    mutable std::optional<StoredText> m_shownText; // Of a design, once it was asked for.
    QTimer m_typingPause; // Until it ends, a mistake of syntax may be only half a word.
    QPointer<const QObject> m_lastEditor;
    LatestJob<Reconciled> m_reconciling;
    Origin m_origin;
    QUndoStack m_history;
};

} // namespace hearth
