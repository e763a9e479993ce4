#include "deploy/live/reading.h"

#include "core/text/tr.h"
#include "core/text/wording.h"
#include "deploy/heat/heldresources.h"

namespace hearth::deploy {
namespace {

Diagnostic unreadWarning(const QString &summary, const QString &remedy = {})
{
    return {
        .severity = Severity::Warning, .code = "not-read", .summary = summary, .remedy = remedy};
}

const Resource *liveObjectOf(const HeldResource &held, const LiveProject &project)
{
    for (const Kind &kind : catalog::all()) {
        // A key pair's id is its name, which any other resource's id may equal.
        const bool fits = kind.isReadable() && kind.role != Role::Wire && !kind.existing
            && (kind.id != kinds::keyPair || held.type == kind.spelling.hot.type);
        if (const Resource *object = fits ? project.find(kind.id, held.physicalId) : nullptr)
            return object;
    }
    return nullptr;
}

/// Whether it is Heat's own, or is read along with the objects that it joins.
bool hasNoObjectOfItsOwn(const HeldResource &held)
{
    static const QRegularExpression joins(
        "Attachment|Association|RouterInterface|RouterGateway|ExtraRoute|PortForward");
    return held.isNested() || held.type.startsWith("OS::Heat::") || held.type.contains(joins);
}

LiveDesign stackDesignOf(const HeldResources &resources, const LiveProject &project)
{
    QSet<ElementId> chosen;
    Diagnostics warnings;
    for (const auto &[path, held] : resources.asKeyValueRange()) {
        const Resource *object = liveObjectOf(held, project);
        if (object && !hasNoObjectOfItsOwn(held)) {
            chosen.insert(object->id);
        } else if (!hasNoObjectOfItsOwn(held)
                   && !project.find(kinds::poolMember, held.physicalId)) {
            warnings << unreadWarning(
                Tr::tr("The stack's %1 (%2) is left out: its object is gone, or is of a kind that "
                       "is not read")
                    .arg(path, held.type));
        }
    }
    LiveDesign made = designOf(project, chosen);
    made.warnings += warnings;
    return made;
}

LiveDesign projectDesignOf(const LiveProject &project)
{
    LiveDesign made = designOf(project, ownObjectsOf(project));
    for (const auto &[kind, number] : project.uncopied.asKeyValueRange()) {
        made.warnings << unreadWarning(Tr::tr("The project has %1, a kind that is not read")
                                           .arg(counted(number, catalog::kind(kind).noun())));
    }
    return made;
}

} // namespace

Result<LiveDesign> readCloud(const Cloud &cloud, const QString &stack, Monitor &monitor)
{
    return attempt([&] {
        Session session(cloud, monitor);
        NestedStacks nested;
        const HeldResources held = stack.isEmpty()
            ? HeldResources()
            : readHeldResources(session, stackNamed(session, stack), nested);
        const LiveProject project = liveProjectOf(listProject(session));

        LiveDesign made = stack.isEmpty() ? projectDesignOf(project) : stackDesignOf(held, project);
        made.design.name = toValidName(stack.isEmpty() ? session.projectName() : stack);
        made.warnings = project.warnings + made.warnings;
        if (const qsizetype servers = made.design.resourcesOf(kinds::server).size(); servers > 0) {
            made.warnings << unreadWarning(
                Tr::tr("The user data of %1 is not read, since Nova shows it only to "
                       "administrators")
                    .arg(counted(servers, catalog::kind(kinds::server).noun())),
                Tr::tr("Add it before you deploy the design."));
        }
        return made;
    });
}

} // namespace hearth::deploy
