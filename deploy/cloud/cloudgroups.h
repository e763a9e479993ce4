#pragma once

#include "core/reach/cloudgroup.h"

#include <QJsonArray>

namespace hearth::deploy {

/// From Neutron's list of security groups.
reach::CloudGroups groupsFromJson(const QJsonArray &groups);
/// In the same form, with only what groupsFromJson() reads.
QJsonArray groupsAsJson(const reach::CloudGroups &groups);

} // namespace hearth::deploy
