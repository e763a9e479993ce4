#pragma once

#include "core/text/secrets.h"
#include "importers/importer.h"

namespace hearth {

/// Whether a value that is written out under that name is a password, a token or a key.
bool seemsSecret(const QString &name, const Expression &value);

/// Replaces each secret that is written in the module by a secret parameter, and passes on the
/// secrets that the modules which it uses need.
void liftSecrets(Importer &importer, Module &module, const ElementList<Module> &used);

} // namespace hearth
