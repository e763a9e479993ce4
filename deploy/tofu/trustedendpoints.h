#pragma once

#include "deploy/request.h"

namespace hearth::deploy {

/// A question, if the state would go to a place that the user has never agreed to.
Diagnostics questionsAboutStateEndpoint(const PreparedRequest &request);

/// Remembers the agreement, for all designs.
void trustStateEndpoint(const PreparedRequest &request);

} // namespace hearth::deploy
