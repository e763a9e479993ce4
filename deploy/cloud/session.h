#pragma once

#include "deploy/cloud/http.h"

#include <QDateTime>
#include <QJsonArray>

namespace hearth::deploy {

/// A login to one project, renewed as needed. It blocks, belongs to one thread at a time, and
/// throws a Diagnostic when it fails: call it inside attempt().
class Session
{
public:
    /// Logs in.
    Session(const Cloud &cloud, Monitor &monitor);

    const Cloud &cloud() const { return m_cloud; }
    Monitor &monitor() const { return m_monitor; }
    const QString &projectId() const { return m_projectId; }
    const QString &projectName() const { return m_projectName; }
    /// The chosen region, or else the usual one.
    QString region() const { return m_cloud.region.isEmpty() ? m_usualRegion : m_cloud.region; }
    /// The first region in the service catalog.
    const QString &usualRegion() const { return m_usualRegion; }
    /// The same login, in a form that OpenTofu's provider knows.
    Cloud loginForProvider();

    /// The types of service in the chosen region and interface.
    QStringList services() const { return m_endpoints.keys(); }
    /// `path` starts with a slash. The API's version is added where catalogs leave it out.
    QUrl url(const QString &service, const QString &path) const;

    Response call(const Request &request);
    /// The JSON of an answer that must be a success. An empty body gives an empty object.
    QJsonObject json(const Request &request, const Response &response) const;
    QJsonObject json(const Request &request) { return json(request, call(request)); }
    /// The items of all pages.
    QJsonArray list(const QUrl &first, const QString &collection, const QString &microversion = {});
    /// The same for a service that answers with a bare list, as Swift and Aodh do. `field` is what
    /// it takes for the marker.
    QJsonArray listAfterMarkers(const QUrl &first, const QString &field);

    /// The text without the password and the token.
    QString scrubbed(const QString &text) const;

private:
    void logIn();
    void renewIfDue();
    void readCatalog(const QJsonArray &catalog);

    Cloud m_cloud;
    Monitor &m_monitor;
    Secret m_token;
    QDateTime m_renewal;
    QString m_projectId;
    QString m_projectName;
    QString m_usualRegion;
    QMap<QString, QString> m_endpoints;
};

/// Whether the cloud lacks the service, or refuses just this request.
bool isUnavailable(const Diagnostic &error);

} // namespace hearth::deploy
