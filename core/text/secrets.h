#pragma once

#include <QString>

namespace hearth {

bool holdsPrivateKey(const QString &text);
/// Whether the name is that of a password, a token or a key.
bool namesASecret(const QString &name);
/// The name under which a script or a cloud-config spells out a secret; empty if it has none.
QString secretAssignedIn(const QString &script);

} // namespace hearth
