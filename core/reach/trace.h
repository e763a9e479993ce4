#pragma once

#include "core/deployment/deployment.h"

/// Who can reach what, by a model of Neutron and Octavia. All of it points into a Deployment.
namespace hearth::reach {

/// From best to worst.
enum class Verdict { Open, Unknown, Blocked };

enum class Obstacle {
    None,
    Hidden, ///< The design does not say.
    NoRoute,
    NoRouteBack,
    NoGateway,
    NoFloatingIp,
    NoSourceNat,
    Spoofing,
    Down, ///< Switched off, or a member with no weight.
    Outbound, ///< The sender's security groups.
    Inbound,
    NoListener,
    NotAllowed, ///< A listener's allowed ranges.
    NoMember,
};

QString toString(Verdict verdict);
QString toString(Obstacle obstacle);
/// For a label.
QString titleOf(Obstacle obstacle);

struct Hop {
    const Resource *object; ///< Null for the internet.
    QString text; ///< What happens there, without a full stop; empty if it is only passed.
    Obstacle obstacle = Obstacle::None;
    QString remedy = {};
    std::function<Fix()> fix = {};
    bool partly = false; ///< It lets only a part of the internet through.
    QList<const Resource *> rules = {}; ///< All the design's rules that let the traffic pass here.

    Verdict verdict() const;
};

/// The way that traffic takes. It goes on past what is unknown, and ends at what blocks it.
struct Trace {
    QList<Hop> hops = {};
    const Resource *from = nullptr; ///< Null for the internet.
    const Resource *to = nullptr;
    Traffic traffic = {};
    const Resource *floatingIp = nullptr; ///< Set if `to` was asked for at that address.

    Verdict verdict() const;
    /// The hop that blocks the traffic; else the first unknown one; else the last that has a text.
    const Hop &decisive() const;
    Fix fix() const;
    /// Such as "The internet reaches web on 443" or "The internet cannot reach web on 443".
    QString headline() const;

    /// Adds nothing once it is blocked. An object that is switched off blocks it.
    Trace &operator+=(const QList<Hop> &more);
    /// Becomes the other if that has a better verdict, or gets further before it is blocked.
    void keepBetter(const Trace &other);
};

} // namespace hearth::reach
