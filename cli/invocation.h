#pragma once

#include "cli/commands.h"
#include "core/model/designfile.h"
#include "importers/import.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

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
    /// Reads the earlier design, with those of the same values that it has parameters for, and then
    /// its own. Reports why, if it cannot.
    std::optional<Design> loadEarlier();
    /// The two designs, once they are loaded, with the values of an environment under those that
    /// the options give.
    Result<Design> designIn(const QString &environment) const;
    Result<Design> earlierIn(const QString &environment) const;
    const Import &earlierInput() const { return m_earlier; }
    /// The paths of all that was read.
    QStringList filesRead() const;
    const Import &input() const { return m_loaded; }
    /// The same, without the values that the options give.
    Import source() const;
    const Design &design() const { return m_loaded.design; }

    bool isImported() const { return m_loaded.isSource; }

    /// Reports mistakes in the design, each at its line, along with what its import has to say.
    /// Gives them all.
    Diagnostics report(const Diagnostics &diagnostics);
    /// The same for the findings of a review, with what a source's own tool would refuse besides.
    Diagnostics reportChecks(const Diagnostics &found);
    void reportIn(const QString &file, Diagnostic diagnostic);
    /// Only SARIF lists them.
    void noteSilenced(const Diagnostics &warnings);
    /// Prints a line, except in JSON mode.
    void say(const QString &line) const;
    void setField(const QString &name, const QJsonValue &value) { m_json.insert(name, value); }

    /// Prints the JSON, if that was asked for.
    ExitStatus finish(ExitStatus status);

private:
    QStringList earlierValueFiles() const;
    /// The path of the earlier design. For a revision it makes a copy, and throws if it cannot.
    QString earlierPath();
    /// The same file in that copy, if the copy has it.
    QString inRevision(const QString &path) const;

    const Options &m_options;
    Import m_loaded;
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
