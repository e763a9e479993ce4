#pragma once

#include "deploy/cloud/cloudentry.h"

namespace hearth::deploy {

/// The entries of the first clouds.yaml, found as the `openstack` command finds it, and `envvars`
/// if OS_AUTH_URL is set. secure.yaml overrides them, and their profiles fill in what they lack. An
/// error's summary names the file and line.
Result<QList<CloudEntry>> findClouds(const QProcessEnvironment &environment
                                     = QProcessEnvironment::systemEnvironment());

/// Reads the OS_* assignments of a shell script without running it. A value that needs the script
/// to run, such as a prompted password, stays empty.
Result<CloudEntry> readOpenrc(const QString &path);

} // namespace hearth::deploy
