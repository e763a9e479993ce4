#include "gui/deploy/secretfield.h"

#include "gui/deploy/keychain.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSettings>
#include <QUrl>
#include <QVBoxLayout>

namespace hearth {

SecretField::SecretField()
    : m_text(new QLineEdit)
    , m_keep(new QCheckBox(tr("Keep in keychain")))
{
    m_text->setAccessibleName(tr("Secret"));
    m_text->setEchoMode(QLineEdit::Password);
    setFocusProxy(m_text);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_text);
    layout->addWidget(m_keep);
    m_keep->setVisible(keychain::exists());

    connect(m_text, &QLineEdit::textEdited, this, [this] {
        m_typed[m_account] = secret();
        m_unsaved = true;
    });
    connect(m_keep, &QCheckBox::clicked, this, [this](bool keep) {
        m_unsaved = true;
        if (!keep)
            forget();
    });
}

QString SecretField::settingsKey() const
{
    return "inKeychain/" + QUrl::toPercentEncoding(m_account);
}

void SecretField::setCloud(const deploy::Cloud &cloud)
{
    // By address, not by name, so that a secret never goes to another cloud of the same name.
    m_account = cloud.userName + cloud.userId + cloud.credentialId + cloud.credentialName + '@'
        + cloud.authUrl;
    m_text->setPlaceholderText(cloud.describeSecret());
    m_text->setText(m_typed.value(m_account).reveal());
    m_keep->setChecked(QSettings().value(settingsKey()).toBool());
    if (!m_keep->isChecked() || !secret().isEmpty() || !cloud.secret.isEmpty())
        return;

    keychain::read(m_account, *this, [this, account = m_account](const deploy::Secret &kept) {
        if (account != m_account || !secret().isEmpty())
            return;
        m_text->setText(kept.reveal());
        Q_EMIT restored();
    });
}

deploy::Secret SecretField::secret() const
{
    return deploy::Secret(m_text->text());
}

void SecretField::confirm()
{
    if (!m_keep->isChecked() || secret().isEmpty() || !std::exchange(m_unsaved, false))
        return;
    keychain::write(m_account, secret(), *this, [this, key = settingsKey()](const auto &failure) {
        if (!failure)
            return QSettings().setValue(key, true);
        m_keep->setChecked(false);
        Q_EMIT keychainFailed(
            tr("The keychain did not take the password, so it stays in memory: %1").arg(*failure));
    });
}

void SecretField::forget()
{
    if (!QSettings().contains(settingsKey()))
        return;
    QSettings().remove(settingsKey());
    keychain::remove(m_account);
}

} // namespace hearth
