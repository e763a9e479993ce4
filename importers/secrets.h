#pragma once

#include "core/text/secrets.h"
#include "importers/importer.h"

namespace hearth {

/// Whether a value that is written out under that name is a password, a token or a key.
bool seemsSecret(const QString &name, const Expression &value);

/// Puts a secret parameter in the place of each secret that the module spells out, and hands the
/// modules that it uses the secrets that they lack.
void liftSecrets(Importer &importer, Module &module, const ElementList<Module> &used);

} // namespace hearth
