#pragma once

#include "importers/importer.h"

namespace hearth {

/// Helpers for rewriting resources of retired types. They run while all of a module's resources are
/// still native.
class Successors
{
public:
    Successors(Importer &importer, Module &module)
        : m_importer(importer)
        , m_module(module)
    {
    }

    /// Returns copies, since rewriting changes the module.
    QList<Resource> ofType(const QString &type) const;
    /// The resource that a value refers to, if it refers to just one, of that type.
    Resource *named(const Expression &value, const QString &type);

    /// Gives a resource its successor's type, renames arguments, and says so in the report. An
    /// argument that is renamed to nothing is dropped.
    void retype(Resource &resource, const QString &type,
                const QMap<QString, QString> &renamed = {});
    /// Adds a resource that takes over a part of another's work, and is repeated as that one is.
    Resource &add(const Resource &beside, const QString &suffix, const QString &type,
                  const expr::Map &arguments);
    void report(const Resource &resource, const QString &retired, const QString &successor,
                bool isNew = true);
    void put(const Resource &resource) { m_module.resources.put(resource); }

    /// An attribute of a resource, as seen from one that is repeated along with it.
    static Expression own(const Resource &resource, const QString &attribute = {});
    /// Replaces the first steps of the paths into a resource.
    void redirect(const ElementId &resource, const QStringList &steps, const Expression &instead);

private:
    Importer &m_importer;
    Module &m_module;
};

} // namespace hearth
