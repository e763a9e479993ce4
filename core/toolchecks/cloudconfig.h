#pragma once

#include <QStringList>

namespace hearth::toolchecks {

/// Stands in a cloud-config for a value that is not known yet.
inline const QString cloudConfigHole = "HEARTH_VALUE";

/// What cloud-init's schema has against a `#cloud-config`, with a phrase for each of its keys.
QStringList faultsOfCloudConfig(const QString &text);

} // namespace hearth::toolchecks
