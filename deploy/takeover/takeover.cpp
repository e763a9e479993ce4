#include "deploy/takeover/takeover.h"

#include "core/model/parametervalues.h"
#include "core/text/escape.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/wording.h"
#include "deploy/heat/stackdesign.h"
#include "deploy/takeover/adoption.h"
#include "deploy/takeover/retaining.h"
#include "deploy/takeover/stackmatching.h"
#include "deploy/takeover/stackrelease.h"
#include "deploy/takeover/statedraft.h"
#include "deploy/takeover/takeoverprogress.h"
#include "deploy/tofu/backend.h"
#include "deploy/tofu/tofuprocess.h"
#include "deploy/tofu/workfolder.h"
#include "exporters/review.h"
#include "importers/audit.h"
#include "importers/hcl/sourcestate.h"

namespace hearth::deploy {
namespace {

using Stage = TakeoverProgress::Stage;

QStringList physicalIdsOf(const HeldResources &tree)
{
    QStringList ids;
    for (const HeldResource &held : tree) {
        if (mustBeRetained(held) || held.isNested())
            ids << held.physicalId;
    }
    ids.sort();
    return ids;
}

/// The usual README of an export says to edit the design, which no longer applies after a takeover.
ExportedFile readmeFor(const QString &stack)
{
    return {
        "README.md",
        MappedText(
            "# " + inertInMarkdown(stack)
            + "\n\n"
              "Taken over from the Heat stack of this name. Edit this code, and apply it:\n\n"
              "```sh\nexport OS_CLOUD=mycloud   # an entry of your clouds.yaml\n"
              "tofu init\ntofu apply\n```\n\n"
              "`terraform.tfstate` holds the objects' ids and any generated password, and "
              "`terraform.tfvars` any hidden\nparameter. Git ignores both, so keep them safe.\n")};
}

class Takeover
{
public:
    Takeover(const DeployRequest &request, User &user, Monitor &monitor)
        : m_stackName(request.name)
        , m_request{request}
        , m_user(user)
        , m_session(request.cloud, monitor)
        , m_folder(request)
    {
        // A stack's name may hold more than a deployment's.
        m_request.stateFolder = m_folder.path();
        m_request.name.replace('.', '-');
        if (request.takesDesign)
            m_request = prepared(m_request);
    }

    Outcome::End run()
    {
        programFor(m_request.tool);
        m_progress = TakeoverProgress::in(m_folder.path()).value_or(TakeoverProgress());
        if (m_progress.stage > Stage::Begun)
            resume();
        else if (!adoptObjects())
            return Outcome::End::Stopped;
        if (m_progress.stage == Stage::Released)
            return Outcome::End::Needless;

        const Plan plan = checkedPlan();
        if (m_request.keepsStack) {
            m_user.sees(plan);
            return Outcome::End::Reviewed;
        }
        if (m_progress.stage < Stage::Retained && !m_user.confirms(plan))
            return Outcome::End::Declined;
        if (m_progress.stage < Stage::Retained && !retainObjects())
            return Outcome::End::Stopped;
        deleteStacks(m_session, m_progress.stacks);
        note(Tr::tr("Checking that every object is still there."));
        checkedPlan();
        advanceTo(Stage::Released);
        return Outcome::End::Done;
    }

    QString whereThingsStand() const
    {
        if (m_progress.stage == Stage::Begun)
            return Tr::tr("The stack and its objects are unchanged.");
        return (m_progress.stage < Stage::Retained
                    ? Tr::tr("Both the Heat stack and the state in %1 manage the objects. Make no "
                             "changes through either until a takeover has finished.")
                    : Tr::tr("Heat is set to keep the objects, and the state in %1 holds them. Run "
                             "the takeover again to finish it."))
            .arg(m_folder.shownPath());
    }

private:
    void note(const QString &text) const { m_session.monitor().report({.text = text}); }
    QString statePath() const { return m_folder.path() + "/terraform.tfstate"; }

    void advanceTo(Stage stage)
    {
        m_progress.stage = stage;
        m_progress.save(m_folder.path());
    }

    HeldResources treeOf(const Stack &root)
    {
        NestedStacks nested;
        return readHeldResources(m_session, root, nested);
    }

    void requireNoUpdateOf(const Stack &root) const
    {
        if (m_progress.stage == Stage::Adopted
            && root.updated != m_progress.stacks.first().updated) {
            throw Diagnostic{
                .code = "not-taken-over",
                .summary = Tr::tr("The stack was updated after this takeover generated its code"),
                .remedy = Tr::tr("Begin again in an empty folder.")};
        }
    }

    void resume()
    {
        const QList<Stack> named = listStacks(m_session, m_stackName);
        const Stack &own = m_progress.stacks.first();
        if (own.name != m_stackName || (!named.isEmpty() && named.first().id != own.id)) {
            m_progress = {};
            throw Diagnostic{
                .code = "foreign-state",
                .summary
                = Tr::tr("%1 holds the takeover of another stack").arg(m_folder.shownPath()),
                .remedy = Tr::tr("Choose an empty folder.")};
        }
        m_folder.claim(m_request.name, m_session);
        if (!named.isEmpty())
            requireNoUpdateOf(named.first());
        if (m_progress.stage < Stage::Released)
            note(Tr::tr("Continuing the takeover in %1.").arg(m_folder.shownPath()));
    }

    /// Shows the findings, and gives whether the work goes on.
    bool passes(const Diagnostics &findings)
    {
        return m_user.goesOnAfter(tidied(findings)) && count(findings, Severity::Error) == 0;
    }

    Diagnostics obstaclesInFolder() const
    {
        Diagnostics found;
        const QString folder = m_folder.path();
        if (m_progress.stacks.isEmpty() && hcl::holdsLocalState(folder)) {
            found.append({.code = "file-in-the-way",
                          .summary = Tr::tr("%1 already holds an OpenTofu state").arg(folder),
                          .remedy = Tr::tr("Choose an empty folder.")});
        }
        if (StateBackend::of(m_request.files.files).isRemote()) {
            found.append(
                {.code = "not-supported",
                 .summary
                 = Tr::tr("A takeover needs a local state, but the design has a remote backend"),
                 .remedy = Tr::tr("Take the stack over with a local backend, and then move the "
                                  "state with “tofu init -migrate-state”.")});
        }
        return found;
    }

    Diagnostics askForHiddenValues(const QList<ElementId> &hidden)
    {
        Diagnostics lacking;
        for (const ElementId &id : hidden) {
            Parameter &parameter = m_request.design.parameters.edit(id);
            const Secret typed = m_user.tells(parameter);
            if (typed.isEmpty()) {
                lacking.append({.code = "missing-secret",
                                .summary = Tr::tr("Hearth needs the value of the hidden parameter "
                                                  "%1, which Heat does not return")
                                               .arg(parameter.name),
                                .remedy = Tr::tr("Type the value that the stack uses when asked, "
                                                 "or set the environment variable %1.")
                                              .arg(secretVariable(parameter))});
                continue;
            }
            spellSecret(parameter, typed.reveal(), Target::Hcl).orThrow();
            parameter.setPrivateValue(parseParameterValue(parameter, typed.reveal()).orThrow());
        }
        return lacking;
    }

    bool adoptObjects()
    {
        const Stack root = awaitStack(m_session, stackNamed(m_session, m_stackName));
        const HeldResources tree = treeOf(root);
        Diagnostics findings = obstaclesToRelease(m_session, root, tree, false);
        if (!m_request.takesDesign) {
            const StackDesign read = designOfStack(m_session, root);
            m_request.design = read.design;
            m_request.design.name = m_request.name;
            findings += read.findings + askForHiddenValues(read.hidden);
            m_request.files = exportAs(m_request.design, Format::Hcl);
        }
        findings += m_request.files.diagnostics + obstaclesInFolder();
        for (Diagnostic &each : findings) {
            if (each.remedy.contains("force"))
                each.remedy = Tr::tr("Update the stack first: remove this part, or write it in a "
                                     "form that Hearth can convert.");
        }
        if (count(findings, Severity::Error) > 0)
            return passes(findings);

        const StackMatching matching = matchStack(m_request.design, tree, m_session);
        const Diagnostics parts = audit::partsNeedingTrust(m_request.files);
        if (!passes(findings + matching.findings + audit::outsideFiles(m_request.files))
            || (!parts.isEmpty() && !m_user.trusts(parts)))
            return false;

        m_folder.claim(m_request.name, m_session);
        m_folder.requireRoomFor(m_request.files);
        if (std::exchange(m_request.design, matching.design) != matching.design)
            m_request.files = exportAs(matching.design, Format::Hcl);
        note(Tr::tr("Importing %1.").arg(counted(matching.matches.size(), Tr::tr("object"))));
        Adoption adoption = adopt(m_request, matching.matches, matching.generated, m_session);
        if (!m_request.takesDesign)
            adoption.files.files.last() = readmeFor(m_stackName);

        m_progress = {Stage::Begun, stacksOf(root, tree), physicalIdsOf(tree),
                      objectIdsIn(adoption.state)};
        m_progress.save(m_folder.path());
        // The state comes first, since code without it would create everything again.
        m_folder.writeState(adoption.state);
        m_folder.write(adoption.files);
        if (m_request.takesDesign) {
            m_folder.noteApplied(adoption.files);
            Record record = m_request.record();
            record.begin(m_request.design).orThrow();
            record.finish();
        }
        advanceTo(Stage::Adopted);
        return true;
    }

    Plan checkedPlan()
    {
        const QStringList ids = objectIdsIn(readTextFile(statePath()).orThrow().toUtf8());
        if (!std::ranges::includes(ids, m_progress.stateIds)) {
            throw Diagnostic{.code = "not-taken-over",
                             .summary = Tr::tr("The state no longer holds all of the objects"),
                             .remedy = Tr::tr("Begin again in an empty folder.")};
        }
        Plan plan{.purpose = Plan::Purpose::TakeOver,
                  .name = m_stackName,
                  .tool = titleOf(m_request.tool),
                  .cloud = m_request.cloud.name,
                  .region = m_session.region(),
                  .project = m_session.projectName(),
                  .state = statePath()};
        const Reporter reporter(m_request, m_session);
        for (const QString &address : requireEmptyPlan(m_request, m_session))
            plan.steps << reporter.step(PlanStep::Action::Import, address);
        std::ranges::sort(plan.steps, {}, &PlanStep::title);
        plan.notes << Tr::tr("OpenTofu has imported these objects, and plans no change to them.");
        if (!m_request.keepsStack)
            plan.notes << Tr::tr(
                "Next, Heat is told to keep the objects, and the stack is deleted.");
        return plan;
    }

    bool retainObjects()
    {
        const Stack root = awaitStack(m_session, m_progress.stacks.first().reread(m_session));
        const auto unchangedTree = [&] {
            const HeldResources tree = treeOf(root);
            if (physicalIdsOf(tree) != m_progress.heldIds) {
                throw Diagnostic{
                    .code = "not-taken-over",
                    .summary
                    = Tr::tr("The stack's objects have changed since OpenTofu imported them"),
                    .remedy = Tr::tr("Begin again in an empty folder.")};
            }
            return tree;
        };
        requireNoUpdateOf(root);
        const HeldResources tree = unchangedTree();
        if (const Diagnostics found = obstaclesToRelease(m_session, root, tree, true);
            !found.isEmpty())
            return passes(found);
        advanceTo(Stage::Retaining);
        retainAll(m_session, root, tree);
        unchangedTree();
        advanceTo(Stage::Retained);
        return true;
    }

    QString m_stackName;
    PreparedRequest m_request;
    User &m_user;
    Session m_session;
    WorkFolder m_folder;
    TakeoverProgress m_progress;
};

} // namespace

Outcome takeOver(const DeployRequest &request, User &user, Monitor &monitor)
{
    Takeover takeover(request, user, monitor);
    const Result<Outcome::End> end = attempt([&] { return takeover.run(); });
    if (end)
        return {*end};
    Diagnostic error = end.error();
    if (error.code == "cancelled" || error.code == "not-confirmed")
        error
            = {.code = error.code,
               .summary = error.code == "cancelled" ? Tr::tr("Cancelled") : Tr::tr("Not confirmed"),
               .remedy = error.code == "cancelled" ? Tr::tr("Run the takeover again to continue.")
                                                   : error.remedy};
    error.remedy = (error.remedy + ' ' + takeover.whereThingsStand()).trimmed();
    throw error;
}

} // namespace hearth::deploy
