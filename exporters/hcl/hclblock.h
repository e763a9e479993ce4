#pragma once

#include "core/expression/expression.h"
#include "core/text/mappedtext.h"

namespace hearth {

/// The syntax tree of HCL output. References in its expressions are names already.
struct HclBlock {
    QString type;
    QStringList labels = {};
    expr::Map attributes = {};
    std::vector<HclBlock> blocks = {};
    QList<Expression> dependsOn = {};
    expr::Map leading = {}; ///< Attributes that stand first, apart: `count`, `for_each`, `source`.
    QString comment = {};
    ElementId owner = {};
};

/// Lays the blocks out as `tofu fmt` would.
MappedText writeHcl(const std::vector<HclBlock> &blocks);

/// Where new code goes into a file that is there.
struct HclIndent {
    QString current; ///< Of the line that the code starts on.
    QString step = "  ";

    HclIndent deeper() const { return {current + step, step}; }
};

/// Whole lines, with the block's comment.
QString writeHclBlock(const HclBlock &block, const HclIndent &indent);
/// What follows the equals sign of the argument of that name.
QString writeHclValue(const QString &name, const Expression &value, const HclIndent &indent);

/// The same blocks in HCL's JSON syntax.
MappedText writeHclJson(const std::vector<HclBlock> &blocks);
/// Constants, as a `.tfvars` file.
QString writeAssignments(const expr::Map &values);

} // namespace hearth
