#include "core/conversion/passes.h"
#include "core/expression/valuetype.h"
#include "core/model/modules.h"
#include "core/model/privatevalues.h"
#include "core/text/names.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace recognition;

using namespace expr;

namespace {

/// `x != "" ? x : null` as `x`.
Expression withEmptyForNull(const Expression &value)
{
    const Expression x = value.children().value(0).children().value(0);
    return value == Conditional{Call{"!=", {x, Text{}}}, x, {}}
            || value == Conditional{Call{"==", {x, Text{}}}, {}, x}
        ? x
        : value;
}

} // namespace

void endNullParameters(InlinedModule &job)
{
    QList<ElementId> needNull;
    editValues(job.module, [&](const Expression &value, const Subject &subject) {
        // In these places, empty text does as well.
        const bool takesEmpty
            = QList{keys::keyPair, keys::zone, keys::userData}.contains(subject.property);
        const Expression plain = takesEmpty ? withEmptyForNull(value) : value;
        needNull += takesEmpty && plain.target() ? QList<ElementId>() : plain.references();
        return plain;
    });
    job.module.parameters.editEach([&](Parameter &parameter) {
        if (!job.module.id && parameter.type == ParameterType::Text
            && job.known.value(parameter.id, Text{}).isNull() && !needNull.contains(parameter.id))
            job.known[parameter.id] = parameter.defaultValue = Text{};
    });

    KnownValues nulls;
    for (const Parameter &parameter : job.module.parameters) {
        if (job.known.contains(parameter.id) && job.known[parameter.id].isNull())
            nulls.insert(parameter.id, job.known[parameter.id]);
    }
    editValues(job.module, [&](const Expression &value, const Subject &subject) {
        QList<ElementId> used = value.references();
        used.removeIf([&](const ElementId &id) { return !nulls.contains(id); });
        if (!job.module.id)
            job.fix(subject, used);
        return used.isEmpty() ? value : job.simplified(value.rewritten([&](const Expression &node) {
            return nulls.value(node.target(), node);
        }));
    });
    job.module.parameters.removeIf(
        [&](const Parameter &parameter) { return nulls.contains(parameter.id); });
}

void endProviderParameters(CatalogedModule &job)
{
    QList<ElementId> unused = job.module.native.references();
    editValues(job.module, [&](const Expression &value, const Subject &) {
        for (const ElementId &id : value.references())
            unused.removeAll(id);
        return value;
    });
    job.module.parameters.removeIf(
        [&](const Parameter &parameter) { return unused.contains(parameter.id); });
}

void translateInterface(CatalogedModule &job)
{
    const Module before = job.module;
    if (!before.native.field(NativeKey::block("import")).isNull()) {
        job.refuse({}, Tr::tr("an “import” block"),
                   Tr::tr("Heat would create a second object instead of importing the first. "
                          "Remove the block if that is what you want."));
    }
    job.module.parameters.editEach([&](Parameter &parameter) {
        const Expression constraints = parameter.native.field(
            job.from == Target::Hot ? NativeKey("constraints") : NativeKey::block("validation"));
        if (!constraints.isNull()) {
            job.warn({parameter.id}, "no-equivalent",
                     Tr::tr("%1 cannot express some of this parameter's constraints, so the export "
                            "leaves them out")
                         .arg(toString(job.to())),
                     Tr::tr("Make sure yourself that the value you give is valid."));
        }
        const Expression usual = job.known.value(parameter.id);
        const bool structured = usual.as<List>() || usual.as<Map>();
        if (job.to() == Target::Hot && structured && parameter.type == ParameterType::Text)
            parameter.type = ParameterType::Any;
        else if (job.to() == Target::Hot && parameter.type == ParameterType::Any
                 && usual.isConstant() && !usual.isNull() && !structured)
            parameter.type = parameterTypeFor(typeOf(usual, {}));
        if (job.to() == Target::Hcl
            && (isReservedInHcl(parameter.name) || parameter.name == afterVariable)) {
            parameter.name = freeName(before.parameters, parameter.name + "_value");
            job.warn({parameter.id}, "name-collision",
                     Tr::tr("the export renames this parameter, since HCL reserves its name"),
                     Tr::tr("Use the new name when you set it."));
        }
        // A secret may have a default that is empty.
        const Expression blank = parameter.native.field("default");
        parameter.native = blank.isNull() ? Expression() : Map{{{"default", blank}}};
    });
    job.module.outputs.editEach([](Output &output) { output.native = {}; });
    job.module.native = {};
    job.module.source.reset();
}

} // namespace hearth::conversion
