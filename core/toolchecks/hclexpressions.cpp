#include "core/toolchecks/hclexpressions.h"

#include "core/catalog/wellknown.h"
#include "core/expression/functions.h"
#include "core/expression/operators.h"
#include "core/expression/parser.h"
#include "core/expression/path.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/model/nativecode.h"
#include "core/recognition/access.h"
#include "core/text/tr.h"

#include <QDir>

namespace hearth::toolchecks {

using namespace expr;

namespace {

void checkAttributeOf(const Resource &resource, QList<Expression> steps)
{
    const schema::ResourceType *type = schema::find(resource.source->type);
    const bool isRepeated = recognition::leaderOf(resource) || resource.has(keys::condition);
    if (!type || !type->attributes.listsFields || (isRepeated && !steps.value(0).isConstant()))
        return;
    const auto name = literalOf<QString>(steps.value(isRepeated ? 1 : 0));
    if (!name || type->attributes.field(*name)
        || (isRepeated && steps.first().as<Text>() && !resource.has(keys::each)))
        return;
    QStringList names;
    for (const schema::Field *each : type->attributes.currentFields())
        names << each->name;
    throw Diagnostic{.code = "unknown-attribute",
                     .summary
                     = Tr::tr("%1 has no attribute “%2”").arg(resource.source->type, *name),
                     .remedy = suggestion(*name, names)};
}

void checkArgumentCount(const Call &call)
{
    const Function *function = findFunction(call.function);
    const qsizetype count = call.arguments.size();
    if (!function || (count > 0 && call.arguments.last().call(spreadOperator)))
        return;
    if (count < function->fewestArguments)
        failEvaluation(Tr::tr("%1() has too few arguments").arg(call.function));
    if (count > function->mostArguments)
        failEvaluation(Tr::tr("%1() has too many arguments").arg(call.function));
}

/// Nothing if the file is not at hand.
std::optional<QString> textOfFile(const Module &module, const Expression &path,
                                  const KnownValues &known)
{
    const Result<Expression> name = evaluate(path, known);
    const Result<Expression> plain
        = evaluate((name ? *name : path).rewritten([](const Expression &node) {
              return HclCode::of(node).value_or(HclCode()).text.startsWith("path.") ? Text{"."}
                                                                                    : node;
          }));
    const QString file = QDir::cleanPath(literalOf<QString>(plain ? *plain : path).value_or(""));
    return module.files.contains(file) ? std::optional(module.files[file]) : std::nullopt;
}

} // namespace

void checkAsWritten(const Module &module, const Expression &value)
{
    value.any([&](const Expression &node) {
        const Path path = node.as<Attribute>() ? Path::of(node) : Path();
        if (const Resource *resource = module.resources.find(path.root.target());
            resource && resource->isNative() && path.steps.first() == Text{native::whole})
            checkAttributeOf(*resource, path.steps.mid(1));
        if (const auto *call = node.as<Call>())
            checkArgumentCount(*call);
        return false;
    });
}

Expression withTemplatesFilled(const Module &module, const Expression &value,
                               const KnownValues &known)
{
    const Call *call = value.call("templatefile");
    if (value.call("try") || value.call("can") || value.as<Conditional>())
        return value;
    if (!call || call->arguments.size() != 2)
        return value.withChildren(
            [&](const Expression &child) { return withTemplatesFilled(module, child, known); });
    const std::optional<QString> text = textOfFile(module, call->arguments[0], known);
    const Result<Expression> worked = evaluate(call->arguments[1], known);
    const Expression given = call->arguments[1].as<Map>() || !worked || !worked->isConstant()
        ? call->arguments[1]
        : *worked;
    if (!text || !given.as<Map>())
        return value;
    const Result<Expression> parsed = parseTemplate(*text);
    if (!parsed)
        failEvaluation(Tr::tr("its template has a mistake in line %1: %2")
                           .arg(parsed.error().line)
                           .arg(parsed.error().summary),
                       parsed.error().remedy);
    QStringList names;
    for (const auto &[name, each] : given.entries())
        names << name;
    for (const QString &address : unboundNames(*parsed)) {
        if (const QString name = address.section('.', 0, 0); !names.contains(name)) {
            throw Diagnostic{
                .code = "dangling-reference",
                .summary = Tr::tr("its template uses the variable “%1”, which is not passed to it")
                               .arg(name),
                .remedy = closeMatch(name, names).isEmpty()
                    ? Tr::tr("Pass it, or write $${%1} to keep it as text.").arg(name)
                    : suggestion(name, names)};
        }
    }
    // In two steps, since a value may hold variables of the loops around the call.
    Expression filled = *parsed;
    for (const QString &name : std::as_const(names))
        filled = substituted(filled, name, Name{'#' + name});
    for (const auto &[name, each] : given.entries())
        filled = substituted(filled, '#' + name, each);
    return Index{List{{filled, given}}, Number{0}};
}

bool needsApply(const HclTypes &types, const Expression &countOrKeys)
{
    const auto needs = [&](const Expression &part) { return needsApply(types, part); };
    const auto holdsLateItem = [&](const Expression &list) {
        return needs(list)
            || (list.as<List>() && std::ranges::any_of(list.items(), [&](const Expression &item) {
                    return std::ranges::any_of(item.parts(), needs);
                }));
    };
    const auto *call = countOrKeys.as<Call>();
    if (const auto *choice = countOrKeys.as<Conditional>())
        return needs(choice->condition);
    if (const auto *loop = countOrKeys.as<For>())
        return needs(loop->collection);
    if (!call || isInstance(countOrKeys) || call->arguments.isEmpty())
        return types.isKnownAfterApply(countOrKeys);
    if (call->function == "toset" || call->function == "zipmap")
        return holdsLateItem(call->arguments.first());
    static const QStringList passOn
        = {"!", "!=", "==", "<", "<=", ">", ">=", "+", "-", "length", "tonumber"};
    return passOn.contains(call->function) && std::ranges::any_of(call->arguments, needs);
}

void checkTypeConstraint(const Expression &code)
{
    static const QStringList simple = {"any", "bool", "list", "map", "number", "string"};
    const auto *call = code.as<Call>();
    const Expression inner = call ? call->arguments.value(0) : Expression();
    if (code.as<Name>() && simple.contains(code.as<Name>()->name))
        return;
    if (call && QStringList{"list", "map", "optional", "set"}.contains(call->function))
        return checkTypeConstraint(inner);
    if ((code.call("object") && inner.as<Map>()) || (code.call("tuple") && inner.as<List>()))
        return void(std::ranges::for_each(inner.children(), checkTypeConstraint));
    throw Diagnostic{
        .code = "invalid-type",
        .summary = Tr::tr("“%1” is not a type").arg(printExpression(code)),
        .remedy = suggestion(printExpression(code),
                             {"string", "number", "bool", "list(string)", "map(string)", "any"})};
}

} // namespace hearth::toolchecks
