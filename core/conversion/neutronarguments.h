#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// Carries over the arguments of a Neutron object that the two tools give different shapes.
///
///     extra_dhcp_option { name = "a" … }   becomes   value_specs: {extra_dhcp_opts: [{opt_name: a
///     …}]}
void translateNeutronArguments(ModuleConversion &job, Resource &resource);

} // namespace hearth::conversion
