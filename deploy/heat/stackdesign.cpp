#include "deploy/heat/stackdesign.h"

#include "core/text/tr.h"
#include "importers/import.h"

namespace hearth::deploy {

StackDesign designOfStack(Session &session, const Stack &stack)
{
    const QString maskedValue = "******";
    const StackSource source = sourceOf(session, stack);
    const Import import = importSource(source.root, {source.environment}, source.files).orThrow();
    StackDesign read{import.design, import.report};
    read.findings.removeIf([](const Diagnostic &each) { return each.code == "secret-left-out"; });

    const QJsonValue given = session.json({"GET", stack.url(session, "/environment")});
    read.design.parameters.editEach([&](Parameter &parameter) {
        const QString name = parameter.nameFor(Target::Hot);
        const Expression written = import.source.withheldValues.value(parameter.id);
        if (given["parameters"][name] == maskedValue
            || given["parameter_defaults"][name] == maskedValue || holdsText(written, maskedValue))
            read.hidden << parameter.id;
        else if (!written.isNull())
            parameter.setPrivateValue(written);
    });
    for (const Module &module : read.design.modules) {
        for (const Parameter &parameter : module.parameters) {
            if (holdsText(parameter.defaultValue, maskedValue)) {
                read.findings.append(
                    {.code = "not-taken-over",
                     .summary = Tr::tr("Heat hides the value of parameter %1 of %2, because "
                                       "another template marks it as hidden")
                                    .arg(parameter.name, module.name),
                     .remedy
                     = Tr::tr("Mark it as hidden in this template too, and update the stack.")});
            }
        }
    }
    return read;
}

} // namespace hearth::deploy
