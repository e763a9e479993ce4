#pragma once

#include "core/text/yamlnode.h"
#include "importers/importer.h"

namespace hearth::hot {

/// Reads the values of one template, with their intrinsic functions.
class ValueReader
{
public:
    /// Gives the name under which the module carries a file or, for a type, a template.
    using Carrier = std::function<QString(const YamlNode &named, bool isType)>;

    ValueReader(const Module &module, const YamlNode &root, QString version, Carrier carrier);

    Expression value(const YamlNode &node) const;
    Expression condition(const YamlNode &node) const;
    /// A reference to the whole resource, or a name that refers to nothing.
    Expression resource(const QString &name) const;

    static ElementId resourceId(const Module &module, const QString &name);
    static ElementId conditionId(const Module &module, const QString &name);

private:
    enum class Context { Value, Condition };

    Expression read(const YamlNode &node, Context context) const;
    Expression call(const YamlNode &argument, Context context) const;
    Expression ofCloudFormation(const YamlNode &argument) const;
    Expression parameter(const Expression &argument) const;
    Expression attribute(const Expression &argument) const;
    bool isFunction(const QString &key, Context context) const;

    const Module &m_module;
    const YamlNode &m_root;
    QString m_version;
    Carrier m_carrier;
    QHash<QString, ElementId> m_parameters;
    QSet<QString> m_resources;
};

} // namespace hearth::hot
