#include "core/lessons/pattern.h"

#include "core/deployment/objectaddress.h"
#include "core/expression/printer.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"

namespace hearth::lessons {
namespace {

using namespace yaml;

/// One property of an object.
struct Field {
    const DeployedDesign &outcome;
    Expression value;
    Expression drawn = {}; ///< As the student wrote it.
};

using Condition = std::function<bool(const Field &)>;

/// A list meets a condition if one of its items does.
Condition onItems(const std::function<bool(const DeployedDesign &, const Expression &)> &test)
{
    return [test](const Field &field) {
        return std::ranges::any_of(
            field.value.items(), [&](const Expression &item) { return test(field.outcome, item); });
    };
}

QString spelled(const Expression &value)
{
    return literalOf<QString>(value).value_or(printExpression(value));
}

Condition readUse(const YamlNode &node)
{
    enum Use { Parameter, ConstrainedParameter, Resource };
    const int use = choice(node, {"parameter", "constrained parameter", "resource"});
    return [use](const Field &field) {
        return std::ranges::any_of(field.drawn.references(), [&](const ElementId &id) {
            const auto *parameter
                = field.outcome.deployment.drawn().moduleOf(id).parameters.find(id);
            if (!parameter)
                return use == Resource;
            Constraints binding = parameter->constraints;
            binding.message.clear();
            return use == Parameter || (use == ConstrainedParameter && binding != Constraints());
        });
    };
}

/// A pattern, and perhaps the attribute that is taken from the object.
Condition readReference(YamlNode node)
{
    const QString attribute = text(node["attribute"]);
    std::erase_if(node.children, [](const YamlNode &child) { return child.key == "attribute"; });
    return [attribute, pattern = readPattern(node)](const Field &field) {
        return field.value.any([&](const Expression &part) {
            const auto *taken = part.as<expr::Attribute>();
            const Resource *used = field.outcome.objects.design().resources.find(part.subject());
            return used && (attribute.isEmpty() || (taken && taken->name == attribute))
                && pattern(field.outcome, *used);
        });
    };
}

Condition readCondition(const YamlNode &node)
{
    if (node.isNull())
        return [](const Field &field) { return field.value.isNull(); };
    if (node.isScalar()) {
        return onItems([wanted = node.text](const DeployedDesign &outcome, const Expression &item) {
            const Resource *found = outcome.objects.design().resources.find(item.subject());
            return wanted == "*"
                || spelled(found && found->isExisting() ? found->lookupName() : item) == wanted;
        });
    }
    if (node.find("kind"))
        return readReference(node);

    if (node.isMap())
        allowKeys(node, {"kind", "not", "least", "most", "contains", "uses"});
    QList<Condition> parts;
    for (const YamlNode &part : node.children) {
        if (node.isList()) {
            parts << readCondition(part);
        } else if (part.key == "not") {
            parts << std::not_fn(readCondition(part));
        } else if (part.key == "uses") {
            parts << readUse(part);
        } else if (part.key == "contains") {
            parts << onItems([wanted = text(part)](const DeployedDesign &, const Expression &item) {
                return spelled(item).contains(wanted);
            });
        } else {
            parts << onItems([bound = integer(part), least = part.key == "least"](
                                 const DeployedDesign &, const Expression &item) {
                const std::optional<int> number = literalOf<int>(item);
                return number && (least ? *number >= bound : *number <= bound);
            });
        }
    }
    return [parts, any = node.isList()](const Field &field) {
        const auto holds = [&](const Condition &part) { return part(field); };
        return any ? std::ranges::any_of(parts, holds) : std::ranges::all_of(parts, holds);
    };
}

Pattern readProperty(const Kind &kind, const YamlNode &node)
{
    QStringList keys;
    for (const Property &property : kind.properties)
        keys << property.key.toString();
    if (!keys.contains(node.key))
        fail(node, Tr::tr("A %1 has no property “%2”").arg(kind.noun(), node.key),
             suggestion(node.key, keys));
    return [key = PropertyKey(node.key), condition = readCondition(node)](
               const DeployedDesign &outcome, const Resource &object) {
        const Resource *drawn = outcome.deployment.drawnAs(object);
        return condition({outcome, object.value(key), drawn ? drawn->value(key) : Expression()});
    };
}

/// Without the word for its kind that an export to HOT adds.
QString presentNameOf(const DeployedDesign &outcome, const Resource &object)
{
    const Design &drawn = outcome.deployment.drawn();
    const QString name = drawn.findName(object.drawn());
    const QString suffix = '_' + object.type().spelling.hot.suffix;
    return drawn.importedFrom() == Target::Hot && name.endsWith(suffix)
        ? name.chopped(suffix.size())
        : name;
}

/// What the lesson's starting design called it, or else what the student does.
QString nameOf(const DeployedDesign &outcome, const Resource &object)
{
    const QString first = outcome.start.findName(object.drawn());
    return first.isEmpty() ? presentNameOf(outcome, object) : first;
}

QString isRenamed(const DeployedDesign &outcome, const Resource &object)
{
    return nameOf(outcome, object) == presentNameOf(outcome, object) ? "false" : "true";
}

QString memberOf(const DeployedDesign &, const Resource &object)
{
    return ObjectAddress::fromId(object.id).keys().join('/');
}

QString moduleOf(const DeployedDesign &outcome, const Resource &object)
{
    const Module &module = outcome.deployment.drawn().moduleOf(object.drawn());
    return module.id ? module.name : QString();
}

Pattern readPlace(const YamlNode &node)
{
    static const QMap<QString, decltype(&nameOf)> readers
        = {{"name", nameOf}, {"renamed", isRenamed}, {"member", memberOf}, {"module", moduleOf}};
    return [wordOf = readers[node.key], condition = readCondition(node)](
               const DeployedDesign &outcome, const Resource &object) {
        const QString word = wordOf(outcome, object);
        return condition({outcome, word.isEmpty() ? Expression() : expr::Text{word}});
    };
}

Pattern readUser(const YamlNode &node)
{
    return [user = readPattern(node)](const DeployedDesign &outcome, const Resource &object) {
        return std::ranges::any_of(outcome.objects.linksTo(object.id), [&](const Link &link) {
            return user(outcome, outcome.objects.design().resources.at(link.holder));
        });
    };
}

} // namespace

Pattern readPattern(const YamlNode &node)
{
    if (!node.isScalar())
        allowKeys(node, {"kind", "name", "renamed", "member", "module", "with", "used_by"});
    QStringList kinds;
    for (const Kind &kind : catalog::all())
        kinds << kind.id.toString();
    const Kind &kind = catalog::all()[size_t(
        choice(node.isMap() || node.isNull() ? required(node, "kind") : node, kinds))];

    QList<Pattern> parts;
    for (const YamlNode &part : node.children) {
        if (part.key == "with") {
            for (const YamlNode &property : entries(part))
                parts << readProperty(kind, property);
        } else if (part.key != "kind") {
            parts << (part.key == "used_by" ? readUser(part) : readPlace(part));
        }
    }
    return [id = kind.id, parts](const DeployedDesign &outcome, const Resource &object) {
        return object.kind == id && std::ranges::all_of(parts, [&](const Pattern &part) {
                   return part(outcome, object);
               });
    };
}

QList<const Resource *> matching(const DeployedDesign &outcome, const Pattern &pattern)
{
    QList<const Resource *> found;
    for (const Resource &object : outcome.objects.design().resources) {
        if (pattern(outcome, object))
            found << &object;
    }
    return found;
}

} // namespace hearth::lessons
