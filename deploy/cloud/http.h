#pragma once

#include "deploy/cloud/cloud.h"
#include "deploy/monitor.h"

#include <QJsonObject>
#include <QUrl>

namespace hearth::deploy {

struct Request {
    QByteArray method;
    QUrl url;
    std::optional<QJsonObject> body = {};
    /// Sending it twice does no harm. Others are repeated only if they never reached the server.
    bool repeatable = method == "GET";
    QString microversion = {}; ///< With its service, as in “compute 2.47”.
};

struct Response {
    long status = 0;
    QByteArray body;
    QMap<QByteArray, QByteArray> headers; ///< Names are in lower case.

    bool isOk() const { return status / 100 == 2; }
};

bool isSameOrigin(const QUrl &a, const QUrl &b);

/// Sends with time-outs and bounded retries, and follows redirects within the origin only. Throws a
/// Diagnostic if no answer comes.
Response send(const Request &request, const Cloud &cloud, const Secret &token,
              const Monitor &monitor);

} // namespace hearth::deploy
