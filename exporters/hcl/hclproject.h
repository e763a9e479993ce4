#pragma once

#include "core/deployment/export.h"
#include "exporters/hcl/hclblock.h"

/// The parts of a root module that are the same whatever resources it holds.
namespace hearth::hcl {

/// `providers` are those besides OpenStack's. A module's block has no backend.
HclBlock terraformBlock(const Design &design, const QStringList &providers);
/// Adds to the top-level blocks of an imported module what they lack: where the provider comes
/// from, and a backend that was chosen since.
void completeSettings(std::vector<HclBlock> &blocks, const Design &design, bool usesOpenStack);
HclBlock providerBlock();
HclBlock deploymentNameBlock(const Design &design);
HclBlock variableBlock(const Parameter &parameter, Diagnostics &out);

/// The example values, a `.tfvars` file for each environment, and `.gitignore`.
QList<ExportedFile> valueFiles(const Design &design);

} // namespace hearth::hcl
