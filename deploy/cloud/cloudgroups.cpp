#include "deploy/cloud/cloudgroups.h"

#include <QJsonObject>

namespace hearth::deploy {
namespace {

const QString addressGroupField = "remote_address_group_id";
/// The ranges of an address group are not read, so such a rule may or may not apply.
const Expression unreadRanges = expr::Name{"an address group"};

const QList<std::pair<QString, PropertyKey>> &ruleFields()
{
    static const QList<std::pair<QString, PropertyKey>> fields
        = {{"direction", keys::direction},        {"ethertype", keys::ethertype},
           {"protocol", keys::protocol},          {"port_range_min", keys::portMin},
           {"port_range_max", keys::portMax},     {"remote_ip_prefix", keys::remoteCidr},
           {"remote_group_id", keys::remoteGroup}};
    return fields;
}

} // namespace

reach::CloudGroups groupsFromJson(const QJsonArray &groups)
{
    reach::CloudGroups result;
    for (const QJsonValue group : groups) {
        reach::CloudGroup &own = result.emplace_back(
            reach::CloudGroup{group["id"].toString(), group["name"].toString()});
        for (const QJsonValue given : group["security_group_rules"].toArray()) {
            Resource rule{
                {}, kinds::securityGroupRule, own.name, {{keys::group, expr::Text{own.name}}}};
            for (const auto &[field, key] : ruleFields()) {
                if (given[field].isString())
                    rule.set(key, expr::Text{given[field].toString()});
                else if (given[field].isDouble())
                    rule.set(key, expr::Number{given[field].toDouble()});
            }
            if (given[addressGroupField].isString())
                rule.set(keys::remoteCidr, unreadRanges);
            own.rules << rule;
        }
    }
    return result;
}

QJsonArray groupsAsJson(const reach::CloudGroups &groups)
{
    QJsonArray result;
    for (const reach::CloudGroup &group : groups) {
        QJsonArray rules;
        for (const Resource &rule : group.rules) {
            QJsonObject fields;
            for (const auto &[field, key] : ruleFields()) {
                if (const auto text = rule.known<QString>(key))
                    fields[field] = *text;
                else if (const auto number = rule.known<int>(key))
                    fields[field] = *number;
            }
            if (rule.value(keys::remoteCidr) == unreadRanges)
                fields[addressGroupField] = "";
            rules << fields;
        }
        result << QJsonObject{
            {"id", group.id}, {"name", group.name}, {"security_group_rules", rules}};
    }
    return result;
}

} // namespace hearth::deploy
