// What a listener does besides handing its traffic on: TLS, and L7 policies.

#include "core/analysis/ruleset.h"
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
        out.append({.code = "missing-value",
                    .subject = {rule.id, key},
                    .summary = Tr::tr("L7 rule %1 looks at a %2, but does not say which one")
                                   .arg(rule.name, type.toLower()),
                    .remedy = Tr::tr("Fill in its “Name”.")});
    } else if (QStringList{"PATH", "HOST_NAME", "FILE_TYPE"}.contains(type)
               && rule.known<QString>(key)) {
        out.append(
            {.code = "conflicting-values",
             .subject = {rule.id, key},
             .summary = Tr::tr("L7 rule %1 sets “Name”, which only HEADER and COOKIE rules use")
                            .arg(rule.name),
             .remedy = Tr::tr("Clear “Name”.")});
    } else if (type == "FILE_TYPE" && comparison != "EQUAL_TO" && comparison != "REGEX") {
        out.append(
            {.code = "conflicting-values",
             .subject = {rule.id, PropertyKey("comparison")},
             .summary
             = Tr::tr("L7 rule %1 cannot compare a file type with %2").arg(rule.name, comparison),
             .remedy = Tr::tr("Choose EQUAL_TO or REGEX.")});
    }
}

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
                 .summary = Tr::tr("Listener %1 uses TERMINATED_HTTPS, but has no certificate")
                                .arg(listener->name),
                 .remedy = Tr::tr("Wire a certificate to its load balancer, or choose HTTPS to "
                                  "pass the traffic through encrypted.")});
        } else if (protocol && protocol != "TERMINATED_HTTPS" && surelyHasOne) {
            out.append(
                {.code = "conflicting-values",
                 .subject = {listener->id, keys::certificate},
                 .summary = Tr::tr("Listener %1 has a certificate, which a %2 listener cannot use")
                                .arg(listener->name, *protocol),
                 .remedy = Tr::tr("Choose TERMINATED_HTTPS, or remove the certificate."),
                 .fix = protocol == "HTTP"
                     ? fixes::set(deployment, Tr::tr("Use TERMINATED_HTTPS"), *listener,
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
                 .summary
                 = Tr::tr("Listener %1 cannot insert the header “%2”").arg(listener->name, name),
                 .remedy = Tr::tr("An HTTP listener can insert X-Forwarded-For, -Port and -Proto. "
                                  "The X-SSL headers need TERMINATED_HTTPS.")});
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
                 .summary
                 = Tr::tr("The encoding of certificate %1 does not match its content type %2")
                       .arg(secret->name, *type),
                 .remedy = Tr::tr("Use the encoding base64 for application/octet-stream, and no "
                                  "encoding for text/plain.")});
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
                   Tr::tr("L7 policy %1 redirects requests, but does not say where to")
                       .arg(policy->name),
                   policy->type().property(wanted)->help);
        } else if (hasOther && !action.isEmpty()) {
            report("conflicting-values", keys::action,
                   Tr::tr("L7 policy %1 sets a pool or a URL, which the action %2 does not use")
                       .arg(policy->name, action),
                   Tr::tr("Clear it, or choose another action."));
        } else if (!policy->known<QString>(keys::url).value_or("http://").contains(
                       QRegularExpression(R"(\Ahttps?://)"))) {
            report(
                "invalid-value", keys::url,
                Tr::tr("L7 policy %1 redirects to something that is not a URL").arg(policy->name),
                Tr::tr("Write it like https://example.org/."));
        } else if (pool && listener && balancerOf(deployment, *pool)
                   && balancerOf(deployment, *policy)
                   && balancerOf(deployment, *pool) != balancerOf(deployment, *policy)) {
            report(
                "conflicting-values", keys::pool,
                Tr::tr("L7 policy %1 redirects to pool %2, which belongs to another load balancer")
                    .arg(policy->name, pool->name),
                Tr::tr("Choose a pool of the same load balancer."));
        } else if (protocol != "HTTP" && protocol != "TERMINATED_HTTPS") {
            report("unfit-protocol", keys::listener,
                   Tr::tr("L7 policy %1 cannot read the requests of the %2 listener %3")
                       .arg(policy->name, protocol, listener->name),
                   Tr::tr("Set the listener's protocol to HTTP or TERMINATED_HTTPS."));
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
            out.append(
                {.severity = Severity::Warning,
                 .code = "empty-pool",
                 .subject = {pool->id},
                 .summary
                 = Tr::tr("Pool %1 has no members, so no request will be answered").arg(pool->name),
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
                 = (*encrypts ? Tr::tr("%1 uses %2, but pool %3 sends TLS to its members")
                              : Tr::tr("%1 uses %2, but pool %3 sends plain HTTP to its members"))
                       .arg(part.name,
                            wrong.as<expr::Text>() ? toText(wrong)
                                                   : Tr::tr("port %1").arg(toText(wrong)),
                            pool->name),
                 .remedy = Tr::tr("Use %1, unless the members are really set up this way.")
                               .arg(toText(right)),
                 .fix
                 = fixes::set(deployment, Tr::tr("Use %1").arg(toText(right)), part, key, right)});
        };
        const std::pair ports(expr::Number{*encrypts ? 80.0 : 443.0},
                              expr::Number{*encrypts ? 443.0 : 80.0});
        for (const Resource *member : members)
            warn(*member, keys::protocolPort, ports.first, ports.second);
        const auto hasOwnTestPort
            = [](const Resource *member) { return member->has(PropertyKey("monitor_port")); };
        // With TLS to the members, Octavia's health checks use TLS too.
        if (pool->has(keys::tls) || std::ranges::any_of(members, hasOwnTestPort))
            continue;
        for (const Resource *monitor : deployment.holders(pool->id, kinds::monitor, keys::pool))
            warn(*monitor, keys::type, expr::Text{*encrypts ? "HTTP" : "HTTPS"},
                 expr::Text{protocol});
    }
}

} // namespace

RuleSet listenerrules()
{
    RuleSet set;
    set.ofDeployment = {checkCertificates, checkPoolTraffic, checkL7Policies};
    set.codes << Code{.name = "unfit-protocol",
                      .topic = "Load balancers and DNS",
                      .meaning
                      = "A member's port, a health monitor or an L7 policy does not fit the "
                        "protocol of its pool or listener. It deploys, but serves no requests.",
                      .fix = "Uses the usual port or test.",
                      .warns = true};
    set.codes << Code{
        .name = "empty-pool",
        .topic = "Load balancers and DNS",
        .meaning = "A pool has no members, so its listener answers every request with an error.",
        .warns = true};
    return set;
}

} // namespace hearth::rules
