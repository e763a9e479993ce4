// The attributes that a source takes from resources, in the catalog's terms.

#include "core/conversion/passes.h"
#include "core/expression/path.h"
#include "core/expression/valuetype.h"
#include "core/model/scopes.h"
#include "core/recognition/access.h"
#include "core/recognition/importrules.h"
#include "core/recognition/spelling.h"
#include "core/schema/schema.h"
#include "core/text/tr.h"

#include <QScopedValueRollback>

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

class AttributeTranslator
{
public:
    AttributeTranslator(ModuleConversion &job, const Module &module, const Scopes &scopes,
                        Subject subject)
        : m_job(job)
        , m_module(module)
        , m_scopes(scopes)
        , m_subject(subject)
    {
    }

    Expression translated(const Expression &value)
    {
        return withAccesses(m_module, value,
                            [this](const Access &access) { return ofAccess(access); });
    }

    /// The new objects whose names were written out in place. A resource that finds one by name
    /// must wait for it.
    const QList<ElementId> &named() const { return m_named; }

private:
    Expression ofAccess(Access access)
    {
        const Resource &resource = *access.resource;
        if (resource.hasForm(Provenance::Form::Grouped) && access.startsWith({native::whole})
            && !resource.isNative())
            return ofGroup(access);
        if (resource.module)
            return ofModule(access);
        if (resource.kind == kinds::flavor && access.steps.isEmpty() && !resource.isExisting()
            && isShown()) {
            return m_job.from == Target::Hcl && resource.has(keys::name)
                ? resource.value(keys::name)
                : m_job.refuse(m_subject, Tr::tr("the id of the flavor %1").arg(resource.name));
        }
        if (resource.kind == kinds::server && m_job.from == Target::Hcl
            && (access.startsWith({"address"}) || access.startsWith({"access_ip_v4"}))) {
            if (const Expression address = ofAccessNetwork(access); !address.isNull())
                return address;
        }
        if (resource.isNative() || access.steps.isEmpty() || access.startsWith({native::whole}))
            return access.toExpression();
        if (access.startsWith({"show"}) && access.steps.size() > 1
            && !resource.type().attributes.contains("name"))
            access.steps.removeFirst();
        for (const auto step : {&AttributeTranslator::ofIdentity, &AttributeTranslator::ofCatalog,
                                &AttributeTranslator::ofServer, &AttributeTranslator::ofPort,
                                &AttributeTranslator::ofArgument, &AttributeTranslator::ofPools,
                                &AttributeTranslator::ofTwin, &AttributeTranslator::ofEverything}) {
            if (const Expression value = (this->*step)(access); !value.isNull())
                return value;
        }
        return refused(access);
    }

    Expression refused(const Access &access)
    {
        return m_job.refuse(m_subject,
                            Tr::tr("the attribute “%1” of %2")
                                .arg(Path{{}, access.steps}.pattern(), access.resource->name));
    }

    /// Whether the value is read as text, and does not name an object for the cloud to find.
    bool isShown() const
    {
        const Resource *holder = m_module.resources.find(m_subject.element);
        return holder ? isData(*holder, m_subject.property) : !m_module.id;
    }

    /// What a ResourceGroup says of itself, or of its members in a way that HCL's lists do not.
    Expression ofGroup(Access access)
    {
        access.steps.removeFirst();
        if (access.steps.isEmpty())
            return m_job.refuse(m_subject,
                                Tr::tr("the id of the group %1").arg(access.resource->name));
        if (access.steps == QList<Expression>{Text{"show"}} && !access.resource->module
            && m_module.outputs.contains(m_subject.element)) {
            m_job.warn(m_subject, "no-equivalent",
                       Tr::tr("after conversion, it gives only the ids of the members of %1")
                           .arg(access.resource->name),
                       Tr::tr("Check anything that uses this value."));
            return Map{{{"refs", access.object}}};
        }
        if (access.steps.size() != 2 || !access.startsWith({"refs"})
            || !literalOf<int>(access.steps[1]))
            return refused(access);
        return ofAccess({access.resource, Index{access.object, access.steps[1]}, {}});
    }

    /// The provider shows the IPv4 address on the network that is marked, or else on the first.
    Expression ofAccessNetwork(const Access &access)
    {
        const QList<const Resource *> ports = m_module.allLinked(*access.resource, keys::ports);
        const Resource *chosen = ports.value(0);
        for (const Resource *port : ports.size() > 1 ? ports : QList<const Resource *>()) {
            const Expression mark = port->hasForm(Provenance::Form::Inline)
                ? port->native("access_network")
                : port->native(native::interface).field("access_network");
            if (m_job.decided(m_subject, Call{"tobool", {mark}}) == Boolean{true})
                chosen = port;
        }
        const Resource *subnet = chosen ? m_module.linked(*chosen, keys::subnet) : nullptr;
        if (subnet
            && literalOf<QString>(m_job.presentValue(subnet->value(keys::cidr)))
                   .value_or("")
                   .contains(':'))
            return m_job.refuse(m_subject,
                                Tr::tr("the IPv4 address of a port that starts with IPv6"),
                                Tr::tr("List its IPv4 subnet first."));
        return chosen == ports.value(0) ? Expression() : atPort(access, *chosen, "address");
    }

    Expression ofModule(const Access &access)
    {
        if (literalOf<QString>(access.steps.value(access.startsWith({"id"}) ? 1 : 0))
                .value_or("")
                .startsWith("resource."))
            return refused(access);
        if (const auto name = literalOf<QString>(access.steps.value(0)); name
            && m_job.from == Target::Hot && name != native::whole
            && !access.resource->type().attributeNames().contains(*name))
            return refused(access);
        if (!access.steps.isEmpty() || m_job.from == Target::Hcl)
            return access.toExpression();
        for (const auto &[name, output] : access.resource->type().attributes.asKeyValueRange()) {
            if (output.hot.first() == Text{"OS::stack_id"})
                return access.with(name, 0);
        }
        return m_job.refuse(m_subject,
                            Tr::tr("the id of the nested stack %1").arg(access.resource->name));
    }

    /// Heat takes an existing object by its name or its id alike.
    Expression ofIdentity(const Access &access)
    {
        const bool handle = access.resource->isExisting() && m_job.to() == Target::Hot
            && access.startsWith({"name"})
            && (access.resource->kind == kinds::securityGroup
                || !access.resource->lookupName().isNull());
        const Resource *holder = m_module.resources.find(m_subject.element);
        if (handle && (!holder || holder->module || isShown()))
            return access.resource->lookupName();
        if (access.steps.size() == 1 && (access.startsWith({"id"}) || handle))
            return access.object;
        return {};
    }

    Expression ofCatalog(const Access &access)
    {
        const Resource &resource = *access.resource;
        const QMap<QString, KindAttribute> &attributes = resource.type().attributes;
        const auto named = [&](const QString &name, qsizetype replaced) -> Expression {
            const KindAttribute attribute = attributes.value(name);
            if (attribute.through && resource.has(attribute.through)
                && resource.kind != kinds::server && access.object.target())
                return resource.value(attribute.through);
            return attributes.contains(name)
                    && (attribute.through || !stepsTo(attribute, m_job.to()).isEmpty())
                ? access.with(name, replaced)
                : Expression();
        };
        for (const auto &[path, name] :
             importRulesOf(resource.kind).of[m_job.from].attributes.asKeyValueRange()) {
            if (access.startsWith(path.split('.')))
                return named(name, path.count('.') + 1);
        }
        return named(literalOf<QString>(access.steps.first()).value_or(""), 1);
    }

    /// The server's port that a step into its addresses names, by its number or its network.
    const Resource *portOf(const Resource &server, const Expression &step) const
    {
        const QList<const Resource *> ports = m_module.allLinked(server, keys::ports);
        if (m_job.from == Target::Hcl)
            return ports.value(literalOf<int>(step).value_or(-1));
        const auto isThere = [&](const Resource *port) {
            const Resource *subnet = m_module.linked(*port, keys::subnet);
            const Resource *network = m_module.linked(
                subnet && !port->has(keys::network) ? *subnet : *port, keys::network);
            return network
                && (network->id == step.subject() || network->value(keys::name) == step
                    || network->lookupName() == step || network->value(keys::existingId) == step);
        };
        const auto found = std::ranges::find_if(ports, isThere);
        return found != ports.end() ? *found : ports.size() == 1 ? ports.first() : nullptr;
    }

    /// A value of one of a server's ports, in the same member of a repeat.
    static Expression atPort(const Access &server, const Resource &port, const QString &attribute)
    {
        const Expression object = server.object.rewritten([&](const Expression &node) {
            return node.target() == server.resource->id ? Reference{port.id} : node;
        });
        return attribute.isEmpty() ? object : Attribute{object, attribute};
    }

    Expression ofServer(const Access &access)
    {
        static const QHash<QString, QString> ofInterface
            = {{"network.fixed_ip_v4", "address"},
               {"network.port", ""},
               {"network.mac", "mac"},
               {"networks.0", "address"},
               {"addresses.0.addr", "address"},
               {"addresses.0.port", ""},
               {"addresses.0.OS-EXT-IPS-MAC:mac_addr", "mac"}};
        if (access.resource->kind != kinds::server)
            return {};
        const QString pattern = Path{{}, access.steps.first(1) + access.steps.mid(2)}.pattern();
        const Resource *port = portOf(*access.resource, access.steps.value(1));
        if (port && access.steps.size() > 1 && pattern == "networks")
            return List{{atPort(access, *port, "address")}};
        if (port && pattern == "network.uuid" && access.object.target())
            return networkOf(*port);
        // Nova has chosen the one network that there is.
        if (!access.resource->has(keys::ports) && ofInterface.value(pattern) == "address")
            return access.with("address", access.steps.size());
        if (port && ofInterface.contains(pattern))
            return atPort(access, *port, ofInterface[pattern]);
        if (access.steps.size() > 1 || (pattern != "networks" && pattern != "addresses")
            || !access.object.target())
            return {};

        Map all;
        for (const Resource *each : m_module.allLinked(*access.resource, keys::ports)) {
            const Expression address = atPort(access, *each, "address");
            all.set(each->name,
                    List{{pattern == "networks"
                              ? address
                              : Map{{{"addr", address}, {"port", Reference{each->id}}}}}});
        }
        m_job.warn(m_subject, "no-equivalent",
                   Tr::tr("in HCL, the %1 of server %2 are listed by port, not by network")
                       .arg(pattern, access.resource->name),
                   Tr::tr("Check anything that uses this value."));
        return all;
    }

    Expression networkOf(const Resource &port) const
    {
        const Resource *subnet = m_module.linked(port, keys::subnet);
        return (subnet && !port.has(keys::network) ? *subnet : port).value(keys::network);
    }

    /// `fixed_ips.1.ip_address` in HOT is `all_fixed_ips[1]` in HCL.
    Expression ofListedAddress(const Access &access) const
    {
        const Expression position
            = coerced(access.steps.value(1), PropertyType::Integer, m_job.from);
        const QString pattern = Path{{}, access.steps.first(1) + access.steps.mid(2)}.pattern();
        if (literalOf<int>(position).value_or(-1) < 0)
            return {};
        if (pattern == "fixed_ips.ip_address")
            return Path{access.object, {Text{"all_fixed_ips"}, position}}.toExpression();
        return pattern == "all_fixed_ips"
            ? Path{access.object, {Text{"fixed_ips"}, position, Text{"ip_address"}}}.toExpression()
            : Expression();
    }

    /// The provider holds a subnet's pools as an unordered set, so an index works only if there is
    /// exactly one.
    Expression ofPools(const Access &access)
    {
        const Resource &subnet = *access.resource;
        if (subnet.kind != kinds::subnet || !access.startsWith({"allocation_pools", "0"})
            || subnet.value(keys::pools).items().size() > 1 || subnet.isExisting()
            || subnet.has(keys::gateway) || !isBlank(subnet.native("allocation_pools"))
            || !access.object.target())
            return {};
        return Path{Call{"one", {Attribute{access.object, "allocation_pool"}}}, access.steps.mid(2)}
            .toExpression();
    }

    /// Both tools pass on most of an object's fields under the names that the cloud has for them.
    Expression ofTwin(const Access &access)
    {
        const QString name = literalOf<QString>(access.steps.first()).value_or("");
        PerTarget<const schema::Field *> fields;
        for (const Target format : allTargets) {
            const schema::ResourceType *type
                = schema::find(access.resource->type().spelling[format].type);
            fields[format] = type ? type->attributes.field(name) : nullptr;
        }
        const bool isSingle = fields.hot && fields.hcl && !fields.hcl->secret
            && !fields.hcl->isList() && fields.hcl->type != schema::Field::Type::Map;
        // Heat makes text of a volume's attributes.
        if (!isSingle || access.steps.size() > 1 || access.resource->isExisting()
            || (access.resource->kind == kinds::volume
                && fields.hcl->type != schema::Field::Type::Text))
            return {};
        return access.toExpression();
    }

    /// A port's `fixed_ip` or `binding` as the provider has it; null for any other attribute.
    Expression ofBlockOfPort(const Access &access)
    {
        const Resource &port = *access.resource;
        if (access.startsWith({"fixed_ip"}) && port.has(keys::subnet) && !leaderOf(port)
            && !port.has(keys::secondSubnet)
            && isBlank(port.native(NativeKey::block("fixed_ip")))) {
            // It repeats what was asked for, and not the address that the cloud chose.
            const Expression address = port.has(keys::address) ? port.value(keys::address) : Text{};
            return List{{Map{
                {{"ip_address", translated(address)}, {"subnet_id", port.value(keys::subnet)}}}}};
        }
        if (!access.startsWith({"binding"}) || !m_module.outputs.contains(m_subject.element))
            return {};
        Map binding;
        for (const QString field : {"host_id", "profile", "vif_details", "vif_type", "vnic_type"})
            binding.set(
                field,
                Path{access.object, {Text{"show"}, Text{"binding:" + field}}}.toExpression());
        if (!access.startsWith({"binding", "0", "vnic_type"})) {
            m_job.warn(m_subject, "no-equivalent",
                       Tr::tr("after conversion, the binding of port %1 has null for fields that "
                              "the cloud hides, and a map as its profile")
                           .arg(port.name),
                       Tr::tr("Check anything that uses this value."));
        }
        return List{{binding}};
    }

    Expression ofPort(const Access &access)
    {
        const QString pattern = Path{{}, access.steps}.pattern();
        if (access.resource->kind != kinds::port || !access.object.target())
            return {};
        const Expression address = access.with("address", access.steps.size());
        const Resource &port = *access.resource;
        if (const Expression listed = ofListedAddress(access); !listed.isNull())
            return listed;
        if (m_job.from == Target::Hcl && !port.isExisting()) {
            if (const Expression block = ofBlockOfPort(access); !block.isNull())
                return Path{block, access.steps.mid(1)}.toExpression();
        }
        if (pattern == "fixed_ips" && !port.has(keys::subnet) && !m_module.id
            && m_module.outputs.contains(m_subject.element)) {
            m_job.warn(
                m_subject, "no-equivalent",
                Tr::tr("after conversion, it gives the addresses of port %1 without their subnets")
                    .arg(port.name),
                Tr::tr("Check anything that uses this value."));
            return For{{},
                       "address",
                       access.with("all_fixed_ips", 1),
                       Map{{{"ip_address", Name{"address"}}}},
                       {}};
        }
        if (pattern == "all_fixed_ips" || pattern == "fixed_ips") {
            if (port.has(keys::secondSubnet) || !isBlank(port.native("fixed_ips"))
                || !isBlank(port.native(NativeKey::block("fixed_ip")))
                || (pattern == "fixed_ips" && !port.has(keys::subnet)))
                return {};
            if (!port.has(keys::subnet)) {
                m_job.warn(m_subject, "no-equivalent",
                           Tr::tr("after conversion, it gives only the first address of port %1")
                               .arg(port.name),
                           Tr::tr("Check that the port gets only one address from its network."));
            }
        }
        if (pattern == "all_fixed_ips")
            return List{{address}};
        if (pattern == "fixed_ips")
            return List{{Map{
                {{"ip_address", address}, {"subnet_id", access.resource->value(keys::subnet)}}}}};
        if (pattern == "fixed_ips.0.subnet_id" || pattern == "fixed_ip.0.subnet_id")
            return access.resource->value(keys::subnet);
        return pattern == "network_id" ? networkOf(*access.resource) : Expression();
    }

    /// An output may show all that the tool knows of an object.
    Expression ofEverything(const Access &access)
    {
        const Resource &resource = *access.resource;
        if (access.steps != QList<Expression>{Text{"show"}}
            || !m_module.outputs.contains(m_subject.element) || leaderOf(resource)
            || resource.isExisting() || resource.type().secret
            || resource.type().spelling[m_job.to()].type.isEmpty())
            return {};
        Map all{{{"id", access.object}}};
        for (const auto &[name, attribute] : resource.type().attributes.asKeyValueRange()) {
            if (!attribute.secret && !stepsTo(attribute, m_job.to()).isEmpty())
                all.set(name, access.with(name, 1));
        }
        m_job.warn(
            m_subject, "no-equivalent",
            Tr::tr("after conversion, it gives only the main attributes of %1").arg(resource.name),
            Tr::tr("Check anything that uses this value."));
        return all;
    }

    /// Many attributes only repeat an argument.
    Expression ofArgument(const Access &access)
    {
        constexpr int longestChain = 16;
        constexpr int mostLinks = 1000; // A chain may branch.
        const Resource &resource = *access.resource;
        const QString first = literalOf<QString>(access.steps.first()).value_or("");
        Expression value = resource.native(first);
        for (const Property &property : resource.type().properties) {
            if (resource.has(property.key)
                && (mappingOf(resource, property, m_job.from).path == first
                    || property.mapping[m_job.from].path == first))
                value = resource.value(property.key);
        }
        if (resource.kind == kinds::server && first == "security_groups")
            return {}; // Nova lists those of all its ports, by name.
        if (first == "name" && resource.isExisting())
            value = resource.lookupName();
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        if (value.isNull() || m_depth > longestChain || (m_depth > 1 && ++m_links > mostLinks)
            || !access.object.target() || (leaderOf(resource) && value.holds<Member>()))
            return {};
        if (first == "name" && !resource.isExisting() && resource.id != m_subject.element)
            m_named << resource.id;
        const Expression own = Path{translated(value), access.steps.mid(1)}.toExpression();
        // From outside a repeat, it is a list with an item for each member.
        const ElementId repeat = m_scopes.repeatOf(resource.id);
        return repeat && repeat != m_scopes.repeatOf(m_subject.element)
            ? For{{}, "member", access.object, own, {}}
            : own;
    }

    ModuleConversion &m_job;
    const Module &m_module;
    const Scopes &m_scopes;
    const Subject m_subject;
    QList<ElementId> m_named;
    int m_depth = 0;
    int m_links = 0;
};

} // namespace

void translateAttributes(InlinedModule &job)
{
    const Module module = job.module;
    const Scopes scopes(module);
    QMap<ElementId, QList<ElementId>> waits;
    editValues(job.module, [&](const Expression &value, const Subject &subject) {
        const Resource *holder = module.resources.find(subject.element);
        const bool leftOut = subject.property == PropertyKey("provisioner")
            || subject.property == PropertyKey("connection");
        if (subject.property == keys::dependsOn || leftOut
            || (holder && (holder->isNative() || holder->kind == kinds::autoscalingGroup)))
            return value;
        AttributeTranslator translator(job, module, scopes, subject);
        const Expression translated = translator.translated(value);
        if (holder && holder->type().property(keys::dependsOn)
            && !isData(*holder, subject.property))
            waits[holder->id] += translator.named();
        return translated == value ? value : job.simplified(translated);
    });
    for (const auto &[user, objects] : waits.asKeyValueRange()) {
        for (const ElementId &id : objects)
            job.module.resources.edit(user).include(keys::dependsOn, Reference{id});
    }
}

} // namespace hearth::conversion
