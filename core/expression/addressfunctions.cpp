#include "core/expression/functiontables.h"

#include "core/expression/exactnumber.h"
#include "core/text/address.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth::functions {
namespace {

using namespace expr;

Cidr toCidr(const Expression &value)
{
    // HCL reads 010 as ten, not as octal.
    static const QRegularExpression zeros(R"((?<![\da-fA-F:])0+(?=\d+(?:[./]|\z)))");
    const auto range = Cidr::parse(toText(value).remove(zeros));
    if (!range)
        failEvaluation(Tr::tr("“%1” is not an address range").arg(toText(value)));
    return *range;
}

/// The start of a range with the number in the `bits` bits before the last `shift`; nothing if it
/// does not fit there.
std::optional<IpAddress> withNumber(const Cidr &range, const Number &number, int bits, int shift)
{
    const QString digits = number.value == 0 ? QString() : exact::digitsIn(2, number);
    if (number.value < 0 || !exact::isWhole(number) || digits.size() > bits)
        return {};
    IpAddress address = range.first();
    for (int bit = 0; bit < digits.size(); ++bit) {
        if (digits[digits.size() - 1 - bit] == '1')
            address = address.advanced(1, shift + bit);
    }
    return address;
}

Expression cidrHost(const Arguments &a)
{
    const Cidr range = toCidr(a[0]);
    Number host = toExactNumber(a[1]);
    if (host.value < 0) // It counts back from the end.
        host = exact::sum(*exact::parsed('1' + QString(range.hostBits(), '0'), 2), host);
    const std::optional<IpAddress> address = withNumber(range, host, range.hostBits(), 0);
    if (!address)
        failEvaluation(Tr::tr("%1 has no host number %2").arg(range.toString(), toText(a[1])));
    return Text{address->toString()};
}

Expression cidrSubnet(const Arguments &a)
{
    const Cidr range = toCidr(a[0]);
    const int bits = toInteger(a[1]);
    if (bits < 0 || toNumber(a[2]) < 0)
        throw NotComputed{
            Tr::tr("The subnet number and the number of new bits cannot be negative")};
    const auto start = bits > range.hostBits()
        ? std::nullopt
        : withNumber(range, toExactNumber(a[2]), bits, range.hostBits() - bits);
    if (!start) {
        failEvaluation(Tr::tr("%1 has no subnet number %2 with %3 more bits")
                           .arg(range.toString(), toText(a[2]), toText(a[1])));
    }
    return Text{Cidr{*start, range.prefix + bits}.toString()};
}

Expression cidrSubnets(const Arguments &a)
{
    const Cidr range = toCidr(a[0]);
    List result;
    std::optional<IpAddress> used;
    for (const Expression &size : a.mid(1)) {
        const int bits = toInteger(size);
        if (bits < 1 || bits > std::min(range.hostBits(), 32))
            failEvaluation(Tr::tr("The prefix of %1 cannot be made %2 bits longer")
                               .arg(range.toString())
                               .arg(bits));
        const int prefix = range.prefix + bits;
        const Cidr next{used ? used->filled(prefix, true).advanced(1) : range.first(), prefix};
        if (!range.contains(next.address) || (used && next.address <= *used))
            failEvaluation(Tr::tr("%1 has no room for all those subnets").arg(range.toString()));
        result.items.append(Text{next.toString()});
        used = next.last();
    }
    return listOfText(result.items);
}

Expression cidrNetmask(const Arguments &a)
{
    const Cidr range = toCidr(a[0]);
    if (range.address.version() != 4)
        failEvaluation(Tr::tr("Only an IPv4 range has a netmask"));
    return Text{IpAddress::parse("255.255.255.255")->filled(range.prefix, false).toString()};
}

} // namespace

QList<Function> onAddresses()
{
    using enum ValueType;
    constexpr int many = Function::many;
    return {
        {"cidrhost", 2, 2, {Text, Number}, Text, cidrHost},
        {"cidrnetmask", 1, 1, {Text}, Text, cidrNetmask},
        {"cidrsubnet", 3, 3, {Text, Number}, Text, cidrSubnet},
        {"cidrsubnets", 1, many, {Text, Number}, List, cidrSubnets},
    };
}

} // namespace hearth::functions
