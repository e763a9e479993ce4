#pragma once

#include "core/model/resource.h"

namespace hearth::reach {

/// A security group that exists in a cloud, as it was when the cloud was last asked.
struct CloudGroup {
    QString id;
    QString name;
    /// Their `group` is the group's name, and their `remote_group` an id, both as text.
    QList<Resource> rules = {};

    bool operator==(const CloudGroup &) const = default;
};

using CloudGroups = QList<CloudGroup>;

} // namespace hearth::reach
