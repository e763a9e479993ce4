#pragma once

#include "core/deployment/export.h"

namespace hearth {

/// It is the same for every format, since the files of several may lie in one folder.
inline ExportedFile gitignoreFile()
{
    return {".gitignore",
            MappedText(".terraform/\n*.tfstate\n*.tfstate.*\n*.tfplan\n*.tfvars\n"
                       "!environments/*.tfvars\n/values.yaml\ncrash.log\n")};
}

} // namespace hearth
