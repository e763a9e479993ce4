#include "cli/invocation.h"

#include "core/model/givenvalues.h"
#include "core/text/escape.h"
#include "core/text/tr.h"
#include "exporters/sarif.h"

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

} // namespace

bool Invocation::load()
{
    const Result<Import> loaded = openInput(m_options.input, m_options.parameterFiles);
    if (!loaded)
        return adopt(loaded.error(), m_options.input);
    m_loaded = *loaded;

    const auto readFile
        = [this](const QString &path) { return adopt(withParameterFile(design(), path), path); };
    const auto assign = [this](const QString &text) {
        return adopt(withAssignment(design(), text), m_options.input);
    };
    return (m_options.environment.isEmpty()
            || adopt(withEnvironment(design(), m_options.environment), m_options.input))
        && (isImported() || std::ranges::all_of(m_options.parameterFiles, readFile))
        && std::ranges::all_of(m_options.parameters, assign);
}

std::optional<Design> Invocation::loadEarlier()
{
    const QStringList &files
        = m_options.earlierFiles.isEmpty() ? m_options.parameterFiles : m_options.earlierFiles;
    const Result<Design> design = attempt([&] {
        const Import input = openInput(m_options.earlier, files).orThrow();
        for (const Diagnostic &diagnostic : input.report) {
            if (diagnostic.severity == Severity::Error)
                throw diagnostic;
        }

        Design result = input.design;
        if (!m_options.environment.isEmpty() && !result.environments.isEmpty())
            result = withEnvironment(result, m_options.environment).orThrow();
        for (const QString &file : input.isSource ? QStringList() : files)
            result = withParameterFile(result, file).orThrow();
        for (const QString &text : m_options.parameters) {
            if (std::ranges::count(result.parameters, text.section('=', 0, 0), &Parameter::name)
                > 0)
                result = withAssignment(result, text).orThrow();
        }
        for (const QString &text : m_options.earlierParameters)
            result = withAssignment(result, text).orThrow();
        return result;
    });
    if (!design)
        reportIn(m_options.earlier, design.error());
    return design ? std::optional(*design) : std::nullopt;
}

bool Invocation::adopt(const Result<Design> &design, const QString &source)
{
    if (design)
        m_loaded.design = *design;
    else
        reportIn(source, design.error());
    return bool(design);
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
    m_diagnostics.append(QJsonObject{
        {"severity", toString(diagnostic.severity)},
        {"code", diagnostic.code},
        {"message", diagnostic.message()},
        {"resource", element ? QJsonValue(design().nameInInput(element)) : QJsonValue()},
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
