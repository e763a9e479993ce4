#pragma once

#include "cli/invocation.h"
#include "cli/terminal.h"
#include "deploy/request.h"

namespace hearth::cli {

/// The cloud that the options name, with its secret from the environment or a prompt if need be.
Result<deploy::Cloud> chooseCloud(const Options &options);

/// Fills in every parameter that is not a secret, prompting for values that are missing.
Result<Design> completeParameters(Design design, const Options &options);

/// Reads a secret from its environment variable, or prompts for it if `mayAsk`. Empty if there is
/// none.
deploy::Secret typedSecret(const Parameter &parameter, bool mayAsk);

/// The secret parameters, from the environment or, if they are `needed`, a prompt.
Result<QMap<QString, deploy::Secret>> collectSecrets(const Design &design, const Options &options,
                                                     Target target, bool needed,
                                                     const QSet<ElementId> &inText);

} // namespace hearth::cli
