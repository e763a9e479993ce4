#include "core/analysis/expressionchecker.h"

#include "core/expression/functions.h"
#include "core/expression/printer.h"
#include "core/text/names.h"
#include "core/text/secrets.h"
#include "core/text/tr.h"

namespace hearth::rules {

using namespace expr;

void ExpressionChecker::fail(const QString &code, const QString &predicate, const QString &remedy)
{
    throw Diagnostic{.code = code, .summary = predicate, .remedy = remedy};
}

void ExpressionChecker::checkBound(const Expression &drawn) const
{
    for (const QString &name : unboundNames(drawn)) {
        if (!m_remedies.contains(name))
            m_remedies.insert(name, remedyForUnbound(name));
        fail("dangling-reference", Tr::tr("refers to %1, which does not exist").arg(name),
             m_remedies[name]);
    }
}

void ExpressionChecker::checkImported(const Expression &drawn) const
{
    checkBound(drawn);
    checkForSecret(drawn);
    drawn.any([this](const Expression &node) {
        const Resource *use = m_design.resources.find(node.subject());
        if (use && use->module && node.as<Attribute>() && !native::isWhole(node))
            checkAttribute(*node.as<Attribute>());
        const auto *call = node.as<Call>();
        if (call && call->function[0].isLetter() && !call->function.contains("::")
            && !findFunction(call->function))
            fail("invalid-expression",
                 Tr::tr("calls the unknown function “%1”").arg(call->function),
                 suggestion(call->function, functionNames()));
        return false;
    });
}

Expression ExpressionChecker::evaluated(const Expression &drawn) const
{
    checkBound(drawn);
    checkParts(drawn);
    checkForSecret(drawn);
    const Result<Expression> value = evaluate(drawn, m_defaults);
    if (!value)
        fail(value.error().code, Tr::tr("cannot be evaluated: %1").arg(value.error().summary),
             value.error().remedy);
    return *value;
}

QString ExpressionChecker::remedyForUnbound(const QString &name) const
{
    if (!name.contains('.'))
        return Tr::tr("Write $${%1} to keep it as text.").arg(name);
    QString near = closeMatch(name, AddressBook(m_design).addresses());
    if (near.isEmpty() && m_design.source) {
        // A source's addresses start with other words than the design's.
        QStringList names;
        for (const Resource &resource : m_design.resources)
            names << resource.name;
        near = closeMatch(name.section('.', -1), names);
    }
    return near.isEmpty() ? Tr::tr("Add it, or remove the reference.") : suggestion(name, {near});
}

void ExpressionChecker::checkParts(const Expression &node) const
{
    if (const auto *attribute = node.as<Attribute>()) {
        checkAttribute(*attribute);
    } else if (const auto *call = node.as<Call>()) {
        checkArguments(*call);
    } else if (const auto *index = node.as<Index>();
               index && m_design.typeOf(index->collection) != ValueType::Map) {
        expect(ValueType::List, index->collection);
        if (m_design.typeOf(index->collection) == ValueType::List)
            expect(ValueType::Number, index->key);
    } else if (const auto *conditional = node.as<Conditional>()) {
        expect(ValueType::Boolean, conditional->condition);
        // HCL would convert one branch to the other's type, and Heat would not.
        if (!conditional->then.isNull() && !conditional->otherwise.isNull())
            expect(m_design.typeOf(conditional->then), conditional->otherwise);
    }
    for (const Expression &child : node.children()) {
        const ValueType type = m_design.typeOf(child);
        if (node.as<Template>() && (type == ValueType::List || type == ValueType::Map))
            expect(ValueType::Text, child);
        if (!node.as<Attribute>() && !node.as<List>())
            checkHasValue(child);
        checkParts(child);
    }
}

void ExpressionChecker::checkHasValue(const Expression &node) const
{
    const Resource *resource = m_design.resources.find(node.target());
    if (resource && resource->type().spelling.hot.type.isEmpty() && !resource->type().existing
        && !resource->source) {
        fail("invalid-type",
             Tr::tr("uses %1 as a value, but that resource has none").arg(resource->name),
             resource->module ? Tr::tr("Use one of the module's outputs instead.")
                              : Tr::tr("Wire it to a server instead."));
    }
}

void ExpressionChecker::checkAttribute(const Attribute &attribute) const
{
    const Resource *resource = m_design.resources.find(attribute.object.target());
    const QStringList names = resource ? resource->type().attributeNames() : QStringList();
    const ValueType type = m_design.typeOf(attribute.object);
    const bool open = resource && resource->source && !resource->module;
    if (!open && type != ValueType::Map && type != ValueType::Unknown
        && !names.contains(attribute.name)) {
        fail("unknown-attribute",
             Tr::tr("uses the attribute “%1”, which %2 does not have")
                 .arg(attribute.name, printExpression(unbind(m_design, attribute.object))),
             resource ? suggestion(attribute.name, names) : Tr::tr("Remove the attribute."));
    }
}

void ExpressionChecker::checkArguments(const Call &call) const
{
    const Function *function = findFunction(call.function);
    for (qsizetype i = 0; function && i < call.arguments.size(); ++i) {
        const ValueType wanted = function->takes.value(i, function->takes.last());
        if (wanted != ValueType::Unknown)
            expect(wanted, call.arguments[i]);

        // In HCL a list parameter never equals a list that is written out; in Heat it may.
        const ValueType type = m_design.typeOf(call.arguments[i]);
        if ((call.function == "==" || call.function == "!=")
            && (type == ValueType::List || type == ValueType::Map)) {
            fail("invalid-type",
                 Tr::tr("compares %1, and Heat and OpenTofu would give different results")
                     .arg(describe(type)),
                 Tr::tr("Compare single values, or use contains()."));
        }
    }
}

void ExpressionChecker::checkForSecret(const Expression &node)
{
    if (holdsPrivateKey(literalOf<QString>(node).value_or(""))) {
        fail("private-key", Tr::tr("holds a private key"),
             Tr::tr("Remove the key: anyone who can read the design or an export could use it."));
    }
    std::ranges::for_each(node.children(), checkForSecret);
}

void ExpressionChecker::expect(ValueType wanted, const Expression &value) const
{
    const ValueType found = m_design.typeOf(value);
    const bool comparable = wanted != ValueType::Unknown && found != ValueType::Unknown;
    if (!value.isNull() && (!comparable || found == wanted))
        return;
    if (const auto *all = value.as<Members>(); all && all->key.isNull()) {
        const Expression named = unbind(m_design, all->value);
        const auto *attribute = named.as<Attribute>();
        const Expression first = all->value.as<Attribute>()
            ? Expression(Attribute{Index{attribute->object, Number{0}}, attribute->name})
            : Index{named, Number{0}};
        fail("invalid-type",
             Tr::tr("needs one value, but %1 is repeated").arg(printExpression(named)),
             Tr::tr("Pick one copy, as in %1, or list them all with join(\",\", %2).")
                 .arg(printExpression(first), printExpression(named)));
    }
    const bool scalar = found == ValueType::Number || found == ValueType::Boolean;
    const auto text = literalOf<QString>(value);
    fail("invalid-type",
         Tr::tr("needs %1, but has %2")
             .arg(describe(wanted),
                  value.isNull() ? "null"
                      : text     ? "“" + text->simplified().left(40) + "”"
                                 : describe(found)),
         wanted == ValueType::Text && scalar ? Tr::tr("Convert it with tostring().")
                                             : Tr::tr("Give %1.").arg(describe(wanted)));
}

} // namespace hearth::rules
