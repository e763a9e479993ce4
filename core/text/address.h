#pragma once

#include <QString>

#include <array>
#include <optional>

namespace hearth {

class IpAddress
{
public:
    static std::optional<IpAddress> parse(const QString &text);

    int version() const { return m_version; }
    int bitCount() const { return m_version == 4 ? 32 : 128; }
    /// The canonical form, in lower case.
    QString toString() const;

    /// This address with every bit after the prefix set to `bit`.
    IpAddress filled(int prefix, bool bit) const;
    /// The address `steps << shift` further on, wrapping around.
    IpAddress advanced(quint64 steps, int shift = 0) const;

    IpAddress previous() const;
    /// How much further on the other is, up to a number that no design comes near.
    qint64 distanceTo(const IpAddress &other) const;

    auto operator<=>(const IpAddress &) const = default;

private:
    int m_version = 4;
    std::array<quint8, 16> m_bytes = {}; // Most significant first.
};

struct Cidr {
    IpAddress address; ///< As written, host bits included.
    int prefix = 0;

    static std::optional<Cidr> parse(const QString &text);
    static Cidr of(const IpAddress &one) { return {one, one.bitCount()}; }

    IpAddress first() const { return address.filled(prefix, false); }
    IpAddress last() const { return address.filled(prefix, true); }
    int hostBits() const { return address.bitCount() - prefix; }
    Cidr normalized() const { return {first(), prefix}; }
    bool contains(const IpAddress &other) const { return first() <= other && other <= last(); }
    /// Whether the address is inside, and neither the network's nor the broadcast address.
    bool isHost(const IpAddress &other) const;
    bool contains(const Cidr &other) const { return prefix <= other.prefix && overlaps(other); }
    /// Whether it lies in a range that the internet does not route.
    bool isPrivate() const;
    bool overlaps(const Cidr &other) const;
    QString toString() const;

    bool operator==(const Cidr &) const = default;
};

} // namespace hearth
