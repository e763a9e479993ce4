#include "deploy/live/reading.h"

#include "core/text/tr.h"
#include "core/text/wording.h"
#include "deploy/heat/stackdesign.h"
#include "deploy/live/scalinggroups.h"

namespace hearth::deploy {
namespace {

Diagnostic unreadWarning(const QString &summary, const QString &remedy = {})
{
    return {
        .severity = Severity::Warning, .code = "not-read", .summary = summary, .remedy = remedy};
}

AdministeredObjects administeredObjectsIn(const HeldResources &tree)
{
    AdministeredObjects objects;
    for (const HeldResource &held : tree) {
        for (const Kind &kind : catalog::all()) {
            if (kind.spelling.hot.type == held.type)
                objects.add(kind, held.physicalId);
        }
    }
    return objects;
}

const Resource *liveObjectOf(const HeldResource &held, const LiveProject &project)
{
    for (const Kind &kind : catalog::all()) {
        // Any other resource's id may equal an id that is a name.
        const bool isNamed = kind.id == kinds::keyPair || kind.id == kinds::container;
        const bool fits = kind.isReadable() && kind.role != Role::Wire && !kind.existing
            && (!isNamed || held.type == kind.spelling.hot.type);
        if (const Resource *object = fits ? project.find(kind.id, held.physicalId) : nullptr)
            return object;
    }
    return nullptr;
}

/// Whether it is Heat's own, or is read along with the objects that it joins.
bool needsNoObject(const HeldResource &held, const Design &read)
{
    const auto isOfType
        = [&](const Resource &each) { return each.type().spelling.hot.type == held.type; };
    const bool isAdministered = held.type.contains("Quota") || held.type.contains("Role");
    return held.isNested() || held.type.startsWith("OS::Heat::")
        || (hasNoIdOfItsOwn(held)
            && (!isAdministered || std::ranges::any_of(read.resources, isOfType)));
}

LiveDesign designOfRunningStack(Session &session, const Stack &root)
{
    NestedStacks nested;
    ReadStack stack{readHeldResources(session, root, nested), {}, {}};
    const LiveProject project
        = liveProjectOf(listProject(session, administeredObjectsIn(stack.tree)));
    QSet<ElementId> chosen;
    for (const auto &[path, held] : std::as_const(stack.tree).asKeyValueRange()) {
        const Resource *object = hasNoIdOfItsOwn(held) ? nullptr : liveObjectOf(held, project);
        if (object)
            stack.objects.insert(path, object->id);
        if (object && object->kind != kinds::alarm)
            chosen << object->id;
    }

    LiveDesign made = designOf(project, chosen);
    if (std::ranges::any_of(stack.tree, isAutoscaling)) {
        stack.templates = designOfStack(session, root).design;
        stack.templates.name = root.name;
        made = withScalingGroups(made, stack, project);
    }
    for (const auto &[path, held] : std::as_const(stack.tree).asKeyValueRange()) {
        const ElementId object = stack.objects.value(path);
        if (!chosen.contains(object) && !made.design.holds(object)
            && !needsNoObject(held, made.design)
            && !project.find(kinds::poolMember, held.physicalId)) {
            made.warnings << unreadWarning(Tr::tr("The stack's resource %1 (%2) is left out: it no "
                                                  "longer exists, or Hearth cannot import it")
                                               .arg(path, held.type));
        }
    }
    made.warnings = project.warnings + made.warnings;
    return made;
}

LiveDesign designOfProject(Session &session)
{
    const LiveProject project = liveProjectOf(listProject(session));
    LiveDesign made = designOf(project, ownObjectsOf(project));
    made.warnings = project.warnings + made.warnings;
    return made;
}

} // namespace

Result<LiveDesign> readCloud(const Cloud &cloud, const QString &stack, Monitor &monitor)
{
    return attempt([&] {
        Session session(cloud, monitor);
        LiveDesign made = stack.isEmpty()
            ? designOfProject(session)
            : designOfRunningStack(session, stackNamed(session, stack));
        made.design.name = toValidName(stack.isEmpty() ? session.projectName() : stack);
        if (const qsizetype servers = made.design.resourcesOf(kinds::server).size(); servers > 0) {
            made.warnings << unreadWarning(
                Tr::tr("The user data of %1 was not imported, since Nova shows it only to "
                       "administrators")
                    .arg(counted(servers, catalog::kind(kinds::server).noun())),
                Tr::tr("Add it before you deploy the design."));
        }
        return made;
    });
}

} // namespace hearth::deploy
