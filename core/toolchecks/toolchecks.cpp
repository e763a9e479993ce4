#include "core/toolchecks/toolchecks.h"

#include "core/catalog/wellknown.h"
#include "core/model/nativecode.h"
#include "core/recognition/spelling.h"
#include "core/toolchecks/argumentchecker.h"
#include "core/toolchecks/hclchecker.h"
#include "core/toolchecks/hotchecker.h"
#include "core/toolchecks/sourcecheck.h"

namespace hearth::toolchecks {
namespace {

HclType typeOfLiteral(const Expression &value)
{
    return value.as<expr::Template>() ? HclType{HclType::Kind::String} : HclType::of(value);
}

expr::Map argumentsIn(const Expression &native, Target format)
{
    expr::Map arguments{native.entries()};
    arguments.entries.removeIf([format](const auto &entry) {
        const NativeKey key(entry.first);
        return key.isBeside()
            || (format == Target::Hcl && schema::ofLanguage("block.resource").field(key.word()));
    });
    return arguments;
}

} // namespace

Diagnostics ofSource(const Design &asWritten, const Design &design)
{
    Design source = asWritten;
    source.parameters.editEach([&](Parameter &parameter) {
        if (const Parameter *present = design.parameters.find(parameter.id))
            parameter.defaultValue = present->defaultValue;
    });
    SourceCheck check(source);
    (source.source == Target::Hot ? checkHot : checkHcl)(check);
    return tidied(check.diagnostics);
}

Diagnostics ofNativeParts(const Module &module)
{
    Diagnostics out;
    for (const Resource &resource : module.resources) {
        if (!resource.source || resource.module || resource.kind == kinds::local
            || resource.hasForm(Provenance::Form::Inline)
            || (!resource.isNative() && !resource.has(keys::native)))
            continue;
        // Heat does not look at what a condition switches off.
        const Target format = resource.source->format;
        if (module.source == Target::Hot
            && (resource.has(keys::condition) || resource.has(keys::count) || module.id))
            continue;
        ArgumentChecker checker(format, resource.id, nameInSource(resource), typeOfLiteral, out);
        const schema::ResourceType *type
            = checker.typeNamed(recognition::typeNameOf(resource, format));
        const expr::Map arguments = argumentsIn(resource.value(keys::native), format);
        if (type && resource.isNative()
            && resource.native(NativeKey::beside("external_id")).isNull())
            checker.checkAll(type->arguments, arguments);
        else if (type)
            checker.checkSome(type->arguments, arguments);
    }
    return out;
}

Diagnostics ofArguments(const Resource &resource, const expr::Map &arguments, Target target)
{
    Diagnostics out;
    const schema::ResourceType *type = schema::find(recognition::typeNameOf(resource, target));
    if (type && type->arguments.listsFields)
        ArgumentChecker(target, resource.id, nameInSource(resource), typeOfLiteral, out)
            .checkSome(type->arguments, arguments);
    return out;
}

} // namespace hearth::toolchecks
