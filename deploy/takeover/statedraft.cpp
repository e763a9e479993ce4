#include "deploy/takeover/statedraft.h"

#include <QJsonDocument>
#include <QUuid>

namespace hearth::deploy {
namespace {

void addSchemaVersions(QHash<QString, int> &versions, const QJsonValue &module)
{
    for (const QJsonValue resource : module["resources"].toArray())
        versions.insert(resource["address"].toString(), resource["schema_version"].toInt());
    for (const QJsonValue child : module["child_modules"].toArray())
        addSchemaVersions(versions, child);
}

/// The planned value, with the present one wherever that is not known.
QJsonValue knownPartOf(const QJsonValue &after, const QJsonValue &unknown, const QJsonValue &before)
{
    if (unknown.toBool())
        return before.isUndefined() ? QJsonValue() : before;
    if (after.isArray()) {
        QJsonArray items;
        for (qsizetype i = 0; i < after.toArray().size(); ++i)
            items << knownPartOf(after[i], unknown[i], before[i]);
        return items;
    }
    if (!after.isObject())
        return after.isUndefined() ? QJsonValue() : after;
    QJsonObject fields;
    for (const QString &key : after.toObject().keys() + unknown.toObject().keys())
        fields.insert(key, knownPartOf(after[key], unknown[key], before[key]));
    return fields;
}

QJsonObject plannedValuesOf(const QJsonValue &change)
{
    return knownPartOf(change["after"], change["after_unknown"], change["before"]).toObject();
}

bool isEmptyValue(const QJsonValue &value)
{
    return value.isNull() || value == QString() || value == false || value == 0
        || value == QJsonArray() || value == QJsonObject();
}

} // namespace

StateDraft::StateDraft(const QJsonObject &plan, const QHash<QString, QJsonObject> &given)
{
    QHash<QString, int> versions;
    addSchemaVersions(versions, plan["planned_values"]["root_module"]);
    for (const QJsonValue found : plan["resource_changes"].toArray()) {
        const QString address = found["address"].toString();
        QJsonObject attributes = found["change"]["before"].toObject();
        if (given.contains(address))
            attributes = plannedValuesOf(found["change"]);
        for (const QString &name : given[address].keys())
            attributes[name] = given[address].value(name);
        if (found["mode"] != "managed" || attributes.isEmpty())
            continue;
        QJsonObject entry = found.toObject();
        entry["attributes"] = attributes;
        entry["schema_version"] = versions.value(address);
        m_entries.insert(address, entry);
    }
}

bool StateDraft::takePlannedValues(const QJsonObject &plan)
{
    const QMap<QString, QJsonObject> earlier = m_entries;
    for (const QJsonValue found : plan["resource_changes"].toArray()) {
        const auto entry = m_entries.find(found["address"].toString());
        if (entry == m_entries.end())
            continue;
        const QJsonValue change = found["change"];
        const QJsonObject planned = plannedValuesOf(change);
        QJsonObject attributes = entry->value("attributes").toObject();
        for (const QString &name : planned.keys()) {
            if (planned[name] != change["before"][name])
                attributes[name] = planned[name];
        }
        entry->insert("attributes", attributes);
    }
    return m_entries != earlier;
}

QByteArray StateDraft::text() const
{
    QJsonArray resources;
    for (const QJsonObject &entry : m_entries) {
        const QJsonObject instance{{"index_key", entry["index"]},
                                   {"schema_version", entry["schema_version"]},
                                   {"attributes", entry["attributes"]}};
        resources << QJsonObject{
            {"module", entry["module_address"]},
            {"mode", "managed"},
            {"type", entry["type"]},
            {"name", entry["name"]},
            {"provider", "provider[\"" + entry["provider_name"].toString() + "\"]"},
            {"instances", QJsonArray{instance}}};
    }
    return QJsonDocument(
               QJsonObject{{"version", 4},
                           {"serial", 1},
                           {"lineage", QUuid::createUuid().toString(QUuid::WithoutBraces)},
                           {"resources", resources}})
        .toJson();
}

QList<PlannedChange> cloudChangesIn(const QJsonObject &plan)
{
    QList<PlannedChange> changes;
    for (const QJsonValue entry : plan["resource_changes"].toArray()) {
        const QJsonValue change = entry["change"];
        const QString actions = change["actions"].toVariant().toStringList().join(", ");
        // The provider reads a server's metadata into another attribute, and never compares the
        // two.
        const QJsonValue found = change["before"]["all_metadata"];
        const QJsonValue wanted = change["after"]["metadata"];
        if (found.isObject()
            && std::ranges::any_of(wanted.toObject().keys(),
                                   [&](const QString &key) { return wanted[key] != found[key]; })) {
            changes.append({entry["address"].toString(), "update", {"metadata"}});
            continue;
        }
        // An update that only marks a value as sensitive never reaches the provider.
        if (entry["mode"] != "managed" || actions == "no-op"
            || (actions == "create" && entry["type"] == "terraform_data")
            || (actions == "update" && change["before"] == change["after"]))
            continue;
        changes.append({entry["address"].toString(), actions, {}});
        const QJsonObject planned = plannedValuesOf(change);
        for (const QString &name : change["before"].isObject() ? planned.keys() : QStringList()) {
            const QJsonValue before = change["before"][name];
            if (planned[name] != before && !(isEmptyValue(planned[name]) && isEmptyValue(before)))
                changes.last().arguments << name;
        }
    }
    return changes;
}

QStringList objectIdsIn(const QByteArray &state)
{
    QStringList ids;
    for (const QJsonValue resource : QJsonDocument::fromJson(state)["resources"].toArray()) {
        if (resource["mode"] != "managed" || !resource["type"].toString().startsWith("openstack_"))
            continue;
        for (const QJsonValue instance : resource["instances"].toArray())
            ids << instance["attributes"]["id"].toString();
    }
    ids.sort();
    return ids;
}

} // namespace hearth::deploy
