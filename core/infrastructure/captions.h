#pragma once

#include "core/deployment/deployment.h"

/// The captions of nodes, with values as they will be deployed. Unknown values are left out.
namespace hearth::infrastructure {

/// A value as text, with `$name` for a parameter that has none; empty if it is not known.
QString shownValue(const Deployment &deployment, const Expression &value);
/// The name that all members of its repeat share. For an existing object, its name in the cloud.
QString captionOf(const Deployment &deployment, const Resource &object);
QString shownSummary(const Deployment &deployment, const Resource &object);
/// What a floating IP, a volume or the like says on the card that it is folded into.
QString chipTextOf(const Deployment &deployment, const Resource &object);
/// Lines that list the members' names in the cloud, if the design gives them.
QStringList cloudNamesOf(const QList<const Resource *> &members, const QString &caption);
/// Joins the items with commas into lines of about that many characters.
QStringList wrapped(const QStringList &items, qsizetype length);

} // namespace hearth::infrastructure
