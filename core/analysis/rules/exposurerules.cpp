#include "core/analysis/ruleset.h"
#include "core/edits/creation.h"
#include "core/edits/fixes.h"
#include "core/edits/values.h"
#include "core/model/expectations.h"
#include "core/model/securityrule.h"
#include "core/reach/ends.h"
#include "core/reach/tracer.h"

namespace hearth::rules {
namespace {

using namespace expr;

/// The services that should not face the internet, among those that the traffic includes.
QStringList sensitiveServicesIn(const Traffic &traffic)
{
    static const QList<std::pair<int, QString>> services
        = {{22, "SSH"},         {3389, "RDP"},           {1433, "SQL Server"}, {1521, "Oracle"},
           {3306, "MySQL"},     {5432, "PostgreSQL"},    {5984, "CouchDB"},    {6379, "Redis"},
           {9042, "Cassandra"}, {9200, "Elasticsearch"}, {11211, "Memcached"}, {27017, "MongoDB"}};
    QStringList names;
    for (const auto &[port, name] : services) {
        if (traffic.covers({Protocol::Tcp, port, port}))
            names << name;
    }
    return names;
}

Design withRangeAskedFor(const Design &view, const ElementId &rule)
{
    Added range = addParameter(view, "admin_range",
                               Tr::tr("The addresses that may connect, such as 198.51.100.0/24"));
    range.design.parameters.edit(range.id).constraints.format = TextFormat::Cidr;
    return setProperties(range.design, rule, {{keys::remoteCidr, Reference{range.id}}});
}

void checkOpenPorts(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *rule : deployment.objects(kinds::securityGroupRule)) {
        const std::optional<Traffic> traffic = trafficOf(*rule);
        const QStringList services = traffic && !isEgress(*rule) && isForAnyone(*rule)
            ? sensitiveServicesIn(*traffic)
            : QStringList();
        if (services.isEmpty())
            continue;
        const Resource *source = deployment.importedAs(*rule, Target::Hot);
        const bool ignoredGroup = source && !source->native("remote_group_id").isNull();
        const bool inRoot = deployment.drawn().holds(rule->drawn());
        out.append(
            {.severity = Severity::Warning,
             .code = "open-to-world",
             .subject = {rule->id, keys::remoteCidr},
             .summary = Tr::tr("Rule %1 opens %2 to the whole internet")
                            .arg(rule->name,
                                 services.size() > 2
                                     ? Tr::tr("%1 and more").arg(services.first(2).join(", "))
                                     : services.join(Tr::tr(" and "))),
             .remedy = ignoredGroup
                 ? Tr::tr("Heat ignores its remote_group_id. Add “remote_mode: remote_group_id”.")
                 : Tr::tr("Open ports like these are attacked quickly. Limit the rule to an "
                          "address range or a security group."),
             .fix = fixes::edit(
                 deployment,
                 inRoot && !ignoredGroup ? Tr::tr("Make the address range a parameter") : QString(),
                 {rule}, [id = rule->drawn()](const Design &view) {
                     return withRangeAskedFor(view, id);
                 })});
    }
}

void checkClosedAddresses(const Deployment &deployment, Diagnostics &out)
{
    const reach::Firewall firewall(deployment);
    for (const Resource *association : deployment.objects(kinds::floatingIpAssociation)) {
        const Resource *address = deployment.linked(*association, keys::floatingIp);
        const Resource *port = deployment.linked(*association, keys::port);
        if (!address || !port || !deployment.ownerOf(port->id) || firewall.mayAdmitOutsiders(*port))
            continue;
        out.append({.severity = Severity::Warning,
                    .code = "floating-ip-closed",
                    .subject = {address->id},
                    .summary
                    = Tr::tr("No security group rule of %1 lets in traffic from its floating IP %2")
                          .arg(deployment.userOf(*port).name, address->name),
                    .remedy = port->has(keys::securityGroups)
                        ? Tr::tr("Add an inbound rule for the service that it runs, or remove the "
                                 "floating IP.")
                        : Tr::tr("It has only the project's default group, which normally lets "
                                 "nothing in from outside. Add a security group.")});
    }
}

void checkClosedMembers(const Deployment &deployment, Diagnostics &out)
{
    if (deployment.objects(kinds::poolMember).isEmpty())
        return;
    const reach::Tracer tracer(deployment);
    QSet<ElementId> reported;
    for (const Resource *member : deployment.objects(kinds::poolMember)) {
        const reach::Trace way
            = reported.contains(member->drawn()) ? reach::Trace() : tracer.toMember(*member);
        // OVN's load balancer keeps the client's address, so a rule must admit the clients and not
        // the balancer.
        if (way.hops.isEmpty() || way.decisive().obstacle != reach::Obstacle::Inbound
            || reach::isTransparent(*way.hops.first().object))
            continue;
        reported.insert(member->drawn());
        out.append({.severity = Severity::Warning,
                    .code = "member-closed",
                    .subject = {member->id},
                    .summary = Tr::tr("Pool member %1 would get no traffic. %2")
                                   .arg(member->name, way.decisive().text),
                    .remedy = way.decisive().remedy,
                    .fix = way.fix()});
    }
}

void checkExpectations(const Deployment &deployment, Diagnostics &out)
{
    if (deployment.drawn().expectations.isEmpty())
        return;
    const reach::Tracer tracer(deployment);
    for (const Expectation &expectation : expectationsOf(deployment.drawn())) {
        const std::optional<reach::Trace> trace = reach::tryOut(tracer, expectation);
        if (!trace
            || trace->verdict()
                == (expectation.reaches ? reach::Verdict::Open : reach::Verdict::Blocked))
            continue;
        const bool unknown = trace->verdict() == reach::Verdict::Unknown;
        const reach::Hop &decisive = trace->decisive();
        out.append(
            {.severity = unknown ? Severity::Warning : Severity::Error,
             .code = unknown ? "expectation-unknown" : "expectation-broken",
             .subject = subjectOf(expectation),
             .summary = (unknown ? Tr::tr("The expectation “%1” cannot be checked: %2")
                                 : Tr::tr("The expectation “%1” is not met: %2"))
                            .arg(toSentence(deployment.drawn(), expectation), decisive.text),
             .remedy = decisive.remedy.isEmpty()
                 ? Tr::tr("Narrow or remove what allows this traffic, or change the expectation.")
                 : decisive.remedy,
             .fix = expectation.reaches && expectation.traffic ? trace->fix() : Fix()});
    }
}

} // namespace

RuleSet exposurerules()
{
    RuleSet set;
    set.ofDeployment
        = {checkOpenPorts, checkClosedAddresses, checkClosedMembers, checkExpectations};
    set.codes << Code{
        .name = "open-to-world",
        .topic = "Security",
        .meaning
        = "A rule opens SSH, RDP or the port of a database or a cache to the whole internet.",
        .fix = "Makes the address range a parameter.",
        .warns = true};
    set.codes << Code{
        .name = "floating-ip-closed",
        .topic = "Security",
        .meaning
        = "A server has a floating IP, but no security group rule that lets in traffic from it.",
        .warns = true};
    set.codes << Code{
        .name = "member-closed",
        .topic = "Security",
        .meaning
        = "No security group rule of a pool member lets in traffic from its load balancer.",
        .fix = "Adds the rule.",
        .warns = true};
    set.codes << Code{
        .name = "expectation-broken",
        .topic = "Reachability",
        .meaning = "An expectation of the design, such as “internet never reaches db”, is not met.",
        .fix = "Removes the first thing that blocks the traffic.",
        .fails = true};
    set.codes << Code{.name = "expectation-unknown",
                      .topic = "Reachability",
                      .meaning = "Hearth cannot tell whether an expectation is met, because of an "
                                 "existing object or an unknown value.",
                      .warns = true};
    return set;
}

} // namespace hearth::rules
