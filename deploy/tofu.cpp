#include "deploy/tofu.h"

#include "core/deployment/exportfolder.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "deploy/childprocess.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QLockFile>
#include <QRegularExpression>
#include <QStandardPaths>

namespace hearth::deploy {
namespace {

const QString planFile = "hearth.tfplan";

/// The resource of a diagnostic: by its address, or else by the block that it quotes.
QString resourceOf(const QJsonValue &diagnostic)
{
    static const QRegularExpression block(R"re(\A(?:resource|(data)) "(.*)" "(.*)"\z)re");
    const QRegularExpressionMatch match = block.match(diagnostic["snippet"]["context"].toString());
    const QString quoted
        = (match.hasCaptured(1) ? "data." : "") + match.captured(2) + '.' + match.captured(3);
    return diagnostic["address"].toString(match.hasMatch() ? quoted : QString());
}

std::optional<Step::Action> actionOf(const QJsonValue &change)
{
    using enum Step::Action;
    const QJsonArray actions = change["actions"].toArray();
    const auto changes
        = [&](const char *key) { return change["before"][key] != change["after"][key]; };
    if (actions.size() > 1)
        return Replace;
    if (actions.contains("update"))
        return changes("image_id") ? Rebuild : changes("flavor_name") ? Resize : Update;
    if (actions.contains("delete"))
        return Delete;
    return actions.contains("create") ? std::optional(Create) : std::nullopt;
}

/// OpenTofu wants every variable set, even to destroy, when nothing reads a secret.
QString standInFor(const Parameter &secret)
{
    const double least = secret.constraints.least.value_or(0);
    return QStringList{QString(qsizetype(std::clamp(least, 1.0, 4096.0)), 'x'),
                       numberToString(least), "false", "[]", "{}"}[int(secret.type)];
}

class TofuEngine : public Engine
{
public:
    TofuEngine(const Order &order, Monitor &monitor, QString program)
        : Engine(order, monitor)
        , m_program(std::move(program))
        , m_folder(order.folder())
    {
    }

    ~TofuEngine() override
    {
        if (m_lock.isLocked())
            m_folder.remove(planFile); // It holds secrets.
    }

private:
    Plan doPlan() override
    {
        makePrivateFolder(m_folder.path());
        claimFolder();
        ExportFolder folder(m_folder.path());
        for (const ExportFolder::Conflict &conflict : folder.conflicts(order().files)) {
            throw Diagnostic{
                .code = "file-in-the-way",
                .summary = Tr::tr("In %1, %2").arg(m_folder.path(), conflict.describe()),
                .remedy
                = Tr::tr("Move that file away. Files of your own may stay, under other names.")};
        }
        folder.write(order().files).orThrow();
        m_planned = order().files;
        return makePlan(Plan::Purpose::Update, {});
    }

    Plan doPlanDestroy() override
    {
        claimUsedFolder();
        restoreApplied();
        const auto plan
            = attempt([this] { return makePlan(Plan::Purpose::Destroy, {"-destroy"}); });
        if (plan || !m_lookupFailed)
            return plan.orThrow();
        // An image that the cloud has retired must not keep its servers alive.
        report(Event::State::Note, {}, Tr::tr("Planning from the state alone."));
        return makePlan(Plan::Purpose::Destroy, {"-destroy", "-refresh=false"});
    }

    Plan doPlanRepair() override
    {
        claimUsedFolder();
        m_planned = restoreApplied();
        if (m_planned.files.isEmpty())
            throw notDeployed();
        return makePlan(Plan::Purpose::Update, {});
    }

    /// A plan that failed or was declined has left newer files than those that were deployed.
    Export restoreApplied()
    {
        const QDir applied(m_folder.filePath(".applied"));
        Export files;
        for (QDirIterator file(applied.path(), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            files.files.append(
                {applied.relativeFilePath(path), MappedText(readTextFile(path).orThrow())});
        }
        ExportFolder folder(m_folder.path());
        if (!files.files.isEmpty() && folder.conflicts(files).isEmpty())
            folder.write(files).orThrow();
        return files;
    }

    Report doApply() override
    {
        const auto removePlan = qScopeGuard([this] { m_folder.remove(planFile); });
        monitor().pause();
        monitor().commit();
        QDir applied(m_folder.filePath(".applied"));
        if (!m_destroying) {
            applied.removeRecursively();
            for (const ExportedFile &file : std::as_const(m_planned.files)) {
                const QFileInfo copy(applied.filePath(file.name));
                QDir().mkpath(copy.path());
                writeTextFile(copy.filePath(), file.content.text()).orThrow();
            }
        }
        stream({"apply", "-json", "-input=false", planFile});
        if (m_destroying)
            applied.removeRecursively();
        return results();
    }

    Report doWatch() override
    {
        claimUsedFolder();
        initialize();
        const Report found = results();
        if (found.addresses.isEmpty())
            throw notDeployed();
        return found;
    }

    Diagnostic notDeployed() const
    {
        return {.code = "not-deployed",
                .summary = Tr::tr("%1 holds no deployment").arg(m_folder.path()),
                .remedy = Tr::tr("Check the name and the state folder.")};
    }

    void claimUsedFolder()
    {
        if (!m_folder.exists("main.tf"))
            throw notDeployed();
        claimFolder();
    }

    /// State that met another project would forget all its objects, so a folder serves just one.
    void claimFolder()
    {
        m_lock.setStaleLockTime(0);
        if (!m_lock.isLocked() && !m_lock.tryLock()) {
            throw Diagnostic{.code = "deployment-busy",
                             .summary = m_lock.error() == QLockFile::LockFailedError
                                 ? Tr::tr("Another Hearth is working in %1").arg(m_folder.path())
                                 : Tr::tr("%1 cannot be written to").arg(m_folder.path()),
                             .remedy = Tr::tr("Wait for it, or choose another state folder.")};
        }
        const QString path = m_folder.filePath(".hearth-deployment");
        const QString identity
            = QString("%1 in project %2, region “%3”")
                  .arg(order().name, session().projectId(), order().cloud.region);
        if (!QFile::exists(path))
            writeTextFile(path, identity + '\n').orThrow();
        if (const QString owner = readTextFile(path).orThrow().trimmed(); owner != identity) {
            throw Diagnostic{.code = "foreign-state",
                             .summary
                             = Tr::tr("%1 holds the state of %2").arg(m_folder.path(), owner),
                             .remedy = Tr::tr("Choose another name or state folder.")};
        }
    }

    void initialize()
    {
        report(Event::State::Note, {}, Tr::tr("The state is in %1").arg(m_folder.path()));
        stream({"init", "-input=false", "-no-color"});
    }

    Plan makePlan(Plan::Purpose purpose, const QStringList &options)
    {
        m_destroying = purpose == Plan::Purpose::Destroy;
        initialize();
        stream(QStringList{"plan", "-json", "-input=false", "-out=" + planFile} + options);

        const QJsonValue shown = document({"show", "-json", planFile});
        Plan plan = emptyPlan(purpose);
        bool existed = false;
        bool moves = false;
        for (const QJsonValue entry : shown["resource_changes"].toArray()) {
            if (entry["mode"] != "managed")
                continue;
            existed |= entry["change"]["before"].isObject();
            moves |= entry["previous_address"].isString();
            if (const auto action = actionOf(entry["change"]))
                plan.steps.append(step(*action, entry["address"].toString()));
        }
        const QJsonObject outputs = shown["output_changes"].toObject();
        plan.needless = plan.steps.isEmpty() && !moves
            && std::all_of(outputs.begin(), outputs.end(), [](const QJsonValue &output) {
                            return output["actions"][0] == "no-op";
                        });
        if (!existed && !m_destroying)
            plan.purpose = Plan::Purpose::Create;
        return plan;
    }

    Report results()
    {
        const QJsonValue values = document({"show", "-json"}).value("values");
        const QJsonObject outputs = values["outputs"].toObject();
        Report result;
        for (const QString &name : outputs.keys())
            result.outputs.append({name,
                                   outputs[name]["sensitive"].toBool()
                                       ? Tr::tr("(sensitive)")
                                       : textOf(outputs[name]["value"])});
        addAddresses(result, values["root_module"]);
        return result;
    }

    void addAddresses(Report &result, const QJsonValue &module) const
    {
        for (const QJsonValue entry : module["resources"].toArray()) {
            QStringList &addresses
                = result.addresses[order().files.locate(entry["address"].toString()).toId()];
            for (const QJsonValue fixed : entry["values"]["all_fixed_ips"].toArray())
                addresses << fixed.toString();
            if (entry["type"] == "openstack_networking_floatingip_v2")
                addresses << entry["values"]["address"].toString();
            else if (entry["type"] == "openstack_lb_loadbalancer_v2")
                addresses << entry["values"]["vip_address"].toString();
        }
        for (const QJsonValue child : module["child_modules"].toArray())
            addAddresses(result, child);
    }

    void run(const QStringList &arguments, const std::function<void(const QByteArray &)> &takeLine)
    {
        // Credentials travel in the environment. A debug log would write them down.
        QProcessEnvironment environment
            = order().cloud.addedTo(QProcessEnvironment::systemEnvironment());
        for (const QString &name : environment.keys()) {
            if (name.startsWith("TF_LOG") || name.startsWith("TF_CLI_ARGS")
                || name.startsWith("TF_VAR_"))
                environment.remove(name);
        }
        environment.insert("TF_IN_AUTOMATION", "1");
        for (const Parameter &parameter : order().files.objects.parameters) {
            if (order().secrets.contains(parameter.name))
                environment.insert("TF_VAR_" + parameter.name,
                                   order().secrets[parameter.name].reveal());
            else if (parameter.secret && m_destroying)
                environment.insert("TF_VAR_" + parameter.name, standInFor(parameter));
        }

        m_firstError.reset();
        m_unfinished.clear();
        m_lookupFailed = false;
        // A cancellation that came too late for the apply must not hide what it made.
        const bool interruptible = arguments != QStringList{"show", "-json"};
        const ChildResult result
            = runChild({m_program, arguments, m_folder.path(), environment, interruptible},
                       monitor(), takeLine);
        monitor().pause();
        if (result.status == 0)
            return;
        if (monitor().isCancelled()) {
            throw Diagnostic{.code = "cancelled",
                             .summary
                             = Tr::tr("Cancelled, and what was made so far is in the state"),
                             .remedy = m_unfinished.isEmpty()
                                 ? Tr::tr("Deploy again, or destroy it.")
                                 : Tr::tr("The creation of %1 was cut off, and may have left an "
                                          "object that the state lacks: look for it in the cloud.")
                                       .arg(m_unfinished.join(", "))};
        }
        throw m_firstError.value_or(
            failure({},
                    Tr::tr("“%1 %2” failed: %3")
                        .arg(QFileInfo(m_program).fileName(), arguments.first(), result.errors)));
    }

    QJsonObject document(const QStringList &arguments)
    {
        QByteArray output;
        run(arguments, [&](const QByteArray &line) { output += line; });
        QJsonParseError error;
        const QJsonDocument parsed = QJsonDocument::fromJson(output, &error);
        if (!parsed.isObject())
            throw failure({},
                          Tr::tr("%1 printed something that is not JSON: %2")
                              .arg(m_program, error.errorString()));
        return parsed.object();
    }

    void stream(const QStringList &arguments)
    {
        report(Event::State::Note, {}, QFileInfo(m_program).fileName() + ' ' + arguments.first());
        run(arguments, [this](const QByteArray &line) {
            takeMessage(QJsonDocument::fromJson(line).object());
        });
    }

    void takeMessage(const QJsonValue &message)
    {
        const QString type = message["type"].toString();
        const QString resource = message["hook"]["resource"]["addr"].toString();
        const QString text = message["@message"].toString().section(": ", 1);
        const QJsonValue diagnostic = message["diagnostic"];
        if ((type == "apply_start" || type == "apply_complete")
            && message["hook"]["action"] != "read") {
            if (type == "apply_start" && message["hook"]["action"] == "create")
                m_unfinished.append(resource);
            else
                m_unfinished.removeAll(resource);
            report(type == "apply_start" ? Event::State::Running : Event::State::Done, resource,
                   text.section(" [id=", 0, 0));
        } else if (diagnostic["severity"] == "error" && !monitor().isCancelled()) {
            const Diagnostic error
                = failure(resourceOf(diagnostic),
                          diagnostic["summary"].toString() + ' ' + diagnostic["detail"].toString());
            report(Event::State::Failed, resourceOf(diagnostic), error.summary);
            m_lookupFailed |= resourceOf(diagnostic).startsWith("data.");
            if (!m_firstError)
                m_firstError = error;
        }
    }

    QString m_program;
    QDir m_folder;
    QLockFile m_lock{m_folder.filePath(".hearth-lock")};
    Export m_planned;
    bool m_destroying = false;
    bool m_lookupFailed = false;
    QStringList m_unfinished; // An interrupt makes the provider drop a request that the cloud may
                              // still carry out.
    std::optional<Diagnostic> m_firstError;
};

} // namespace

std::shared_ptr<Engine> openTofu(const Order &order, Monitor &monitor)
{
    const QString name = toolNames()[int(order.tool)];
    const QString program = QStandardPaths::findExecutable(name);
    if (program.isEmpty()) {
        throw Diagnostic{.code = "missing-program",
                         .summary = Tr::tr("There is no program “%1” on the PATH").arg(name),
                         .remedy = Tr::tr("Install it, or deploy through Heat.")};
    }
    return std::make_shared<TofuEngine>(order, monitor, program);
}

} // namespace hearth::deploy
