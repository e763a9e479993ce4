#include "deploy/cloud/cloud.h"

#include "core/text/paths.h"
#include "core/text/tr.h"

#include <QDir>
#include <QRegularExpression>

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

/// OpenTofu runs in another folder, and expands no tilde.
QString absolutePathOf(const QString &path)
{
    return path.isEmpty() ? path : QFileInfo(expandHome(path)).absoluteFilePath();
}

/// As in `https://{region_name}.example.org`.
QString withSettingsFilledIn(QString url, const CloudSettings &settings)
{
    for (const Setting &setting : plainSettings())
        url.replace('{' + setting.key + '}', settings.value(setting.key));
    return url;
}

QMap<QString, QString> endpointsIn(const CloudSettings &settings)
{
    static const QRegularExpression key(R"(\A(\w+)_endpoint(_override)?\z)");
    QMap<QString, QString> endpoints;
    for (const auto &[name, url] : settings.asKeyValueRange()) {
        const QString service = key.match(name).captured(1).replace('_', '-');
        // The `openstack` command takes Heat from the catalog in any case.
        if (!service.isEmpty() && service != "orchestration" && !url.isEmpty())
            endpoints.insert(service.startsWith("volume") ? "block-storage" : service,
                             withSettingsFilledIn(url, settings));
    }
    return endpoints;
}

/// Only what the login sends. The provider refuses a name beside an id, and Keystone a scope with
/// an application credential or a user with a token.
Cloud withoutSurplus(Cloud cloud)
{
    if ((cloud.projectDomainId + cloud.projectDomainName).isEmpty()) {
        cloud.projectDomainId = cloud.userDomainId;
        cloud.projectDomainName = cloud.userDomainName;
    }
    const auto reduce
        = [](bool needed, QString &id, QString &name, QString &domainId, QString &domainName) {
              if (!needed || !id.isEmpty())
                  name = domainId = domainName = QString();
              if (!needed)
                  id.clear();
              if (!domainName.isEmpty())
                  domainId.clear();
          };
    const bool credential = cloud.method == AuthMethod::ApplicationCredential;
    if (!credential)
        cloud.credentialId.clear();
    if (!credential || !cloud.credentialId.isEmpty())
        cloud.credentialName.clear();
    reduce(cloud.method == AuthMethod::Password || !cloud.credentialName.isEmpty(), cloud.userId,
           cloud.userName, cloud.userDomainId, cloud.userDomainName);
    reduce(!credential && cloud.trustId.isEmpty(), cloud.projectId, cloud.projectName,
           cloud.projectDomainId, cloud.projectDomainName);
    return cloud;
}

} // namespace

Cloud Cloud::fromSettings(const QString &name, CloudSettings settings)
{
    Cloud cloud;
    cloud.name = name;
    cloud.trustId = settings["trust_id"];
    cloud.endpoints = endpointsIn(settings);
    for (const Setting &setting : plainSettings()) {
        for (const QString &key : QStringList{setting.key} + setting.fallbacks) {
            if ((cloud.*setting.member).isEmpty())
                cloud.*setting.member = settings[key];
        }
    }
    cloud.authUrl = withSettingsFilledIn(cloud.authUrl, settings);
    for (QString *path : {&cloud.caFile, &cloud.certificateFile, &cloud.keyFile})
        *path = absolutePathOf(*path);
    cloud.interface = cloud.interface.isEmpty() ? "public" : cloud.interface.remove("URL");
    const auto says = [&](const QString &key, const QStringList &words) {
        return words.contains(settings[key].toLower());
    };
    cloud.verify = !says("verify", {"false", "no", "off", "0"})
        && !says("insecure", {"true", "yes", "on", "1"});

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
    const Cloud needed = withoutSurplus(*this);
    for (const Setting &setting : plainSettings())
        put(setting.key, needed.*setting.member);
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
