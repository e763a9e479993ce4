#pragma once

#include "core/text/yamlnode.h"

#include <functional>

namespace hearth {

struct YamlMergeRules {
    /// Tells the nodes whose parts make sense only together, such as a call of a function.
    std::function<bool(const YamlNode &)> isIndivisible = {};
    /// Whether a small change may be looked for in such a node, when its file spells it in another
    /// way than Hearth does. Otherwise the node is replaced.
    bool searches = true;
};

/// Applies the changes from `before` to `after` to `own`. The first two are trees as Hearth writes
/// them, and `own` is the user's spelling of `before`. Nodes that survive from `own` keep their
/// ranges.
///
///     own {size: 8.0, flavor: a}, before {flavor: a, size: 8}, after {flavor: b, size: 8}
///     gives {size: 8.0, flavor: b}
YamlNode mergeYaml(const YamlNode &own, const YamlNode &before, const YamlNode &after,
                   const YamlMergeRules &rules = {});

} // namespace hearth
