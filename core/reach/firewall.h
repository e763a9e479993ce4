#pragma once

#include "core/reach/cloudgroup.h"
#include "core/reach/trace.h"

namespace hearth::reach {

/// The other end of a connection, as a filter sees it.
struct Peer {
    enum class Sort {
        Inside, ///< At its own address.
        Translated, ///< At a floating IP, or at a router's gateway.
        Internet, ///< At any public address of its range.
    };

    Sort sort;
    QString name;
    std::optional<Cidr> range = {};
    const Resource *holder = nullptr; ///< The port, load balancer or floating IP with that address.
    const Resource *subnet = nullptr;

    static Peer at(const Deployment &deployment, const AddressAssignment &assignment);
};

enum class Direction { Inbound, Outbound };
enum class Match { No, Maybe, Partly, Yes };

/// Security groups and port security. They keep state, so answers need no rule.
class Firewall
{
public:
    explicit Firewall(const Deployment &deployment, CloudGroups existing = {})
        : m_deployment(deployment)
        , m_existing(std::move(existing))
    {
    }

    /// Whether a port lets the traffic in from the peer, or out to it.
    Hop check(const AddressAssignment &assignment, Direction direction, const Peer &peer,
              const Traffic &traffic) const;
    /// Whether a range, as a rule or a listener gives it, holds the peer.
    Match holds(const Expression &range, const Peer &peer) const;

    /// Whether any rule could admit what comes through a floating IP.
    bool mayAdmitOutsiders(const Resource &port) const;
    /// The rules of those of the port's groups that are known from the design or the cloud.
    QList<const Resource *> rulesOf(const Resource &port, Direction direction) const;

private:
    /// A rule, with what decides most questions worked out.
    struct ReadRule {
        const Resource *rule;
        std::optional<Direction> direction;
        std::optional<Traffic> allowed;

        explicit ReadRule(const Resource *given);
    };

    /// Without those that surely do not cover the traffic, if that is given.
    QList<const Resource *> rulesFor(const Resource &port, Direction direction,
                                     const std::optional<Traffic> &traffic) const;
    Match matches(const Resource &rule, int version, const Peer &peer,
                  const Traffic &traffic) const;
    Match isMember(const Peer &peer, const Resource &rule) const;
    /// The existing group that a link, a name or an id stands for; null if that is not known.
    const CloudGroup *cloudGroupFor(const Expression &group) const;
    QList<const CloudGroup *> cloudGroupsOf(const Resource &port) const;
    bool hasDefaultGroup(const Resource &port) const;
    /// The name of a group of the port that may have rules besides the design's; empty if none has.
    QString hiddenGroupOf(const Resource &port) const;

    const Deployment &m_deployment;
    const CloudGroups m_existing;
    // Cached, since a group can have thousands of rules and thousands of users.
    mutable QHash<ElementId, std::vector<ReadRule>> m_rules;
};

} // namespace hearth::reach
