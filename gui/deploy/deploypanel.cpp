#include "gui/deploy/deploypanel.h"

#include "deploy/cloud/profiles.h"
#include "deploy/ssh.h"
#include "gui/canvas/canvasscene.h"
#include "gui/deploy/requestform.h"
#include "gui/deploy/resultsview.h"
#include "gui/deploy/reviewsheet.h"
#include "gui/deploy/secretfield.h"
#include "gui/dialogs.h"
#include "gui/files/exportflow.h"
#include "gui/files/filekeeper.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QGraphicsView>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTime>

namespace hearth {

using deploy::Task;

namespace {

const QString runningKey = "running";

} // namespace

DeployPanel::DeployPanel(Document &document, FileKeeper &files, CanvasScene &scene)
    : m_document(document)
    , m_files(files)
    , m_scene(scene)
    , m_form(new RequestForm(document))
    , m_status(widgets::label({}))
    , m_log(new QPlainTextEdit)
    , m_results(new ResultsView(document))
{
    m_status->setObjectName("deployStatus");
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_log->setAccessibleName(tr("Events"));
    m_log->setReadOnly(true);
    m_log->setFont(theme::codeFont());
    m_log->setMaximumBlockCount(20'000);
    m_log->setPlaceholderText(tr("Nothing changes in a cloud until you have confirmed its plan."));

    // The log follows its end, unless the user has scrolled away from there.
    QScrollBar *bar = m_log->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_logFollows = bar->sliderPosition() == bar->maximum(); });
    connect(
        bar, &QScrollBar::rangeChanged, this,
        [this, bar](int, int most) {
            m_logFollows |= most == 0;
            if (m_logFollows)
                bar->setValue(most);
        },
        Qt::QueuedConnection);

    // In a narrow panel all of it scrolls, so that no button or name is cut short.
    auto *content = new QWidget;
    (new QVBoxLayout(this))->setContentsMargins({});
    QWidget::layout()->addWidget(widgets::scrolling(content));
    m_status->setMinimumWidth(150);
    auto *layout = new QGridLayout(content);
    layout->setContentsMargins(0, 0, 0, 8);
    layout->setSpacing(0);
    layout->addLayout(buttonRow(), 0, 0, 1, 3);
    layout->addWidget(widgets::scrolling(m_form), 1, 0);
    layout->addWidget(m_log, 1, 1);
    layout->addWidget(widgets::scrolling(m_results), 1, 2);
    layout->setRowStretch(1, 1);
    for (int column = 0; const int width : {280, 160, 270}) {
        layout->itemAtPosition(1, column)->widget()->setSizePolicy(QSizePolicy::Ignored,
                                                                   QSizePolicy::Ignored);
        layout->setColumnMinimumWidth(column, width);
        layout->setColumnStretch(column++, 1);
    }

    connect(&m_deployer, &Deployer::busyChanged, this, &DeployPanel::updateButtons);
    connect(&m_deployer, &Deployer::progressed, this, &DeployPanel::logEvent);
    connect(&m_deployer, &Deployer::finished, this, &DeployPanel::showOutcome);
    connect(&m_deployer, &Deployer::failed, this, &DeployPanel::showFailure);
    connect(&m_deployer, &Deployer::fetched, this, &DeployPanel::showCloud);
    connect(&m_deployer, &Deployer::imported, this, &DeployPanel::openStack);
    connect(&m_deployer, &Deployer::objectsRead, this, &DeployPanel::openObjects);
    connect(&m_deployer, &Deployer::driftFound, this, &DeployPanel::showDrift);
    connect(&m_deployer, &Deployer::exported, this, &DeployPanel::writeAdoptingCode);
    connect(m_form, &RequestForm::refused, this,
            [this](const Diagnostic &error) { showStatus(error.message(), true); });
    connect(m_form, &RequestForm::parameterEdited, this, [this] {
        if (m_asksForValue)
            showStatus({});
    });
    connect(m_form, &RequestForm::recordChanged, this, &DeployPanel::readRecord);
    connect(&m_deployer, &Deployer::busyChanged, this, &DeployPanel::readRecord);
    connect(&m_deployer, &Deployer::busyChanged, this, &DeployPanel::leaveOtherDesign,
            Qt::QueuedConnection); // After the task's result.
    connect(m_form, &RequestForm::cloudChanged, this,
            [this] { m_document.cloud().setProfile(deploy::storedProfile(m_form->cloudName())); });
    connect(&m_form->secretField(), &SecretField::restored, this, &DeployPanel::resumeIfRunning);
    connect(&m_form->secretField(), &SecretField::keychainFailed, this,
            [this](const QString &text) { logEvent({.text = text}); });
    connect(&files, &FileKeeper::opened, this, &DeployPanel::restore);
    connect(&document, &Document::changed, this, &DeployPanel::showProgress);
    updateButtons();
}

QLayout *DeployPanel::buttonRow()
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(14, 8, 14, 6);
    row->setSpacing(6);
    const auto add
        = [&](const QString &title, const char *look, const QString &tip, const auto &function) {
              QPushButton *button = widgets::button(title, look);
              button->setToolTip(tip);
              connect(button, &QPushButton::clicked, this, function);
              row->addWidget(button);
              return button;
          };
    m_idleButtons = {
        add(tr("Review and deploy"), "primary",
            tr("Create the deployment, or update it if the name exists"),
            [this] { start(Task::Deploy); }),
        add(tr("Destroy"), "", tr("Delete every object of the deployment"),
            [this] { start(Task::Destroy); }),
        add(tr("Status"), "",
            tr("Show the deployment's addresses and outputs, and follow any work in progress"),
            [this] { start(Task::Watch); }),
        add(tr("Read the cloud"), "",
            tr("Fetch the cloud's images, flavors, key pairs, quotas and stacks"),
            [this] { readCloud(false); }),
        add(tr("Drift"), "", tr("Compare the design with what the cloud has"),
            [this] { findDrift(); }),
        add(tr("What runs"), "",
            tr("Draw the project, or open, draw or take over one of its stacks"),
            [this] { readCloud(true); }),
    };
    m_project = m_idleButtons.last();
    m_cancel = add(tr("Cancel"), "", {}, [this] {
        m_cancel->setEnabled(false);
        m_deployer.cancel();
        showStatus(tr("Cancelling…"));
    });
    row->addSpacing(6);
    row->addWidget(m_status, 1);
    return row;
}

void DeployPanel::updateButtons()
{
    const bool busy = m_deployer.isBusy();
    for (QPushButton *button : std::as_const(m_idleButtons))
        button->setVisible(!busy);
    m_cancel->setVisible(busy);
    m_cancel->setEnabled(true);
    m_form->setEnabled(!busy);
}

std::unique_ptr<QSettings> DeployPanel::memory() const
{
    auto settings = std::make_unique<QSettings>();
    const QString design = m_files.path().isEmpty() ? m_document.project().name : m_files.path();
    settings->beginGroup("deployment-" + idFor(design).toString());
    return settings;
}

void DeployPanel::restore()
{
    m_board = {};
    showProgress();
    m_isForAnother = m_deployer.isBusy();
    if (m_isForAnother)
        return;
    m_log->clear();
    m_results->showValues({}, {});
    showStatus({});
    m_form->restore(*memory());
    readRecord();
    resumeIfRunning();
}

void DeployPanel::leaveOtherDesign()
{
    if (!m_isForAnother || m_deployer.isBusy())
        return;
    const QString outcome = m_status->text();
    restore();
    showStatus(tr("For the design that was open before: %1").arg(outcome));
}

void DeployPanel::readRecord()
{
    m_document.baselines().setDeployed(m_isForAnother ? std::nullopt : m_form->record().deployed());
}

void DeployPanel::resumeIfRunning()
{
    const auto settings = memory();
    if (m_deployer.isBusy() || !settings->value(runningKey).toBool()
        || settings->value("cloud") != m_form->cloudName())
        return;
    Q_EMIT needsAttention();
    start(Task::Watch);
}

bool DeployPanel::mayClose()
{
    if (!m_deployer.isBusy() || m_form->tool() == deploy::Tool::Heat)
        return true;
    Q_EMIT needsAttention();
    showStatus(tr("A deployment is running, and its state must be saved. Cancel it first, or let "
                  "it finish."),
               true);
    return false;
}

void DeployPanel::start(Task task, deploy::StateChoice stateChoice)
{
    dialogs::commitPendingEdit();
    m_document.rereadFiles();
    m_document.followText();
    const Result<deploy::DeployRequest> filled
        = m_form->request(task == Task::Deploy || task == Task::TakeOver,
                          task != Task::Destroy && task != Task::Watch);
    if (!filled) {
        showStatus(filled.error().message(), true);
        m_asksForValue = filled.error().code == "missing-value";
        return;
    }
    deploy::DeployRequest request = *filled;
    request.stateChoice = stateChoice;

    m_form->save(*memory());
    begin(task, request);
}

void DeployPanel::begin(Task task, const deploy::DeployRequest &request)
{
    m_task = task;
    m_taskFolder = request.folder();
    m_taskMemory = memory();
    m_board = {};
    showProgress();
    m_log->clear();
    showStatus(task == Task::Watch ? tr("Following %1…").arg(request.name) : tr("Planning…"));
    m_deployer.start(task, request, *this);
}

deploy::Secret DeployPanel::tells(const Parameter &hidden)
{
    return deploy::Secret(
        QInputDialog::getText(this, tr("Hidden Parameter"),
                              tr("Heat does not reveal the hidden parameter %1.\nEnter the value "
                                 "that the stack was deployed with.")
                                  .arg(hidden.name),
                              QLineEdit::Password));
}

bool DeployPanel::goesOnAfter(const Diagnostics &findings)
{
    // Those of a takeover are not among the design's problems.
    for (const Diagnostic &each : m_task == Task::TakeOver ? findings : Diagnostics())
        logEvent({.resource = toString(each.severity), .text = each.message()});
    if (count(findings, Severity::Error) > 0) {
        const Diagnostic first = tidied(findings).first();
        if (!m_document.project().findName(first.subject.element).isEmpty())
            m_document.reveal(first.subject);
        showStatus(tr("Correct this first. %1").arg(first.message()), true);
        return false;
    }
    const bool agrees = agreesToOutsideFiles(*this, m_document.origin().report + findings);
    if (!agrees)
        showStatus(tr("Nothing was run."));
    return agrees;
}

bool DeployPanel::trusts(const Diagnostics &parts)
{
    QStringList reasons;
    for (const Diagnostic &part : parts)
        reasons << part.summary;
    const bool agrees = dialogs::goOnDespite(
        *this, tr("Deploy this design only if you trust its author."), reasons, tr("Trust It"));
    if (!agrees)
        showStatus(tr("Nothing was run."));
    return agrees;
}

void DeployPanel::sees(const deploy::Plan &plan)
{
    m_form->secretField().confirm();
    logEvent({.text = tr("Plan: %1").arg(plan.summary())});
}

bool DeployPanel::confirms(const deploy::Plan &plan)
{
    sees(plan);
    m_board.begin(plan);
    showProgress();
    showStatus(tr("Waiting for your review…"));

    ReviewSheet sheet(plan, *this);
    connect(&sheet, &ReviewSheet::elementChosen, this,
            [&](const ElementId &element) { revealBeside(sheet, element); });
    if (sheet.exec() != QDialog::Accepted)
        return false;

    m_taskMemory->setValue(runningKey,
                           m_form->tool() == deploy::Tool::Heat && m_task != Task::TakeOver);
    m_taskMemory->sync();
    m_results->showValues({}, {});
    showStatus(m_task == Task::Destroy        ? tr("Destroying %1…").arg(plan.name)
                   : m_task == Task::TakeOver ? tr("Releasing %1 from Heat…").arg(plan.name)
                                              : tr("Deploying %1…").arg(plan.name));
    if (m_task == Task::Deploy && !m_isForAnother)
        m_document.noteRelease();
    return true;
}

void DeployPanel::revealBeside(const QWidget &sheet, const ElementId &element)
{
    if (m_document.project().findName(element).isEmpty())
        return;
    m_document.reveal({element});
    QGraphicsView *canvas = m_scene.views().value(0);
    const NodeItem *node = m_scene.itemFor(m_document.diagram().nodeFor(element));
    if (!canvas || !node)
        return;
    const QRect seen = canvas->mapFromScene(node->sceneBoundingRect()).boundingRect();
    if (sheet.frameGeometry().intersects(seen.translated(canvas->mapToGlobal(QPoint()))))
        canvas->centerOn(node);
}

/// Offers what --adopt-state and --new-state do, if either would settle the doubt.
void DeployPanel::askAboutState(const Diagnostic &doubt)
{
    if (doubt.code == "stack-exists" && !m_isForAnother) {
        const auto answer = dialogs::ask(
            *this, doubt.summary + '.',
            tr("A takeover moves the stack's objects into the state, with nothing recreated. You "
               "review it before Heat lets them go."),
            {{tr("Take It Over"), QMessageBox::YesRole},
             {tr("Create Them Again"), QMessageBox::NoRole}});
        if (answer == QMessageBox::YesRole)
            start(Task::TakeOver);
        else if (answer == QMessageBox::NoRole)
            start(m_task, deploy::StateChoice::StartNew);
        return;
    }
    QList<dialogs::Answer> answers;
    if (doubt.code == "source-state" || doubt.code == "unclaimed-state")
        answers.append({tr("Use That State"), QMessageBox::YesRole});
    if (doubt.code == "source-state" || doubt.code == "state-elsewhere")
        answers.append({tr("Start a New State"), QMessageBox::NoRole});
    if (answers.isEmpty() || m_isForAnother)
        return;
    const auto answer
        = dialogs::ask(*this, doubt.summary + '.',
                       tr("If you use that state, OpenTofu may change or delete the objects that "
                          "it lists. If you start a new state, OpenTofu creates everything a "
                          "second time. You review the plan in either case."),
                       answers);
    if (answer != QMessageBox::RejectRole)
        start(m_task,
              answer == QMessageBox::YesRole ? deploy::StateChoice::Adopt
                                             : deploy::StateChoice::StartNew);
}

void DeployPanel::logEvent(const deploy::Event &event)
{
    m_log->appendPlainText(QTime::currentTime().toString("HH:mm:ss ") + event.line());
    m_board.note(event);
    showProgress();
}

void DeployPanel::showOutcome(const deploy::Outcome &outcome)
{
    using enum deploy::Outcome::End;
    if (outcome.end == Stopped)
        return;
    if (outcome.end == Declined || m_task == Task::TakeOver) {
        m_board = {};
        showProgress();
        return showStatus(
            m_task != Task::TakeOver
                ? tr("Nothing was changed.")
                : (outcome.end == Declined
                       ? tr("The stack is kept. The state in %1 now lists its "
                            "objects too, so change them with neither tool for now.")
                       : tr("Taken over into %1. To go on, choose File > Open Folder."))
                      .arg(m_taskFolder));
    }

    const deploy::Report &report = outcome.report;
    m_taskMemory->remove(runningKey);
    if (outcome.end == Needless)
        showStatus(
            m_task == Task::Repair
                ? tr("The cloud matches the design again, except for what was added by hand.")
                : tr("There is nothing to do."));
    else
        showStatus(m_task == Task::Destroy ? tr("Destroyed.") : tr("Deployed."));
    if (m_isForAnother)
        return;
    m_board.finish(report);
    m_document.cloud().setAddresses(report.addresses);
    showProgress();
    if (m_task != Task::Destroy)
        m_results->showValues(report.outputs,
                              deploy::sshCommands(m_document.inEnvironment(), report));
}

void DeployPanel::showFailure(const Diagnostic &error)
{
    // After a lost connection the stack may well be running still.
    if (m_taskMemory && error.code != "cloud-unreachable")
        m_taskMemory->remove(runningKey);
    m_board.fail(error);
    showProgress();
    const QString name = m_document.project().findName(error.subject.element);
    showStatus((name.isEmpty() ? "" : name + ": ") + error.message(), error.code != "cancelled");
    if (!name.isEmpty())
        m_document.reveal(error.subject);
    Q_EMIT needsAttention();
    askAboutState(error);
}

void DeployPanel::showStatus(const QString &text, bool wrong)
{
    m_asksForValue = false;
    m_status->setText(text);
    widgets::setFlag(m_status, "wrong", wrong);
}

void DeployPanel::showProgress()
{
    m_scene.showProgress(m_board.byNode(m_document.diagram(), m_document.trail()));
}

} // namespace hearth
