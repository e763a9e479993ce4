#include "core/reach/ends.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/objectaddress.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/model/expectations.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth::reach {
namespace {

bool isHost(const Resource &object)
{
    return object.kind == kinds::server || object.kind == kinds::loadBalancer;
}

End hostsAmong(const Deployment &deployment, const std::function<bool(const Resource &)> &isMeant)
{
    End end;
    for (const Resource &object : deployment.design().resources) {
        if (!endKinds().contains(object.kind) || !isMeant(object))
            continue;
        if (object.kind != kinds::floatingIp)
            end.append({&object});
        for (const Resource *association :
             deployment.holders(object.id, kinds::floatingIpAssociation, keys::floatingIp)) {
            if (const Resource *port = deployment.linked(*association, keys::port))
                end.append({&deployment.userOf(*port), {}, &object});
        }
    }
    return end;
}

/// Keeps two hosts of each sort, since the members of a large repeat mostly behave alike.
End sampleOf(const Deployment &deployment, End end)
{
    QHash<QString, int> seen;
    end.removeIf([&](const Host &host) {
        QStringList traits;
        for (const Resource *port : host.object
                 ? deployment.design().allLinked(*host.object, keys::ports)
                 : QList<const Resource *>()) {
            traits << port->drawn().toString()
                   << QString::number(deployment.linksTo(port->id).size());
            for (const PropertyKey &key : {keys::subnet, keys::network, keys::address,
                                           keys::securityGroups, keys::portSecurity}) {
                for (const Expression &item : port->value(key).items())
                    traits << (item.target() ? item.target().toString()
                                             : printExpression(unbind(deployment.design(), item)));
            }
        }
        return !traits.isEmpty() && ++seen[traits.join(' ')] > 2;
    });
    return end;
}

Trace bestWay(const Tracer &tracer, const Host &from, const Host &to,
              const std::optional<Traffic> &traffic, Tracer::Depth depth)
{
    if (traffic)
        return tracer.trace(from, to, *traffic, depth);
    // Where two runs of ports overlap, they do so at the start of one.
    Trace best;
    for (const Traffic &run : tracer.trafficToTry(from, to)) {
        const Trace way = tracer.trace(
            from, to, hasPorts(run.protocol) ? Traffic{run.protocol, run.first, run.first} : run,
            depth);
        if (best.hops.isEmpty() || way.verdict() < best.verdict())
            best = way;
    }
    return best;
}

} // namespace

End endOf(const Deployment &deployment, const ElementId &drawn)
{
    if (!drawn)
        return {Host()};
    return hostsAmong(deployment, [&](const Resource &object) {
        return object.drawn() == drawn
            || (isHost(object)
                && std::ranges::any_of(ObjectAddress::fromId(object.id).steps,
                                       [&](const ObjectAddress::Step &step) {
                                           return drawnId(step.element) == drawn;
                                       }));
    });
}

Result<End> endNamed(const Deployment &deployment, const QString &name)
{
    static const QRegularExpression key(R"(\[[^\]]*\])");
    const auto address = IpAddress::parse(name);
    if (const auto range = address ? Cidr::of(*address) : Cidr::parse(name);
        name == internet || (range && !range->isPrivate()))
        return End{{nullptr, range}};

    QStringList names = {internet};
    for (const KindId &kind : endKinds()) {
        const End end = hostsAmong(deployment, [&](const Resource &object) {
            const Resource *drawn = deployment.drawnAs(object);
            const QString whole = QString(object.name).remove(key);
            const QString wanted = name.startsWith(kind.toString() + '.') && name != whole
                ? name.section('.', 1)
                : name;
            if (kind == kinds::module)
                return isHost(object)
                    && (object.name.startsWith(wanted + '.') || whole.startsWith(wanted + '.'));
            if (object.kind != kind)
                return false;
            names << whole;
            return wanted == object.name || wanted == whole
                || wanted == object.name.section('[', 0, -2)
                || (address && object.known<IpAddress>(keys::address) == address)
                || (drawn && deployment.drawn().holds(drawn->id)
                    && (wanted == drawn->name || (drawn->source && wanted == drawn->source->name)));
        });
        if (!end.isEmpty())
            return end;
    }
    names.removeDuplicates();
    return Diagnostic{.code = "dangling-reference",
                      .summary = Tr::tr("The design deploys nothing called “%1”").arg(name),
                      .remedy = suggestion(name, names)};
}

std::optional<Trace> examine(const Tracer &tracer, const End &from, const End &to,
                             const std::optional<Traffic> &traffic, Pairs pairs)
{
    const Tracer::Depth depth
        = pairs == Pairs::All ? Tracer::Depth::Member : Tracer::Depth::Listener;
    const End targets = sampleOf(tracer.deployment(), to);
    std::optional<Trace> chosen;
    for (const Host &source : sampleOf(tracer.deployment(), from)) {
        for (const Host &target : targets) {
            if (source.object == target.object)
                continue;
            const Trace way = bestWay(tracer, source, target, traffic, depth);
            if (!chosen
                || (pairs == Pairs::All ? way.verdict() > chosen->verdict()
                                        : way.verdict() < chosen->verdict()))
                chosen = way;
            if (chosen->verdict() == (pairs == Pairs::All ? Verdict::Blocked : Verdict::Open))
                return chosen;
        }
    }
    return chosen;
}

std::optional<Trace> tryOut(const Tracer &tracer, const Expectation &expectation)
{
    return examine(expectation.reaches ? tracer : tracer.ignoringGuestRoutes(),
                   endOf(tracer.deployment(), expectation.from),
                   endOf(tracer.deployment(), expectation.to), expectation.traffic,
                   expectation.reaches ? Pairs::All : Pairs::Any);
}

QString Exposure::ports() const
{
    QStringList words;
    for (const Trace &way : ways) {
        const QString word = way.verdict() == Verdict::Unknown ? Tr::tr("unknown")
            : way.traffic == Traffic()                         ? Tr::tr("everything")
                                                               : way.traffic.toString();
        words << word + (std::ranges::any_of(way.hops, &Hop::partly) ? "*" : "");
    }
    return words.join(", ");
}

QList<Exposure> exposureOf(const Tracer &usual)
{
    const Tracer tracer = usual.ignoringGuestRoutes();
    QList<Exposure> all;
    for (const Host &host : hostsAmong(tracer.deployment(), isHost)) {
        // An obstacle that comes before any filter blocks all traffic.
        const Trace any = tracer.trace({}, host, {}, Tracer::Depth::Listener);
        if (host.object->kind == kinds::server && tracer.assignmentsOf(*host.object).size() == 1
            && !tracer.isBalanced(*host.object) && any.verdict() == Verdict::Blocked
            && any.decisive().obstacle == Obstacle::NoFloatingIp)
            continue;
        Exposure exposure{host.object, {}};
        std::optional<Trace> unknown;
        for (const Traffic &traffic : tracer.trafficToTry({}, host)) {
            const auto saysAlready = [&](const Trace &wider) {
                return wider.traffic.covers(traffic)
                    && std::ranges::none_of(wider.hops, &Hop::partly);
            };
            if (std::ranges::any_of(exposure.ways, saysAlready))
                continue;
            if (const Trace way = tracer.trace({}, host, traffic, Tracer::Depth::Listener);
                way.verdict() == Verdict::Open)
                exposure.ways.append(way);
            else if (way.verdict() == Verdict::Unknown && !unknown)
                unknown = way;
        }
        if (unknown)
            exposure.ways.append(*unknown);
        if (!exposure.ways.isEmpty())
            all.append(exposure);
    }
    return all;
}

} // namespace hearth::reach
