#include "cli/invocation.h"

#include "core/model/givenvalues.h"
#include "core/text/escape.h"
#include "core/text/tr.h"
#include "exporters/sarif.h"

#include "core/analysis/silences.h"
#include "core/model/linkedfiles.h"
#include "core/model/privatevalues.h"
#include "core/text/filewriting.h"
#include "editing/sourcepatch.h"
#include "importers/repository.h"
#include <QDir>
#include <QJsonDocument>
#include <QTextStream>

namespace hearth::cli {

namespace {

Result<Design> withAssignment(const Design &design, const QString &text)
{
    if (!text.contains('=')) {
        return Diagnostic{.code = "invalid-parameter",
                          .summary = Tr::tr("The option -p was given without a value"),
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
    // Parsing the input needs no catalog yet.
    const auto readingCatalog = std::async(std::launch::async, catalog::all);
    const Result<Design> loaded = attempt([&] {
        m_loaded = openInput(m_options.input, m_options.parameterFiles).orThrow();
        if (m_options.upgrade && m_loaded.isSource)
            m_loaded = editing::upgradeSource(m_loaded).orThrow();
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
    QStringList paths = m_options.earlierFiles;
    for (const QString &path : paths.isEmpty() ? m_options.parameterFiles : QStringList())
        paths << inRevision(path);
    return paths;
}

Import Invocation::source() const
{
    Import read = m_loaded;
    read.design = m_asRead;
    return read;
}

QString Invocation::inRevision(const QString &path) const
{
    const QString name = QDir(m_repository).relativeFilePath(QFileInfo(path).canonicalFilePath());
    const QString copy = m_revision
        ? QDir::cleanPath(m_revision->filePath(QDir(m_repository).dirName() + '/' + name))
        : QString();
    return !name.startsWith("../") && QFileInfo::exists(copy) ? copy : path;
}

QString Invocation::earlierPath()
{
    if (m_options.revision.isEmpty())
        return m_options.earlier;
    m_repository = repositoryOf(m_options.input).orThrow();
    // A source is named after its folder.
    const QString folder = m_revision.emplace().filePath(QDir(m_repository).dirName());
    if (!m_revision->isValid() || !QDir().mkpath(folder))
        throw unwritable(QDir::tempPath(), m_revision->errorString());
    copyRevision(m_repository, m_options.revision, folder,
                 filesRead() << privateValuesPathOf(m_options.input))
        .orThrow();
    const QString path = inRevision(m_options.input);
    const bool holdsOnlyValues = QFileInfo(path).isDir()
        && std::ranges::all_of(QDir(path).entryList(QDir::Files), holdsPrivateValues);
    return path == m_options.input || holdsOnlyValues ? QString() : path;
}

std::optional<Design> Invocation::loadEarlier()
{
    const Result<Design> design = attempt([&] {
        const QString path = earlierPath();
        if (path.isEmpty()) { // The revision lacks it, so all of it is new.
            m_earlier.design.name = m_asRead.name;
            return m_earlier.design;
        }
        m_earlier = openInput(path, earlierValueFiles()).orThrow();
        for (const Diagnostic &diagnostic : std::as_const(m_earlier.report)) {
            if (diagnostic.severity == Severity::Error)
                throw diagnostic;
        }
        if (!m_earlier.isSource) {
            const Design asWritten = readDesign(m_earlier.file.unified()).orThrow().design;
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
        located.append(m_options.input.isEmpty() ? diagnostic
                                                 : m_loaded.bindings.located(diagnostic));
    std::ranges::stable_sort(
        located, {}, [](const Diagnostic &each) { return std::pair(each.file, each.line); });
    for (const Diagnostic &diagnostic : std::as_const(located))
        reportIn(m_options.input.isEmpty() ? m_options.name : m_options.input, diagnostic);
    return located;
}

void Invocation::checkSourceMeanwhile()
{
    m_sourceMistakes = std::async(std::launch::async,
                                  [input = m_loaded] { return input.mistakes(input.design); });
}

Diagnostics Invocation::reportChecks(const Diagnostics &found)
{
    if (std::exchange(m_hasCheckedSource, true))
        return report(found);
    if (!m_sourceMistakes.valid())
        checkSourceMeanwhile();
    Diagnostics more = m_loaded.withoutKnown(m_sourceMistakes.get(), found);
    noteSilenced(takeSilenced(design(), more));
    return report(found + more);
}

void Invocation::reportIn(const QString &file, Diagnostic diagnostic)
{
    if (m_revision)
        diagnostic.file.replace(m_revision->filePath(QDir(m_repository).dirName() + '/'),
                                m_options.revision + ':');
    if (!m_options.json)
        QTextStream(stderr) << inertInTerminal(diagnostic.format(file)) << '\n';

    m_reported.emplace_back(diagnostic).file = diagnostic.file.isEmpty() ? file : diagnostic.file;
    const ElementId element = diagnostic.subject.element;
    const Design &holder = element && !m_earlier.design.findName(element).isEmpty()
            && design().findName(element).isEmpty()
        ? m_earlier.design
        : design();
    const auto position = [](int number) { return number > 0 ? QJsonValue(number) : QJsonValue(); };
    m_diagnostics.append(QJsonObject{
        {"severity", toString(diagnostic.severity)},
        {"code", diagnostic.code},
        {"message", diagnostic.message()},
        {"resource", element ? QJsonValue(holder.nameInInput(element)) : QJsonValue()},
        {"file", m_reported.last().file},
        {"line", position(diagnostic.line)},
        {"column", position(diagnostic.column)},
        {"end_line", position(diagnostic.endLine)},
        {"end_column", position(diagnostic.endColumn)},
    });
}

void Invocation::noteSilenced(const Diagnostics &warnings)
{
    for (const Diagnostic &warning : warnings) {
        Diagnostic &located = m_reported.emplace_back(m_loaded.bindings.located(warning));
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
