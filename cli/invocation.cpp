#include "cli/invocation.h"

#include "core/model/givenvalues.h"
#include "core/text/escape.h"
#include "core/text/tr.h"
#include "exporters/sarif.h"

#include "core/model/linkedfiles.h"
#include "core/text/textfile.h"
#include <QJsonDocument>
#include <QTextStream>

namespace hearth::cli {

namespace {

Result<Design> withAssignment(const Design &design, const QString &text)
{
    if (!text.contains('=')) {
        return Diagnostic{.code = "invalid-parameter",
                          .summary = Tr::tr("A parameter has no value"),
                          .remedy = Tr::tr("Write -p NAME=VALUE.")};
    }
    return withParameter(design, text.section('=', 0, 0), text.section('=', 1));
}

Design withValueFile(const Design &design, const QString &path)
{
    const Result<Design> result = withParameterFile(design, path);
    if (result)
        return *result;
    Diagnostic error = result.error();
    error.file = path;
    throw error;
}

} // namespace

bool Invocation::load()
{
    const Result<Design> loaded = attempt([&] {
        m_loaded = openInput(m_options.input, m_options.parameterFiles).orThrow();
        m_asRead = m_loaded.design;
        return designIn(m_options.environment).orThrow();
    });
    if (loaded)
        m_loaded.design = *loaded;
    else
        reportIn(m_options.input, loaded.error());
    return bool(loaded);
}

Result<Design> Invocation::designIn(const QString &environment) const
{
    return attempt([&] {
        Design result
            = environment.isEmpty() ? m_asRead : withEnvironment(m_asRead, environment).orThrow();
        for (const QString &file : isImported() ? QStringList() : m_options.parameterFiles)
            result = withValueFile(result, file);
        for (const QString &text : m_options.parameters)
            result = withAssignment(result, text).orThrow();
        return result;
    });
}

QStringList Invocation::earlierValueFiles() const
{
    return m_options.earlierFiles.isEmpty() ? m_options.parameterFiles : m_options.earlierFiles;
}

std::optional<Design> Invocation::loadEarlier()
{
    const Result<Design> design = attempt([&] {
        m_earlier = openInput(m_options.earlier, earlierValueFiles()).orThrow();
        for (const Diagnostic &diagnostic : std::as_const(m_earlier.report)) {
            if (diagnostic.severity == Severity::Error)
                throw diagnostic;
        }
        if (!m_earlier.isSource) {
            const Design asWritten
                = readDesign(readTextFile(m_options.earlier).orThrow()).orThrow().design;
            m_earlier.design = withOwnScripts(m_earlier.design, asWritten, m_asRead);
        }
        return earlierIn(m_options.environment).orThrow();
    });
    if (!design)
        reportIn(m_options.earlier, design.error());
    return design ? std::optional(*design) : std::nullopt;
}

Result<Design> Invocation::earlierIn(const QString &environment) const
{
    return attempt([&] {
        Design result = m_earlier.design;
        if (!environment.isEmpty() && !result.environments.isEmpty())
            result = withEnvironment(result, environment).orThrow();
        for (const QString &file : m_earlier.isSource ? QStringList() : earlierValueFiles())
            result = withValueFile(result, file);
        for (const QString &text : m_options.parameters) {
            if (std::ranges::count(result.parameters, text.section('=', 0, 0), &Parameter::name)
                > 0)
                result = withAssignment(result, text).orThrow();
        }
        for (const QString &text : m_options.earlierParameters)
            result = withAssignment(result, text).orThrow();
        return result;
    });
}

QStringList Invocation::filesRead() const
{
    return m_loaded.files + m_earlier.files + m_options.parameterFiles + m_options.earlierFiles;
}

Diagnostics Invocation::report(const Diagnostics &diagnostics)
{
    Diagnostics located = std::exchange(m_loaded.report, {});
    for (const Diagnostic &diagnostic : diagnostics)
        located.append(m_loaded.lines.located(diagnostic));
    std::ranges::stable_sort(
        located, {}, [](const Diagnostic &each) { return std::pair(each.file, each.line); });
    for (const Diagnostic &diagnostic : std::as_const(located))
        reportIn(m_options.input, diagnostic);
    return located;
}

void Invocation::reportIn(const QString &file, const Diagnostic &diagnostic)
{
    if (!m_options.json)
        QTextStream(stderr) << inertInTerminal(diagnostic.format(file)) << '\n';

    m_reported.emplace_back(diagnostic).file = diagnostic.file.isEmpty() ? file : diagnostic.file;
    const ElementId element = diagnostic.subject.element;
    const Design &holder = element && !m_earlier.design.findName(element).isEmpty()
            && design().findName(element).isEmpty()
        ? m_earlier.design
        : design();
    m_diagnostics.append(QJsonObject{
        {"severity", toString(diagnostic.severity)},
        {"code", diagnostic.code},
        {"message", diagnostic.message()},
        {"resource", element ? QJsonValue(holder.nameInInput(element)) : QJsonValue()},
        {"file", m_reported.last().file},
        {"line", diagnostic.line > 0 ? QJsonValue(diagnostic.line) : QJsonValue()},
    });
}

void Invocation::noteSilenced(const Diagnostics &warnings)
{
    for (const Diagnostic &warning : warnings) {
        Diagnostic &located = m_reported.emplace_back(m_loaded.lines.located(warning));
        if (located.file.isEmpty())
            located.file = m_options.input;
    }
}

void Invocation::say(const QString &line) const
{
    if (!m_options.json)
        QTextStream(stdout) << inertInTerminal(line) << '\n';
}

ExitStatus Invocation::finish(ExitStatus status)
{
    setField("diagnostics", m_diagnostics);
    if (m_options.json)
        QTextStream(stdout) << QJsonDocument(m_options.sarif ? toSarif(m_reported, HEARTH_VERSION)
                                                             : m_json)
                                   .toJson();
    return status;
}

} // namespace hearth::cli
