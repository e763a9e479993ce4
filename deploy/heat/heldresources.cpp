#include "deploy/heat/heldresources.h"

#include "core/catalog/catalog.h"
#include "core/catalog/wellknown.h"

#include <QRegularExpression>

namespace hearth::deploy {
namespace {

HeldResource::Condition conditionOf(const QJsonValue &entry)
{
    using enum HeldResource::Condition;
    const QString status = entry["resource_status"].toString();
    if (status == "INIT_COMPLETE" || status == "DELETE_COMPLETE")
        return Absent;
    if (status == "CREATE_FAILED")
        return entry["physical_resource_id"].toString().isEmpty() ? Absent : Unfinished;
    return status.endsWith("_FAILED") ? Failed : Sound;
}

} // namespace

HeldResources readHeldResources(Session &session, const Stack &stack, NestedStacks &nested)
{
    HeldResources all;
    for (const QJsonValue entry : nested.read(session, stack)) {
        const QString path = nested.pathOf(entry);
        HeldResource &held = all[path];
        held = {entry["resource_type"].toString(), conditionOf(entry),
                entry["resource_status"] == "INIT_COMPLETE"};
        held.physicalId = entry["physical_resource_id"].toString();
        held.status = entry["resource_status"].toString();
        held.stack = linkedStack(entry, "stack");
        held.nested = linkedStack(entry, "nested");
        for (const QJsonValue user : entry["required_by"].toArray())
            held.requiredBy << path.left(path.lastIndexOf('/') + 1) + user.toString();
    }
    return all;
}

bool isAutoscaling(const HeldResource &held)
{
    return held.type == catalog::kind(kinds::autoscalingGroup).spelling.hot.type;
}

QStringList membersOf(const QString &group, const HeldResources &tree)
{
    QStringList paths = tree.keys();
    paths.removeIf([&](const QString &path) { return path.section('/', 0, -2) != group; });
    return paths;
}

bool hasNoIdOfItsOwn(const HeldResource &held)
{
    static const QRegularExpression types("Attachment|Association|RouterInterface|RouterGateway|"
                                          "ExtraRoute|PortForward|RoleAssignment|Quota");
    return held.type.contains(types);
}

} // namespace hearth::deploy
