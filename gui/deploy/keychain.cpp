#include "gui/deploy/keychain.h"

#ifdef HEARTH_KEYCHAIN
#include <qt6keychain/keychain.h>
#endif

namespace hearth::keychain {

#ifdef HEARTH_KEYCHAIN

/// A job deletes itself when it has finished.
template<typename Job>
static Job *jobFor(const QString &account)
{
    auto *job = new Job("Hearth");
    job->setKey(account);
    return job;
}

bool exists()
{
    return true;
}

void read(const QString &account, QObject &context,
          const std::function<void(const deploy::Secret &)> &found)
{
    auto *job = jobFor<QKeychain::ReadPasswordJob>(account);
    QObject::connect(job, &QKeychain::Job::finished, &context, [job, found] {
        if (!job->error())
            found(deploy::Secret(job->textData()));
    });
    job->start();
}

void write(const QString &account, const deploy::Secret &secret, QObject &context,
           const std::function<void(const std::optional<QString> &)> &done)
{
    auto *job = jobFor<QKeychain::WritePasswordJob>(account);
    job->setTextData(secret.reveal());
    QObject::connect(job, &QKeychain::Job::finished, &context, [job, done] {
        done(job->error() ? std::optional(job->errorString()) : std::nullopt);
    });
    job->start();
}

void remove(const QString &account)
{
    jobFor<QKeychain::DeletePasswordJob>(account)->start();
}

#else

bool exists()
{
    return false;
}

void read(const QString &, QObject &, const std::function<void(const deploy::Secret &)> &) { }

void write(const QString &, const deploy::Secret &, QObject &,
           const std::function<void(const std::optional<QString> &)> &)
{
}

void remove(const QString &) { }

#endif

} // namespace hearth::keychain
