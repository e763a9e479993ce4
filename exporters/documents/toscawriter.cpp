#include "core/text/names.h"
#include "core/text/tr.h"
#include "core/text/yamlwriter.h"
#include "exporters/documents/writers.h"

#include <QRegularExpression>

namespace hearth::documents {
namespace {

YamlNode callOf(const QString &function, const YamlNode &argument)
{
    YamlNode call = YamlNode::map();
    call.add(function, argument);
    call.flow = true;
    return call;
}

YamlNode literalNode(const Expression &value, const QString &type, const QString &unit)
{
    return type == "string" || !unit.isEmpty() ? YamlNode::string(toText(value) + unit)
                                               : YamlNode::literal(toText(value));
}

/// The cores, MiB and GiB of the flavors that OpenStack used to ship.
const QHash<QString, std::array<int, 3>> usualFlavors = {{"m1.tiny", {1, 512, 1}},
                                                         {"m1.small", {1, 2048, 20}},
                                                         {"m1.medium", {2, 4096, 40}},
                                                         {"m1.large", {4, 8192, 80}},
                                                         {"m1.xlarge", {8, 16384, 160}}};

class ToscaWriter
{
public:
    explicit ToscaWriter(const Deployment &deployment)
        : m_deployment(deployment)
        , m_objects(deployment.design())
    {
    }

    Export write()
    {
        for (const Resource *server : m_deployment.objects(kinds::server))
            addServer(*server);
        for (const Resource *subnet : m_deployment.objects(kinds::subnet))
            networkNodeOf(*subnet);
        for (const Resource *volume : m_deployment.objects(kinds::volume))
            volumeNodeOf(*volume);
        for (const Resource *listener : m_deployment.objects(kinds::listener))
            addBalancer(*listener);
        YamlNode outputs = YamlNode::map();
        for (const Output &output : m_deployment.drawn().outputs)
            addOutput(outputs, output);
        noteWhatIsNotSaid();

        Export result;
        QStringList header
            = {Tr::tr("This is not the whole design. TOSCA's normative types cannot say:")};
        for (const auto &[what, names] : m_leftOut.asKeyValueRange()) {
            header << "- " + what + ": " + names.join(", ");
            result.diagnostics.append(
                {.severity = Severity::Warning,
                 .code = "no-equivalent",
                 .summary = Tr::tr("TOSCA leaves out %1").arg(header.last().mid(2))});
        }
        YamlNode root = YamlNode::map();
        root.add("tosca_definitions_version", YamlNode::literal("tosca_simple_yaml_1_0")).notes
            = m_leftOut.isEmpty() ? QString() : header.join('\n');
        root.addText("description", m_deployment.drawn().description);
        YamlNode topology = YamlNode::map();
        topology.addUnlessEmpty("inputs", m_inputs);
        topology.add("node_templates", m_nodes).spaced = true;
        topology.addUnlessEmpty("outputs", outputs, true);
        root.add("topology_template", topology).spaced = true;
        result.files.append({"service.yaml", writeYaml(root)});
        return result;
    }

private:
    void leaveOut(const QString &what, const QString &name)
    {
        if (!m_leftOut[what].contains(name))
            m_leftOut[what] << name;
    }

    /// Marks the object as said, with those of its properties.
    void note(const Resource &object, const QList<PropertyKey> &said) { m_said[object.id] += said; }

    QString addNode(const Resource &object, const QString &suffix, const QString &type,
                    YamlNode body)
    {
        const QString name
            = uniqueName(toValidName(QString(object.name).remove(']')) + '_' + suffix,
                         [this](const QString &each) { return m_taken.contains(each); });
        m_taken << name;
        body.children.insert(body.children.begin(), {.key = "type", .text = "tosca.nodes." + type});
        m_nodes.add(name, body).spaced = true;
        note(object, {});
        return m_names[object.id] = name;
    }

    /// An input has one type and one unit, so nothing if an earlier use has given it others.
    std::optional<YamlNode> inputFor(const Parameter &parameter, const QString &type,
                                     const QString &unit)
    {
        if (!m_inputForms.contains(parameter.id)) {
            YamlNode &input = m_inputs.add(parameter.name, YamlNode::map());
            input.add("type", YamlNode::literal(type));
            input.addText("description", parameter.description);
            if (parameter.defaultValue.isConstant() && !parameter.defaultValue.isNull())
                input.add("default", literalNode(parameter.defaultValue, type, unit));
            m_inputForms.insert(parameter.id, {type, unit});
        }
        if (m_inputForms[parameter.id] != std::pair(type, unit))
            return {};
        return callOf("get_input", YamlNode::string(parameter.name));
    }

    /// The design's own parameter, if that is all that the property says.
    const Parameter *parameterOf(const Resource &object, const PropertyKey &key) const
    {
        const Resource *drawn = m_deployment.drawn().resources.find(drawnId(object.drawn()));
        const Parameter *parameter
            = drawn ? m_deployment.drawn().parameters.find(drawn->value(key).target()) : nullptr;
        return parameter && !parameter->secret ? parameter : nullptr;
    }

    /// A value that is neither known nor a parameter stays unsaid.
    void copy(YamlNode &properties, const QString &name, const Resource &object,
              const PropertyKey &key, const QString &type = "string", const QString &unit = {})
    {
        const Expression value = object.value(key);
        const Parameter *parameter = parameterOf(object, key);
        if (const auto input = parameter ? inputFor(*parameter, type, unit) : std::nullopt) {
            properties.add(name, *input);
            m_followingInputs.insert({drawnId(object.drawn()), key});
        } else if (value.isConstant() && !value.isNull()) {
            properties.add(name, literalNode(value, type, unit));
        } else {
            return;
        }
        note(object, {key});
    }

    /// A map with that one entry, or none if the child is an empty map.
    static YamlNode with(const QString &key, const YamlNode &child)
    {
        YamlNode map = YamlNode::map();
        if (child.isScalar() || !child.children.empty())
            map.add(key, child);
        return map;
    }

    /// A network of TOSCA has one range, so each subnet becomes one. Empty if it cannot be named.
    QString networkNodeOf(const Resource &subnet)
    {
        if (m_names.contains(subnet.id))
            return m_names[subnet.id];
        const Resource *network
            = subnet.kind == kinds::subnet ? m_deployment.linked(subnet, keys::network) : &subnet;
        YamlNode properties = YamlNode::map();
        if (!network)
            return {};
        if (subnet.isExisting() || network->isExisting()) {
            // A range beside a name would ask for a new network.
            if (!subnet.isExisting())
                return {};
            const bool byId = network->has(keys::existingId);
            copy(properties, byId ? "network_id" : "network_name", *network,
                 byId ? keys::existingId : network->type().lookupKey());
            if (properties.children.empty())
                return {};
        } else {
            note(*network, {});
            addRange(properties, subnet);
            for (const auto &[name, key] : {std::pair("network_type", "network_type"),
                                            std::pair("physical_network", "physical_network"),
                                            std::pair("segmentation_id", "segment")})
                copy(properties, name, *network, PropertyKey(key));
            if (m_deployment.plan().subnetsOf(*network).size() > 1)
                leaveOut(Tr::tr("that subnets share one network"), network->name);
        }
        return addNode(subnet, "network", "network.Network", with("properties", properties));
    }

    void addRange(YamlNode &properties, const Resource &subnet)
    {
        note(subnet, {keys::network, keys::ipVersion});
        if (versionOf(subnet) == 6)
            properties.add("ip_version", YamlNode::literal("6"));
        copy(properties, "cidr", subnet, keys::cidr);
        copy(properties, "gateway_ip", subnet, keys::gateway);
        copy(properties, "dhcp_enabled", subnet, keys::dhcp, "boolean");
        if (const QList<Pool> pools = statedPoolsOf(subnet);
            pools.size() == 1 && subnet.value(keys::pools).items().size() == 1) {
            properties.addText("start_ip", pools.first().first.toString());
            properties.addText("end_ip", pools.first().second.toString());
            note(subnet, {keys::pools});
        }
    }

    /// Empty without a size, which the type requires.
    QString volumeNodeOf(const Resource &volume)
    {
        if (m_names.contains(volume.id) || volume.isExisting())
            return m_names.value(volume.id);
        YamlNode properties = YamlNode::map();
        if (m_deployment.holders(volume.id, kinds::server, keys::bootVolume).isEmpty())
            copy(properties, "size", volume, keys::size, "scalar-unit.size", " GiB");
        if (properties.children.empty())
            return {};
        copy(properties, "snapshot_id", volume, PropertyKey("snapshot"));
        return addNode(volume, "volume", "BlockStorage", with("properties", properties));
    }

    YamlNode hostOf(const Resource &server)
    {
        YamlNode host = YamlNode::map();
        const QString name = server.known<QString>(keys::flavor).value_or("");
        if (const Resource *flavor = m_deployment.linked(server, keys::flavor);
            flavor && !flavor->isExisting()) {
            copy(host, "num_cpus", *flavor, PropertyKey("vcpus"), "integer");
            copy(host, "mem_size", *flavor, PropertyKey("ram"), "scalar-unit.size", " MiB");
            copy(host, "disk_size", *flavor, PropertyKey("disk"), "scalar-unit.size", " GiB");
        } else if (usualFlavors.contains(name)) {
            // Tools take the decimal units for Nova's.
            const auto [cores, memory, disk] = usualFlavors[name];
            host.add("num_cpus", YamlNode::literal(QString::number(cores)));
            host.addText("mem_size", QString::number(memory) + " MB");
            host.addText("disk_size", QString::number(disk) + " GB");
            leaveOut(Tr::tr("flavors by name, so these have their usual sizes"), name);
        }
        if (!host.children.empty())
            note(server, {keys::flavor});
        return host;
    }

    YamlNode systemOf(const Resource &server)
    {
        static const QRegularExpression known(
            R"(\A(almalinux|centos|cirros|debian|fedora|rhel|rocky|ubuntu)(?:[-_ ](\d+(?:\.\d+)?)\b|\b))",
            QRegularExpression::CaseInsensitiveOption);
        const Resource *image = m_objects.resources.find(server.value(keys::image).subject());
        const QString name
            = literalOf<QString>(image ? image->lookupValue() : server.value(keys::image))
                  .value_or("");
        YamlNode system = YamlNode::map();
        if (const QRegularExpressionMatch parts = known.match(name); parts.hasMatch()) {
            system.addText("type", "linux");
            system.addText("distribution", parts.captured(1).toLower());
            system.addText("version", parts.captured(2));
            leaveOut(Tr::tr("images by name, so these give only their system"), name);
            note(server, {keys::image});
        }
        return system;
    }

    YamlNode storageOf(const Resource &server)
    {
        YamlNode requirements = YamlNode::list();
        for (const Resource *attachment :
             m_deployment.holders(server.id, kinds::volumeAttachment, keys::server)) {
            const Resource *volume = m_deployment.linked(*attachment, keys::volume);
            const QString node = volume ? volumeNodeOf(*volume) : QString();
            if (node.isEmpty())
                continue;
            // The type requires a location.
            const PropertyKey device("device");
            const QChar letter(u'b' + int(requirements.children.size()) % 25);
            if (!attachment->known<QString>(device))
                leaveOut(Tr::tr("devices that the cloud chooses, so these have a guessed location"),
                         volume->name);
            YamlNode storage = with("node", YamlNode::string(node));
            YamlNode &relationship = storage.add(
                "relationship", with("type", YamlNode::literal("tosca.relationships.AttachesTo")));
            relationship.add("properties",
                             with("location",
                                  YamlNode::string(attachment->known<QString>(device).value_or(
                                      QString("/dev/vd") + letter))));
            requirements.children.push_back(with("local_storage", storage));
            note(*attachment, {keys::server, keys::volume, device});
        }
        return requirements;
    }

    void addServer(const Resource &server)
    {
        YamlNode capabilities = YamlNode::map();
        capabilities.addUnlessEmpty("host", with("properties", hostOf(server)));
        capabilities.addUnlessEmpty("os", with("properties", systemOf(server)));
        YamlNode body = with("capabilities", capabilities);
        body.addUnlessEmpty("requirements", storageOf(server));
        const QString name = addNode(server, "server", "Compute", body);
        note(server, {keys::ports});

        for (int order = 0; const Resource *port : m_objects.allLinked(server, keys::ports)) {
            const QList<AddressAssignment> assignments = m_deployment.plan().assignmentsOf(*port);
            const Resource *place = assignments.isEmpty()
                ? m_deployment.linked(*port, keys::network)
                : assignments.first().subnet;
            const bool isNamed = place && (place->kind == kinds::subnet || place->isExisting());
            const QString network
                = isNamed && !port->isExisting() ? networkNodeOf(*place) : QString();
            if (network.isEmpty())
                continue;
            YamlNode properties = with("order", YamlNode::literal(QString::number(order++)));
            copy(properties, "ip_address", *port, keys::address);
            YamlNode own = with("properties", properties);
            own.add("requirements",
                    YamlNode::list({with("binding", with("node", YamlNode::string(name))),
                                    with("link", with("node", YamlNode::string(network)))}));
            addNode(*port, "port", "network.Port", own);
            note(*port, {keys::network, keys::subnet});
        }
    }

    /// A balancer of TOSCA has one endpoint, so each listener becomes one.
    void addBalancer(const Resource &listener)
    {
        const Resource *balancer = m_deployment.linked(listener, keys::loadBalancer);
        if (!balancer || balancer->isExisting())
            return;
        YamlNode client = YamlNode::map();
        client.addText(
            "protocol",
            listener.known<QString>(keys::protocol).value_or("").toLower().remove("terminated_"));
        copy(client, "port", listener, keys::protocolPort, "integer");
        YamlNode properties = YamlNode::map();
        YamlNode applications = YamlNode::list();
        for (const Resource *pool :
             m_deployment.holders(listener.id, kinds::pool, keys::listener)) {
            copy(properties, "algorithm", *pool, PropertyKey("method"));
            note(*pool, {keys::listener, keys::loadBalancer});
            for (const Resource *member :
                 m_deployment.holders(pool->id, kinds::poolMember, keys::pool)) {
                const Resource *drawn = m_deployment.unrolled().resources.find(member->id);
                const Resource *port
                    = drawn ? m_objects.resources.find(drawn->link(keys::port)) : nullptr;
                const Resource *server = port ? &m_deployment.userOf(*port) : nullptr;
                if (!server || server->kind != kinds::server || !m_names.contains(server->id))
                    continue;
                applications.children.push_back(
                    with("application", YamlNode::string(m_names[server->id])));
                note(*member, {keys::pool, keys::port});
            }
        }
        YamlNode body = with("properties", properties);
        body.addUnlessEmpty("capabilities", with("client", with("properties", client)));
        body.addUnlessEmpty("requirements", applications);
        m_names.insert(balancer->id, addNode(listener, "balancer", "LoadBalancer", body));
        note(listener, {keys::loadBalancer, keys::protocol});
        note(*balancer, {});
    }

    /// Nothing unless it is made of text and of the addresses of single nodes.
    std::optional<YamlNode> valueOf(const Expression &value) const
    {
        if (value.as<expr::Text>())
            return YamlNode::string(toText(value));
        if (value.as<expr::Template>()) {
            YamlNode parts = YamlNode::list();
            for (const Expression &part : value.children()) {
                const auto node = valueOf(part);
                if (!node)
                    return {};
                parts.children.push_back(*node);
            }
            return callOf("concat", parts);
        }
        const auto *attribute = value.as<expr::Attribute>();
        const Resource *object = attribute && attribute->name == "address"
            ? m_objects.resources.find(attribute->object.target())
            : nullptr;
        if (!object)
            return {};
        ElementId holder = object->id;
        for (const Resource *association :
             m_deployment.holders(holder, kinds::floatingIpAssociation, keys::floatingIp)) {
            if (const Resource *port = m_deployment.linked(*association, keys::port))
                holder = m_deployment.userOf(*port).id;
        }
        static const QHash<std::pair<KindId, KindId>, QString> names
            = {{{kinds::server, kinds::server}, "private_address"},
               {{kinds::floatingIp, kinds::server}, "public_address"},
               {{kinds::port, kinds::port}, "ip_address"}};
        const QString name = names.value({object->kind, m_objects.resources.at(holder).kind});
        if (name.isEmpty() || !m_names.contains(holder))
            return {};
        return callOf("get_attribute",
                      YamlNode::list({YamlNode::string(m_names[holder]), YamlNode::string(name)}));
    }

    void addOutput(YamlNode &outputs, const Output &output)
    {
        const auto value = output.condition.isNull() ? valueOf(output.value) : std::nullopt;
        if (!value)
            return leaveOut(Tr::tr("outputs"), output.name);
        YamlNode &entry = outputs.add(output.name, YamlNode::map());
        entry.addText("description", output.description);
        entry.add("value", *value);
    }

    void noteWhatIsNotSaid()
    {
        static const QSet<PropertyKey> ofTheDrawing = {keys::collapsed,
                                                       keys::colour,
                                                       keys::condition,
                                                       keys::count,
                                                       keys::each,
                                                       keys::notes,
                                                       keys::silenced,
                                                       PropertyKey("logical_name"),
                                                       PropertyKey("repeat_with"),
                                                       keys::written};
        for (const Resource &object : m_deployment.unrolled().resources) {
            if (m_deployment.isUncertain(object))
                leaveOut(Tr::tr("conditions that are not known, so these are taken to exist"),
                         object.name);
            if (m_deployment.isUncounted(object))
                leaveOut(Tr::tr("all but one member, where their number is not known"),
                         object.name);
            if (object.kind == kinds::local || (object.isExisting() && !object.type().existing))
                continue;
            if (!m_said.contains(object.id)) {
                leaveOut(object.isNative() ? object.source->type : object.type().noun(),
                         object.name);
                continue;
            }
            for (const auto &[key, value] : object.properties) {
                const Property *property = object.type().property(key);
                const Resource *drawn = m_deployment.drawnAs(object);
                if (drawn && !drawn->has(key))
                    continue; // Hearth has only spelled out what is usual.
                if (property && !value.isNull() && !ofTheDrawing.contains(key)
                    && !m_said[object.id].contains(key))
                    leaveOut(Tr::tr("%1 of the %2")
                                 .arg(property->label.isEmpty() ? key.toString()
                                                                : property->label.toLower(),
                                      object.type().noun()),
                             object.name);
            }
        }
        for (const Parameter &parameter : m_deployment.drawn().parameters) {
            if (!m_inputForms.contains(parameter.id))
                leaveOut(Tr::tr("parameters"), parameter.name);
        }
        noteUsesThatIgnoreInputs();
    }

    /// Such as a count, a condition, a module's input, or a size in another unit.
    void noteUsesThatIgnoreInputs()
    {
        const Design &design = m_deployment.drawn();
        for (const Resource &resource : design.resources) {
            for (const auto &[key, value] : resource.properties) {
                for (const ElementId &id : value.references()) {
                    if (m_inputForms.contains(id)
                        && !m_followingInputs.contains({resource.id, key}))
                        leaveOut(Tr::tr("other uses of the input %1, so these do not follow it")
                                     .arg(design.nameOf(id)),
                                 resource.name);
                }
            }
        }
    }

    const Deployment &m_deployment;
    const Design &m_objects;
    YamlNode m_inputs = YamlNode::map();
    YamlNode m_nodes = YamlNode::map();
    QHash<ElementId, QString> m_names;
    QSet<QString> m_taken;
    QHash<ElementId, QList<PropertyKey>> m_said;
    QHash<ElementId, std::pair<QString, QString>> m_inputForms; // The type and the unit.
    QSet<std::pair<ElementId, PropertyKey>> m_followingInputs;
    QMap<QString, QStringList> m_leftOut;
};

} // namespace

Export writeTosca(const Deployment &deployment)
{
    return ToscaWriter(deployment).write();
}

} // namespace hearth::documents
