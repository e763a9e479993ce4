#include "core/changes/settings.h"

#include "core/catalog/wellknown.h"
#include "core/changes/consequences.h"
#include "core/deployment/arguments.h"
#include "core/expression/printer.h"
#include "core/recognition/spelling.h"
#include "core/schema/schema.h"

namespace hearth::changes {

using namespace expr;

namespace {

/// Both tools convert scalars to the argument's type, and see no order in a map.
Expression normalised(const Expression &value)
{
    return value.rewritten([](const Expression &node) -> Expression {
        if (node.as<Number>() || node.as<Boolean>())
            return Text{toText(node)};
        if (node == Text{"True"} || node == Text{"False"})
            return Text{toText(node).toLower()};
        if (node.as<List>()) {
            List list{node.items()};
            list.items.removeAll(Expression());
            return list;
        }
        if (!node.as<Map>())
            return node;
        Map map{node.entries()};
        map.entries.removeIf([](const auto &entry) { return recognition::isBlank(entry.second); });
        return sortedByKey(map);
    });
}

Expression sorted(const Expression &set)
{
    List list{set.items()};
    std::ranges::sort(list.items, {}, printExpression);
    return set.as<List>() ? list : set;
}

/// A dynamic block gives a list inside the list of blocks.
Expression withoutNesting(const Expression &blocks)
{
    List flat;
    for (const Expression &block : blocks.items())
        flat.items += block.items();
    return blocks.as<List>() ? flat : blocks;
}

/// The catalog's name for an attribute that a source calls by the provider's.
QString catalogName(const Kind &kind, const QString &attribute)
{
    const auto found = std::ranges::find(kind.attributes, attribute, &KindAttribute::hcl);
    return found == kind.attributes.end() || kind.attributes.contains(attribute) ? attribute
                                                                                 : found.key();
}

/// Whether the argument only controls the tool, and is never sent to the cloud.
bool isMetaArgument(const QString &name, Target target)
{
    static const QStringList names = {"lifecycle", "provisioner", "connection", "provider",
                                      "providers", "timeouts",    "depends_on"};
    return target == Target::Hcl ? names.contains(name) : name.endsWith("_update_policy");
}

/// The provider treats an omitted boolean as false, unless the cloud computes it.
Expression usualValueOf(const schema::Field &field, Target target)
{
    const bool isOff = target == Target::Hcl && field.type == schema::Field::Type::Boolean
        && !field.computed && field.fallback.isNull();
    return isOff ? expr::Boolean{false} : field.fallback;
}

} // namespace

SettingsReader::SettingsReader(const Lowered &flat, const QHash<ElementId, ElementId> &items,
                               const QString &deploymentName, const QSet<QString> &newSecrets)
    : m_flat(flat)
    , m_items(items)
    , m_deploymentName(deploymentName)
    , m_newSecrets(newSecrets)
{
}

void SettingsReader::fill(Item &item)
{
    const Resource &object = item.object;
    if (object.isExisting()) {
        item.arguments.insert("external_id", plain(object.value(keys::existingId)));
        return;
    }

    const schema::Field *arguments = schema::predictedArguments(item.type);
    for (const auto &[name, given] : argumentsFor(object).entries) {
        const schema::Field *field = arguments ? arguments->field(name) : nullptr;
        const Expression value
            = field && field->type == schema::Field::Type::Set ? sorted(given) : given;
        const Expression usual = field ? usualValueOf(*field, m_flat.target) : Expression();
        if (usual.isNull() || normalised(usual) != value)
            item.arguments.insert(name, value);
    }
    for (const Property &property : object.type().properties) {
        if (!property.common && object.has(property.key))
            item.values.insert(property.key, plain(object.value(property.key)));
    }
    if (const Expression triggers = lifecycleOf(object, "replace_triggered_by"); !triggers.isNull())
        item.values.insert(keys::dependsOn, plain(triggers));

    QSet<ElementId> seen;
    addUses(item.uses, object, seen);
}

void SettingsReader::addUses(QList<ElementId> &uses, const Resource &object,
                             QSet<ElementId> &seen) const
{
    for (const ElementId &id : object.references()) {
        const Resource *used = m_flat.design.resources.find(id);
        if (!used || seen.contains(id))
            continue;
        seen.insert(id);
        if (m_items.contains(id))
            uses.append(m_items[id]);
        else
            addUses(uses, *used, seen);
    }
}

Map SettingsReader::argumentsFor(const Resource &object)
{
    Map arguments;
    for (const Argument &argument : argumentsOf(m_flat.design, object, m_flat.target)) {
        // An empty gateway means “no gateway”, while an omitted one means “the first address”.
        const Expression value
            = argument.blocks ? withoutNesting(plain(argument.value)) : plain(argument.value);
        if (!isMetaArgument(argument.name, m_flat.target)
            && (!recognition::isBlank(value) || (argument.name == "gateway_ip" && !value.isNull())))
            arguments.set(argument.name, value);
    }
    if (object.kind == kinds::securityGroup && m_flat.target == Target::Hot) {
        if (const Expression rules = inlineRulesOf(object, arguments.take("rules"));
            !recognition::isBlank(rules))
            arguments.set("rules", rules);
    }
    return sortedByKey(arguments);
}

Expression SettingsReader::inlineRulesOf(const Resource &group, const Expression &written)
{
    QList<Expression> rules = written.items();
    for (const Resource *rule : m_topology.rulesOf(group.id)) {
        if (!m_flat.inlined.contains(rule->id))
            continue;
        Map fields = argumentsFor(*rule);
        fields.take("security_group");
        if (const Expression remote = fields.take("remote_group"); !remote.isNull()) {
            fields.set("remote_mode", Text{"remote_group_id"});
            if (rule->link(keys::remoteGroup) != group.id)
                fields.set("remote_group_id", remote);
        }
        rules.append(fields);
    }

    static const Map defaults{{{"direction", Text{"ingress"}},
                               {"ethertype", Text{"IPv4"}},
                               {"remote_mode", Text{"remote_ip_prefix"}}}};
    return sorted(Expression(List{rules}).withChildren([](const Expression &rule) -> Expression {
        Map fields{rule.entries()};
        fields.entries.removeIf([](const auto &entry) { return defaults.entries.contains(entry); });
        return rule.as<Map>() ? sortedByKey(fields) : rule;
    }));
}

Expression SettingsReader::plain(const Expression &value)
{
    const Expression bound = resolved(value);
    const Result<Expression> result
        = evaluate(bound, {}, [](const Expression &node) { return bool(node.subject()); });
    return normalised(result ? *result : bound);
}

Expression SettingsReader::resolved(const Expression &node)
{
    if (node.as<DeploymentName>())
        return Text{m_deploymentName};
    if (const Parameter *parameter = m_flat.design.parameters.find(node.target()))
        return Name{(m_newSecrets.contains(parameter->name) ? "new." : "var.") + parameter->name};

    const auto *attribute = node.as<Attribute>();
    const bool ofWhole = attribute && native::isWhole(attribute->object);
    if (const Resource *object
        = m_flat.design.resources.find((ofWhole ? attribute->object : node).subject()))
        return attributeOf(*object,
                           attribute && !native::isWhole(node) ? attribute->name : QString());
    return node.withChildren([this](const Expression &child) { return resolved(child); });
}

Expression SettingsReader::attributeOf(const Resource &object, QString attribute)
{
    const Target target = m_flat.target;
    const Kind &kind = object.type();
    if (attribute.isEmpty())
        attribute = kind.spelling[target].reference;
    if (attribute.isEmpty() || attribute == "id")
        attribute = object.kind == kinds::keyPair ? "name" : "id";

    attribute = catalogName(kind, attribute);

    const std::pair key(object.id, attribute);
    if (m_attributes.contains(key))
        return m_attributes[key];
    m_attributes.insert(key, {}); // Ends a circle.

    const auto taken = [&](const Expression &from) {
        return attribute == "id" ? from : Attribute{from, attribute};
    };
    const auto meaning = [&]() -> Expression {
        if (object.isExisting()) {
            const Expression handle = plain(object.lookupValue());
            const Expression found = handle.isNull() ? argumentsFor(object) : handle;
            return attribute == "name" ? found : taken(found);
        }
        if (!m_items.contains(object.id)) {
            const Map given = argumentsFor(object);
            const bool byName = given.entries.size() == 1 && given.find("name");
            return taken(byName ? *given.find("name") : Call{"item", {given}});
        }

        // An attribute that only echoes an argument is known even while its object is being
        // replaced. OpenTofu knows this only for the argument itself.
        const Property *property = kind.property(PropertyKey(attribute));
        const bool repeats = property && !property->common
            && (target == Target::Hot || attribute == "name"
                || kind.attributes.value(attribute).hcl == property->mapping.hcl.path);
        const bool relays
            = object.isNative() && object.source->type == "terraform_data" && attribute == "output";
        const Expression given = repeats
            ? object.value(property->key)
            : object.value(keys::written).field(relays ? "input" : attribute);
        return given.isNull() ? taken(Reference{m_items[object.id]}) : plain(given);
    }();
    return m_attributes[key] = meaning;
}

} // namespace hearth::changes
