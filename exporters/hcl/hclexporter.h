#pragma once

#include "core/deployment/export.h"
#include "core/deployment/lowering.h"
#include "exporters/format.h"
#include "exporters/hcl/hclblock.h"
#include <map>

namespace hearth {

/// What differs when a module's blocks go into a source that is there already.
struct HclModuleOptions {
    /// The `source` of each module, as seen from this one. By default it leads to `modules`.
    QHash<ElementId, QString> sources = {};
    bool addsPortsTriggers = true; ///< To the servers that were not imported.
    bool namesProvider = true; ///< Whether it says where OpenStack's comes from, if nothing does.
};

/// One module's blocks, by the names of their files.
std::map<QString, std::vector<HclBlock>> hclModule(const LoweredDesign &all, const Lowered &module,
                                                   const HclModuleOptions &options,
                                                   Diagnostics &out);

/// Writes a root module, split by concern, and a folder under `modules` for each of the design's.
Export exportHcl(const LoweredDesign &lowered, Format format = Format::Hcl,
                 const HclModuleOptions &options = {});

} // namespace hearth
