#pragma once

#include "deploy/live/pairing.h"

namespace hearth::deploy {

/// Edits that update a design to match the cloud. Each returns an empty Fix if the design has no
/// single place to change, as for one member of a repeat.
class DriftFixes
{
public:
    /// All three must outlive it.
    DriftFixes(const Deployment &deployment, const Pairing &pairing, const LiveProject &project)
        : m_deployment(deployment)
        , m_pairing(pairing)
        , m_project(project)
    {
    }

    Fix forMissing(const Resource &object) const;
    Fix forChanged(const Resource &object, const Resource &live, const PropertyKey &key) const;
    Fix forAdded(const Resource &live) const;

private:
    bool isDrawnOnce(const Resource &object) const;
    /// With references to drawn resources; nothing if the design lacks one of those.
    std::optional<Expression> asDrawn(const Expression &value) const;

    const Deployment &m_deployment;
    const Pairing &m_pairing;
    const LiveProject &m_project;
};

} // namespace hearth::deploy
