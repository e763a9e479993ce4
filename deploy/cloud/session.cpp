#include "deploy/cloud/session.h"

#include "core/text/tr.h"

#include "deploy/cloud/vendorprofiles.h"
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace hearth::deploy {
namespace {

/// Keystone takes an id alone, or a name with its domain.
QJsonObject named(const QString &id, const QString &name, const QString &domainId,
                  const QString &domainName)
{
    if (!id.isEmpty())
        return {{"id", id}};
    const QJsonObject domain = domainName.isEmpty()
        ? QJsonObject{{"id", domainId.isEmpty() ? "default" : domainId}}
        : QJsonObject{{"name", domainName}};
    return {{"name", name}, {"domain", domain}};
}

QJsonObject loginBody(const Cloud &cloud)
{
    QJsonObject user
        = named(cloud.userId, cloud.userName, cloud.userDomainId, cloud.userDomainName);
    const QString &secret = cloud.secret.reveal();
    QString method = "token";
    QJsonObject proof{{"id", secret}};
    if (cloud.method == AuthMethod::Password) {
        method = "password";
        user["password"] = secret;
        proof = {{"user", user}};
    } else if (cloud.method == AuthMethod::ApplicationCredential) {
        method = "application_credential";
        proof = cloud.credentialId.isEmpty()
            ? QJsonObject{{"name", cloud.credentialName}, {"user", user}}
            : QJsonObject{{"id", cloud.credentialId}};
        proof["secret"] = secret;
    }

    QJsonObject auth{{"identity", QJsonObject{{"methods", QJsonArray{method}}, {method, proof}}}};
    if (!cloud.trustId.isEmpty()) {
        auth["scope"] = QJsonObject{{"OS-TRUST:trust", QJsonObject{{"id", cloud.trustId}}}};
    } else if (cloud.method != AuthMethod::ApplicationCredential
               && !(cloud.projectId + cloud.projectName).isEmpty()) {
        const bool ownDomain = !(cloud.projectDomainId + cloud.projectDomainName).isEmpty();
        auth["scope"]
            = QJsonObject{{"project",
                           named(cloud.projectId, cloud.projectName,
                                 ownDomain ? cloud.projectDomainId : cloud.userDomainId,
                                 ownDomain ? cloud.projectDomainName : cloud.userDomainName)}};
    }
    return {{"auth", auth}};
}

QString withVersion(QString base, const QString &version)
{
    static const QRegularExpression finalSlashes("/+\\z");
    base.remove(finalSlashes);
    return base.endsWith(version) ? base : base + version;
}

/// Each service wraps its message differently, but none deeper than one level.
QString messageIn(const QJsonObject &error)
{
    for (const QJsonValue value : error) {
        if (const QString message = value["message"].toString(); !message.isEmpty())
            return message;
    }
    for (const char *key : {"message", "faultstring", "explanation", "description"}) {
        if (error[key].isString())
            return error[key].toString();
    }
    return {};
}

/// A proxy in front of a service may spoil the origin and the path of a link, but not its query.
QString nextQuery(const QJsonObject &page, const QString &collection)
{
    QString link = page["next"].toString(page["links"]["next"].toString());
    for (const QJsonValue candidate :
         page[page.contains("links") ? "links" : collection + "_links"].toArray()) {
        if (candidate["rel"] == "next")
            link = candidate["href"].toString();
    }
    return QUrl(link).query(QUrl::FullyEncoded);
}

} // namespace

Session::Session(const Cloud &cloud, Monitor &monitor)
    : m_cloud(withPublishedProfile(cloud, monitor))
    , m_monitor(monitor)
{
    static const QRegularExpression supported(
        R"(\A(v3)?(password|applicationcredential|token|)\z)");
    if (m_cloud.authUrl.isEmpty() || !m_cloud.authType.contains(supported)) {
        throw Diagnostic{
            .code = "invalid-cloud-file",
            .summary = m_cloud.authUrl.isEmpty()
                ? Tr::tr("The cloud %1 has no auth_url").arg(m_cloud.name)
                : Tr::tr("Hearth does not support the auth_type %1").arg(m_cloud.authType),
            .remedy = Tr::tr("Give the cloud an auth_url, and a password, an application "
                             "credential or a token.")};
    }
    logIn();
}

void Session::logIn()
{
    using namespace std::chrono_literals;

    const Request request{"POST", QUrl(withVersion(m_cloud.authUrl, "/v3") + "/auth/tokens"),
                          loginBody(m_cloud), true};
    const Response response = send(request, m_cloud, {}, m_monitor);
    if (response.status == 401
        || (response.status == 404 && m_cloud.method != AuthMethod::Password)) {
        throw Diagnostic{
            .code = "login-refused",
            .summary = Tr::tr("The cloud %1 refused the login").arg(m_cloud.name),
            .remedy = response.headers.contains("openstack-auth-receipt")
                ? Tr::tr("The account needs a second factor: use an application credential or a "
                         "token.")
                : m_cloud.method == AuthMethod::Password
                ? Tr::tr("Check the user, the password, the project and their domains.")
                : Tr::tr("The token or credential is wrong, or has expired: get a new one.")};
    }

    const QJsonValue token = json(request, response).value("token");
    m_token = Secret(response.headers.value("x-subject-token"));
    m_renewal = QDateTime::fromString(token["expires_at"].toString(), Qt::ISODateWithMs) - 1min;
    m_projectId = token["project"]["id"].toString();
    m_projectName = token["project"]["name"].toString();
    if (m_token.isEmpty() || m_projectId.isEmpty()) {
        throw Diagnostic{
            .code = "login-refused",
            .summary
            = Tr::tr("The login to the cloud %1 is not scoped to a project").arg(m_cloud.name),
            .remedy = Tr::tr("Check auth_url, and set project_name or project_id.")};
    }
    readCatalog(token["catalog"].toArray());
}

void Session::readCatalog(const QJsonArray &catalog)
{
    m_endpoints.clear();
    for (const QJsonValue service : catalog) {
        const QString type
            = service["type"] == "volumev3" ? "block-storage" : service["type"].toString();
        for (const QJsonValue endpoint : service["endpoints"].toArray()) {
            if (m_usualRegion.isEmpty() && type != "identity")
                m_usualRegion = endpoint["region_id"].toString(endpoint["region"].toString());
            const bool inRegion = m_cloud.region.isEmpty()
                || endpoint["region_id"] == m_cloud.region || endpoint["region"] == m_cloud.region;
            if (inRegion
                && endpoint["interface"] == m_cloud.interface && !m_endpoints.contains(type))
                m_endpoints.insert(type, endpoint["url"].toString());
        }
    }
    for (const auto &[service, url] : m_cloud.endpoints.asKeyValueRange())
        m_endpoints.insert(service, QString(url).replace("%(project_id)s", m_projectId));
    if (m_endpoints.isEmpty()) {
        throw Diagnostic{.code = "missing-service",
                         .summary = Tr::tr("The cloud %1 has no %2 endpoints in the region “%3”")
                                        .arg(m_cloud.name, m_cloud.interface, m_cloud.region),
                         .remedy = Tr::tr("Check region_name and interface.")};
    }
}

QUrl Session::url(const QString &service, const QString &path) const
{
    static const QHash<QString, QString> versions
        = {{"network", "/v2.0"}, {"image", "/v2"},           {"identity", "/v3"},
           {"dns", "/v2"},       {"load-balancer", "/v2.0"}, {"key-manager", "/v1"}};
    if (!m_endpoints.contains(service)) {
        const bool heat = service == "orchestration";
        throw Diagnostic{
            .code = "missing-service",
            .summary
            = Tr::tr("The cloud %1 has no %2 service").arg(m_cloud.name, heat ? "Heat" : service),
            .remedy
            = heat ? Tr::tr("Deploy through OpenTofu instead.") : Tr::tr("Check the region.")};
    }
    return {withVersion(m_endpoints[service], versions.value(service)) + path};
}

void Session::renewIfDue()
{
    if (m_renewal.isValid() && m_renewal < QDateTime::currentDateTimeUtc())
        logIn();
}

Cloud Session::loginForProvider()
{
    Cloud login = m_cloud;
    if (!login.trustId.isEmpty()) {
        // The provider knows no trusts, but uses a token as it is if no project is named.
        renewIfDue();
        login.method = AuthMethod::Token;
        login.secret = m_token;
    }
    return login;
}

Response Session::call(const Request &request)
{
    renewIfDue();
    const Response response = send(request, m_cloud, m_token, m_monitor);
    if (response.status != 401)
        return response;
    // A 401 means that nothing was done, so even a create may be sent again.
    logIn();
    return send(request, m_cloud, m_token, m_monitor);
}

QJsonObject Session::json(const Request &request, const Response &response) const
{
    const QJsonDocument document = QJsonDocument::fromJson(response.body);
    if (response.isOk() && (document.isObject() || request.method != "GET")
        && !response.body.trimmed().startsWith('<'))
        return document.object();

    const QString place = request.url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    const QString message = scrubbed(messageIn(document.object())).simplified();
    if (response.status / 100 == 4 && !message.isEmpty())
        throw Diagnostic{.code = "cloud-refused", .summary = message};
    throw Diagnostic{
        .code = "cloud-fault",
        .summary = message.isEmpty()
            ? Tr::tr("%1 answered HTTP %2 with something that is not OpenStack's JSON")
                  .arg(place, QString::number(response.status))
            : Tr::tr("%1 answered HTTP %2: %3")
                  .arg(place, QString::number(response.status), message),
        .remedy = response.status >= 500
            ? Tr::tr("The fault is in the cloud. Try again later, or tell its operator.")
            : Tr::tr("Check the address, and whether a proxy or a login page is in the way.")};
}

QJsonArray Session::list(const QUrl &first, const QString &collection, const QString &microversion)
{
    QJsonArray items;
    QSet<QString> seen = {""};
    for (QUrl url = first;;) {
        const QJsonObject page = json({.method = "GET", .url = url, .microversion = microversion});
        if (!page[collection].isArray()) {
            throw Diagnostic{
                .code = "cloud-fault",
                .summary
                = Tr::tr("%1 answered without a list of %2")
                      .arg(url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery), collection),
                .remedy = Tr::tr("Check whether a proxy is in the way.")};
        }
        const QJsonArray found = page[collection].toArray();
        std::ranges::copy(found, std::back_inserter(items));

        const QString query = nextQuery(page, collection);
        if (found.isEmpty() || seen.contains(query))
            return items;
        seen.insert(query);
        url.setQuery(query);
    }
}

QJsonArray Session::listAfterMarkers(const QUrl &first, const QString &field)
{
    QJsonArray items;
    QSet<QString> seen;
    for (Request request{"GET", first};;) {
        const Response response = call(request);
        const QJsonDocument page = QJsonDocument::fromJson(response.body);
        constexpr int noContent = 204;
        if (response.status != noContent && (!response.isOk() || !page.isArray()))
            json(request, {response.status, response.isOk() ? QByteArray() : response.body, {}});
        const QJsonArray found = page.array();
        const QString marker = found.isEmpty() ? QString() : found.last()[field].toString();
        if (found.isEmpty() || seen.contains(marker))
            return items;
        seen.insert(marker);
        std::ranges::copy(found, std::back_inserter(items));
        request.url.setQuery((first.hasQuery() ? first.query(QUrl::FullyEncoded) + '&' : QString())
                             + "marker=" + QUrl::toPercentEncoding(marker));
    }
}

QString Session::scrubbed(const QString &text) const
{
    // Short passwords are not scrubbed. One such as the user's own name would blank out ordinary
    // words, and so reveal itself.
    constexpr qsizetype shortest = 8;
    return m_token.removedFrom(
        m_cloud.secret.reveal().size() < shortest ? text : m_cloud.secret.removedFrom(text));
}

bool isUnavailable(const Diagnostic &error)
{
    return error.code == "missing-service" || error.code == "cloud-refused";
}

} // namespace hearth::deploy
