#pragma once

#include "core/reach/tracer.h"

/// Reachability questions about the drawn design, where one node may stand for many hosts.
namespace hearth::reach {

using End = QList<Host>;

/// The hosts that a drawn resource stands for: a repeat's members, what is in a module, or what a
/// floating IP leads to, at that address. The empty id is the internet.
End endOf(const Deployment &deployment, const ElementId &drawn);
/// Takes `internet`, an address or a range there, or a name such as `web`, `server.web`, `app[1]`
/// or `shop.db`.
Result<End> endNamed(const Deployment &deployment, const QString &name);

enum class Pairs {
    All, ///< Each of one end must reach each of the other: the worst way is given.
    Any, ///< The best way is given.
};

/// Without traffic, any will do. Gives nothing if the ends make no pair.
std::optional<Trace> examine(const Tracer &tracer, const End &from, const End &to,
                             const std::optional<Traffic> &traffic, Pairs pairs);
/// The trace that decides whether an expectation holds; nothing if one of its ends is not deployed.
std::optional<Trace> tryOut(const Tracer &tracer, const Expectation &expectation);

/// What the internet reaches, or may reach, of one host.
struct Exposure {
    const Resource *host;
    QList<Trace> ways; ///< The open ones, and then one that is unknown, if any is.

    /// "22, 80", with a star for what only some addresses reach.
    QString ports() const;
};

QList<Exposure> exposureOf(const Tracer &usual);

} // namespace hearth::reach
