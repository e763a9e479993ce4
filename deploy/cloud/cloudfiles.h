#pragma once

#include "deploy/cloud/cloudentry.h"

namespace hearth::deploy {

/// The entries of the first clouds.yaml, with secure.yaml over them and their profiles under them,
/// searched as the `openstack` command does; and `envvars`, if OS_AUTH_URL is set. An error's
/// summary names the file and line.
Result<QList<CloudEntry>> findClouds(const QProcessEnvironment &environment
                                     = QProcessEnvironment::systemEnvironment());

/// Reads the OS_* assignments of a shell script, and runs nothing. A value that only running could
/// tell, such as a password that the script would ask for, stays empty.
Result<CloudEntry> readOpenrc(const QString &path);

} // namespace hearth::deploy
