#pragma once

#include <QStringList>

namespace hearth::hcl {

/// Whether the file is a state of OpenTofu's with anything in it. One that cannot be read counts.
bool isStateInUse(const QString &path);

/// The workspaces, besides the default one, whose local state in that folder is in use.
QStringList workspacesInUse(const QString &folder);

/// Whether OpenTofu has deployed the folder, in any workspace, and left its state there.
bool holdsLocalState(const QString &folder);

} // namespace hearth::hcl
