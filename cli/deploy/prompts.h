#pragma once

#include "cli/invocation.h"
#include "cli/terminal.h"
#include "deploy/request.h"

namespace hearth::cli {

/// The cloud that the options name, with its secret from the environment or a prompt if need be.
Result<deploy::Cloud> chooseCloud(const Options &options);

/// The design with a value, asked for if need be, for every parameter but the secrets.
Result<Design> completeParameters(Design design, const Options &options);

/// From the environment, or else a prompt if it `mayAsk`. Empty if there is none.
deploy::Secret typedSecret(const Parameter &parameter, bool mayAsk);

/// The secret parameters, from the environment or, if they are `needed`, a prompt.
Result<QMap<QString, deploy::Secret>> collectSecrets(const Design &design, const Options &options,
                                                     Target target, bool needed,
                                                     const QSet<ElementId> &inText);

} // namespace hearth::cli
