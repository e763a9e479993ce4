#pragma once

#include "deploy/engine.h"

namespace hearth::deploy {

std::shared_ptr<Engine> openHeat(const Order &order, Monitor &monitor);

} // namespace hearth::deploy
