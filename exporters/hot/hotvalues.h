#pragma once

#include "core/deployment/toolnames.h"
#include "core/model/design.h"

namespace hearth {

/// Says expressions with Heat's intrinsic functions.
class HotValues
{
public:
    enum class Context { Value, Condition };

    explicit HotValues(const Design &design);

    /// A parameter's or resource's name in the template.
    QString nameOf(const ElementId &id) const { return m_names.names.value(id); }
    /// The elements whose names are numbered, because another has theirs.
    const QList<ElementId> &renamed() const { return m_names.numbered; }
    /// Fails if Heat has no way to say it.
    Result<YamlNode> write(const Expression &expression, Context context = Context::Value) const;

private:
    YamlNode node(const Expression &expression, Context context) const;
    YamlNode map(const expr::Map &map, Context context) const;
    YamlNode reference(const ElementId &id, const QString &attribute, Context context) const;
    YamlNode existing(const Resource &resource, const QString &attribute, Context context) const;
    YamlNode members(const expr::Members &members) const;
    YamlNode path(const Expression &expression, Context context) const;
    YamlNode heatsOwn(const HeatCall &call, Context context) const;
    YamlNode text(const QList<Expression> &parts) const;
    YamlNode call(const expr::Call &call, Context context) const;
    YamlNode choice(const expr::Conditional &conditional) const;
    QString placeholderWord(const Expression &hole) const;

    const Design &m_design;
    ToolNames m_names;
};

} // namespace hearth
