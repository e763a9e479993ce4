#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"

#include <QRegularExpression>

namespace hearth::rules {
namespace {

using namespace expr;

bool isOverTcp(const QString &protocol)
{
    return protocol != "UDP" && protocol != "SCTP";
}

/// The protocols that a pool behind the listener may speak, the usual one first.
QStringList poolProtocolsFor(const QString &listener)
{
    static const QHash<QString, QStringList> table
        = {{"TCP", {"TCP", "HTTP", "HTTPS", "PROXY", "PROXYV2"}},
           {"HTTP", {"HTTP", "PROXY", "PROXYV2"}},
           {"HTTPS", {"HTTPS", "TCP", "PROXY", "PROXYV2"}},
           {"TERMINATED_HTTPS", {"HTTP", "PROXY", "PROXYV2"}},
           {"UDP", {"UDP"}},
           {"SCTP", {"SCTP"}}};
    return table.value(listener);
}

bool suitsMonitor(const QString &poolProtocol, const QString &test)
{
    return isOverTcp(poolProtocol)
        ? test != "UDP-CONNECT" && test != "SCTP"
        : QStringList{"UDP-CONNECT", "SCTP", "TCP", "HTTP"}.contains(test);
}

/// Gives a pool another protocol, with the test and the usual ports that go with that.
Fix otherPoolProtocol(const Deployment &deployment, const Resource &pool, const QString &protocol)
{
    const QString title = Tr::tr("Change the pool's protocol to %1").arg(protocol);
    const QString former = pool.known<QString>(keys::protocol).value_or("");
    const QHash<QString, int> usualPorts = {{"HTTP", 80}, {"HTTPS", 443}};
    const bool staysOnTheWeb = usualPorts.contains(former) && usualPorts.contains(protocol);
    QList<Fix> steps = {fixes::set(deployment, title, pool, keys::protocol, Text{protocol})};
    for (const Resource *monitor : deployment.holders(pool.id, kinds::monitor, keys::pool)) {
        const QString test = monitor->known<QString>(keys::type).value_or("TCP");
        if (!suitsMonitor(protocol, test))
            return {};
        if (staysOnTheWeb && test == former)
            steps << fixes::set(deployment, title, *monitor, keys::type, Text{protocol});
    }
    QList<const Resource *> withPorts = deployment.holders(pool.id, kinds::poolMember, keys::pool);
    if (const Resource *listener = deployment.linked(pool, keys::listener);
        listener && listener->known<QString>(keys::protocol) == protocol)
        withPorts << listener;
    for (const Resource *each : staysOnTheWeb ? withPorts : QList<const Resource *>()) {
        if (each->known<int>(keys::protocolPort) == usualPorts[former])
            steps << fixes::set(deployment, title, *each, keys::protocolPort,
                                Number{double(usualPorts[protocol])});
    }
    return pool.has(keys::persistence) && !isOverTcp(protocol) ? Fix() : fixes::together(steps);
}

void checkBalancers(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *balancer : deployment.objects(kinds::loadBalancer)) {
        const Resource *subnet = deployment.linked(*balancer, keys::subnet);
        const Resource *network = subnet ? deployment.linked(*subnet, keys::network) : nullptr;
        const Expression provider = balancer->value(PropertyKey("provider"));
        const bool amphora
            = provider.isNull() || literalOf<QString>(provider).value_or("").startsWith("amphora");
        if (amphora && network && deployment.isSecured(*network) == false) {
            out.append(
                {.code = "port-security-off",
                 .subject = {balancer->id, keys::subnet},
                 .summary = Tr::tr("Load balancer %1 is on network %2, which has port security off")
                                .arg(balancer->name, network->name),
                 .remedy = Tr::tr("Switch port security on for the network. Octavia's amphora "
                                  "provider needs it.")});
        }
    }
}

void checkListeners(const Deployment &deployment, Diagnostics &out)
{
    QHash<QStringList, QString> firstUser;
    for (const Resource *listener : deployment.objects(kinds::listener)) {
        const Resource *balancer = deployment.linked(*listener, keys::loadBalancer);
        const auto protocol = listener->known<QString>(keys::protocol);
        const auto port = listener->known<int>(keys::protocolPort);
        if (!balancer || !protocol || !port)
            continue;
        const QString transport = isOverTcp(*protocol) ? "TCP" : *protocol;
        const QString other
            = std::exchange(firstUser[{balancer->id.toString(), transport, QString::number(*port)}],
                            listener->name);
        if (!other.isEmpty()) {
            out.append(
                {.code = "duplicate-listener",
                 .subject = {listener->id, keys::protocolPort},
                 .summary = Tr::tr("Listeners %1 and %2 both use %3 port %4 of load balancer %5")
                                .arg(other, listener->name, transport, QString::number(*port),
                                     balancer->name),
                 .remedy = Tr::tr("Give one of them another port. Otherwise Octavia refuses it, "
                                  "and the deployment hangs until it times out.")});
        }
    }
}

void checkBalancerPools(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *pool : deployment.objects(kinds::pool)) {
        const Resource *listener = deployment.linked(*pool, keys::listener);
        const QString outer
            = listener ? listener->known<QString>(keys::protocol).value_or("") : QString();
        const QStringList suitable = poolProtocolsFor(outer);
        const auto protocol = pool->known<QString>(keys::protocol);
        if (!pool->has(keys::listener) && !pool->has(keys::loadBalancer) && pool->source) {
            out.append(
                {.code = "missing-value",
                 .subject = {pool->id, keys::listener},
                 .summary = Tr::tr("Pool %1 belongs to neither a listener nor a load balancer")
                                .arg(pool->name),
                 .remedy = Tr::tr("Set its listener or its load balancer.")});
        } else if (const Resource *source = deployment.importedAs(*pool, Target::Hcl);
                   source && source->has(keys::listener) && source->has(keys::loadBalancer)) {
            out.append(
                {.code = "invalid-value",
                 .subject = {pool->id, keys::loadBalancer},
                 .summary
                 = Tr::tr("Pool %1 sets both a listener and a load balancer").arg(pool->name),
                 .remedy = Tr::tr(
                     "Keep only the listener. OpenTofu's provider refuses the two together.")});
        } else if (protocol && !suitable.isEmpty() && !suitable.contains(*protocol)) {
            out.append(
                {.code = "protocol-mismatch",
                 .subject = {pool->id, keys::protocol},
                 .summary = Tr::tr("The %1 listener %2 cannot send its traffic to the %3 pool %4")
                                .arg(outer, listener->name, *protocol, pool->name),
                 .remedy
                 = Tr::tr("Set the pool's protocol to one of: %1.").arg(suitable.join(", ")),
                 .fix = otherPoolProtocol(deployment, *pool, suitable.first())});
        } else if (const auto persistence = pool->known<QString>(keys::persistence);
                   (persistence || !pool->has(keys::persistence)) && !pool->has(keys::native)
                   && (persistence == "APP_COOKIE"
                           ? !pool->has(keys::cookieName)
                           : pool->known<QString>(keys::cookieName).has_value())) {
            out.append(
                {.code = "conflicting-values",
                 .subject = {pool->id, keys::cookieName},
                 .summary
                 = (persistence == "APP_COOKIE"
                        ? Tr::tr(
                              "Pool %1 uses APP_COOKIE for sticky sessions, but has no cookie name")
                        : Tr::tr("Pool %1 has a cookie name, but does not use APP_COOKIE for "
                                 "sticky sessions"))
                       .arg(pool->name),
                 .remedy = Tr::tr(
                     "Set both “Sticky sessions: APP_COOKIE” and “Cookie name”, or neither.")});
        } else if (protocol && !isOverTcp(*protocol)
                   && pool->known<QString>(keys::persistence).value_or("").endsWith("COOKIE")) {
            out.append({.code = "protocol-mismatch",
                        .subject = {pool->id, keys::persistence},
                        .summary
                        = Tr::tr("Pool %1 uses a cookie for sticky sessions, but %2 has no cookies")
                              .arg(pool->name, *protocol),
                        .remedy = Tr::tr("Set “Sticky sessions” to SOURCE_IP."),
                        .fix = fixes::set(deployment, Tr::tr("Use SOURCE_IP"), *pool,
                                          keys::persistence, Text{"SOURCE_IP"})});
        }
    }
}

void checkMonitors(const Deployment &deployment, Diagnostics &out)
{
    static const QRegularExpression path(R"(\A/(?!/)\S*\z)");
    static const QRegularExpression statuses(R"(\A(\d{3}(\s*,\s*\d{3})*|\d{3}-\d{3})\z)");
    for (const Resource *monitor : deployment.objects(kinds::monitor)) {
        const Resource *pool = deployment.linked(*monitor, keys::pool);
        const auto protocol = pool ? pool->known<QString>(keys::protocol) : std::nullopt;
        const auto test = monitor->known<QString>(keys::type);
        const auto isMalformed = [&](const PropertyKey &key, const QRegularExpression &form) {
            const auto text = monitor->known<QString>(key);
            return text && !text->contains(form);
        };
        const bool asksForPage = monitor->known<QString>(keys::urlPath)
            || monitor->known<QString>(keys::expectedCodes);
        if (protocol && test && !suitsMonitor(*protocol, *test)) {
            out.append({.code = "protocol-mismatch",
                        .subject = {monitor->id, keys::type},
                        .summary = Tr::tr("Health monitor %1 cannot test the %2 pool %3 with %4")
                                       .arg(monitor->name, *protocol, pool->name, *test),
                        .remedy = Tr::tr("UDP-CONNECT works only for UDP pools. A UDP pool can "
                                         "also be tested with TCP or HTTP."),
                        .fix = asksForPage ? Fix()
                                           : fixes::set(deployment, Tr::tr("Test with TCP"),
                                                        *monitor, keys::type, Text{"TCP"})});
        } else if (test && !test->startsWith("HTTP") && asksForPage) {
            out.append({.code = "conflicting-values",
                        .subject = {monitor->id, keys::type},
                        .summary = Tr::tr("Health monitor %1 sets a URL path or status codes, "
                                          "which a %2 test does not use")
                                       .arg(monitor->name, *test),
                        .remedy = Tr::tr("Clear “Path” and “Good answers”, or test with HTTP."),
                        .fix = fixes::clear(deployment, Tr::tr("Clear the path and status codes"),
                                            *monitor, {keys::urlPath, keys::expectedCodes})});
        } else if (const bool inPath = isMalformed(keys::urlPath, path);
                   inPath || isMalformed(keys::expectedCodes, statuses)) {
            const Property &property
                = *monitor->type().property(inPath ? keys::urlPath : keys::expectedCodes);
            out.append(
                {.code = "invalid-value",
                 .subject = {monitor->id, property.key},
                 .summary
                 = Tr::tr("%1: %2 cannot be “%3”")
                       .arg(monitor->name, property.label, toText(monitor->value(property.key))),
                 .remedy = inPath ? Tr::tr("Start with “/”, and leave out the host and any spaces.")
                                  : Tr::tr("Give a list like 200,202 or one range like 200-204.")});
        }
    }
}

void checkMembers(const Deployment &deployment, Diagnostics &out)
{
    QHash<QString, QString> firstUser;
    for (const Resource *member : deployment.objects(kinds::poolMember)) {
        const Resource *pool = deployment.linked(*member, keys::pool);
        const Expression address = member->value(keys::address);
        const Resource *port = deployment.design().resources.find(address.subject());
        if (!pool || !(port ? port->kind == kinds::port : address.as<Text>() != nullptr)
            || !member->known<int>(keys::protocolPort))
            continue;
        const QString claim
            = QStringList{pool->id.toString(),
                          address.isConstant() ? toText(address) : port->id.toString(),
                          toText(member->value(keys::protocolPort))}
                  .join(' ');
        if (const QString other = std::exchange(firstUser[claim], member->name); !other.isEmpty()) {
            out.append(
                {.code = "duplicate-member",
                 .subject = {member->id},
                 .summary = Tr::tr("Members %1 and %2 of pool %3 have the same address and port")
                                .arg(other, member->name, pool->name),
                 .remedy = Tr::tr("Remove one. To send a member more traffic, raise its weight."),
                 .fix = fixes::remove(deployment, *member)});
        }
    }
}

} // namespace

RuleSet balancerrules()
{
    RuleSet set;
    set.ofDeployment
        = {checkBalancers, checkListeners, checkBalancerPools, checkMonitors, checkMembers};
    set.codes << Code{.name = "duplicate-listener",
                      .topic = "Load balancers and DNS",
                      .meaning
                      = "Two listeners of a load balancer use the same TCP or UDP port. Octavia "
                        "refuses the second, and the deployment hangs until it times out.",
                      .fails = true,
                      .ofCloud = true};
    set.codes << Code{.name = "duplicate-member",
                      .topic = "Load balancers and DNS",
                      .meaning = "A pool has the same address and port twice.",
                      .fix = "Removes the duplicate.",
                      .fails = true,
                      .ofCloud = true};
    set.codes << Code{.name = "protocol-mismatch",
                      .topic = "Load balancers and DNS",
                      .meaning = "A pool's protocol is not compatible with its listener, its "
                                 "health monitor or its sticky sessions.",
                      .fix = "Chooses a compatible protocol or setting.",
                      .fails = true,
                      .ofCloud = true};
    return set;
}

} // namespace hearth::rules
