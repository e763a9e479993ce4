#pragma once

#include "core/text/result.h"

#include <QMap>
#include <QProcessEnvironment>

namespace hearth::deploy {

/// A password or token. It has no conversion and no debug output, so it cannot be printed by
/// mistake.
class Secret
{
public:
    Secret() = default;
    explicit Secret(QString text)
        : m_text(std::move(text))
    {
    }

    bool isEmpty() const { return m_text.isEmpty(); }
    const QString &reveal() const { return m_text; }
    QString removedFrom(QString text) const
    {
        return isEmpty() ? text : text.replace(m_text, "***");
    }

private:
    QString m_text;
};

enum class AuthMethod { Password, ApplicationCredential, Token };

/// By the keys of clouds.yaml, which are also the OS_* variables in lower case.
using CloudSettings = QMap<QString, QString>;

struct CloudEntry;

/// How to log in to one project in one region of one cloud.
struct Cloud {
    QString name;
    QString authUrl;
    QString authType;
    QString region;
    QString interface;
    QString userName, userId, userDomainName, userDomainId;
    QString projectName, projectId, projectDomainName, projectDomainId;
    QString credentialId, credentialName;
    QString trustId;
    QMap<QString, QString> endpoints; ///< By type of service. They override the catalog.
    QString caFile, certificateFile, keyFile;
    bool verify = true;
    AuthMethod method = AuthMethod::Password;
    Secret secret; ///< Empty if it must be asked for.

    /// Set while a part of the settings is still to be fetched from the entry's profile.
    std::shared_ptr<const CloudEntry> unfinished;

    static Cloud fromSettings(const QString &name, CloudSettings settings);
    /// `base` with its OS_* variables replaced by this cloud's.
    QProcessEnvironment addedTo(QProcessEnvironment base) const;
    /// The OS_* variable that holds the secret.
    QString secretVariable() const;
    /// "Password of demo", for a prompt.
    QString describeSecret() const;
};

} // namespace hearth::deploy
