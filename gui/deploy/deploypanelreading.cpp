// The deploy panel's tasks that start from what a cloud has: its profile, its objects and drift.

#include "gui/deploy/deploypanel.h"

#include "core/text/wording.h"
#include "deploy/cloud/profiles.h"
#include "gui/deploy/driftsheet.h"
#include "gui/deploy/projectmenu.h"
#include "gui/deploy/requestform.h"
#include "gui/deploy/secretfield.h"
#include "gui/dialogs.h"
#include "gui/document.h"
#include "gui/files/exportflow.h"
#include "gui/files/filekeeper.h"
#include "gui/widgets.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace hearth {

using deploy::Task;

void DeployPanel::readCloud(bool toOpenStack)
{
    m_offersStacks = toOpenStack;
    const Result<deploy::Cloud> cloud = m_form->cloud();
    showStatus(cloud ? tr("Reading %1…").arg(cloud->name) : cloud.error().message(), !cloud);
    if (cloud)
        m_deployer.fetch(*cloud);
}

void DeployPanel::showCloud(const CloudProfile &profile, const QList<deploy::Stack> &stacks)
{
    m_form->secretField().confirm();
    m_form->showStacks(stacks);
    m_document.cloud().setProfile(profile);
    for (const deploy::Stack &stack : stacks)
        logEvent({.resource = tr("Stack %1").arg(stack.name), .text = stack.status});
    const Result<> stored = deploy::storeProfile(profile);
    showStatus(stored ? tr("Read %1: %2, %3, %4.")
                            .arg(profile.cloud,
                                 counted(profile.names[Offering::Images].size(), tr("image")),
                                 counted(profile.flavors.size(), tr("flavor")),
                                 counted(stacks.size(), tr("stack")))
                      : stored.error().message(),
               !stored);
    if (m_offersStacks)
        offerStacks(stacks);
}

void DeployPanel::offerStacks(const QList<deploy::Stack> &stacks)
{
    const Result<deploy::Cloud> cloud = m_form->cloud();
    if (!cloud)
        return;
    const ProjectActions actions{
        [this, cloud](const QString &stack) {
            showStatus(tr("Reading %1…").arg(stack.isEmpty() ? cloud->name : stack));
            m_deployer.readObjects(*cloud, stack);
        },
        [this, cloud](const deploy::Stack &stack) {
            showStatus(tr("Reading %1…").arg(stack.name));
            m_deployer.importStack(*cloud, stack);
        },
        [this, cloud](const deploy::Stack &stack) { takeOver(*cloud, stack); },
        [this, cloud] {
            showStatus(tr("Reading %1…").arg(cloud->name));
            m_deployer.exportForAdoption(*cloud, m_document.inEnvironment());
        }};
    widgets::dropDown(*m_project, [&](QMenu &menu) { fillProjectMenu(menu, stacks, actions); });
}

void DeployPanel::takeOver(const deploy::Cloud &cloud, const deploy::Stack &stack)
{
    const QString folder = askForFolder(*this, tr("code and state"),
                                        QDir(m_files.folder()).filePath(stack.name), tr("Write"));
    const bool isTerraform = m_form->tool() == deploy::Tool::Terraform;
    if (!folder.isEmpty()) {
        begin(Task::TakeOver,
              {.cloud = cloud,
               .tool = isTerraform ? deploy::Tool::Terraform : deploy::Tool::Tofu,
               .name = stack.name,
               .stateFolder = folder,
               .takesDesign = false});
    }
}

void DeployPanel::writeAdoptingCode(const Export &files)
{
    for (const Diagnostic &each : files.diagnostics) {
        if (each.code == "not-taken-over")
            logEvent({.text = each.message()});
    }
    const QString proposed = QDir(m_files.folder()).filePath(m_document.project().name + "-hcl");
    const auto written = exportWithDialogs(*this, files, "HCL", proposed, {m_files.path()});
    showStatus(written ? tr("Wrote %1. Its plan imports the objects.").arg(written->folder)
                       : QString());
}

void DeployPanel::findDrift()
{
    dialogs::commitPendingEdit();
    const Result<deploy::DeployRequest> request = m_form->request(false, false);
    showStatus(request ? tr("Comparing %1…").arg(request->name) : request.error().message(),
               !request);
    if (!request)
        return;
    m_log->clear();
    m_deployer.findDrift(*request);
}

void DeployPanel::showDrift(const deploy::Drift &drift)
{
    for (const Diagnostic &warning : drift.warnings)
        logEvent({.text = warning.message()});
    const auto show = [&](const QList<deploy::Difference> &differences) {
        showStatus(differences.isEmpty()
                       ? tr("No drift in %1.").arg(counted(drift.compared, tr("object")))
                       : tr("Drift: %1.").arg(counted(differences.size(), tr("difference"))),
                   !differences.isEmpty());
        m_board.markDrift(m_isForAnother ? QList<deploy::Difference>() : differences);
        showProgress();
    };
    show(drift.differences);
    if (drift.differences.isEmpty() || m_isForAnother)
        return;

    DriftSheet sheet(drift, m_form->tool() != deploy::Tool::Heat, *this);
    connect(&sheet, &DriftSheet::elementChosen, this,
            [&](const ElementId &element) { revealBeside(sheet, element); });
    connect(&sheet, &DriftSheet::fixChosen, this, [&](const Fix &fix) {
        m_document.applyToProject(fix.title, fix.apply(m_document.project()));
        show(sheet.differences());
    });
    if (sheet.exec() == QDialog::Accepted)
        start(Task::Repair);
}

bool DeployPanel::openFromCloud(const Import &import)
{
    const QString cloud = m_form->cloudName();
    const QString region = m_form->regionName();
    if (!m_files.adopt(import)) {
        showStatus({});
        return false;
    }
    const auto settings = memory();
    settings->remove({});
    settings->setValue("cloud", cloud);
    settings->setValue("region", region);
    if (import.isSource)
        settings->setValue("name", import.design.name);
    restore();
    return true;
}

void DeployPanel::openObjects(const deploy::LiveDesign &read)
{
    Import import;
    import.design = read.design;
    if (!openFromCloud(import))
        return;
    for (const Diagnostic &warning : read.warnings)
        logEvent({.text = warning.message()});
    showStatus(tr("Drew %1.").arg(counted(read.design.resources.size(), tr("resource"))));
}

void DeployPanel::openStack(const Import &import)
{
    if (!openFromCloud(import))
        return;
    if (deploy::Record record = m_form->record(); record.begin(import.design))
        record.finish();
    readRecord();
    showStatus(tr("Opened %1. Deploying updates it.").arg(import.design.name));
}

} // namespace hearth
