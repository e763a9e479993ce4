#pragma once

#include "core/reach/tracer.h"

namespace hearth::reach {

/// What one host can send straight to another.
struct Flow {
    struct Service {
        Traffic traffic;
        bool partly = false; ///< Only some addresses of the internet can.
        bool unsure = false; ///< The receiver lets it in, and something on the way is not known.

        /// "443", "53/udp" or "all", with a star if it is partly open, and a question mark if
        /// unsure.
        QString toString() const;
        auto operator<=>(const Service &) const = default;
    };

    /// A rule, a listener or a member of a pool, with traffic that it allows.
    struct Cause {
        const Resource *object;
        Traffic traffic;

        bool operator==(const Cause &) const = default;
    };

    QList<Service> services = {}; ///< In order. None covers another.
    bool mayBeMore = false; ///< The design does not say whether more gets through.
    QList<Cause> causes = {};

    bool isEmpty() const { return services.isEmpty() && !mayBeMore; }
    Flow &operator+=(const Flow &more);
    QList<Cause> causesOf(const QList<Service> &some) const;
};

/// Works out flows, once for all the hosts that have the same subnets and groups.
class Flows
{
public:
    explicit Flows(const Tracer &tracer);

    /// Null stands for the internet.
    Flow between(const Resource *from, const Resource *to) const;
    /// Equal for hosts whose flows are the same.
    QString traitsOf(const Resource &host) const;
    /// Two hosts have flows only if they share one of these sets of subnets that routers join.
    QSet<ElementId> domainsOf(const Resource &host) const;

private:
    Flow traced(const Resource *from, const Resource *to) const;
    Flow toMembers(const Resource &balancer, const Resource &host) const;
    ElementId domainOf(ElementId id) const;
    void join(const ElementId &one, const ElementId &other);

    const Tracer m_tracer;
    const Deployment &m_deployment = m_tracer.deployment();
    QHash<ElementId, ElementId> m_joined;
    bool m_addressesMatter = false;
    mutable QHash<ElementId, QString> m_traits;
    mutable QHash<std::pair<QString, QString>, Flow> m_known;
};

} // namespace hearth::reach
