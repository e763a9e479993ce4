#pragma once

#include "core/catalog/target.h"

#include <QStringList>

namespace hearth {

/// What a design can be exported as.
enum class Format {
    Hot,
    Hcl,
    TfJson, ///< HCL in its JSON syntax.
    HclStack, ///< HOT, and the HCL that makes a stack of it.
};

/// The words for Format's values on the command line, in order.
inline const QStringList formatNames = {"hot", "hcl", "tf-json", "hcl-stack"};

/// The tool whose resource types the format uses.
inline Target targetOf(Format format)
{
    return format == Format::Hot || format == Format::HclStack ? Target::Hot : Target::Hcl;
}

inline Format formatOf(Target target)
{
    return target == Target::Hot ? Format::Hot : Format::Hcl;
}

inline QString toString(Format format)
{
    return format == formatOf(targetOf(format)) ? toString(targetOf(format))
                                                : formatNames[int(format)];
}

} // namespace hearth
