#include "core/analysis/rules/valuerules.h"

#include "core/analysis/expressionchecker.h"
#include "core/analysis/ruleset.h"
#include "core/deployment/objectaddress.h"
#include "core/model/scopes.h"
#include "core/recognition/importrules.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace hearth::rules {
namespace {

using namespace expr;

/// Checks one value against the catalog, and gives up at its first mistake by throwing it.
class ValueChecker : ExpressionChecker
{
public:
    ValueChecker(const Design &design, std::optional<Target> sourceFormat)
        : ExpressionChecker(design)
        , m_sourceFormat(sourceFormat)
    {
    }

    void check(const Property &property, const Expression &drawn) const
    {
        const Expression value = evaluated(drawn);
        if (property.secret && !drawn.isNull() && !design().isSecret(drawn)) {
            fail("secret-in-design", Tr::tr("is a secret, so it must not be stored in the design"),
                 Tr::tr("Take it from a secret parameter or a random password."));
        }
        const bool decidesShape = property.literal || property.type == PropertyType::Record
            || property.type == PropertyType::Resources || (property.list && property.isLink());
        const bool spelledOut = drawn.isConstant() || (property.list && drawn.as<List>());
        if (decidesShape && !spelledOut) {
            fail("invalid-type",
                 property.list ? Tr::tr("must be a plain list, not an expression")
                               : Tr::tr("cannot come from an expression"),
                 property.list ? Tr::tr("Start each item with “- ”.")
                               : Tr::tr("Type a plain value."));
        }
        if (decidesShape && property.list && property.type != PropertyType::Resources) {
            for (const Expression &item : drawn.items())
                checkShape(property, item);
        }
        // An empty literal is left out of exports. An empty parameter is sent, and Heat acts on it.
        const bool sentEmpty = !drawn.isConstant()
            && (property.type == PropertyType::Address || property.type == PropertyType::Cidr);
        if (value.items().isEmpty() || (value == Text{} && !sentEmpty)) {
            if (property.required || property.key == keys::existingName
                || property.key == keys::existingId)
                fail("missing-value", Tr::tr("is not set"), property.help);
        } else if (!property.list) {
            checkItem(property, property.isLink() && !property.byName ? drawn : value);
        } else {
            expect(ValueType::List, value);
            for (const Expression &item : value.as<List>() ? value.items() : QList<Expression>())
                checkItem(property, item);
        }
    }

    void check(const Resource &holder, const Property &property) const
    {
        const Expression drawn = holder.value(property.key);
        // Checked with the rule as a whole, since both ports have it.
        if (const bool isPort = property.key == keys::portMin || property.key == keys::portMax;
            isPort && isAnyPort(drawn))
            return;
        if (!holder.source)
            return check(property, drawn);
        checkImported(drawn);
        // Neutron takes one address for a range, which only Heat objects to.
        if (property.key == keys::remoteCidr && holder.source->format == Target::Hcl
            && literalOf<IpAddress>(drawn))
            return;
        const recognition::ImportRules &importRules = recognition::importRulesOf(holder.kind);
        if (drawn.isNull()) {
            const QString key = recognition::nativeKeyOf(
                property.mapping[holder.source->format].path, holder.source->format);
            const auto isNative = [&](const recognition::ImportRules::Alternative &other) {
                return other.key == property.key && !holder.native(other.spelling.path).isNull();
            };
            if (!holder.isExisting() && !importRules.optional.contains(property.key)
                && holder.native(key).isNull()
                && std::ranges::none_of(importRules.of[holder.source->format].also, isNative))
                check(property, drawn);
        } else if (drawn.isConstant() && !holder.module && !property.isLink() && !property.common
                   && !importRules.open.contains(property.key)
                   && property.type != PropertyType::Data && property.type != PropertyType::Map) {
            check(property, drawn);
        }
    }

    void check(const Parameter &parameter) const
    {
        const Expression &value = parameter.defaultValue;
        if (!value.isConstant()) {
            fail("invalid-type", Tr::tr("cannot come from an expression"),
                 Tr::tr("Type a plain value."));
        }
        checkForSecret(parameter.exportedDefault());
        if (!value.isNull())
            expect(parameter.valueType(), value);
        for (const Expression &item :
             parameter.type == ParameterType::Any ? QList<Expression>() : value.children())
            expect(ValueType::Text, item);
    }

    void check(const Output &output) const
    {
        if (design().source) {
            const Result<bool> result = attempt(
                [&] { return checkImported(List{{output.value, output.condition}}), true; });
            if (result)
                return;
            // Heat makes the stack, and shows the failure in the output's place.
            Diagnostic mistake = result.error();
            if (design().source == Target::Hot && !design().id
                && mistake.code == "unknown-attribute")
                mistake.severity = Severity::Warning;
            throw Diagnostic(mistake);
        }
        if (!output.condition.isNull())
            expect(ValueType::Boolean, evaluated(output.condition));
        checkHasValue(output.value);
        if (evaluated(output.value).isNull()) {
            fail("missing-value", Tr::tr("is not set"),
                 Tr::tr("Insert a value, such as the address of a floating IP."));
        }
    }

private:
    const std::optional<Target> m_sourceFormat; // Unless the design is drawn or converted.

    bool isAnyPort(const Expression &drawn) const
    {
        const Result<Expression> port = evaluate(drawn, defaults());
        return port && *port == Number{-1};
    }

    /// Lowering must see, before any parameter is known, what each item of the list is.
    void checkShape(const Property &property, const Expression &item) const
    {
        const auto isResource
            = [this](const ElementId &id) { return design().resources.contains(id); };
        const bool plain = !property.isLink()
            ? item.as<Map>() != nullptr
            : item.target() || std::ranges::none_of(item.references(), isResource);
        if (!plain || (property.isLink() && evaluated(item) == Text{})) {
            fail("invalid-type", Tr::tr("has an item that is empty, or chosen by an expression"),
                 property.isLink()
                     ? Tr::tr("Write each item as ${%1.NAME}.").arg(property.link.toString())
                     : Tr::tr("Type each item as a plain value."));
        }
    }

    void checkItem(const Property &property, const Expression &value) const
    {
        switch (property.type) {
        case PropertyType::Data: return;
        case PropertyType::Link: return checkLink(property, value);
        case PropertyType::Boolean: return expect(ValueType::Boolean, value);
        case PropertyType::Number: return expect(ValueType::Number, value);
        case PropertyType::Resources:
            if (!design().resources.contains(value.target()))
                fail("invalid-type", Tr::tr("must refer to resources of this design"),
                     Tr::tr("Write each as ${KIND.NAME}."));
            return;
        case PropertyType::Integer: return checkInteger(property, value);
        case PropertyType::Record: return checkRecord(property, value);
        case PropertyType::Map: return checkMap(property, value);
        default: return checkText(property, value);
        }
    }

    void checkLink(const Property &property, const Expression &value) const
    {
        const QString wanted = catalog::kind(property.link).noun();
        const Resource *target = design().resources.find(value.target());
        if (target && !target->type().fits(property)) {
            fail("wrong-kind",
                 Tr::tr("refers to the %1 %2, but needs a resource of the kind “%3”")
                     .arg(target->type().noun(), target->name, wanted),
                 Tr::tr("Choose the %1 that you mean.").arg(wanted));
        }
        if (!target && !property.byName) {
            fail("invalid-type", Tr::tr("must refer to one %1 of this design").arg(wanted),
                 Tr::tr("Write ${%1.%2}.")
                     .arg(property.link.toString(), literalOf<QString>(value).value_or("NAME")));
        }
        expect(ValueType::Text, value);
    }

    void checkInteger(const Property &property, const Expression &value) const
    {
        if (value.as<Boolean>() && m_sourceFormat == Target::Hot) {
            throw Diagnostic{.severity = Severity::Warning,
                             .code = "invalid-type",
                             .summary = Tr::tr("is %1, which Heat takes for %2")
                                            .arg(toText(value))
                                            .arg(int(toBoolean(value))),
                             .remedy = Tr::tr("Give a number.")};
        }
        expect(ValueType::Number, value);
        if (!value.isConstant())
            return;
        const auto [least, most] = property.range.value_or(std::pair(INT_MIN, INT_MAX));
        if (const auto number = literalOf<int>(value); !number || number < least || number > most) {
            fail("invalid-value", Tr::tr("cannot be %1").arg(toText(value)),
                 property.range ? Tr::tr("Give a whole number from %1 to %2.").arg(least).arg(most)
                                : Tr::tr("Give a whole number."));
        }
        checkChoice(property, toText(value));
    }

    void checkMap(const Property &property, const Expression &value) const
    {
        const auto isAllowed = [&](QChar c) {
            return property.keyCharacters.isEmpty() || (c.unicode() < 128 && c.isLetterOrNumber())
                || property.keyCharacters.contains(c);
        };
        expect(ValueType::Map, value);
        if (!value.as<Map>())
            return;
        for (const auto &[key, item] : value.as<Map>()->entries) {
            if (key.isEmpty() || !std::ranges::all_of(key, isAllowed)) {
                fail(
                    "invalid-value", Tr::tr("cannot have the key “%1”").arg(key),
                    Tr::tr("Use unaccented letters, digits and “%1”.").arg(property.keyCharacters));
            }
            checkText(property, Text{key});
            checkText(property, item);
        }
    }

    void checkRecord(const Property &property, const Expression &value) const
    {
        QStringList keys;
        for (const Property &field : property.fields)
            keys << field.key.toString();
        const auto *record = value.as<Map>();
        const auto isKnown = [&](const auto &entry) { return keys.contains(entry.first); };
        const auto isGiven = [&](const Property &field) {
            return !field.required || record->find(field.key.toString());
        };
        if (!record || !std::ranges::all_of(record->entries, isKnown)
            || !std::ranges::all_of(property.fields, isGiven)) {
            fail("invalid-type", Tr::tr("has an entry with a missing or unknown field"),
                 Tr::tr("The fields of an entry are: %1.").arg(keys.join(", ")));
        }
        for (const Property &field : property.fields) {
            if (const Expression *given = record->find(field.key.toString());
                given && (field.required || *given != Text{}))
                checkItem(field, *given);
        }
    }

    static void checkSpelling(PropertyType type, const QString &text)
    {
        static const QRegularExpression mac(R"(\A[0-9a-f]{2}(:[0-9a-f]{2}){5}\z)");
        static const QRegularExpression domain(R"(\A([\w-]{1,63}\.)+([\w-]{1,63}\.?)\z)");
        if (type == PropertyType::Prefix && !Cidr::parse(text) && !IpAddress::parse(text))
            fail("invalid-address",
                 Tr::tr("has “%1”, which is not an IP address or range").arg(text),
                 Tr::tr("Write it like 10.0.1.5 or 10.0.1.0/24."));
        if (type == PropertyType::Mac
            && (!text.contains(mac) || text == "00:00:00:00:00:00" || text == "ff:ff:ff:ff:ff:ff"))
            fail("invalid-address", Tr::tr("has “%1”, which is not a MAC address").arg(text),
                 Tr::tr("Write it like fa:16:3e:00:00:01, in lower case."));
        if (type == PropertyType::Domain && !text.contains(domain))
            fail("invalid-value", Tr::tr("is “%1”, which is not a domain").arg(text),
                 Tr::tr("Write it like example.org."));
    }

    void checkText(const Property &property, const Expression &value) const
    {
        checkHasValue(value);
        expect(ValueType::Text, value);
        const auto text = literalOf<QString>(value);
        if (!text)
            return;
        if (property.type == PropertyType::Cidr && !Cidr::parse(*text)) {
            fail("invalid-cidr", Tr::tr("is “%1”, which is not an address range").arg(*text),
                 Tr::tr("Write it like 10.0.1.0/24 or fd00:1::/64."));
        }
        if (property.type == PropertyType::Address && !IpAddress::parse(*text)) {
            fail("invalid-address", Tr::tr("has “%1”, which is not an IP address").arg(*text),
                 Tr::tr("Write it like 10.0.1.5 or fd00:1::5."));
        }
        checkSpelling(property.type, *text);
        if (property.longest > 0 && text->toUcs4().size() > property.longest) {
            fail("invalid-value", Tr::tr("is too long"),
                 Tr::tr("Use at most %1 characters.").arg(property.longest));
        }
        checkChoice(property, *text);
    }

    static void checkChoice(const Property &property, const QString &text)
    {
        if (!property.choices.isEmpty() && !property.choices.contains(text))
            fail("invalid-value", Tr::tr("cannot be “%1”").arg(text),
                 suggestion(text, property.choices));
    }
};

/// Runs the checker. A mistake that it throws gets the subject, and the name and label in front of
/// its summary.
void runCheck(const ValueChecker &checker, const Subject &subject, const QString &name,
              const QString &label, Diagnostics &out, const auto &...checked)
{
    try {
        checker.check(checked...);
    } catch (Diagnostic &mistake) {
        mistake.subject = subject;
        mistake.summary = Tr::tr("%1: %2 %3").arg(name, label, mistake.summary);
        out.append(mistake);
    }
}

/// “Server web”. A type outside the catalog has no title worth showing.
QString titledName(const Resource &resource)
{
    return resource.isNative() ? resource.name : resource.type().title + ' ' + resource.name;
}

/// Rewords “is not set” for a parameter of a module, whose help is its author's description and
/// so no remedy.
void explainMissingArgument(const Design &design, const Resource &use, Diagnostic &mistake)
{
    const Module *module = design.modules.find(use.module);
    const QString key = mistake.subject.property.toString();
    if (!module || mistake.code != "missing-value" || !key.startsWith("var."))
        return;
    mistake.summary
        = (module->source == Target::Hot ? Tr::tr("The nested template %1 needs the parameter %2")
                                         : Tr::tr("The module %1 needs the parameter %2"))
              .arg(module->name, key.section('.', 1));
    mistake.remedy = Tr::tr("Set it on %1, or give the parameter a default.").arg(use.name);
}

void checkObjectValues(const Deployment &deployment, Diagnostics &out)
{
    const ValueChecker checker(deployment.design(),
                               deployment.drawn().source == deployment.target()
                                   ? deployment.drawn().source
                                   : std::nullopt);
    for (const Resource &object : deployment.design().resources) {
        const ObjectAddress address = ObjectAddress::fromId(object.id);
        const Resource *drawn = deployment.drawnAs(object);
        const auto isUse = [&](const ElementId &id) {
            const Resource *other = deployment.drawn().resources.find(id);
            return other && other->module;
        };
        if (!object.repeat && address.steps.size() == 1 && !object.source
            && !(drawn && std::ranges::any_of(drawn->references(), isUse)))
            continue;
        for (const Property &property : object.type().properties) {
            // A part that a conversion generated may have any value that its source allowed.
            if (!drawn && deployment.drawn().importedFrom()
                && recognition::importRulesOf(object.kind).open.contains(property.key))
                continue;
            const Expression value = object.value(property.key);
            if (!value.isNull() && value.isConstant() && !property.derived && !property.secret
                && drawnId(address.last()) == address.last())
                runCheck(checker, {object.id, property.key}, titledName(object), property.label,
                         out, object, property);
        }
    }
}

} // namespace

void checkValues(const Design &design, Diagnostics &out)
{
    const ValueChecker checker(design, design.source);
    for (const Parameter &parameter : design.parameters)
        runCheck(checker, {parameter.id}, Tr::tr("Parameter %1").arg(parameter.name),
                 Tr::tr("Default"), out, parameter);

    // A condition is checked where it is written, not wherever it has spread to.
    const Module resolved = resolveScopes(design);
    for (Resource resource : resolved.resources) {
        resource.set(keys::condition, design.resources.at(resource.id).value(keys::condition));
        for (const Property &property : resource.type().properties) {
            if (!(resource.needs(property) || resource.has(property.key))
                || !resource.uses(property))
                continue;
            const qsizetype known = out.size();
            runCheck(checker, {resource.id, property.key}, titledName(resource), property.label,
                     out, resource, property);
            if (resource.module && out.size() > known)
                explainMissingArgument(design, resource, out.last());
        }
    }
    for (Output output : resolved.outputs) {
        output.condition = design.outputs.at(output.id).condition;
        runCheck(checker, {output.id}, Tr::tr("Output %1").arg(output.name), Tr::tr("Value"), out,
                 output);
    }
}

RuleSet valuerules()
{
    return {
        .ofModule = {checkValues},
        .ofDeployment = {checkObjectValues},
    };
}

} // namespace hearth::rules
