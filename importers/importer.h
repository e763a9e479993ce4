#pragma once

#include "core/text/names.h"
#include "importers/import.h"

#include <QDir>

namespace hearth {

/// What the readers of both formats share in one import: the files, the modules that are done,
/// the places of what they have read, and the report.
class Importer
{
public:
    Importer(Files files, SourceFiles source, Retired retired)
        : m_files(std::move(files))
        , m_source(std::move(source))
        , m_retired(retired)
    {
    }

    SourceFiles &source() { return m_source; }
    bool replacesRetired() const { return m_retired == Retired::Replaced; }
    Files &files() { return m_files; }
    const QString &folder() const { return m_source.folder; }
    /// The path from the input's folder.
    QString relative(const QString &path) const;

    /// Takes `place` by value, since a reference could point into the same map.
    void place(const Subject &subject, Place place) { m_places.insert(subject, place); }
    Place placeOf(const Subject &subject) const
    {
        return m_places.value(subject, m_places.value({subject.element}));
    }
    void report(Diagnostic diagnostic, const Place &place);
    void warn(const QString &code, const Place &place, const QString &summary,
              const QString &remedy, const ElementId &element = {});
    /// Reports a part of the source that cannot be in the design.
    void fail(const Place &place, const QString &summary, const QString &remedy);

    /// The path of a file that the source names, if it is there and may be read. Otherwise the
    /// report says why not.
    std::optional<QString> find(const QString &folder, const QString &named, const Place &place);
    /// Lists the path in the report, if it lies outside the input's folder.
    void noteIfOutside(const QString &path, const Place &place);
    /// Puts a file into the module, and gives its name there. `base` is what that is relative to.
    std::optional<QString> carry(Module &module, const QString &path, const QString &base,
                                 const Place &place);

    /// The module at that path, read on its first use. Null if it uses itself or nests too deep.
    const Module *module(const QString &path, const Place &use,
                         const std::function<Module(const ElementId &)> &read);
    const ElementList<Module> &modules() const { return m_modules; }
    bool isReading(const QString &path) const { return m_reading.contains(path); }
    /// Makes a resource, whose arguments are native so far, a use of that module.
    void use(Resource &resource, const Module &module) const;
    /// Removes the secrets from a module that was just read, and then recognises its catalog kinds.
    void finish(Module &module);

    /// Makes a value from a file the parameter's default, unless it seems to be a secret.
    void setDefault(Parameter &parameter, const Expression &value, const Place &place,
                    Target format);
    /// The same for a parameter of the root, whose value is private if its file is.
    void setGivenValue(Parameter &parameter, const Expression &value, const Place &place,
                       Target format);
    /// Adds an environment for a file of values.
    void addEnvironment(const Module &root, const QString &path, const expr::Map &values);

    Import result(const Module &root, const QString &path) const;

private:
    void placeParts(const Module &module);

    Files m_files;
    SourceFiles m_source;
    Retired m_retired;
    QHash<Subject, Place> m_places;
    Diagnostics m_report;
    QList<Place> m_reportPlaces;
    ElementList<Module> m_modules;
    Design m_asWritten;
    ElementList<Environment> m_environments;
    QMap<QString, QString> m_unreadValues;
    QStringList m_reading;
    QHash<ElementId, qsizetype> m_heights; // How many levels of modules each one holds.
};

/// A resource as a reader first makes it: native, with its arguments as the source has them.
Resource nativeResource(const Module &module, const QString &address, const Provenance &source);

/// The comments right above the first line, and those up to the last, as a note. What comes before
/// ends on `lineBefore`.
QString notesBetween(const QMap<int, QString> &comments, int lineBefore, int firstLine,
                     int lastLine);

} // namespace hearth
