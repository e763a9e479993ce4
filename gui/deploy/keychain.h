#pragma once

#include "deploy/cloud/cloud.h"

/// The system's store of passwords. A callback comes later, unless its context is gone by then.
namespace hearth::keychain {

/// False if Hearth was built without QtKeychain. The others then do nothing.
bool exists();

void read(const QString &account, QObject &context,
          const std::function<void(const deploy::Secret &)> &found);
/// The callback gets the reason for a failure, and otherwise nothing.
void write(const QString &account, const deploy::Secret &secret, QObject &context,
           const std::function<void(const std::optional<QString> &)> &done);
void remove(const QString &account);

} // namespace hearth::keychain
