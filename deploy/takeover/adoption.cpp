#include "deploy/takeover/adoption.h"

#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "deploy/takeover/adoptingcode.h"
#include "deploy/takeover/statedraft.h"
#include "deploy/tofu/providerblock.h"
#include "deploy/tofu/tofuprocess.h"
#include "deploy/tofu/workfolder.h"

namespace hearth::deploy {
namespace {

class Planner
{
public:
    Planner(const PreparedRequest &request, Session &session)
        : m_folder(request)
        , m_reporter(request, session)
        , m_tofu(programFor(request.tool), m_folder.path(), request, session, m_reporter)
        , m_session(session)
    {
    }
    ~Planner() { QDir(m_folder.path()).remove(planFile); }
    Q_DISABLE_COPY_MOVE(Planner)

    WorkFolder &folder() { return m_folder; }

    void initialize()
    {
        m_folder.setExtraFile("hearth_cloud_override.tf", endpointOverridesFor(m_session));
        m_tofu.stream({"init", "-input=false", "-no-color"});
    }

    QJsonObject plan() { return m_tofu.plan(); }

    /// Its messages are not passed on, since they call a new mark on a secret a modification.
    void apply() { m_tofu.stream({"apply", "-no-color", "-input=false", planFile}); }

private:
    WorkFolder m_folder;
    Reporter m_reporter;
    TofuProcess m_tofu;
    Session &m_session;
};

Diagnostic unemptyPlan(QList<PlannedChange> changes, const Export &files)
{
    constexpr qsizetype mostNamed = 8;
    // The others only follow from these.
    std::ranges::stable_partition(
        changes, [](const PlannedChange &change) { return !change.arguments.isEmpty(); });
    QStringList parts;
    for (const auto &[address, actions, arguments] : changes.mid(0, mostNamed)) {
        parts << actions + ' ' + address
                + (arguments.isEmpty() ? "" : " (" + arguments.join(", ") + ')');
    }
    return {.code = "not-taken-over",
            .subject = {files.elementOf(changes.first().address)},
            .summary = Tr::tr("The imported objects do not match the code. OpenTofu would %1%2")
                           .arg(parts.join("; "), changes.size() > mostNamed ? "; …" : ""),
            .remedy = Tr::tr("Change the cloud or the code until they match, and check any secret "
                             "that you entered.")};
}

/// A random string's import id would be its value, which the plan prints.
QHash<QString, QJsonObject> attributesOfUnimported(const QList<Match> &matches,
                                                   const QHash<QString, Secret> &generated)
{
    QHash<QString, QJsonObject> given;
    for (const Match &match : matches) {
        const QString &address = match.item.address;
        if (generated.contains(address)) {
            const QString value = generated[address].reveal();
            const bool isPassword = match.item.object.kind == kinds::randomPassword;
            given.insert(address, {{"id", isPassword ? "none" : value}, {"result", value}});
        } else if (match.importId.isEmpty()) {
            given.insert(address, {{"id", match.cloudId}});
        }
    }
    return given;
}

/// Gives the code the names that the provider has read, since Hearth does not read every kind.
LoweredDesign withImportedNames(LoweredDesign code, QList<Match> matches, const QJsonObject &plan)
{
    QHash<QString, QJsonValue> changes;
    for (const QJsonValue entry : plan["resource_changes"].toArray())
        changes.insert(entry["address"].toString(), entry["change"]);
    for (Match &match : matches) {
        const QJsonValue change = changes.value(match.item.address);
        const QJsonValue real = change["before"]["name"];
        if (hasOwnName(match.item) && real.isString() && change["after"]["name"].isString()) {
            match.realValues.remove("name");
            if (real != change["after"]["name"])
                match.realValues.insert("name", real.toString());
        }
        // The hypervisor may have given a volume another device name than was asked for.
        if (const PropertyKey device("device"); match.item.object.has(device)
            && change["before"]["device"] != change["after"]["device"]) {
            const ToolAddress &place = match.item.place;
            scopeOf(code, place.module).resources.edit(place.resource.id).set(device, {});
        }
    }
    return withRealValues(code, matches);
}

/// The first plans list replacements, which `prevent_destroy` would make errors.
LoweredDesign withoutSafeguards(LoweredDesign code)
{
    const auto clear = [](Resource &resource) {
        resource.set(keys::keep, {});
        resource.set(keys::protect, {});
    };
    code.design.resources.editEach(clear);
    for (Lowered &module : code.modules)
        module.design.resources.editEach(clear);
    return code;
}

} // namespace

Adoption adopt(PreparedRequest request, const QList<Match> &matches,
               const QHash<QString, Secret> &generated, Session &session)
{
    request.stateFolder = request.folder() + "/.hearth-adoption";
    QDir scratch(request.stateFolder);
    scratch.removeRecursively();
    const auto removeScratch = qScopeGuard([&] { scratch.removeRecursively(); });
    makePrivateFolder(scratch.path());
    for (const auto &[address, value] : generated.asKeyValueRange())
        request.secrets.insert(address, value); // No message then shows it.

    const LoweredDesign code = lower(request.design, Target::Hcl);
    Planner planner(request, session);
    Export importing = withCode(request.files, withoutSafeguards(code));
    importing.files << importBlocksFor(matches);
    planner.folder().write(importing);
    planner.initialize();
    const QJsonObject imported = planner.plan();

    const LoweredDesign named = withImportedNames(code, matches, imported);
    planner.folder().write(withCode(request.files, withoutSafeguards(named)));
    const QString statePath = scratch.filePath("terraform.tfstate");
    for (StateDraft draft(imported, attributesOfUnimported(matches, generated));;) {
        writeFile(statePath, draft.text()).orThrow();
        const QJsonObject plan = planner.plan();
        const QList<PlannedChange> changes = cloudChangesIn(plan);
        if (changes.isEmpty())
            break;
        if (!draft.takePlannedValues(plan))
            throw unemptyPlan(changes, request.files);
    }
    planner.apply(); // It stores the outputs, the dependencies and the triggers.
    return {withCode(request.files, named), readTextFile(statePath).orThrow().toUtf8()};
}

QStringList requireEmptyPlan(const PreparedRequest &request, Session &session)
{
    Planner planner(request, session);
    planner.initialize();
    const QJsonObject plan = planner.plan();
    if (const QList<PlannedChange> changes = cloudChangesIn(plan); !changes.isEmpty())
        throw unemptyPlan(changes, request.files);
    QStringList addresses;
    for (const QJsonValue entry : plan["resource_changes"].toArray()) {
        if (entry["mode"] == "managed" && entry["type"] != "terraform_data")
            addresses << entry["address"].toString();
    }
    return addresses;
}

} // namespace hearth::deploy
