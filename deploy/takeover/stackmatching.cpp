#include "deploy/takeover/stackmatching.h"

#include "core/model/privatevalues.h"
#include "core/text/tr.h"
#include "deploy/live/drift.h"
#include "deploy/takeover/retaining.h"
#include "exporters/review.h"
#include "importers/import.h"

#include <QJsonDocument>

namespace hearth::deploy {
namespace {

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
            if (const form::Number present{double(members)}; !size || *size != present)
                design.editModule(id).resources.edit(group->id).set(keys::desired, present);
            return;
        }
    }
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
                                     ? Tr::tr("The cloud lacks the %1")
                                     : Tr::tr("The cloud has drifted. The %1"))
                                    .arg(each.description()),
                                Tr::tr("Change the cloud back, or update the stack to match it."));
        }
    }
}

/// Whether its id is none of the cloud's, so that the comparison of what it joins must do.
bool hasNoIdOfItsOwn(const HeldResource &held)
{
    static const QRegularExpression types("Attachment|Association|RouterInterface|RouterGateway|"
                                          "ExtraRoute|PortForward|RoleAssignment|Quota");
    return held.type.contains(types);
}

} // namespace

Design designOfStack(Session &session, const Stack &stack, Diagnostics &findings)
{
    StackSource source = sourceOf(session, stack);
    const QJsonObject all = session.json({"GET", stack.url(session, "/environment")});
    const QJsonDocument shown = QJsonDocument::fromJson(source.files[source.environment].toUtf8());
    QJsonObject hidden;
    for (const char *section : {"parameter_defaults", "parameters"}) {
        for (const QString &name : all[section].toObject().keys()) {
            if (shown[section][name].isUndefined())
                hidden.insert(name, all[section][name]);
        }
    }
    source.files.insert(privateValuesFile.hot,
                        QJsonDocument(QJsonObject{{"parameters", hidden}}).toJson());
    const Import import
        = importSource(source.root, {source.environment, privateValuesFile.hot}, source.files)
              .orThrow();
    findings += import.report;
    return import.design;
}

StackMatching matchStack(Design design, const HeldResources &asHeld, Session &session)
{
    const HeldResources tree = withMembersNumbered(asHeld);
    const Export paths = exportAs(design, Format::Hot);
    HeldIds ids;
    QHash<ElementId, QString> pathOf;
    for (const auto &[path, held] : tree.asKeyValueRange()) {
        if (isAutoscaling(held))
            keepPresentSize(design, paths.elementOf(path), membersOf(path, tree).size());
        pathOf.insert(paths.locate(path).toId(), path);
        if (mustBeRetained(held))
            ids.append({paths.locate(path), held.physicalId});
    }

    StackMatching result{design};
    const LiveProject project = liveProjectOf(listProject(session));
    addDrift(result.findings, driftOf(design, Target::Hcl, ids, project));
    result.matches = matchObjects(design, ids, project, session);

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

    const Deployment deployment(design, Target::Hot);
    for (const auto &[path, held] : tree.asKeyValueRange()) {
        const Resource *object = deployment.design().resources.find(paths.locate(path).toId());
        if (!mustBeRetained(held) || taken.contains(held.physicalId.section('/', -1))
            || (object && (object->isExisting() || hasNoIdOfItsOwn(held))))
            continue;
        result.findings << (object && object->kind == kinds::alarm
                                ? finding(Severity::Warning, paths.elementOf(path),
                                          Tr::tr("The alarm %1 stays in the cloud, and has nothing "
                                                 "left to scale")
                                              .arg(held.physicalId),
                                          Tr::tr("Delete it afterwards."))
                                : finding(Severity::Error, paths.elementOf(path),
                                          Tr::tr("The HCL has nothing for the stack's %1 (%2)")
                                              .arg(path, held.type)));
    }
    return result;
}

} // namespace hearth::deploy
