#include "deploy/tofu/stateowner.h"

#include "core/changes/inventory.h"
#include "core/expression/printer.h"
#include "core/text/tr.h"
#include "deploy/tofu/backend.h"
#include "deploy/tofu/providerblock.h"
#include "deploy/tofu/statelocation.h"

namespace hearth::deploy {
namespace {

/// What the objects in a state say of where they belong.
struct StateContent {
    bool isEmpty = true;
    QSet<QString> names;
    QSet<QString> projects;
    QSet<QString> regions;
};

StateContent contentOf(const QJsonValue &state)
{
    StateContent content;
    for (const QJsonValue resource : state["resources"].toArray()) {
        for (const QJsonValue instance :
             resource["mode"] == "managed" ? resource["instances"].toArray() : QJsonArray()) {
            content.isEmpty = false;
            const QJsonValue values = instance["attributes"];
            if (!resource["type"].toString().startsWith("openstack_"))
                continue;
            content.names << values["name"].toString();
            content.projects << values["tenant_id"].toString();
            content.regions << values["region"].toString();
        }
    }
    for (QSet<QString> *set : {&content.names, &content.projects, &content.regions})
        set->remove({});
    return content;
}

/// The names of objects that start with the deployment's name, in the design and in its record.
QSet<QString> namesGivenBy(const PreparedRequest &request)
{
    QSet<QString> names;
    for (const Design &design : {request.design, request.record().latest().value_or(Design())}) {
        const changes::Inventory inventory(design, request.name, Target::Hcl);
        for (const changes::Item &item : inventory.items()) {
            const QString name = literalOf<QString>(item.arguments.value("name")).value_or("");
            if (name.startsWith(request.name + '-'))
                names << name;
        }
    }
    return names;
}

/// For a remote state that names no owner: one from an export, or from the user's own code.
bool seemsOwn(const StateContent &content, const PreparedRequest &request, const WorkFolder &folder)
{
    if (const QSet<QString> names = namesGivenBy(request);
        !names.isEmpty() && !content.names.isEmpty())
        return names.intersects(content.names);
    return !appliedFilesIn(folder.path()).files.isEmpty()
        || (request.hasDesignsName && request.design.source == Target::Hcl);
}

} // namespace

void claimState(const QJsonValue &state, const PreparedRequest &request, const Session &session,
                WorkFolder &folder)
{
    const StateContent content = contentOf(state);
    const QString place = stateLocationOf(folder);
    const bool remote = StateBackend::of(folder.configuration()).isRemote();
    const QString identity = identityOf(request.name, session.projectId(), session.region());
    const QString owner = state["outputs"][ownerOutput]["value"].toString();
    const QString separate
        = Tr::tr("Give each deployment its own state. If you leave the backend's key or workspace "
                 "empty, Hearth uses the deployment's name.");

    // OpenTofu treats objects that it cannot find as deleted, and forgets them.
    const auto excludes = [](const QSet<QString> &values, const QString &own) {
        return !values.isEmpty() && !values.contains(own);
    };
    const bool adopts = request.stateChoice == StateChoice::Adopt;
    // An administrator's design may put all its objects into other projects.
    const bool isOwnerKnown = remote ? !owner.isEmpty()
                                     : place.startsWith(folder.shownPath() + '/')
            || !appliedFilesIn(folder.path()).files.isEmpty();
    if (!isOwnerKnown && !adopts && providerOverridesOf(request.design, session).isEmpty()
        && (excludes(content.projects, session.projectId())
            || excludes(content.regions, session.region()))) {
        throw Diagnostic{.code = "foreign-state",
                         .summary = Tr::tr("The state at %1 holds objects of another project or "
                                           "region")
                                        .arg(place),
                         .remedy = Tr::tr("Choose the cloud and region that it was deployed to. If "
                                          "they are already right, pass --adopt-state.")};
    }
    if (remote && !content.isEmpty && owner != identity) {
        const bool sameProject = owner.section(' ', 1) == identity.section(' ', 1);
        const bool adoptable = owner.isEmpty() || sameProject;
        if (!(adoptable && adopts) && !(owner.isEmpty() && seemsOwn(content, request, folder))) {
            throw Diagnostic{
                .code = owner.isEmpty() ? "unclaimed-state" : "foreign-state",
                .summary = owner.isEmpty()
                    ? Tr::tr("The state at %1 holds objects that do not seem to belong to %2")
                          .arg(place, request.name)
                    : Tr::tr("The state at %1 belongs to the deployment %2").arg(place, owner),
                .remedy = separate
                    + (adoptable ? ' '
                               + Tr::tr("If the state does belong to this deployment, pass "
                                        "--adopt-state.")
                                 : "")};
        }
    }

    // A state that the user's own code created gets no owner output, since that code would remove
    // it again.
    const bool marks
        = remote && (content.isEmpty || adopts || !owner.isEmpty() || !request.design.source);
    folder.setExtraFile("hearth_owner.tf",
                        marks ? QString("# Keeps other deployments away from this state.\n"
                                        "output \"%1\" {\n  value = %2\n}\n")
                                    .arg(ownerOutput, printExpression(expr::Text{identity}))
                              : QString());
}

} // namespace hearth::deploy
