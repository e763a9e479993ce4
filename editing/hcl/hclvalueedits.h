#pragma once

#include "editing/hcl/hclfile.h"

namespace hearth::editing {

/// Changes the value of an argument from `before` to `after`, inside its lists, maps and calls as
/// far as they stay. With `searches`, a small change in anything else is looked for in its text.
TextEdits editsOfValue(const HclFile &file, const Assignment &argument, const Expression &before,
                       const Expression &after, bool searches);

} // namespace hearth::editing
