#include "core/toolchecks/sourcecheck.h"

#include "core/expression/printer.h"
#include "core/text/tr.h"

namespace hearth::toolchecks {

expr::Map SourceCheck::outputsOf(const Module &module, const KnownValues &values,
                                 const std::function<expr::Map()> &check)
{
    expr::List given;
    for (const Parameter &parameter : module.parameters)
        given.items << values.value(parameter.id, unknownValue);
    const QString key = module.id.toString() + printExpression(given);
    if (!m_outputs.contains(key)) {
        const expr::Map outputs = check();
        m_outputs.insert(key, outputs);
    }
    return m_outputs.value(key);
}

bool SourceCheck::mayGoOn()
{
    constexpr qsizetype most = 200'000;
    if (++m_resources == most) {
        diagnostics.append(
            {.code = "design-too-large",
             .summary = Tr::tr("Repeats and modules make too many resources to check"),
             .remedy = Tr::tr("Lower the repeat counts, or split the design.")});
    }
    return m_resources < most;
}

QString nameInSource(const Resource &resource)
{
    return resource.source && !resource.source->name.isEmpty() ? resource.source->name
                                                               : resource.name;
}

} // namespace hearth::toolchecks
