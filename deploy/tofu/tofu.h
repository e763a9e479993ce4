#pragma once

#include "deploy/engine.h"

namespace hearth::deploy {

std::shared_ptr<Engine> openTofu(const PreparedRequest &request, Monitor &monitor);

} // namespace hearth::deploy
