#pragma once

#include "core/model/design.h"
#include "core/text/yamlnode.h"

/// What a design file keeps of an import. The readers throw, as those of `yaml` do.
namespace hearth::sourcefile {

std::optional<Provenance> readSource(const YamlNode &node);
YamlNode toYaml(const Provenance &source);

/// The keys `imported`, `native` and `files` of a module's body.
void readImport(const YamlNode &body, Module &into);
void addImport(YamlNode &body, const Module &module);

} // namespace hearth::sourcefile
