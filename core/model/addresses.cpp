#include "core/model/addresses.h"

#include "core/expression/parser.h"
#include "core/expression/printer.h"

namespace hearth {
namespace {

using namespace expr;
using Replacement = std::function<Expression(const QString &address, const Expression &node)>;

/// Replaces each `word.word` or lone word that is not a variable of an enclosing `for`.
Expression replaceFree(const Expression &expression, const QStringList &variables,
                       const Replacement &replace)
{
    const auto *attribute = expression.as<Attribute>();
    if (const auto *head = (attribute ? attribute->object : expression).as<Name>()) {
        if (variables.contains(head->name))
            return expression;
        return replace(attribute ? head->name + '.' + attribute->name : head->name, expression);
    }
    if (const auto *loop = expression.as<For>()) {
        const QStringList inner = variables + QStringList{loop->key, loop->value};
        For result = *loop;
        result.collection = replaceFree(loop->collection, variables, replace);
        for (Expression *part : {&result.body, &result.filter, &result.entryKey})
            *part = replaceFree(*part, inner, replace);
        return result;
    }
    return expression.withChildren(
        [&](const Expression &child) { return replaceFree(child, variables, replace); });
}

} // namespace

QString addressOf(const Module &design, const ElementId &id)
{
    if (const Resource *resource = design.resources.find(id))
        return resource->kind.toString() + '.' + resource->name;
    const Parameter *parameter = design.parameters.find(id);
    return parameter ? "var." + parameter->name : QString();
}

AddressBook::AddressBook(const Module &design)
{
    const auto enter = [&](const auto &elements) {
        for (const auto &element : elements) {
            // Of two elements with one address, the first keeps it.
            if (Expression &entry = m_references[addressOf(design, element.id)]; entry.isNull())
                entry = Reference{element.id};
        }
    };
    enter(design.parameters);
    enter(design.resources);
    m_references.insert("deployment.name", DeploymentName{});
    for (const auto part : {Member::Part::Index, Member::Part::Key, Member::Part::Value})
        m_references.insert(printExpression(Member{part}), Member{part});
}

Expression AddressBook::bind(const Expression &expression) const
{
    return replaceFree(expression, {}, [this](const QString &address, const Expression &node) {
        return m_references.value(address, node);
    });
}

QStringList AddressBook::addresses() const
{
    QStringList result = m_references.keys();
    result.sort();
    return result;
}

Design bindAddresses(Design design)
{
    const Module named = design;
    std::optional<AddressBook> book;
    design.transformValues([&](const Expression &value) {
        if (value.isConstant() || value.target() || !value.holds<Name>())
            return value;
        return (book ? *book : book.emplace(named)).bind(value);
    });
    return design;
}

Expression unbind(const Module &design, const Expression &expression)
{
    return expression.rewritten([&](const Expression &node) -> Expression {
        const QString address = node.target() ? addressOf(design, node.target()) : QString();
        if (address.isEmpty())
            return node;
        return Attribute{Name{address.section('.', 0, 0)}, address.section('.', 1)};
    });
}

QStringList unboundNames(const Expression &expression)
{
    QStringList names;
    replaceFree(expression, {}, [&](const QString &address, const Expression &node) {
        names << address;
        return node;
    });
    return names;
}

QString toTextForm(const Module &design, const Expression &expression)
{
    return printTextForm(unbind(design, expression));
}

Result<Expression> fromTextForm(const Module &design, const QString &text)
{
    const Result<Expression> parsed = parseTextForm(text);
    return parsed && !parsed->isConstant() ? AddressBook(design).bind(*parsed) : parsed;
}

Expression parseScript(const Module &design, const QString &text)
{
    const auto isValue = [](const Result<Expression> &hole) {
        const auto isShellVariable = [](const QString &name) { return !name.contains('.'); };
        return hole && !hole->as<Number>()
            && std::ranges::none_of(unboundNames(*hole), isShellVariable);
    };

    constexpr qsizetype mostBraces = 16; // In one value.
    QList<Expression> parts;
    qsizetype done = 0;
    for (qsizetype start = 0; (start = text.indexOf("${", start)) >= 0; ++start) {
        if (start < done || (start > done && text[start - 1] == '$'))
            continue;
        const QString line = text.mid(start, text.indexOf('\n', start) - start);
        for (qsizetype end = 0, braces = 0;
             (end = line.indexOf('}', end) + 1) > 0 && braces < mostBraces; ++braces) {
            const Result<Expression> hole = parseExpression(line.mid(2, end - 3));
            if (isValue(hole)) {
                parts << Text{text.mid(done, start - done).replace("$${", "${")} << *hole;
                done = start + end;
            }
            if (hole)
                break;
        }
    }
    return AddressBook(design).bind(
        concatenate(parts << Text{text.mid(done).replace("$${", "${")}));
}

} // namespace hearth
