#include "tests/deploy/fakecloud.h"

#include <QDateTime>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSslKey>
#include <QSslServer>

namespace hearth::test {
namespace {

bool isWholeRequest(const QByteArray &request)
{
    static const QRegularExpression length(R"(Content-Length: (\d+))");
    const qsizetype end = request.indexOf("\r\n\r\n");
    return end >= 0
        && request.size() >= end + 4 + length.match(request.left(end)).captured(1).toInt();
}

std::unique_ptr<QTcpServer> makeServer(const QString &certificateFolder)
{
    if (certificateFolder.isEmpty())
        return std::make_unique<QTcpServer>();
    QFile key(certificateFolder + "/key.pem");
    if (!key.open(QIODevice::ReadOnly))
        qFatal("There is no key");
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setPrivateKey(QSslKey(&key, QSsl::Rsa));
    configuration.setLocalCertificateChain(
        QSslCertificate::fromPath(certificateFolder + "/cert.pem"));
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    auto server = std::make_unique<QSslServer>();
    server->setSslConfiguration(configuration);
    return server;
}

} // namespace

FakeCloud::FakeCloud(const QString &certificateFolder)
    : m_certificateFolder(certificateFolder)
{
    start();
    m_port.wait(-1);
}

FakeCloud::~FakeCloud()
{
    quit();
    wait();
}

QByteArray FakeCloud::origin() const
{
    return (m_certificateFolder.isEmpty() ? "http://127.0.0.1:" : "https://127.0.0.1:")
        + QByteArray::number(m_port);
}

deploy::Cloud FakeCloud::cloud() const
{
    return deploy::Cloud::fromSettings("fake",
                                       {{"auth_url", origin()},
                                        {"username", "ann"},
                                        {"password", password},
                                        {"project_name", "shop"}});
}

void FakeCloud::add(const Rule &rule)
{
    const QMutexLocker lock(&m_mutex);
    m_rules.append(rule);
}

QByteArray FakeCloud::login(const QStringList &services, const QString &project,
                            int secondsToLive) const
{
    QJsonArray catalog;
    for (const QString &type : services) {
        const QJsonObject endpoint{{"interface", "public"},
                                   {"url", QString(origin()) + '/' + type}};
        catalog.append(QJsonObject{{"type", type}, {"endpoints", QJsonArray{endpoint}}});
    }
    const QDateTime expiry = QDateTime::currentDateTimeUtc().addSecs(secondsToLive);
    const QJsonObject token{{"expires_at", expiry.toString("yyyy-MM-ddTHH:mm:ss") + ".000000Z"},
                            {"project", QJsonObject{{"id", project}, {"name", "shop"}}},
                            {"catalog", catalog}};
    return QJsonDocument(QJsonObject{{"token", token}}).toJson();
}

QByteArrayList FakeCloud::requests(const QByteArray &start) const
{
    const QMutexLocker lock(&m_mutex);
    QByteArrayList found = m_requests;
    found.removeIf([&](const QByteArray &request) { return !request.startsWith(start); });
    return found;
}

void FakeCloud::run()
{
    const std::unique_ptr<QTcpServer> server = makeServer(m_certificateFolder);
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on loopback");
    connect(server.get(), &QTcpServer::pendingConnectionAvailable, server.get(), [&] {
        QTcpSocket *socket = server->nextPendingConnection();
        const auto read = [this, socket] {
            if (isWholeRequest(socket->peek(socket->bytesAvailable())))
                serve(*socket, socket->readAll());
        };
        connect(socket, &QTcpSocket::readyRead, socket, read);
        read();
    });
    m_port = server->serverPort();
    m_port.notify_all();
    exec();
}

void FakeCloud::serve(QTcpSocket &socket, const QByteArray &request)
{
    const QMutexLocker lock(&m_mutex);
    m_requests.append(request);
    const auto rule = std::ranges::find_if(m_rules, [&](const Rule &each) {
        return each.times > 0 && request.startsWith(each.request);
    });
    Rule answer = rule == m_rules.end() || rule->carriedOut ? usualAnswer(request) : *rule;
    if (rule != m_rules.end()) {
        answer = *rule;
        --rule->times;
    }
    if (request.startsWith("POST /v3/auth/tokens") && answer.status == 201)
        answer.header = "X-Subject-Token: fake-token-" + QByteArray::number(++m_logins);

    if (answer.status > 0) {
        socket.write("HTTP/1.1 " + QByteArray::number(answer.status) + " Status\r\n"
                     + (answer.header.isEmpty() ? QByteArray() : answer.header + "\r\n")
                     + "Content-Length: " + QByteArray::number(answer.body.size()) + "\r\n\r\n"
                     + answer.body);
    }
    if (answer.status != Stall)
        socket.disconnectFromHost();
}

FakeCloud::Rule FakeCloud::usualAnswer(const QByteArray &request)
{
    const QByteArray stack
        = R"({"id": "s1", "stack_name": "demo", "stack_status": "CREATE_COMPLETE",
        "outputs": [{"output_key": "answer", "output_value": [42]}]})";
    m_created |= request.startsWith("POST /orchestration/stacks ");
    const QList<Rule> usual = {
        {"POST /v3/auth/tokens", 201, login({"orchestration", "compute", "image", "network"})},
        {"POST /orchestration/stacks/preview", 200,
         R"({"stack": {"resources": [{"resource_name": "a"}]}})"},
        {"POST /orchestration/stacks ", 201, R"({"stack": {"id": "s1"}})"},
        {"GET /orchestration/stacks?", 200, R"({"stacks": [)" + (m_created ? stack : "") + "]}"},
        {"GET /orchestration/stacks/demo/s1/events", 200, R"({"events": []})"},
        {"GET /orchestration/stacks/demo/s1/resources", 200, R"({"resources": []})"},
        {"GET /orchestration/stacks/demo/s1", 200, R"({"stack": )" + stack + "}"},
        {"", 404, R"({"error": {"message": "There is no such thing"}})"},
    };
    return *std::ranges::find_if(
        usual, [&](const Rule &each) { return request.startsWith(each.request); });
}

} // namespace hearth::test
