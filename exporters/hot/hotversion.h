#pragma once

#include "core/model/design.h"
#include "core/text/yamlnode.h"

namespace hearth {

/// The `heat_template_version` for a template's other sections: that of the design's release or,
/// if it was imported, the oldest that is no older than its source's and has all its functions.
QString hotVersionFor(const Design &design, const YamlNode &sections);

/// The oldest version that has all the functions in the node; empty if there are none.
QString newestNeededBy(const YamlNode &node);

} // namespace hearth
