#pragma once

#include "core/text/yamlnode.h"
#include "exporters/hot/hotexporter.h"

namespace hearth {

/// One template. `fileNames` says where those of the modules are.
YamlNode hotTemplate(const Lowered &lowered, const QHash<ElementId, QString> &fileNames,
                     HotOutputs outputs, Diagnostics &out);

/// A value for a place where Heat runs no function.
YamlNode hotConstant(const Expression &value);

} // namespace hearth
