#pragma once

#include "deploy/cloud/cloud.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace hearth {

/// Asks for a cloud's password. It stays in memory, or on request in the system's keychain.
class SecretField : public QWidget
{
    Q_OBJECT

public:
    SecretField();

    /// Shows what was typed for this cloud, or what the keychain has.
    void setCloud(const deploy::Cloud &cloud);
    deploy::Secret secret() const;
    /// The secret has worked: now is the time to put it into the keychain, if that is wanted.
    void confirm();

Q_SIGNALS:
    void restored();
    void keychainFailed(const QString &message);

private:
    QString settingsKey() const;
    void forget();

    QLineEdit *m_text;
    QCheckBox *m_keep;
    QString m_account;
    QHash<QString, deploy::Secret> m_typed;
    bool m_unsaved = false;
};

} // namespace hearth
