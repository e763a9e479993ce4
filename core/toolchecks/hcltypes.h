#pragma once

#include "core/expression/hcltype.h"
#include "core/model/moduleindex.h"
#include "core/schema/schema.h"

namespace hearth::toolchecks {

/// Stands for one instance of a resource in a value that is being worked out.
Expression instanceOf(const Resource &resource);
bool isInstance(const Expression &value);

/// The types of a source's values, as far as OpenTofu knows them before it applies anything.
class HclTypes
{
public:
    enum class Phase { Validate, Plan };

    HclTypes(const Design &source, Phase phase)
        : m_source(source)
        , m_phase(phase)
    {
    }

    Phase phase() const { return m_phase; }
    /// Throws a Diagnostic for a step or an argument that the types do not allow.
    HclType checked(const Expression &value);
    /// Like checked(), but returns Any instead of throwing.
    HclType of(const Expression &value);
    /// Whether only applying tells the value: it is an attribute that the cloud gives a new object.
    bool isKnownAfterApply(const Expression &value) const;

private:
    const Resource *resourceOf(const Expression &instance) const;
    const HclType &ofInstance(const Resource &resource);
    HclType ofPath(const Expression &value);
    HclType ofConditional(const expr::Conditional &choice);
    HclType ofCall(const expr::Call &call);
    HclType ofLoop(const expr::For &loop);
    HclType ofStructure(const Expression &value);

    const ModuleIndex m_source;
    const Phase m_phase;
    std::map<QString, HclType> m_instances;
    QHash<QString, HclType> m_variables;
};

/// Throws unless a value of one type may convert to the other. `what` names it in the message.
void expectConvertible(const HclType &given, const HclType &wanted, const QString &what);

} // namespace hearth::toolchecks
