#include "deploy/cloud/http.h"

#include "core/text/tr.h"

#include <QJsonDocument>

#include <curl/curl.h>

namespace hearth::deploy {
namespace {

struct Exchange {
    CURLcode result = CURLE_OK;
    QString detail;
    Response response;
};

size_t takeBody(char *data, size_t, size_t size, void *response)
{
    constexpr qsizetype largest = 64 << 20;
    return static_cast<Response *>(response)->body.append(data, qsizetype(size)).size() > largest
        ? 0
        : size;
}

size_t takeHeader(char *data, size_t, size_t size, void *response)
{
    const QByteArray line(data, qsizetype(size));
    if (const qsizetype colon = line.indexOf(':'); colon > 0)
        static_cast<Response *>(response)->headers[line.left(colon).toLower()]
            = line.mid(colon + 1).trimmed();
    return size;
}

int checkForStop(void *monitor, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return static_cast<const Monitor *>(monitor)->mustStop() ? 1 : 0;
}

Exchange exchange(const Request &request, const Cloud &cloud, const Secret &token,
                  const Monitor &monitor)
{
    [[maybe_unused]] static const CURLcode initialized = curl_global_init(CURL_GLOBAL_DEFAULT);
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(curl_easy_init(),
                                                                   curl_easy_cleanup);
    const auto set
        = [&](CURLoption option, auto value) { curl_easy_setopt(curl.get(), option, value); };
    const auto setPath = [&](CURLoption option, const QString &path) {
        if (!path.isEmpty())
            set(option, path.toLocal8Bit().constData());
    };

    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
        curl_slist_append(nullptr, "Accept: application/json"), curl_slist_free_all);
    curl_slist_append(headers.get(), "Expect:");
    if (!token.isEmpty())
        curl_slist_append(headers.get(), ("X-Auth-Token: " + token.reveal().toUtf8()).constData());
    if (!request.microversion.isEmpty())
        curl_slist_append(headers.get(),
                          ("OpenStack-API-Version: " + request.microversion.toUtf8()).constData());
    if (request.body) {
        curl_slist_append(headers.get(), "Content-Type: application/json");
        set(CURLOPT_COPYPOSTFIELDS,
            QJsonDocument(*request.body).toJson(QJsonDocument::Compact).constData());
    }

    Exchange outcome;
    std::array<char, CURL_ERROR_SIZE> detail = {};
    set(CURLOPT_URL, request.url.toEncoded().constData());
    set(CURLOPT_CUSTOMREQUEST, request.method.constData());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_USERAGENT, "Hearth");
    set(CURLOPT_HTTPHEADER, headers.get());
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT_MS, long(monitor.timing().connect.count()));
    set(CURLOPT_TIMEOUT_MS, long(monitor.timing().request.count()));
    set(CURLOPT_SSL_VERIFYPEER, cloud.verify ? 1L : 0L);
    set(CURLOPT_SSL_VERIFYHOST, cloud.verify ? 2L : 0L);
    setPath(CURLOPT_CAINFO, cloud.caFile);
    setPath(CURLOPT_SSLCERT, cloud.certificateFile);
    setPath(CURLOPT_SSLKEY, cloud.keyFile);
    set(CURLOPT_ERRORBUFFER, detail.data());
    set(CURLOPT_WRITEFUNCTION, takeBody);
    set(CURLOPT_WRITEDATA, &outcome.response);
    set(CURLOPT_HEADERFUNCTION, takeHeader);
    set(CURLOPT_HEADERDATA, &outcome.response);
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, checkForStop);
    set(CURLOPT_XFERINFODATA, &monitor);

    outcome.result = curl_easy_perform(curl.get());
    outcome.detail = detail[0] ? detail.data() : curl_easy_strerror(outcome.result);
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &outcome.response.status);
    return outcome;
}

QString originOf(const QUrl &url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery
                        | QUrl::RemoveFragment);
}

Response sendWithRetries(const Request &request, const Cloud &cloud, const Secret &token,
                         const Monitor &monitor)
{
    const QString origin = originOf(request.url);
    for (int attempt = 1;; ++attempt) {
        const auto [result, detail, response] = exchange(request, cloud, token, monitor);
        monitor.pause();
        if (result == CURLE_PEER_FAILED_VERIFICATION || result == CURLE_SSL_CACERT_BADFILE) {
            throw Diagnostic{
                .code = "untrusted-certificate",
                .summary
                = Tr::tr("The certificate of %1 cannot be trusted: %2").arg(origin, detail),
                .remedy
                = Tr::tr("Name the cloud's CA file as “cacert” in clouds.yaml, or in OS_CACERT.")};
        }

        const bool answered = result == CURLE_OK;
        const bool neverArrived
            = result == CURLE_COULDNT_CONNECT || result == CURLE_COULDNT_RESOLVE_HOST;
        const bool mayPass = !answered || response.status >= 500 || response.status == 429;
        if (mayPass && (request.repeatable || neverArrived)
            && attempt < monitor.timing().attempts) {
            monitor.report(
                {.text = Tr::tr("%1: %2; trying again")
                             .arg(origin,
                                  answered ? "HTTP " + QString::number(response.status) : detail)});
            monitor.pause(monitor.timing().firstRetry * (1 << (attempt - 1)));
        } else if (answered) {
            return response;
        } else {
            throw Diagnostic{
                .code = "cloud-unreachable",
                .summary = Tr::tr("%1 does not answer: %2").arg(origin, detail),
                .remedy = Tr::tr("Check the address, the network and any proxy, and try again.")};
        }
    }
}

} // namespace

bool isSameOrigin(const QUrl &a, const QUrl &b)
{
    const int usual = a.scheme() == "https" ? 443 : 80;
    return a.scheme() == b.scheme() && a.host() == b.host() && a.port(usual) == b.port(usual);
}

Response send(const Request &request, const Cloud &cloud, const Secret &token,
              const Monitor &monitor)
{
    constexpr int mostRedirects = 4;

    Request next = request;
    for (int hop = 0;; ++hop) {
        const Response response = sendWithRetries(next, cloud, token, monitor);
        // A 303 says that the request was carried out, so it must not be sent on.
        const bool moved
            = response.status / 100 == 3 && (response.status != 303 || request.repeatable);
        if (!moved || !response.headers.contains("location") || hop == mostRedirects)
            return response;
        next.url = next.url.resolved(QUrl::fromEncoded(response.headers["location"]));
        if (!isSameOrigin(next.url, request.url)) {
            throw Diagnostic{.code = "foreign-redirect",
                             .summary
                             = Tr::tr("%1 redirects to %2, and Hearth sends no credentials there")
                                   .arg(originOf(request.url), originOf(next.url)),
                             .remedy = Tr::tr("If you trust that address, use it in clouds.yaml, "
                                              "or ask the operator to correct the catalog.")};
        }
    }
}

} // namespace hearth::deploy
