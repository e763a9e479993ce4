#pragma once

#include "core/model/design.h"
#include "deploy/cloud/cloudentry.h"
#include "deploy/heat/stack.h"
#include "deploy/request.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSettings;

namespace hearth {

class Document;
class SecretField;

/// Where and how to deploy, and the values of the parameters that have none.
class RequestForm : public QWidget
{
    Q_OBJECT

public:
    explicit RequestForm(Document &document);

    deploy::Tool tool() const;
    QString cloudName() const;
    QString regionName() const;
    /// Of the deployment that the form names.
    deploy::Record record() const;
    /// These fail, and put the cursor into the field, if something is missing.
    Result<deploy::Cloud> cloud();
    Result<deploy::DeployRequest> request(bool withParameters, bool withSecrets);

    SecretField &secretField() const { return *m_secret; }
    /// Offers the project's stacks as names.
    void showStacks(const QList<deploy::Stack> &stacks);

    /// All but secrets and the parameters' values, which stay in memory.
    void save(QSettings &settings) const;
    void restore(const QSettings &settings);

Q_SIGNALS:
    void cloudChanged();
    void toolChanged();
    void recordChanged();
    void parameterEdited();
    void refused(const hearth::Diagnostic &error);

private:
    void loadClouds(const QString &wanted);
    void addOpenrc();
    void showCloud();
    void showRegion(const QString &wanted);
    void showParameters();
    void updateStateFolder();
    QString name() const;
    QString stateFolder() const;
    QString usualName() const;

    Document &m_document;
    QFormLayout *m_layout;
    QComboBox *m_cloud;
    QComboBox *m_region;
    SecretField *m_secret;
    QComboBox *m_tool;
    QComboBox *m_name;
    QLineEdit *m_stateFolder;
    QList<deploy::CloudEntry> m_clouds;
    QList<std::pair<QString, QComboBox *>> m_parameters;
    QHash<QString, QString> m_values;
    std::pair<QString, deploy::Tool> m_place; // Of the record.
};

} // namespace hearth
