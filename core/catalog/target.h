#pragma once

#include <QString>

#include <array>

namespace hearth {

/// A format that a design is exported to: HOT for Heat, HCL for OpenTofu and Terraform.
enum class Target { Hot, Hcl };

inline constexpr std::array allTargets = {Target::Hot, Target::Hcl};

inline Target otherThan(Target target)
{
    return target == Target::Hot ? Target::Hcl : Target::Hot;
}

inline QString toString(Target target)
{
    return target == Target::Hot ? "HOT" : "HCL";
}

template<typename T>
struct PerTarget {
    T hot = {};
    T hcl = {};

    T &operator[](Target target) { return target == Target::Hot ? hot : hcl; }
    const T &operator[](Target target) const { return target == Target::Hot ? hot : hcl; }
};

} // namespace hearth
