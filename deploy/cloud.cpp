#include "deploy/cloud.h"

#include "core/text/tr.h"

namespace hearth::deploy {
namespace {

struct Setting {
    QString key;
    QString Cloud::*member;
    QStringList fallbacks = {};
};

const QList<Setting> &plainSettings()
{
    static const QList<Setting> settings = {
        {"auth_url", &Cloud::authUrl},
        {"region_name", &Cloud::region},
        {"interface", &Cloud::interface, {"endpoint_type"}},
        {"username", &Cloud::userName},
        {"user_id", &Cloud::userId},
        {"user_domain_name", &Cloud::userDomainName, {"domain_name"}},
        {"user_domain_id", &Cloud::userDomainId, {"domain_id", "default_domain"}},
        {"project_name", &Cloud::projectName, {"tenant_name"}},
        {"project_id", &Cloud::projectId, {"tenant_id"}},
        {"project_domain_name", &Cloud::projectDomainName, {"domain_name"}},
        {"project_domain_id", &Cloud::projectDomainId, {"domain_id", "default_domain"}},
        {"application_credential_id", &Cloud::credentialId},
        {"application_credential_name", &Cloud::credentialName},
        {"cacert", &Cloud::caFile},
        {"cert", &Cloud::certificateFile},
        {"key", &Cloud::keyFile},
    };
    return settings;
}

QString secretKey(AuthMethod method)
{
    return QStringList{"password", "application_credential_secret", "token"}[int(method)];
}

} // namespace

Cloud Cloud::fromSettings(const QString &name, QMap<QString, QString> settings)
{
    Cloud cloud;
    cloud.name = name;
    for (const Setting &setting : plainSettings()) {
        for (const QString &key : QStringList{setting.key} + setting.fallbacks) {
            if ((cloud.*setting.member).isEmpty())
                cloud.*setting.member = settings[key];
        }
    }
    cloud.interface = cloud.interface.isEmpty() ? "public" : cloud.interface.remove("URL");
    const auto says = [&](const QString &key, const QStringList &words) {
        return words.contains(settings[key].toLower());
    };
    cloud.verify = !says("verify", {"false", "no", "0"}) && !says("insecure", {"true", "yes", "1"});

    if (settings["token"].isEmpty())
        settings["token"] = settings["auth_token"];
    const QString type = cloud.authType = settings["auth_type"].toLower();
    if (type.isEmpty() ? !(cloud.credentialId + cloud.credentialName).isEmpty()
                       : type.endsWith("applicationcredential"))
        cloud.method = AuthMethod::ApplicationCredential;
    else if (type.isEmpty() ? settings["password"].isEmpty() && !settings["token"].isEmpty()
                            : type.endsWith("token"))
        cloud.method = AuthMethod::Token;
    cloud.secret = Secret(settings[secretKey(cloud.method)]);
    return cloud;
}

QProcessEnvironment Cloud::addedTo(QProcessEnvironment base) const
{
    // The provider fills whatever is left empty from stray variables.
    for (const QString &variable : base.keys()) {
        if (variable.startsWith("OS_"))
            base.remove(variable);
    }
    const auto put = [&](const QString &key, const QString &value) {
        if (!value.isEmpty())
            base.insert("OS_" + key.toUpper(), value);
    };
    for (const Setting &setting : plainSettings()) {
        // Keystone refuses a scope with an application credential, and a user with a token.
        const bool refused
            = (method == AuthMethod::ApplicationCredential && setting.key.startsWith("project"))
            || (method == AuthMethod::Token && setting.key.startsWith("user"));
        if (!refused)
            put(setting.key, this->*setting.member);
    }
    put("endpoint_type", interface);
    put("insecure", verify ? "" : "true");
    put(secretKey(method), secret.reveal());
    return base;
}

QString Cloud::secretVariable() const
{
    return "OS_" + secretKey(method).toUpper();
}

QString Cloud::describeSecret() const
{
    if (method == AuthMethod::Password)
        return Tr::tr("Password of %1").arg(userName.isEmpty() ? userId : userName);
    return method == AuthMethod::Token ? Tr::tr("Token")
                                       : Tr::tr("Secret of the application credential");
}

} // namespace hearth::deploy
