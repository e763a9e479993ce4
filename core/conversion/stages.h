#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// How far a module's conversion has come. A pass takes the one stage that it is written for.
enum class Stage {
    /// As written in the source: with named values, files and, for HOT, Heat's functions.
    Imported,
    /// Named values and files are inlined, and each value has its HCL meaning. Resources may still
    /// be native.
    Inlined,
    /// Each resource, argument and attribute is the catalog's, or has been reported.
    Cataloged,
};

/// Runs the passes that apply to the module's format.
ModuleConversion afterAllPasses(ModuleConversion job);

template<Stage>
class ModuleAt : public ModuleConversion
{
    explicit ModuleAt(ModuleConversion job)
        : ModuleConversion(std::move(job))
    {
    }

    friend ModuleConversion afterAllPasses(ModuleConversion job);
};

using ImportedModule = ModuleAt<Stage::Imported>;
using InlinedModule = ModuleAt<Stage::Inlined>;
using CatalogedModule = ModuleAt<Stage::Cataloged>;

} // namespace hearth::conversion
