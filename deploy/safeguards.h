#pragma once

#include "core/deployment/export.h"
#include "deploy/plan.h"

namespace hearth::deploy {

/// Which objects of a deployment are marked “keep” or “protect”. The new design decides for the
/// objects that it has, and the deployed design for the rest. For a destroy, a mark in either
/// counts.
class Safeguards
{
public:
    enum class Mark { None, Keep, Protect };

    Safeguards(const Design &design, const std::optional<Design> &deployed, Target target);

    /// `resource` is the tool's address.
    Mark markOf(const QString &resource, Plan::Purpose purpose) const;

private:
    struct Version {
        Design design;
        Export addresses;

        Version(const Design &from, Target target);
        const Resource *find(const ElementId &id) const;
        const Resource *at(const QString &resource) const;
    };

    bool isReleased(const QString &resource) const;

    Version m_wanted;
    Version m_deployed;
};

/// HCL can only refuse to delete a kept object. Hearth deploys code without that refusal, and takes
/// the object out of the state instead.
Design withoutKeep(Design design);

/// The refusal to go on with a step that would delete or replace a protected object.
Diagnostic protectionOf(const PlanStep &step);

} // namespace hearth::deploy
