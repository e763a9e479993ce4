#pragma once

#include "core/expression/expression.h"
#include "core/text/mappedtext.h"

namespace hearth {

/// The syntax tree of HCL output. References in its expressions are names already.
struct HclBlock {
    QString type;
    QStringList labels = {};
    form::Map attributes = {};
    std::vector<HclBlock> blocks = {};
    QList<Expression> dependsOn = {};
    QString comment = {}; ///< One line, never users' text.
    ElementId owner = {};
};

/// Lays the blocks out as `tofu fmt` would.
MappedText writeHcl(const std::vector<HclBlock> &blocks);

} // namespace hearth
