#pragma once

#include "core/text/result.h"

#include <optional>

namespace hearth {

/// An IP protocol, by its number. ICMP stands for its IPv6 form too.
enum class Protocol { Any = 0, Icmp = 1, Tcp = 6 };

/// Takes a name or a number, as Neutron does.
std::optional<Protocol> parseProtocol(const QString &text);
bool hasPorts(Protocol protocol);

/// Packets of one protocol to a run of ports. ICMP means a ping.
struct Traffic {
    static constexpr int lastPort = 65535;

    Protocol protocol = Protocol::Any;
    int first = 1;
    int last = lastPort;

    /// Reads `443`, `53/udp` or `icmp`.
    static Result<Traffic> parse(const QString &text);
    /// The same, or a run of ports such as `8000-8099`.
    static Result<Traffic> parseRun(const QString &text);
    QString toString() const;

    bool covers(const Traffic &other) const;

    auto operator<=>(const Traffic &) const = default;
};

} // namespace hearth
