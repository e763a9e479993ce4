#pragma once

#include <QStringList>

namespace hearth::toolchecks {

/// Stands in a cloud-config for a value that is not known yet.
inline const QString cloudConfigHole = "HEARTH_VALUE";

/// Checks a `#cloud-config` against cloud-init's schema, and returns a phrase for each faulty key.
QStringList faultsOfCloudConfig(const QString &text);

} // namespace hearth::toolchecks
