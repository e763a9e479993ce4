#pragma once

#include "deploy/reporter.h"

namespace hearth::deploy {

/// The saved plan, in the folder. It holds secrets, so whoever plans removes it.
inline const QString planFile = "hearth.tfplan";

/// The path of OpenTofu or Terraform. Throws a Diagnostic if it is not installed.
QString programFor(Tool tool);

/// Runs OpenTofu's commands in a folder, and reports what they say. Throws a Diagnostic when one
/// fails.
class TofuProcess
{
public:
    TofuProcess(QString program, QString folder, const PreparedRequest &request, Session &session,
                const Reporter &reporter);

    /// Lets secrets without a value use a placeholder, which is enough for a destroy.
    void setSecretsOptional(bool optional) { m_secretsOptional = optional; }

    void stream(const QStringList &arguments);
    /// For a command that prints JSON, or nothing.
    QJsonObject document(const QStringList &arguments);
    /// Saves a plan as `planFile`, and gives it as `show -json` prints it.
    QJsonObject plan(const QStringList &options = {});
    /// Whether a data source failed in the last command.
    bool hasLookupFailed() const { return m_lookupFailed; }

private:
    QProcessEnvironment environment();
    void run(const QStringList &arguments, const std::function<void(const QByteArray &)> &takeLine);
    void takeMessage(const QJsonValue &message);

    QString m_program;
    QString m_folder;
    const PreparedRequest &m_request;
    Session &m_session;
    Monitor &m_monitor;
    const Reporter &m_reporter;
    bool m_secretsOptional = false;
    bool m_lookupFailed = false;
    /// Resources still being created. On an interrupt the provider abandons requests that the cloud
    /// may still carry out.
    QStringList m_unfinished;
    std::optional<Diagnostic> m_firstError;
};

} // namespace hearth::deploy
