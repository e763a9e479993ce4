#pragma once

#include "gui/deploy/deployer.h"
#include "gui/deploy/progressboard.h"

#include <QSettings>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace hearth {

class CanvasScene;
class Document;
class FileKeeper;
class RequestForm;
class ResultsView;

/// Deploys the document's design, and shows how that goes, here and on the canvas.
class DeployPanel : public QWidget, private deploy::User
{
    Q_OBJECT

public:
    DeployPanel(Document &document, FileKeeper &files, CanvasScene &scene);

    /// Heat carries on without Hearth; OpenTofu must be left to save its state.
    bool mayClose();

Q_SIGNALS:
    void needsAttention();

private:
    QLayout *buttonRow();
    /// The settings that are kept for the open design.
    std::unique_ptr<QSettings> memory() const;
    void restore();
    void leaveOtherDesign();
    void readRecord();
    void resumeIfRunning();

    void start(deploy::Task task, deploy::StateChoice stateChoice = deploy::StateChoice::Refuse);
    void begin(deploy::Task task, const deploy::DeployRequest &request);
    deploy::Secret tells(const Parameter &hidden) override;
    bool goesOnAfter(const Diagnostics &findings) override;
    bool trusts(const Diagnostics &parts) override;
    void sees(const deploy::Plan &plan) override;
    bool confirms(const deploy::Plan &plan) override;
    void revealBeside(const QWidget &sheet, const ElementId &element);
    void askAboutState(const Diagnostic &doubt);
    void readCloud(bool toOpenStack);
    void showCloud(const CloudProfile &profile, const QList<deploy::Stack> &stacks);
    void offerStacks(const QList<deploy::Stack> &stacks);
    void openStack(const Import &import);
    void openObjects(const deploy::LiveDesign &read);
    bool openFromCloud(const Import &import);
    void takeOver(const deploy::Cloud &cloud, const deploy::Stack &stack);
    void writeAdoptingCode(const Export &files);
    void findDrift();
    void showDrift(const deploy::Drift &drift);
    void logEvent(const deploy::Event &event);
    void showOutcome(const deploy::Outcome &outcome);
    void showFailure(const Diagnostic &error);
    void showStatus(const QString &text, bool wrong = false);
    void showProgress();
    void updateButtons();

    Document &m_document;
    FileKeeper &m_files;
    CanvasScene &m_scene;
    RequestForm *m_form;
    QLabel *m_status;
    QPlainTextEdit *m_log;
    ResultsView *m_results;
    QList<QPushButton *> m_idleButtons;
    QPushButton *m_project = nullptr;
    QPushButton *m_cancel = nullptr;

    Deployer m_deployer;
    deploy::Task m_task = deploy::Task::Watch;
    QString m_taskFolder;
    std::unique_ptr<QSettings> m_taskMemory; // Of the design that the task began with.
    ProgressBoard m_board;
    bool m_logFollows = true;
    bool m_asksForValue = false; // The status is about a parameter that was left empty.
    bool m_isForAnother = false; // The task belongs to a design that has been closed.
    bool m_offersStacks = false; // Once the cloud has been read.
};

} // namespace hearth
