#include "deploy/takeover/stackmatching.h"

#include "core/text/tr.h"
#include "deploy/live/drift.h"
#include "deploy/takeover/retaining.h"
#include "exporters/review.h"

namespace hearth::deploy {
namespace {

/// Heat names the members of an autoscaling group at random, and HCL numbers them.
HeldResources withMembersNumbered(const HeldResources &tree)
{
    QHash<QString, QString> numbers;
    for (const auto &[path, held] : tree.asKeyValueRange()) {
        for (int number = 0;
             const QString &member : isAutoscaling(held) ? membersOf(path, tree) : QStringList())
            numbers.insert(member, QString::number(number++));
    }
    HeldResources numbered;
    for (const auto &[path, held] : tree.asKeyValueRange()) {
        QStringList words = path.split('/');
        for (int i = 0; i < words.size(); ++i)
            words[i] = numbers.value(path.section('/', 0, i), words[i]);
        numbered.insert(words.join('/'), held);
    }
    return numbered;
}

void keepPresentSize(Design &design, const ElementId &element, qsizetype members)
{
    for (const ElementId &id : design.moduleIds()) {
        for (const Resource *group : design.moduleAt(id).resourcesOf(kinds::autoscalingGroup)) {
            if (group->id != element && group->led() != element)
                continue;
            const Result<Expression> size
                = evaluate(group->value(group->has(keys::desired) ? keys::desired : keys::minSize),
                           design.moduleAt(id).knownValues());
            if (const expr::Number present{double(members)}; !size || *size != present)
                design.editModule(id).resources.edit(group->id).set(keys::desired, present);
            return;
        }
    }
}

/// Heat remembers which members were removed, even once the template no longer says so.
void keepPresentMembers(Design &design, const ElementId &element, const QStringList &paths)
{
    QSet<int> numbers;
    for (const QString &path : paths)
        numbers << path.section('/', -1).toInt();
    expr::List removed;
    for (int number = 0; !numbers.isEmpty(); ++number) {
        if (!numbers.remove(number))
            removed.items << expr::Text{QString::number(number)};
    }
    Module &module = design.editModule(design.moduleOf(element).id);
    const Resource *group = module.resources.find(element);
    if (removed.items.isEmpty() || !group || !group->isFrom(Target::Hot))
        return;
    expr::Map settings{group->native(native::group).entries()};
    settings.set("removal_policies", expr::List{{expr::Map{{{"resource_list", removed}}}}});
    module.resources.edit(element).setNative(native::group, settings);
}

Diagnostic finding(Severity severity, const ElementId &element, const QString &summary,
                   const QString &remedy = {})
{
    return {severity, "not-taken-over", {element}, summary, remedy};
}

void addDrift(Diagnostics &findings, const Drift &drift)
{
    for (const Difference &each : drift.differences) {
        if (each.type == Difference::Type::Added) {
            findings << finding(Severity::Warning, each.element,
                                Tr::tr("OpenTofu will not manage what was added by hand: %1")
                                    .arg(each.description()));
        } else if (each.property != keys::name) {
            findings << finding(Severity::Error, each.element,
                                (each.type == Difference::Type::Missing
                                     ? Tr::tr("The %1 is missing from the cloud")
                                     : Tr::tr("The cloud no longer matches the stack. The %1"))
                                    .arg(each.description()),
                                Tr::tr("Change the cloud back, or update the stack to match it."));
        }
    }
}

} // namespace

StackMatching matchStack(Design design, const HeldResources &asHeld, Session &session)
{
    const HeldResources tree = withMembersNumbered(asHeld);
    const Export paths = exportAs(design, Format::Hot);
    HeldIds ids;
    QHash<ElementId, QString> pathOf;
    for (const auto &[path, held] : tree.asKeyValueRange()) {
        if (isAutoscaling(held))
            keepPresentSize(design, paths.elementOf(path), membersOf(path, tree).size());
        if (held.type == catalog::kind(kinds::resourceGroup).spelling.hot.type)
            keepPresentMembers(design, paths.elementOf(path), membersOf(path, tree));
        pathOf.insert(paths.locate(path).toId(), path);
        if (mustBeRetained(held))
            ids.append({paths.locate(path), held.physicalId});
    }

    StackMatching result{design};
    const LiveProject project = readProjectFor(design, Target::Hcl, ids, session);
    addDrift(result.findings, driftOf(design, Target::Hcl, ids, project));
    result.matches = matchObjects(design, ids, project, session);

    result.findings += obstaclesToImport(result.matches, project);
    if (count(result.findings, Severity::Error) > 0)
        return result;

    QSet<QString> taken;
    for (const Match &match : std::as_const(result.matches)) {
        const Resource &object = match.item.object;
        const QString path = pathOf.value(object.id);
        taken.insert(match.cloudId);
        if ((object.kind == kinds::randomPassword || object.kind == kinds::randomString)
            && !path.isEmpty()) {
            const QUrl url = tree[path].stack.url(
                session,
                "/resources/" + QUrl::toPercentEncoding(path.section('/', -1))
                    + "?with_attr=value");
            result.generated.insert(
                match.item.address,
                Secret(
                    valueAt(session.json({"GET", url}), "resource.attributes.value").toString()));
        } else if (match.importId.isEmpty() && !object.type().isReadable()) {
            result.findings << finding(Severity::Error, drawnId(object.drawn()),
                                       Tr::tr("The stack has no object for the %1 %2")
                                           .arg(match.item.noun(), match.item.name));
        }
    }

    for (const auto &[path, held] : tree.asKeyValueRange()) {
        const ElementId element = paths.elementOf(path);
        const Resource *drawn = design.moduleOf(element).resources.find(element);
        if (!mustBeRetained(held) || taken.contains(held.physicalId.section('/', -1))
            || (drawn && drawn->isExisting()) || hasNoIdOfItsOwn(held))
            continue;
        if (held.type.startsWith("OS::Aodh::")) {
            result.findings << finding(
                Severity::Warning, element,
                Tr::tr("Alarm %1 stays in the cloud, but OpenTofu will not manage it")
                    .arg(held.physicalId),
                Tr::tr("Delete it afterwards."));
        } else {
            result.findings << finding(
                Severity::Error, element,
                Tr::tr("The stack's resource %1 (%2) has no counterpart in the HCL")
                    .arg(path, held.type));
        }
    }
    return result;
}

} // namespace hearth::deploy
