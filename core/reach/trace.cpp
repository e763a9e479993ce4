#include "core/reach/trace.h"

#include "core/catalog/wellknown.h"
#include "core/text/tr.h"

namespace hearth::reach {

QString toString(Verdict verdict)
{
    return QStringList{"open", "unknown", "blocked"}[int(verdict)];
}

QString toString(Obstacle obstacle)
{
    static const QStringList words
        = {"none",           "hidden",        "no-route",    "no-route-back", "no-gateway",
           "no-floating-ip", "no-source-nat", "spoofing",    "down",          "outbound",
           "inbound",        "no-listener",   "not-allowed", "no-member"};
    return words[int(obstacle)];
}

QString titleOf(Obstacle obstacle)
{
    const QStringList titles = {{},
                                Tr::tr("unknown"),
                                Tr::tr("no route"),
                                Tr::tr("no route back"),
                                Tr::tr("no gateway"),
                                Tr::tr("no floating IP"),
                                Tr::tr("no source NAT"),
                                Tr::tr("port security"),
                                Tr::tr("switched off"),
                                Tr::tr("no outbound rule"),
                                Tr::tr("no inbound rule"),
                                Tr::tr("no listener"),
                                Tr::tr("not allowed"),
                                Tr::tr("no member")};
    return titles[int(obstacle)];
}

Verdict Hop::verdict() const
{
    return obstacle == Obstacle::None  ? Verdict::Open
        : obstacle == Obstacle::Hidden ? Verdict::Unknown
                                       : Verdict::Blocked;
}

Verdict Trace::verdict() const
{
    return hops.isEmpty() ? Verdict::Open : decisive().verdict();
}

const Hop &Trace::decisive() const
{
    const Hop &worst = *std::ranges::max_element(hops, {}, &Hop::verdict);
    const auto last = std::find_if(hops.rbegin(), hops.rend(),
                                   [](const Hop &hop) { return !hop.text.isEmpty(); });
    return worst.verdict() == Verdict::Open && last != hops.rend() ? *last : worst;
}

Fix Trace::fix() const
{
    return decisive().fix ? decisive().fix() : Fix();
}

QString Trace::headline() const
{
    const std::array wordings = {Tr::tr("%1 reaches %2"), Tr::tr("%1 may or may not reach %2"),
                                 Tr::tr("%1 cannot reach %2")};
    const QString goal = floatingIp ? Tr::tr("%1 at %2").arg(to->name, floatingIp->name)
        : to                        ? to->name
                                    : Tr::tr("the internet");
    const QString ends
        = wordings[size_t(verdict())].arg(from ? from->name : Tr::tr("The internet"), goal);
    return traffic == Traffic() ? ends : Tr::tr("%1 on %2").arg(ends, traffic.toString());
}

Trace &Trace::operator+=(const QList<Hop> &more)
{
    for (const Hop &hop : more) {
        if (verdict() == Verdict::Blocked)
            break;
        const bool down = hop.object
            && (hop.object->known<bool>(PropertyKey("up")) == false
                || switchOf(*hop.object, "admin_state_up") == expr::Boolean{false}
                || hop.object->known<int>(PropertyKey("weight")) == 0);
        hops.append(down ? Hop{hop.object,
                               Tr::tr("The %1 %2 is switched off")
                                   .arg(hop.object->type().noun(), hop.object->name),
                               Obstacle::Down,
                               hop.object->known<int>(PropertyKey("weight")) == 0
                                   ? Tr::tr("Set its weight above 0.")
                                   : Tr::tr("Switch it on.")}
                         : hop);
    }
    return *this;
}

void Trace::keepBetter(const Trace &other)
{
    const bool further = other.verdict() == Verdict::Blocked && other.hops.size() > hops.size();
    if (!other.hops.isEmpty()
        && (hops.isEmpty() || other.verdict() < verdict()
            || (verdict() == Verdict::Blocked && further)))
        *this = other;
}

} // namespace hearth::reach
