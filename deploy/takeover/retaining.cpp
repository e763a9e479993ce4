#include "deploy/takeover/retaining.h"

#include "core/expression/pythonvalues.h"
#include "core/model/resource.h"
#include "core/text/tr.h"

namespace hearth::deploy {
namespace {

using namespace expr;

const QString policyKey = "deletion_policy";

bool isServer(const HeldResource &held)
{
    return held.type == catalog::kind(kinds::server).spelling.hot.type;
}

QString textIn(const Expression &value)
{
    return value.isConstant() && !value.isNull() ? python::textOf(value) : QString();
}

/// QJsonObject would sort the keys and turn 1.0 into 1, and Heat could take either for a change.
Expression documentAt(Session &session, const QUrl &url)
{
    const Request request{"GET", url};
    const Response response = session.call(request);
    session.json(request, response);
    return python::fromJson(response.body).value_or(Expression());
}

QString jsonInOrder(const Expression &value)
{
    if (!value.as<Map>() && !value.as<List>())
        return python::jsonOf(value);
    QStringList parts;
    for (const Expression &item : value.as<List>() ? value.items() : QList<Expression>())
        parts << jsonInOrder(item);
    for (const auto &[key, item] : value.entries())
        parts << python::jsonOf(Text{key}) + ": " + jsonInOrder(item);
    return value.as<List>() ? '[' + parts.join(", ") + ']' : '{' + parts.join(", ") + '}';
}

/// As Heat lists them. The network is given by its name or its id.
List fixedAddressesOf(Session &session, const QString &server, const QString &network)
{
    List addresses;
    for (const QJsonValue port :
         session.list(session.url("network", "/ports?device_id=" + server), "ports")) {
        const QString id = port["network_id"].toString();
        if (id != network
            && session.json({"GET", session.url("network", "/networks/" + id)})
                    .value("network")["name"]
                != network)
            continue;
        for (const QJsonValue fixed : port["fixed_ips"].toArray()) {
            addresses.items << Map{
                {{"addr", Text{fixed["ip_address"].toString()}},
                 {"port", Text{port["id"].toString()}},
                 {"OS-EXT-IPS-MAC:mac_addr", Text{port["mac_address"].toString()}}}};
        }
    }
    return addresses;
}

QJsonObject withValueAt(QJsonObject tree, const QStringList &path, const QJsonValue &value)
{
    tree[path.first()] = path.size() == 1
        ? value
        : withValueAt(tree.value(path.first()).toObject(), path.mid(1), value);
    return tree;
}

} // namespace

bool mustBeRetained(const HeldResource &held)
{
    return !held.isNested() && !held.type.startsWith("OS::Heat::");
}

RetainingUpdate::RetainingUpdate(Session &session, Stack stack, QString prefix,
                                 const HeldResources &tree)
    : m_session(session)
    , m_stack(std::move(stack))
    , m_prefix(std::move(prefix))
    , m_tree(tree)
    , m_template(documentAt(session, m_stack.url(session, "/template")))
{
}

HeldResources RetainingUpdate::ownResources() const
{
    HeldResources own;
    for (auto held = m_tree.lowerBound(m_prefix);
         held != m_tree.end() && held.key().startsWith(m_prefix); ++held) {
        if (held->stack.id == m_stack.id)
            own.insert(held.key().mid(m_prefix.size()), *held);
    }
    return own;
}

bool RetainingUpdate::isNeeded() const
{
    // The template of an update that failed is not that of every resource.
    const bool isFullyKnown = !m_stack.isBusy() && m_stack.status != "UPDATE_FAILED"
        && m_stack.status != "ROLLBACK_FAILED";
    const HeldResources own = ownResources();
    return std::ranges::any_of(own.keys(), [&](const QString &name) {
        const Expression entry = m_template.field("resources").field(name);
        const bool stays = textIn(entry.field(policyKey)).toLower() == "retain"
            || !entry.field("external_id").isNull();
        return mustBeRetained(own[name]) && !(stays && isFullyKnown);
    });
}

Request RetainingUpdate::request() const
{
    const HeldResources own = ownResources();
    Map resources{m_template.field("resources").entries()};
    for (auto &[name, definition] : resources.entries) {
        if (!own.contains(name) || !definition.field("external_id").isNull())
            continue;
        Map entry{withFixedAddresses(definition).entries()};
        if (mustBeRetained(own[name]))
            entry.set(policyKey, Text{"Retain"});
        Map properties{Expression(entry).field("properties").entries()};
        if (isServer(own[name])) {
            properties.set("image_update_policy", Text{"REPLACE"});
            properties.set("flavor_update_policy", Text{"REPLACE"});
            properties.set("user_data_update_policy", Text{"IGNORE"});
        }
        // Any update would scale the group back to that, and so delete members.
        if (isAutoscaling(own[name]))
            requireDesiredSize(name, properties.take("desired_capacity"));
        if (!properties.entries.isEmpty())
            entry.set("properties", properties);
        definition = entry;
    }
    Map changed{m_template.entries()};
    changed.set("resources", resources);
    const QJsonObject registry{{"resources", restrictions()}};
    return {"PATCH", m_stack.url(m_session),
            QJsonObject{{"template", jsonInOrder(changed)},
                        {"environment", QJsonObject{{"resource_registry", registry}}},
                        {"disable_rollback", true},
                        {"converge", false}}};
}

/// Heat updates the nested stacks too, whose servers do not have those policies yet.
QJsonObject RetainingUpdate::restrictions() const
{
    QJsonObject tree;
    for (auto held = m_tree.lowerBound(m_prefix);
         held != m_tree.end() && held.key().startsWith(m_prefix); ++held) {
        if (held->isNested())
            continue;
        QJsonArray actions = {"replace"};
        if (isServer(*held) && held->stack.id != m_stack.id)
            actions << "update";
        tree = withValueAt(tree, held.key().mid(m_prefix.size()).split('/') << "restricted_actions",
                           actions);
    }
    return tree;
}

/// Once a server has a floating IP, Heat lists that first among its `addresses`, with no port. What
/// was made from the first address would then change, so this spells such values out.
Expression RetainingUpdate::withFixedAddresses(const Expression &value) const
{
    return value.rewritten([this](const Expression &node) {
        const QList<Expression> path = node.field("get_attr").items();
        const QString server = textIn(path.value(0));
        if (path.size() < 4 || path[1] != Text{"addresses"} || !isServer(m_tree[m_prefix + server]))
            return node;
        Expression found = fixedAddressesOf(m_session, m_tree[m_prefix + server].physicalId,
                                            networkNamedBy(path[2]));
        for (const Expression &step : path.mid(3)) {
            found = found.as<List>() ? found.items().value(literalOf<int>(step).value_or(-1))
                                     : found.field(textIn(step));
        }
        if (found.isNull()) {
            throw Diagnostic{
                .code = "not-taken-over",
                .summary
                = Tr::tr("Hearth cannot work out which address of server %2 the stack %1 uses")
                      .arg(m_stack.name, server),
                .remedy = Tr::tr("Update the stack with the value itself in place of get_attr.")};
        }
        return found;
    });
}

/// A group in a nested stack is first updated from above, with its template as it is.
void RetainingUpdate::requireDesiredSize(const QString &group, const Expression &desired) const
{
    const QString size = QString::number(membersOf(m_prefix + group, m_tree).size());
    if (m_prefix.isEmpty() || desired.isNull() || textOf(desired) == size)
        return;
    throw Diagnostic{
        .code = "not-taken-over",
        .summary = Tr::tr("The takeover must update the stack, which could scale %1 to its "
                          "desired_capacity and delete members")
                       .arg(m_prefix + group),
        .remedy = Tr::tr("Update the stack without desired_capacity first, or with it set to %1.")
                      .arg(size)};
}

QString RetainingUpdate::textOf(const Expression &value) const
{
    const Expression parameter = value.field("get_param");
    if (!parameter.as<Text>())
        return textIn(value);
    return textIn(documentAt(m_session, m_stack.url(m_session, "?resolve_outputs=false"))
                      .field("stack")
                      .field("parameters")
                      .field(textIn(parameter)));
}

QString RetainingUpdate::networkNamedBy(const Expression &step) const
{
    // Heat lists each network under its name and under its id.
    const Expression resource = step.field("get_attr").items().value(0, step.field("get_resource"));
    return resource.isNull() ? textOf(step) : m_tree[m_prefix + textIn(resource)].physicalId;
}

} // namespace hearth::deploy
