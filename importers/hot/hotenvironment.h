#pragma once

#include "core/text/yamlnode.h"
#include "importers/importer.h"

namespace hearth::hot {

/// What Heat's environment files say, with later ones winning.
class Environments
{
public:
    struct Value {
        Expression value;
        Place place;
    };
    /// A type, or the path of a template with the folder that it is relative to.
    struct Resolved {
        QString type;
        QString folder;
    };

    /// Throws a Diagnostic if the file is no environment.
    void read(Importer &importer, const QString &path);

    /// Resolves a resource's type through the registry. `isOpen` says which templates are being
    /// read, since a template may use the very type that it is registered for.
    Resolved resolve(const QString &resource, const Resolved &type,
                     const std::function<bool(const QString &)> &isOpen) const;

    /// That of a parameter, merged over the files as their strategies say; null if none sets it.
    Value valueOf(const QString &name, ParameterType type, bool isRoot) const;

    // Each with what the files give it, in their order.
    QMap<QString, QList<Value>> parameters; ///< For the root template.
    QMap<QString, QList<Value>> defaults; ///< For every template.

    const QMap<QString, Resolved> &registry() const { return m_registry; }

private:
    QMap<QString, QString> m_strategies;
    QMap<QString, Resolved> m_registry; // A key of “name/type” is for one resource.
};

bool isTemplatePath(const QString &type);

/// The environment beside a template whose registry has that type; empty if there is not just one.
QString environmentFor(Files &files, const QString &root, const QString &type);

} // namespace hearth::hot
