#include "core/model/traffic.h"

#include "core/text/tr.h"

#include <QMap>

namespace hearth {
namespace {

const QMap<QString, int> protocolNumbers
    = {{"any", 0},   {"icmp", 1},   {"igmp", 2},   {"ipip", 4},     {"tcp", 6},
       {"udp", 17},  {"dccp", 33},  {"gre", 47},   {"esp", 50},     {"ah", 51},
       {"ospf", 89}, {"vrrp", 112}, {"sctp", 132}, {"udplite", 136}};

} // namespace

std::optional<Protocol> parseProtocol(const QString &text)
{
    const QString name = text.toLower();
    if (name == "ipv6-icmp" || name == "icmpv6" || name == "58")
        return Protocol::Icmp;
    if (protocolNumbers.contains(name))
        return Protocol(protocolNumbers[name]);
    bool isNumber = false;
    const int number = name.toUShort(&isNumber);
    return isNumber && number < 256 ? std::optional(Protocol(number)) : std::nullopt;
}

bool hasPorts(Protocol protocol)
{
    return QStringList{"tcp", "udp", "sctp", "dccp", "udplite"}.contains(
        protocolNumbers.key(int(protocol)));
}

Result<Traffic> Traffic::parse(const QString &text)
{
    if (const auto whole = parseProtocol(text); whole && text[0].isLetter() && !hasPorts(*whole))
        return Traffic{*whole};
    const int port = text.section('/', 0, 0).toUShort();
    const auto protocol = text.contains('/') ? parseProtocol(text.section('/', 1)) : Protocol::Tcp;
    if (protocol && !hasPorts(*protocol))
        return Traffic{*protocol};
    if (protocol && port > 0)
        return Traffic{*protocol, port, port};
    return Diagnostic{.code = "invalid-value",
                      .summary = Tr::tr("“%1” is not a port").arg(text),
                      .remedy = Tr::tr("Write it like 443, 53/udp or icmp.")};
}

Result<Traffic> Traffic::parseRun(const QString &text)
{
    const QString first = text.section('-', 0, 0);
    const Result<Traffic> last = parse(text.section('-', 1));
    if (!last || !hasPorts(last->protocol) || first.toUShort() == 0
        || first.toUShort() > last->last)
        return parse(text);
    return Traffic{last->protocol, first.toUShort(), last->last};
}

QString Traffic::toString() const
{
    const QString name = protocolNumbers.key(int(protocol), "0/" + QString::number(int(protocol)));
    if (first == 1 && last == lastPort)
        return name;
    return QString::number(first) + (first == last ? "" : "–" + QString::number(last))
        + (protocol == Protocol::Tcp ? "" : '/' + name);
}

bool Traffic::covers(const Traffic &other) const
{
    return protocol == Protocol::Any
        || (protocol == other.protocol && first <= other.first && other.last <= last);
}

} // namespace hearth
