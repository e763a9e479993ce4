#pragma once

#include "deploy/cloud/cloud.h"

#include <QMutex>
#include <QThread>

class QTcpSocket;

namespace hearth::test {

/// Keystone and just enough of Heat for one stack, `demo`, on loopback and on a thread of its own.
class FakeCloud : private QThread
{
public:
    enum Mishap { Drop = -1, Stall = -2 };

    /// An answer in place of the usual one.
    struct Rule {
        QByteArray request; ///< How the request's line starts.
        int status; ///< Or a Mishap.
        QByteArray body = {};
        int times = 1000;
        QByteArray header = {};
        bool carriedOut = false; ///< The request has its usual effect nevertheless.
    };

    static constexpr const char *password = "correct-horse-battery";

    /// Speaks TLS if it is given a folder with cert.pem and key.pem.
    explicit FakeCloud(const QString &certificateFolder = {});
    ~FakeCloud() override;

    QByteArray origin() const;
    deploy::Cloud cloud() const;
    /// The first rule that matches is the one used.
    void add(const Rule &rule);
    /// The body of a successful login.
    QByteArray login(const QStringList &services, const QString &project = "p1",
                     int secondsToLive = 3600) const;
    /// The requests so far that start with this, in whole.
    QByteArrayList requests(const QByteArray &start = {}) const;

private:
    void run() override;
    void serve(QTcpSocket &socket, const QByteArray &request);
    Rule usualAnswer(const QByteArray &request);

    QString m_certificateFolder;
    std::atomic<int> m_port = -1;
    mutable QMutex m_mutex;
    QList<Rule> m_rules;
    QByteArrayList m_requests;
    int m_logins = 0;
    bool m_created = false;
};

} // namespace hearth::test
