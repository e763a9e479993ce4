#include "deploy/tofu/tofuprocess.h"

#include "core/text/tr.h"
#include "deploy/tofu/childprocess.h"

#include "deploy/safeguards.h"
#include <QJsonDocument>
#include <QStandardPaths>

namespace hearth::deploy {
namespace {

/// The resource of a diagnostic: by its address, or else by the block that it quotes.
QString resourceOf(const QJsonValue &diagnostic)
{
    static const QRegularExpression block(R"re(\A(?:resource|(data)) "(.*)" "(.*)"\z)re");
    const QRegularExpressionMatch match = block.match(diagnostic["snippet"]["context"].toString());
    const QString quoted
        = (match.hasCaptured(1) ? "data." : "") + match.captured(2) + '.' + match.captured(3);
    return diagnostic["address"].toString(match.hasMatch() ? quoted : QString());
}

/// OpenTofu wants every variable set, even to destroy, when nothing reads a secret.
QString standInFor(const Parameter &secret)
{
    const double least = secret.constraints.least.value_or(0);
    return QStringList{QString(qsizetype(std::clamp(least, 1.0, 4096.0)), 'x'),
                       numberToString(least), "false", "[]", "{}"}[int(secret.type)];
}

} // namespace

QString programFor(Tool tool)
{
    const QString name = toolNames()[int(tool)];
    const QString program = QStandardPaths::findExecutable(name);
    if (program.isEmpty()) {
        throw Diagnostic{.code = "missing-program",
                         .summary = Tr::tr("There is no program “%1” on the PATH").arg(name),
                         .remedy = Tr::tr("Install it, or deploy through Heat.")};
    }
    return program;
}

TofuProcess::TofuProcess(QString program, QString folder, const PreparedRequest &request,
                         Session &session, const Reporter &reporter)
    : m_program(std::move(program))
    , m_folder(std::move(folder))
    , m_request(request)
    , m_session(session)
    , m_monitor(session.monitor())
    , m_reporter(reporter)
{
}

QProcessEnvironment TofuProcess::environment()
{
    // Credentials travel in the environment. A debug log would write them down.
    const Cloud login = m_session.loginForProvider();
    QProcessEnvironment environment = login.addedTo(QProcessEnvironment::systemEnvironment());
    if (!login.trustId.isEmpty())
        environment.insert("OS_ALLOW_REAUTH", "false"); // A bare token cannot be renewed.
    for (const QString &name : environment.keys()) {
        if (name.startsWith("TF_LOG") || name.startsWith("TF_CLI_ARGS")
            || name.startsWith("TF_VAR_") || name == "TF_DATA_DIR")
            environment.remove(name);
    }
    environment.insert("TF_IN_AUTOMATION", "1");
    for (const Parameter &parameter : m_request.files.objects.parameters) {
        if (m_request.secrets.contains(parameter.name))
            environment.insert("TF_VAR_" + parameter.name,
                               m_request.secrets[parameter.name].reveal());
        else if (parameter.secret && m_secretsOptional)
            environment.insert("TF_VAR_" + parameter.name, standInFor(parameter));
    }
    return environment;
}

void TofuProcess::run(const QStringList &arguments,
                      const std::function<void(const QByteArray &)> &takeLine)
{
    m_firstError.reset();
    m_unfinished.clear();
    m_lookupFailed = false;
    // A cancellation that came too late for the apply must not hide what it made.
    const bool interruptible = arguments != QStringList{"show", "-json"};
    const ChildResult result = runChild(
        {m_program, arguments, m_folder, environment(), interruptible}, m_monitor, takeLine);
    m_monitor.pause();
    if (result.status == 0)
        return;
    if (m_monitor.isCancelled()) {
        throw Diagnostic{.code = "cancelled",
                         .summary
                         = Tr::tr("Cancelled. What was created so far is recorded in the state"),
                         .remedy = m_unfinished.isEmpty()
                             ? Tr::tr("Deploy again, or destroy it.")
                             : Tr::tr("The creation of %1 was interrupted, and may have left an "
                                      "object that is not in the state. Look for it in the cloud.")
                                   .arg(m_unfinished.join(", "))};
    }
    throw m_firstError.value_or(m_reporter.failure(
        {},
        Tr::tr("“%1 %2” failed: %3")
            .arg(QFileInfo(m_program).fileName(), arguments.first(), result.errors)));
}

QJsonObject TofuProcess::document(const QStringList &arguments)
{
    QByteArray output;
    run(arguments, [&](const QByteArray &line) { output += line; });
    QJsonParseError error;
    const QJsonDocument parsed = QJsonDocument::fromJson(output, &error);
    if (!parsed.isObject() && !output.trimmed().isEmpty())
        throw m_reporter.failure({},
                                 Tr::tr("%1 printed something that is not JSON: %2")
                                     .arg(m_program, error.errorString()));
    return parsed.object();
}

void TofuProcess::stream(const QStringList &arguments)
{
    m_reporter.note(QFileInfo(m_program).fileName() + ' ' + arguments.first());
    run(arguments,
        [this](const QByteArray &line) { takeMessage(QJsonDocument::fromJson(line).object()); });
}

QJsonObject TofuProcess::plan(const QStringList &options)
{
    stream(QStringList{"plan", "-json", "-input=false", "-out=" + planFile} + options);
    return document({"show", "-json", planFile});
}

void TofuProcess::takeMessage(const QJsonValue &message)
{
    const QString type = message["type"].toString();
    const QString resource = message["hook"]["resource"]["addr"].toString();
    const QString text = message["@message"].toString().section(": ", 1);
    const QJsonValue diagnostic = message["diagnostic"];
    // The trigger of a server's ports is no object.
    const bool isTrigger
        = resource.contains("terraform_data.") && !m_request.files.elementOf(resource);
    if ((type == "apply_start" || type == "apply_complete") && message["hook"]["action"] != "read"
        && !isTrigger) {
        if (type == "apply_start" && message["hook"]["action"] == "create")
            m_unfinished.append(resource);
        else
            m_unfinished.removeAll(resource);
        m_reporter.report(type == "apply_start" ? Event::State::Running : Event::State::Done,
                          resource, text.section(" [id=", 0, 0));
    } else if (diagnostic["severity"] == "error" && !m_monitor.isCancelled()) {
        const QString reason
            = diagnostic["summary"].toString() + ' ' + diagnostic["detail"].toString();
        static const QRegularExpression guarded(
            R"(Resource (?:instance )?(\S+) has (lifecycle\.)?prevent_destroy)");
        const QString kept = guarded.match(reason.simplified()).captured(1);
        const Diagnostic error = kept.isEmpty()
            ? m_reporter.failure(resourceOf(diagnostic), reason)
            : protectionOf(m_reporter.step(PlanStep::Action::Delete, kept));
        m_reporter.report(Event::State::Failed, resourceOf(diagnostic), error.summary);
        m_lookupFailed |= resourceOf(diagnostic).startsWith("data.");
        if (!m_firstError)
            m_firstError = error;
    }
}

} // namespace hearth::deploy
