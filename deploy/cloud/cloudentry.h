#pragma once

#include "core/text/yamlnode.h"
#include "deploy/cloud/cloud.h"

namespace hearth::deploy {

/// A cloud as a file describes it, before a region is chosen.
struct CloudEntry {
    struct Region {
        QString name;
        CloudSettings settings = {};
    };

    QString name;
    CloudSettings settings = {};
    QList<Region> regions = {}; ///< The usual one first. If there are none, any name will do.
    CloudSettings variables = {}; ///< The OS_* variables, which fill what the entry leaves open.

    static CloudEntry read(const YamlNode &entry);
    /// The name or URL of the vendor profile that has yet to be merged in; empty for none.
    QString profile() const { return settings.value("profile", settings.value("cloud")); }
    /// This entry, with missing settings and regions filled in from the other.
    CloudEntry over(const CloudEntry &other) const;
    CloudEntry withProfile(const CloudEntry &found) const;

    /// The empty name stands for the usual region.
    Result<Cloud> inRegion(const QString &region = {}) const;
};

} // namespace hearth::deploy
