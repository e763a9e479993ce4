// What a listener does besides handing its traffic on: TLS, and L7 policies.

#include "core/analysis/rules.h"
#include "core/edits/fixes.h"

#include <QRegularExpression>

namespace hearth::rules {
namespace {

const Resource *balancerOf(const Deployment &deployment, const Resource &part)
{
    const Resource *listener = deployment.linked(part, keys::listener);
    return deployment.linked(listener ? *listener : part, keys::loadBalancer);
}

void checkL7Rule(const Resource &rule, Diagnostics &out)
{
    const PropertyKey key("key");
    const QString type = rule.known<QString>(keys::type).value_or("");
    const QString comparison = rule.known<QString>(PropertyKey("comparison")).value_or("REGEX");
    if ((type == "HEADER" || type == "COOKIE") && !rule.has(key)) {
        out.append(
            {.code = "missing-value",
             .subject = {rule.id, key},
             .summary
             = Tr::tr("%1 looks at a %2, and does not say which").arg(rule.name, type.toLower()),
             .remedy = Tr::tr("Give its name.")});
    } else if (QStringList{"PATH", "HOST_NAME", "FILE_TYPE"}.contains(type)
               && rule.known<QString>(key)) {
        out.append(
            {.code = "conflicting-values",
             .subject = {rule.id, key},
             .summary = Tr::tr("%1 has a name, which only HEADER and COOKIE take").arg(rule.name),
             .remedy = Tr::tr("Clear it.")});
    } else if (type == "FILE_TYPE" && comparison != "EQUAL_TO" && comparison != "REGEX") {
        out.append(
            {.code = "conflicting-values",
             .subject = {rule.id, PropertyKey("comparison")},
             .summary = Tr::tr("%1 cannot compare a file type by %2").arg(rule.name, comparison),
             .remedy = Tr::tr("Choose EQUAL_TO or REGEX.")});
    }
}

} // namespace

void checkCertificates(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *listener : deployment.objects(kinds::listener)) {
        const auto protocol = listener->known<QString>(keys::protocol);
        const bool hasOne
            = listener->has(keys::certificate) || listener->has(keys::moreCertificates);
        const bool surelyHasOne = listener->known<QString>(keys::certificate)
            || deployment.linked(*listener, keys::certificate);
        if (protocol == "TERMINATED_HTTPS" && !hasOne && !listener->has(keys::written)
            && !listener->has(keys::native)) {
            out.append(
                {.code = "missing-value",
                 .subject = {listener->id, keys::protocol},
                 .summary = Tr::tr("%1 ends TLS, and has no certificate").arg(listener->name),
                 .remedy
                 = Tr::tr("Wire a certificate to its load balancer, or pass HTTPS through.")});
        } else if (protocol && protocol != "TERMINATED_HTTPS" && surelyHasOne) {
            out.append({.code = "conflicting-values",
                        .subject = {listener->id, keys::certificate},
                        .summary = Tr::tr("%1 has a certificate, which a %2 listener cannot use")
                                       .arg(listener->name, *protocol),
                        .remedy = Tr::tr("Choose TERMINATED_HTTPS, or remove the certificate."),
                        .fix = protocol == "HTTP"
                            ? fixes::set(deployment, Tr::tr("End TLS here"), *listener,
                                         keys::protocol, expr::Text{"TERMINATED_HTTPS"})
                            : Fix()});
        }
        const PropertyKey headers("headers");
        static const QRegularExpression known(
            R"(\AX-(Forwarded-(For|Port|Proto)|SSL-(Issuer|Client-(Verify|Has-Cert|DN|CN|SHA1|Not-Before|Not-After)))\z)");
        for (const auto &[name, value] : listener->value(headers).entries()) {
            const bool needsTls = name.startsWith("X-SSL");
            if (name.contains(known)
                && (!protocol || protocol == "TERMINATED_HTTPS"
                    || (protocol == "HTTP" && !needsTls)))
                continue;
            out.append(
                {.code = "invalid-value",
                 .subject = {listener->id, headers},
                 .summary = Tr::tr("%1 cannot insert the header “%2”").arg(listener->name, name),
                 .remedy = Tr::tr("An HTTP listener inserts X-Forwarded-For, -Port and -Proto. One "
                                  "that ends TLS has the X-SSL headers too.")});
        }
    }
    for (const Resource *secret : deployment.objects(kinds::secret)) {
        const PropertyKey encoding("encoding");
        const auto type = secret->known<QString>(PropertyKey("content_type"));
        if (type == "text/plain"
                ? secret->known<QString>(encoding) == "base64"
                : type == "application/octet-stream" && !secret->has(encoding) && !secret->source) {
            out.append(
                {.code = "conflicting-values",
                 .subject = {secret->id, encoding},
                 .summary = Tr::tr("%1: the encoding does not go with %2").arg(secret->name, *type),
                 .remedy = Tr::tr(
                     "Give application/octet-stream in base64, and text/plain with no encoding.")});
        }
    }
}

void checkL7Policies(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *policy : deployment.objects(kinds::l7Policy)) {
        const QString action = policy->known<QString>(keys::action).value_or("").toUpper();
        const Resource *listener = deployment.linked(*policy, keys::listener);
        const Resource *pool = deployment.linked(*policy, keys::pool);
        const QString protocol
            = listener ? listener->known<QString>(keys::protocol).value_or("HTTP") : "HTTP";
        const PropertyKey wanted = action == "REDIRECT_TO_POOL" ? keys::pool
            : action == "REDIRECT_TO_URL"                       ? keys::url
                                                                : PropertyKey();
        const bool hasOther = (pool && wanted != keys::pool)
            || (policy->known<QString>(keys::url) && wanted != keys::url);
        const auto report = [&](const QString &code, const PropertyKey &key, const QString &summary,
                                const QString &remedy) {
            out.append(
                {.code = code, .subject = {policy->id, key}, .summary = summary, .remedy = remedy});
        };
        if (wanted && !policy->has(wanted)) {
            report("missing-value", wanted,
                   Tr::tr("%1 redirects, and does not say where").arg(policy->name),
                   policy->type().property(wanted)->help);
        } else if (hasOther && !action.isEmpty()) {
            report("conflicting-values", keys::action,
                   Tr::tr("%1 has a pool or a URL that %2 does not use").arg(policy->name, action),
                   Tr::tr("Clear it, or choose another action."));
        } else if (!policy->known<QString>(keys::url).value_or("http://").contains(
                       QRegularExpression(R"(\Ahttps?://)"))) {
            report("invalid-value", keys::url,
                   Tr::tr("%1 redirects to something that is no URL").arg(policy->name),
                   Tr::tr("Write it like https://example.org/."));
        } else if (pool && listener && balancerOf(deployment, *pool)
                   && balancerOf(deployment, *policy)
                   && balancerOf(deployment, *pool) != balancerOf(deployment, *policy)) {
            report("conflicting-values", keys::pool,
                   Tr::tr("%1 redirects to %2, a pool of another load balancer")
                       .arg(policy->name, pool->name),
                   Tr::tr("Choose a pool of its own."));
        } else if (protocol != "HTTP" && protocol != "TERMINATED_HTTPS") {
            report("unfit-protocol", keys::listener,
                   Tr::tr("%1 cannot see into the traffic of the %2 listener %3")
                       .arg(policy->name, protocol, listener->name),
                   Tr::tr("Make that HTTP or TERMINATED_HTTPS."));
            out.last().severity = Severity::Warning;
        }
    }
    for (const Resource *rule : deployment.objects(kinds::l7Rule))
        checkL7Rule(*rule, out);
}

void checkPoolTraffic(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *pool : deployment.objects(kinds::pool)) {
        const QList<const Resource *> members
            = deployment.holders(pool->id, kinds::poolMember, keys::pool);
        if (members.isEmpty() && !deployment.mayHaveUnseen(kinds::poolMember, *pool)) {
            out.append({.severity = Severity::Warning,
                        .code = "empty-pool",
                        .subject = {pool->id},
                        .summary
                        = Tr::tr("The pool %1 has no members, so nothing answers").arg(pool->name),
                        .remedy = Tr::tr("Wire it to a server.")});
        }
        const QString protocol = pool->known<QString>(keys::protocol).value_or("");
        const std::optional<bool> encrypts = protocol == "HTTPS" ? true
            : protocol == "HTTP"                                 ? pool->isOn(keys::tls)
                                                                 : std::nullopt;
        const Resource *listener = deployment.linked(*pool, keys::listener);
        const QString outer
            = listener ? listener->known<QString>(keys::protocol).value_or(protocol) : protocol;
        // A pool that does not suit its listener has a rule of its own.
        if (!encrypts || (outer != "TCP" && (outer == "HTTPS") != (protocol == "HTTPS")))
            continue;
        const auto warn = [&](const Resource &part, const PropertyKey &key, const Expression &wrong,
                              const Expression &right) {
            if (part.value(key) != wrong)
                return;
            out.append(
                {.severity = Severity::Warning,
                 .code = "unfit-protocol",
                 .subject = {part.id, key},
                 .summary
                 = (*encrypts
                        ? Tr::tr("%1 uses %2, but the pool %3 speaks TLS to its members")
                        : Tr::tr("%1 uses %2, but the pool %3 speaks plain HTTP to its members"))
                       .arg(part.name,
                            wrong.as<expr::Text>() ? toText(wrong)
                                                   : Tr::tr("port %1").arg(toText(wrong)),
                            pool->name),
                 .remedy
                 = Tr::tr("Use %1, unless the members are set up for that.").arg(toText(right)),
                 .fix
                 = fixes::set(deployment, Tr::tr("Use %1").arg(toText(right)), part, key, right)});
        };
        const std::pair ports(expr::Number{*encrypts ? 80.0 : 443.0},
                              expr::Number{*encrypts ? 443.0 : 80.0});
        for (const Resource *member : members)
            warn(*member, keys::protocolPort, ports.first, ports.second);
        const auto hasOwnTestPort
            = [](const Resource *member) { return member->has(PropertyKey("monitor_port")); };
        // Octavia's own tests follow a pool that encrypts again.
        if (pool->has(keys::tls) || std::ranges::any_of(members, hasOwnTestPort))
            continue;
        for (const Resource *monitor : deployment.holders(pool->id, kinds::monitor, keys::pool))
            warn(*monitor, keys::type, expr::Text{*encrypts ? "HTTP" : "HTTPS"},
                 expr::Text{protocol});
    }
}

} // namespace hearth::rules
