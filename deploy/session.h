#pragma once

#include "deploy/http.h"

#include <QDateTime>
#include <QJsonArray>

namespace hearth::deploy {

/// A login to one project, renewed as needed. It blocks, belongs to one thread at a time, and
/// throws a Diagnostic when it fails: call it inside attempt().
class Session
{
public:
    /// Logs in.
    Session(Cloud cloud, Monitor &monitor);

    const Cloud &cloud() const { return m_cloud; }
    Monitor &monitor() const { return m_monitor; }
    const QString &projectId() const { return m_projectId; }
    const QString &projectName() const { return m_projectName; }

    /// The types of service in the chosen region and interface.
    QStringList services() const { return m_endpoints.keys(); }
    /// `path` starts with a slash. The API's version is added where catalogs leave it out.
    QUrl url(const QString &service, const QString &path) const;

    Response call(const Request &request);
    /// The JSON of an answer that must be a success. An empty body gives an empty object.
    QJsonObject json(const Request &request, const Response &response) const;
    QJsonObject json(const Request &request) { return json(request, call(request)); }
    /// The items of all pages.
    QJsonArray list(const QUrl &first, const QString &collection);

    /// The text without the password and the token.
    QString scrubbed(const QString &text) const;

private:
    void logIn();
    void readCatalog(const QJsonArray &catalog);

    Cloud m_cloud;
    Monitor &m_monitor;
    Secret m_token;
    QDateTime m_renewal;
    QString m_projectId;
    QString m_projectName;
    QMap<QString, QString> m_endpoints;
};

} // namespace hearth::deploy
