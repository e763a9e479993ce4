#include "core/model/parameter.h"

#include "core/expression/evaluator.h"
#include "core/text/address.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth {
namespace {

/// The characters that Nova allows in a key pair's name. Empty text means no key pair.
const QString keyPairNamePattern = "^[A-Za-z0-9 @._-]*$";

QString explainBounds(const Parameter &parameter)
{
    const Constraints &bounds = parameter.constraints;
    const QString least = numberToString(bounds.least.value_or(0));
    const QString most = numberToString(bounds.most.value_or(0));
    const QString range = !bounds.most ? Tr::tr("at least %1").arg(least)
        : !bounds.least                ? Tr::tr("at most %1").arg(most)
                                       : Tr::tr("from %1 to %2").arg(least, most);
    return (parameter.type == ParameterType::Number ? Tr::tr("It must be %1.")
                : parameter.type == ParameterType::Text
                ? Tr::tr("Its length must be %1.")
                : Tr::tr("The number of its items must be %1."))
        .arg(range);
}

bool meets(Requirement::Sort sort, const Constraints &constraints, const Expression &value)
{
    switch (sort) {
    case Requirement::Sort::Choices:
        return std::ranges::all_of(value.items(), [&](const Expression &item) {
            return constraints.choices.contains(item);
        });
    case Requirement::Sort::Bounds: {
        const double size
            = toNumber(value.as<expr::Number>() ? value : *evaluate(expr::Call{"length", {value}}));
        return size >= constraints.least.value_or(size) && size <= constraints.most.value_or(size);
    }
    case Requirement::Sort::Placeholders:
        return std::ranges::none_of(constraints.placeholders,
                                    [&](const QString &each) { return holdsText(value, each); });
    case Requirement::Sort::Format: return hasFormat(constraints.format, toText(value));
    case Requirement::Sort::Pattern: break;
    }
    const QRegularExpression whole(QRegularExpression::anchoredPattern(constraints.pattern));
    return !whole.isValid() || toText(value).contains(whole);
}

} // namespace

const QStringList &parameterTypeNames()
{
    static const QStringList names = {"text", "number", "boolean", "list", "map", "any"};
    return names;
}

const QStringList &hclTypeNames()
{
    static const QStringList names
        = {"string", "number", "bool", "list(string)", "map(string)", "any"};
    return names;
}

ParameterType parameterTypeFor(ValueType type)
{
    return type == ValueType::Unknown ? ParameterType::Text : ParameterType(int(type) - 1);
}

const QStringList &textFormatNames()
{
    static const QStringList names = {"any", "cidr", "key_pair"};
    return names;
}

QString heatConstraintFor(TextFormat format)
{
    return format == TextFormat::Cidr ? "net_cidr" : "nova.keypair";
}

Expression hclConditionFor(TextFormat format, const Expression &value)
{
    using namespace expr;
    return Call{"can",
                {format == TextFormat::Cidr ? Call{"cidrhost", {value, Number{0}}}
                                            : Call{"regex", {Text{keyPairNamePattern}, value}}}};
}

QString explanationOf(TextFormat format)
{
    return format == TextFormat::Cidr
        ? "It must be an address range, such as 198.51.100.0/24 or 2001:db8::/64."
        : "It must be the name of an existing key pair.";
}

bool hasFormat(TextFormat format, const QString &text)
{
    static const QRegularExpression keyPairName(keyPairNamePattern);
    switch (format) {
    case TextFormat::Cidr: return Cidr::parse(text).has_value();
    case TextFormat::KeyPair: return text.contains(keyPairName);
    case TextFormat::Any: break;
    }
    return true;
}

QString Parameter::nameFor(Target target) const
{
    const Expression own = native.field(NativeKey::beside("name"));
    return target == Target::Hot && own.as<expr::Text>() ? toText(own) : name;
}

Expression Parameter::valueToKeepPrivate() const
{
    return !privateValue ? Expression() : secret ? privateValue->secret : defaultValue;
}

void Parameter::setPrivateValue(const Expression &value)
{
    if (!privateValue)
        privateValue = {.sharedDefault = defaultValue};
    (secret ? privateValue->secret : defaultValue) = value;
}

Expression Parameter::exportedDefault() const
{
    return privateValue && !defaultValue.isNull() ? privateValue->sharedDefault : defaultValue;
}

bool Parameter::defaultsToNull() const
{
    return defaultValue.isNull() && !privateValue && expr::Map{native.entries()}.find("default");
}

ValueType Parameter::valueType() const
{
    return type == ParameterType::Any ? ValueType::Unknown : ValueType(int(type) + 1);
}

Scalars Parameter::scalars() const
{
    const bool typed = type == ParameterType::Number || type == ParameterType::Boolean
        || type == ParameterType::Any;
    return typed ? Scalars::AreTyped : Scalars::AreText;
}

bool Parameter::takes(const Expression &value) const
{
    return value.isConstant() && !value.isNull()
        && (type == ParameterType::Any || typeOf(value, {}) == valueType());
}

bool holdsText(const Expression &value, const QString &text)
{
    return value.any([&](const Expression &node) {
        return (node.as<expr::Text>() && toText(node).contains(text))
            || std::ranges::any_of(node.entries(),
                                   [&](const auto &entry) { return entry.first.contains(text); });
    });
}

QList<Requirement> requirementsOf(const Parameter &parameter)
{
    using enum Requirement::Sort;
    const Constraints &constraints = parameter.constraints;
    QList<Requirement> result;
    const auto add = [&](Requirement::Sort sort, const QString &usual) {
        result.append({sort, constraints.message.isEmpty() ? usual : constraints.message});
    };
    if (!constraints.placeholders.isEmpty() && parameter.type != ParameterType::Boolean
        && parameter.type != ParameterType::Number) {
        result.append({Placeholders,
                       Tr::tr("Only Heat fills in %1. To use that in this value, convert again.")
                           .arg(constraints.placeholders.join(", "))});
    }
    if (parameter.type == ParameterType::Boolean || parameter.type == ParameterType::Any)
        return result;

    if (!constraints.choices.isEmpty() && parameter.type != ParameterType::Map) {
        QStringList words;
        for (const Expression &choice : constraints.choices)
            words << toText(choice);
        add(Choices, Tr::tr("It must be one of: %1.").arg(words.join(", ")));
    }
    if (constraints.least || constraints.most)
        add(Bounds, explainBounds(parameter));
    if (!constraints.pattern.isEmpty() && parameter.type == ParameterType::Text)
        add(Pattern, Tr::tr("It must match %1.").arg(constraints.pattern));
    // To destroy a deployment, OpenTofu is given a made-up value for each secret.
    if (constraints.format != TextFormat::Any && parameter.type == ParameterType::Text
        && !parameter.secret)
        result.append({Format, explanationOf(constraints.format)});
    return result;
}

QString brokenConstraint(const Parameter &parameter, const Expression &value)
{
    for (const Requirement &requirement : requirementsOf(parameter)) {
        if (parameter.takes(value) && !meets(requirement.sort, parameter.constraints, value))
            return requirement.explanation;
    }
    return {};
}

bool isReservedInHcl(const QString &name)
{
    static const QStringList reserved
        = {"count",    "depends_on", "for_each", "lifecycle", "locals",
           "provider", "providers",  "source",   "version",   deploymentVariable};
    return reserved.contains(name);
}

} // namespace hearth
