#include "gui/deploy/requestform.h"

#include "core/deployment/arguments.h"
#include "core/model/givenvalues.h"
#include "core/model/modules.h"
#include "core/model/parametervalues.h"
#include "core/text/paths.h"
#include "deploy/cloud/cloudfiles.h"
#include "gui/deploy/secretfield.h"
#include "gui/document.h"
#include "gui/widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace hearth {
namespace {

const QString openrcKey = "openrcFiles";

QComboBox *comboBox(const QString &name, bool editable)
{
    QComboBox *box = widgets::comboBox(name);
    box->setEditable(editable);
    box->setInsertPolicy(QComboBox::NoInsert);
    if (editable)
        box->setCompleter(nullptr);

    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(70);
    return box;
}

/// What the cloud offers for the property in which the design uses the parameter.
QStringList offersFor(const Document &document, const ElementId &parameter)
{
    for (const Resource &resource : document.project().resources) {
        for (const Property &property : resource.type().properties) {
            if (document.cloud().profile() && resource.link(property.key) == parameter)
                return document.cloud().profile()->names.value(property.offering);
        }
    }
    return {};
}

} // namespace

RequestForm::RequestForm(Document &document)
    : m_document(document)
    , m_layout(new QFormLayout(this))
    , m_cloud(comboBox(tr("Cloud"), false))
    , m_region(comboBox(tr("Region"), true))
    , m_secret(new SecretField)
    , m_tool(comboBox(tr("Tool"), false))
    , m_name(comboBox(tr("Deployment name"), true))
    , m_stateFolder(new QLineEdit)
{
    m_cloud->setPlaceholderText(tr("no clouds.yaml found"));
    m_region->lineEdit()->setPlaceholderText(tr("the cloud's first"));
    for (const auto tool : {deploy::Tool::Heat, deploy::Tool::Tofu, deploy::Tool::Terraform})
        m_tool->addItem(titleOf(tool));
    m_stateFolder->setAccessibleName(tr("State folder"));
    QPushButton *openrc = widgets::button(tr("openrc…"), "link");
    openrc->setToolTip(
        tr("Add a cloud from an openrc file. Hearth reads the file, and never runs it."));
    auto *cloudRow = new QHBoxLayout;
    cloudRow->addWidget(m_cloud, 1);
    cloudRow->addWidget(openrc);

    m_layout->setContentsMargins(14, 10, 10, 6);
    m_layout->setSpacing(6);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->addRow(widgets::label(tr("Cloud"), "muted"), cloudRow);
    m_layout->addRow(widgets::label(tr("Region"), "muted"), m_region);
    m_layout->addRow(widgets::label(tr("Login"), "muted"), m_secret);
    m_layout->addRow(widgets::label(tr("Tool"), "muted"), m_tool);
    m_layout->addRow(widgets::label(tr("Name"), "muted"), m_name);
    m_layout->addRow(widgets::label(tr("State in"), "muted"), m_stateFolder);

    connect(openrc, &QPushButton::clicked, this, &RequestForm::addOpenrc);
    connect(m_cloud, &QComboBox::activated, this, &RequestForm::showCloud);
    connect(m_tool, &QComboBox::currentIndexChanged, this, &RequestForm::toolChanged);
    connect(this, &RequestForm::toolChanged, this, &RequestForm::updateStateFolder);
    connect(m_name, &QComboBox::currentTextChanged, this, &RequestForm::updateStateFolder);
    connect(m_stateFolder, &QLineEdit::textChanged, this, &RequestForm::updateStateFolder);
    connect(&document.cloud(), &CloudFacts::profileChanged, this, &RequestForm::showParameters);
    document.watch(this, {}, [this] {
        m_name->lineEdit()->setPlaceholderText(usualName());
        showParameters();
        updateStateFolder();
    });
}

deploy::Tool RequestForm::tool() const
{
    return deploy::Tool(m_tool->currentIndex());
}

QString RequestForm::cloudName() const
{
    return m_cloud->currentText();
}

QString RequestForm::regionName() const
{
    return m_region->currentText().trimmed();
}

QString RequestForm::name() const
{
    const QString typed = m_name->currentText().trimmed();
    return typed.isEmpty() ? usualName() : typed;
}

/// Each environment is a deployment of its own, so that deploying one never updates another.
QString RequestForm::usualName() const
{
    return deploymentNameOf(m_document.project(),
                            m_document.project().findName(m_document.environment()));
}

void RequestForm::loadClouds(const QString &wanted)
{
    const auto found = deploy::findClouds();
    m_clouds = found ? *found : QList<deploy::CloudEntry>();
    if (!found)
        Q_EMIT refused(found.error());
    for (const QString &path : QSettings().value(openrcKey).toStringList()) {
        if (const auto cloud = deploy::readOpenrc(path))
            m_clouds.append(*cloud);
    }

    m_cloud->clear();
    for (const deploy::CloudEntry &cloud : std::as_const(m_clouds))
        m_cloud->addItem(cloud.name);
    m_cloud->setCurrentIndex(std::max(m_cloud->findText(wanted), 0));
    showCloud();
}

void RequestForm::addOpenrc()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose an openrc File"));
    if (path.isEmpty())
        return;
    const Result<deploy::CloudEntry> cloud = deploy::readOpenrc(path);
    if (!cloud)
        return Q_EMIT refused(cloud.error());

    QStringList paths = QSettings().value(openrcKey).toStringList();
    paths.removeIf(
        [&](const QString &other) { return QFileInfo(other).fileName() == cloud->name; });
    QSettings().setValue(openrcKey, paths << path);
    loadClouds(cloud->name);
}

void RequestForm::showCloud()
{
    const deploy::Cloud cloud = *m_clouds.value(m_cloud->currentIndex()).inRegion();
    showRegion(qEnvironmentVariable("OS_REGION_NAME"));
    m_secret->setCloud(cloud);
    m_layout->setRowVisible(m_secret, !m_clouds.isEmpty() && cloud.secret.isEmpty());
    showStacks({});
    updateStateFolder();
    Q_EMIT cloudChanged();
}

void RequestForm::showRegion(const QString &wanted)
{
    const deploy::CloudEntry entry = m_clouds.value(m_cloud->currentIndex());
    m_region->clear();
    for (const deploy::CloudEntry::Region &region : entry.regions)
        m_region->addItem(region.name);
    const bool fits = m_region->findText(wanted) >= 0
        || (entry.regions.isEmpty() && !entry.settings.contains("region_name"));
    m_region->setEditText(fits ? wanted : entry.inRegion()->region);
}

void RequestForm::showStacks(const QList<deploy::Stack> &stacks)
{
    const QString typed = m_name->currentText();
    m_name->clear();
    for (const deploy::Stack &stack : stacks) {
        m_name->addItem(stack.name);
        m_name->setItemData(m_name->count() - 1, widgets::toolTip(stack.status), Qt::ToolTipRole);
    }
    m_name->setEditText(typed);
}

QString RequestForm::stateFolder() const
{
    const QString typed = m_stateFolder->text().trimmed();
    return typed.isEmpty() || tool() == deploy::Tool::Heat
        ? deploy::usualStateFolder(cloudName(), name())
        : QDir::home().filePath(expandHome(typed));
}

deploy::Record RequestForm::record() const
{
    return {stateFolder(), deploy::targetOf(tool())};
}

void RequestForm::updateStateFolder()
{
    const QString usual = deploy::usualStateFolder(cloudName(), name());
    m_stateFolder->setPlaceholderText("~/" + QDir::home().relativeFilePath(usual));
    m_layout->setRowVisible(m_stateFolder, tool() != deploy::Tool::Heat);
    if (const std::pair place(stateFolder(), tool()); std::exchange(m_place, place) != place)
        Q_EMIT recordChanged();
}

void RequestForm::showParameters()
{
    for (const auto &[name, box] : std::exchange(m_parameters, {}))
        m_layout->removeRow(box);
    const Design design = m_document.inEnvironment();
    const QSet<ElementId> inText = deploy::secretsInOwnText(
        m_document.source() ? &m_document.source()->reading() : nullptr, tool());
    for (const Parameter &parameter : design.parameters) {
        if (inText.contains(parameter.id) || parameter.defaultsToNull()
            || !parameter.valueToKeepPrivate().isNull()
            || (!parameter.defaultValue.isNull() && !parameter.secret))
            continue;
        QComboBox *box = comboBox(parameter.name, true);
        box->addItems(parameter.type == ParameterType::Boolean
                          ? QStringList{"true", "false"}
                          : offersFor(m_document, parameter.id));
        for (const Expression &choice : parameter.constraints.choices)
            box->addItem(toText(choice));
        box->setEditText(m_values.value(parameter.name));
        if (parameter.secret)
            box->lineEdit()->setEchoMode(QLineEdit::Password);
        box->lineEdit()->setPlaceholderText(parameter.description);
        connect(box, &QComboBox::editTextChanged, this,
                [this, name = parameter.name](const QString &text) {
                    m_values[name] = text;
                    Q_EMIT parameterEdited();
                });
        m_layout->addRow(
            widgets::label(fontMetrics().elidedText(parameter.label.isEmpty() ? parameter.name
                                                                              : parameter.label,
                                                    Qt::ElideMiddle, 110),
                           "muted"),
            box);
        m_parameters.append({parameter.name, box});
    }
}

Result<deploy::Cloud> RequestForm::cloud()
{
    if (m_clouds.isEmpty())
        loadClouds({});
    if (m_clouds.isEmpty()) {
        return Diagnostic{
            .code = "unknown-cloud",
            .summary = tr("No cloud is known"),
            .remedy
            = tr("Put your clouds.yaml into ~/.config/openstack, or choose an openrc file.")};
    }
    const Result<deploy::Cloud> chosen = m_clouds[m_cloud->currentIndex()].inRegion(regionName());
    if (!chosen) {
        m_region->setFocus();
        return chosen;
    }
    deploy::Cloud cloud = *chosen;
    if (cloud.secret.isEmpty())
        cloud.secret = m_secret->secret();
    if (!cloud.secret.isEmpty())
        return cloud;
    m_secret->setFocus();
    return Diagnostic{.code = "missing-secret",
                      .summary = tr("Fill in the login"),
                      .remedy = cloud.describeSecret() + '.'};
}

Result<deploy::DeployRequest> RequestForm::request(bool withParameters, bool withSecrets)
{
    return attempt([&] {
        const deploy::Cloud chosen = cloud().orThrow();
        const Target target = deploy::targetOf(tool());
        Design design = inEnvironment(m_document.withMoves(), m_document.environment());
        QMap<QString, deploy::Secret> secrets;
        for (const auto &[parameter, box] : std::as_const(m_parameters)) {
            const Parameter drawn
                = *std::ranges::find(design.parameters, parameter, &Parameter::name);
            if (!(drawn.secret ? withSecrets || !box->currentText().isEmpty() : withParameters))
                continue;
            if (box->currentText().isEmpty()) {
                box->setFocus();
                widgets::scrollTo(*box);
                throw Diagnostic{.code = "missing-value",
                                 .summary = tr("Give %1 a value").arg(parameter)};
            }
            if (drawn.secret)
                secrets.insert(
                    parameter,
                    deploy::Secret(spellSecret(drawn, box->currentText(), target).orThrow()));
            else
                design = withParameter(design, parameter, box->currentText()).orThrow();
        }
        if (!m_document.syntaxErrors().isEmpty() && withParameters)
            throw Diagnostic(m_document.syntaxErrors().first());
        deploy::DeployRequest request{
            chosen, tool(), name(), design, stateFolder(), secrets, m_document.origin().hclFolder};
        if (m_document.source())
            request.source = std::make_shared<const Import>(m_document.source()->reading());
        return request;
    });
}

void RequestForm::save(QSettings &settings) const
{
    settings.setValue("cloud", cloudName());
    settings.setValue("region", regionName());
    settings.setValue("tool", m_tool->currentIndex());
    settings.setValue("name", m_name->currentText().trimmed());
    settings.setValue("environment", m_document.environment().toString());
    settings.setValue("stateFolder", m_stateFolder->text());
}

void RequestForm::restore(const QSettings &settings)
{
    m_values.clear();
    if (settings.contains("environment"))
        m_document.setEnvironment(ElementId(settings.value("environment").toString()));
    const auto usual
        = m_document.project().source == Target::Hcl ? deploy::Tool::Tofu : deploy::Tool::Heat;
    m_tool->setCurrentIndex(
        std::clamp(settings.value("tool", int(usual)).toInt(), 0, m_tool->count() - 1));
    m_name->setEditText(settings.value("name").toString());
    m_stateFolder->setText(settings.value("stateFolder").toString());
    loadClouds(settings.value("cloud", qEnvironmentVariable("OS_CLOUD")).toString());
    if (settings.value("cloud") == cloudName())
        showRegion(settings.value("region").toString());
    showParameters();
}

} // namespace hearth
