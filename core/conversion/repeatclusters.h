#pragma once

#include "core/model/scopes.h"

namespace hearth::conversion {

/// Groups a module's repeats so that writing one out cannot affect those of another group: nothing
/// depends on members of both.
class RepeatClusters
{
public:
    RepeatClusters(const Module &module, const Scopes &scopes);

    /// Equal for the leaders of the repeats of one group.
    ElementId of(const ElementId &leader) const { return m_clusters.value(leader, leader); }

private:
    QHash<ElementId, ElementId> m_clusters;
};

} // namespace hearth::conversion
