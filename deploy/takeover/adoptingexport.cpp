#include "deploy/takeover/adoptingexport.h"

#include "core/deployment/arguments.h"
#include "core/model/modules.h"
#include "core/text/tr.h"
#include "deploy/live/drift.h"
#include "deploy/takeover/adoptingcode.h"
#include "exporters/review.h"

namespace hearth::deploy {
namespace {

/// An object that was read from a cloud has an id that follows from the cloud's.
HeldIds idsOfReadObjects(const Design &design, const LiveProject &project)
{
    HeldIds ids;
    for (const Deployment deployment(design, Target::Hcl);
         const Resource &object : deployment.design().resources) {
        const ObjectAddress address = ObjectAddress::fromId(object.id);
        if (project.origins.contains(address.last()) && address.keys().isEmpty())
            ids.append({address, project.origins[address.last()].cloudId});
    }
    return ids;
}

/// An import leaves these arguments empty, so the plan would set them, or replace the object. One
/// that really differs from the cloud stays in the plan.
void ignoreUnreadArguments(Module &module, const QSet<ElementId> &adopted, const Drift &drift)
{
    // An import takes a bootable volume that was attached later for the server's boot volume, and
    // the plan would then rebuild the server.
    QSet<ElementId> withVolumes;
    for (const Resource *attachment : module.resourcesOf(kinds::volumeAttachment)) {
        const Resource *volume = module.resources.find(attachment->value(keys::volume).subject());
        if (!volume || volume->isExisting() || volume->has(keys::image)
            || volume->has(PropertyKey("snapshot")) || volume->has(PropertyKey("source_volume")))
            withVolumes << attachment->value(keys::server).subject();
    }
    for (const Resource &resource : ElementList(module.resources)) {
        QStringList unread = resource.type().spelling.hcl.unread + QStringList{"tags"};
        if (withVolumes.contains(resource.id))
            unread << "image_id";
        for (const Difference &each : drift.differences) {
            if (each.element == resource.id && each.property) {
                const QString path = resource.type().property(each.property)->mapping.hcl.path;
                unread.removeAll(path.section(QRegularExpression(R"(\W)"), 0, 0));
            }
        }
        expr::List ignored;
        for (const Argument &argument : argumentsOf(module, resource, Target::Hcl)) {
            if (unread.contains(argument.name))
                ignored.items << expr::Name{argument.name};
        }
        if (const expr::Name devices{"block_device"}; unread.contains(devices.name)
            && withVolumes.contains(resource.id) && !ignored.items.contains(devices))
            ignored.items << devices;
        if (ignored.items.isEmpty() || !adopted.contains(resource.id))
            continue;
        Resource &edited = module.resources.edit(resource.id);
        edited.setWritten(NativeKey::block("lifecycle"),
                          expr::List{{expr::Map{{{"ignore_changes", ignored}}}}});
        const QString notes = resource.known<QString>(keys::notes).value_or("");
        edited.set(keys::notes,
                   expr::Text{(notes
                               + "\nAn import cannot read what ignore_changes lists. Take an "
                                 "argument off that list\nwhen you change it.")
                                  .trimmed()});
    }
}

Diagnostic whyNotImported(const Match &match)
{
    const bool isNew = match.cloudId.isEmpty();
    return {
        isNew ? Severity::Warning : Severity::Error,
        "not-taken-over",
        {drawnId(match.item.object.drawn())},
        (isNew ? Tr::tr("The %1 %2 does not exist in the cloud, so OpenTofu will create it")
               : Tr::tr("OpenTofu's provider cannot import the %1 %2"))
            .arg(match.item.noun(), match.item.name),
        isNew ? QString()
              : Tr::tr("Remove it from the design. The object then stays in the cloud unchanged.")};
}

Export adoptingExportOf(Design design, Session &session)
{
    design.name = deploymentNameOf(design);
    Export files = exportAs(design, Format::Hcl);
    const LiveProject project = readProjectFor(design, Target::Hcl, {}, session);
    const HeldIds ids = idsOfReadObjects(design, project);
    if (ids.isEmpty()) {
        throw Diagnostic{
            .code = "not-taken-over",
            .summary = Tr::tr("Nothing in this design was imported from the project %1")
                           .arg(session.projectName()),
            .remedy = Tr::tr("First read the project into a design, with “hearth import --cloud” "
                             "or with What runs > Draw the Whole Project.")};
    }
    for (const Resource *group : design.resourcesOf(kinds::autoscalingGroup)) {
        if (project.origins.contains(group->led())) {
            throw Diagnostic{.code = "not-taken-over",
                             .subject = {group->id},
                             .summary
                             = Tr::tr("The members of autoscaling group %1 are managed by Heat")
                                   .arg(group->name),
                             .remedy = Tr::tr("Move their stack with “hearth takeover”.")};
        }
    }
    const Drift drift = driftOf(design, Target::Hcl, ids, project);
    QList<Match> matches = matchObjects(design, ids, project, session);

    QSet<ElementId> adopted;
    for (const Match &match : std::as_const(matches)) {
        if (match.importId.isEmpty())
            files.diagnostics << whyNotImported(match);
        else
            adopted.insert(match.item.place.resource.id);
    }
    files.diagnostics += obstaclesToImport(matches, project);
    // The design has the names that were read. Another one is an edit.
    for (Match &match : matches) {
        if (!match.realValues.value("name").isEmpty())
            match.realValues.remove("name");
    }
    LoweredDesign code = withRealValues(lower(design, Target::Hcl), matches);
    ignoreUnreadArguments(code.design, adopted, drift);
    for (Lowered &module : code.modules)
        ignoreUnreadArguments(module.design, adopted, drift);

    // A trigger would be one more thing to create.
    files = withCode(files, code, {.addsPortsTriggers = false});
    files.files << importBlocksFor(matches);
    return files;
}

} // namespace

Result<Export> exportForAdoption(const Design &design, const Cloud &cloud, Monitor &monitor)
{
    return attempt([&] {
        Session session(cloud, monitor);
        return adoptingExportOf(design, session);
    });
}

} // namespace hearth::deploy
