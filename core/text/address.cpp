#include "core/text/address.h"

#include <QRegularExpression>

#include <arpa/inet.h>

namespace hearth {

std::optional<IpAddress> IpAddress::parse(const QString &text)
{
    IpAddress address;
    address.m_version = text.contains(':') ? 6 : 4;
    const int family = address.m_version == 4 ? AF_INET : AF_INET6;
    if (text.contains(QChar::Null)
        || inet_pton(family, text.toUtf8().constData(), address.m_bytes.data()) != 1)
        return {};
    return address;
}

QString IpAddress::toString() const
{
    std::array<char, INET6_ADDRSTRLEN> text = {};
    return inet_ntop(m_version == 4 ? AF_INET : AF_INET6, m_bytes.data(), text.data(), text.size());
}

IpAddress IpAddress::filled(int prefix, bool bit) const
{
    IpAddress result = *this;
    for (int i = prefix / 8; i < bitCount() / 8; ++i) {
        const int mask = 0xff >> std::max(0, prefix - i * 8);
        result.m_bytes[i] = quint8(bit ? m_bytes[i] | mask : m_bytes[i] & ~mask);
    }
    return result;
}

IpAddress IpAddress::advanced(quint64 steps, int shift) const
{
    IpAddress result = *this;
    quint64 carry = steps << (shift % 8);
    for (int i = bitCount() / 8 - 1 - shift / 8; i >= 0; --i) {
        carry += m_bytes[i];
        result.m_bytes[i] = quint8(carry);
        carry >>= 8;
    }
    return result;
}

IpAddress IpAddress::previous() const
{
    IpAddress result = *this;
    for (int i = bitCount() / 8 - 1; i >= 0 && result.m_bytes[i]-- == 0;)
        --i;
    return result;
}

qint64 IpAddress::distanceTo(const IpAddress &other) const
{
    constexpr qint64 far = 1 << 30;
    qint64 distance = 0;
    for (int i = 0; i < bitCount() / 8; ++i)
        distance = std::clamp(distance * 256 + other.m_bytes[i] - m_bytes[i], -far, far);
    return distance;
}

std::optional<Cidr> Cidr::parse(const QString &text)
{
    static const QRegularExpression form(R"(\A([^/]+)/(0|[1-9][0-9]{0,2})\z)");
    const QRegularExpressionMatch match = form.match(text);
    const auto address = IpAddress::parse(match.captured(1));
    const int prefix = match.captured(2).toInt();
    if (!address || prefix > address->bitCount())
        return {};
    return Cidr{*address, prefix};
}

bool Cidr::isHost(const IpAddress &other) const
{
    return contains(other) && other != first() && (address.version() == 6 || other != last());
}

bool Cidr::isPrivate() const
{
    static const std::array blocks
        = {*parse("10.0.0.0/8"),     *parse("100.64.0.0/10"), *parse("127.0.0.0/8"),
           *parse("169.254.0.0/16"), *parse("172.16.0.0/12"), *parse("192.168.0.0/16"),
           *parse("fc00::/7"),       *parse("fe80::/10")};
    return std::ranges::any_of(blocks, [this](const Cidr &block) { return block.contains(*this); });
}

bool Cidr::overlaps(const Cidr &other) const
{
    return contains(other.first()) || other.contains(first());
}

QString Cidr::toString() const
{
    return address.toString() + '/' + QString::number(prefix);
}

} // namespace hearth
