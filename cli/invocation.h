#pragma once

#include "cli/commands.h"
#include "core/model/designfile.h"
#include "importers/import.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

#include <future>

namespace hearth::cli {

/// One run of a subcommand: reads its input, and reports as text or as one JSON object.
class Invocation
{
public:
    explicit Invocation(const Options &options)
        : m_options(options)
    {
    }

    /// Reads the design and sets its parameters. Reports why, if it cannot.
    bool load();
    /// In place of load(), for a design that comes from no file.
    void setDesign(const Design &design) { m_loaded.design = design; }
    /// Loads the old design of a comparison. It gets the new design's given values for the
    /// parameters that it has, and then the values given for it alone. Reports any failure.
    std::optional<Design> loadEarlier();
    /// The new or the old design with an environment's values applied. Values from the options
    /// override the environment's. Both designs must be loaded.
    Result<Design> designIn(const QString &environment) const;
    Result<Design> earlierIn(const QString &environment) const;
    const Import &earlierInput() const { return m_earlier; }
    /// The paths of all that was read.
    QStringList filesRead() const;
    const Import &input() const { return m_loaded; }
    /// Like input(), but without the values from the options.
    Import source() const;
    const Design &design() const { return m_loaded.design; }

    bool isImported() const { return m_loaded.isSource; }

    /// Reports each diagnostic at its line, together with the import's own report. Returns all that
    /// were reported.
    Diagnostics report(const Diagnostics &diagnostics);
    /// Starts the work of reportChecks() on another thread.
    void checkSourceMeanwhile();
    /// Like report(), and adds what Heat or OpenTofu would refuse in the source files.
    Diagnostics reportChecks(const Diagnostics &found);
    void reportIn(const QString &file, Diagnostic diagnostic);
    /// Records silenced warnings, which only SARIF output lists.
    void noteSilenced(const Diagnostics &warnings);
    /// Prints a line, except in JSON mode.
    void say(const QString &line) const;
    void setField(const QString &name, const QJsonValue &value) { m_json.insert(name, value); }

    /// Prints the JSON, if that was asked for.
    ExitStatus finish(ExitStatus status);

private:
    QStringList earlierValueFiles() const;
    /// The path of the old design. For a git revision this checks out a temporary copy, and throws
    /// if that fails.
    QString earlierPath();
    /// The path of the same file inside that temporary copy, if it exists there.
    QString inRevision(const QString &path) const;

    const Options &m_options;
    Import m_loaded;
    std::future<Diagnostics> m_sourceMistakes;
    bool m_hasCheckedSource = false;
    Design m_asRead;
    Import m_earlier;
    QString m_repository;
    std::optional<QTemporaryDir> m_revision;
    Diagnostics m_reported;
    QJsonArray m_diagnostics;
    QJsonObject m_json;
};

} // namespace hearth::cli
