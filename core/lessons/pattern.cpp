#include "core/lessons/pattern.h"

#include "core/deployment/objectaddress.h"
#include "core/expression/printer.h"
#include "core/lessons/mismatch.h"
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

bool isConstrained(const Parameter &parameter)
{
    Constraints binding = parameter.constraints;
    binding.message.clear();
    return binding != Constraints();
}

Condition readUse(const YamlNode &node)
{
    enum Use { Parameter, ConstrainedParameter, Resource };
    const int use = choice(node, {"parameter", "constrained parameter", "resource"});
    return [use](const Field &field) {
        return std::ranges::any_of(field.drawn.references(), [&](const ElementId &id) {
            const auto *parameter = field.outcome.deployment.drawnModuleOf(id).parameters.find(id);
            if (!parameter)
                return use == Resource;
            return use == Parameter || (use == ConstrainedParameter && isConstrained(*parameter));
        });
    };
}

/// Null unless the condition is a pattern.
std::shared_ptr<const Pattern> readReferredPattern(YamlNode node)
{
    if (!node.find("kind"))
        return {};
    std::erase_if(node.children, [](const YamlNode &child) { return child.key == "attribute"; });
    return std::make_shared<const Pattern>(readPattern(node));
}

/// With an attribute, the value must take that from the object.
Condition refersTo(const std::shared_ptr<const Pattern> &pattern, const QString &attribute)
{
    return [=](const Field &field) {
        return field.value.any([&](const Expression &part) {
            const auto *taken = part.as<expr::Attribute>();
            const Resource *used = field.outcome.objects.design().resources.find(part.subject());
            return used && (attribute.isEmpty() || (taken && taken->name == attribute))
                && pattern->matches(field.outcome, *used);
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
    if (const auto referred = readReferredPattern(node))
        return refersTo(referred, text(node["attribute"]));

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

/// For a property that fails a condition `uses`.
QString describeUse(const DeployedDesign &outcome, const Resource &object, const Property &property)
{
    const QString value = describeProperty(outcome, object, property);
    const Resource *drawn = outcome.deployment.drawnAs(object);
    if (!drawn || !drawn->has(property.key))
        return value;
    for (const ElementId &id : drawn->value(property.key).references()) {
        if (const Parameter *parameter = outcome.deployment.drawnModuleOf(id).parameters.find(id))
            return (isConstrained(*parameter)
                        ? Tr::tr("%1, from the parameter %2")
                        : Tr::tr("%1, from the parameter %2, which has no constraint"))
                .arg(value, parameter->name);
    }
    return Tr::tr("%1, which does not come from a parameter").arg(value);
}

void addProperty(Pattern &pattern, const YamlNode &node)
{
    const Kind &kind = *pattern.kind;
    QStringList keys;
    for (const Property &property : kind.properties)
        keys << property.key.toString();
    if (!keys.contains(node.key))
        fail(node, Tr::tr("A %1 has no property “%2”").arg(kind.noun(), node.key),
             suggestion(node.key, keys));
    const Property *property = kind.property(PropertyKey(node.key));
    const auto referred = readReferredPattern(node);
    const Condition condition
        = referred ? refersTo(referred, text(node["attribute"])) : readCondition(node);
    const auto holds = [key = property->key, condition](const DeployedDesign &outcome,
                                                        const Resource &object) {
        const Resource *drawn = outcome.deployment.drawnAs(object);
        return condition({outcome, object.value(key), drawn ? drawn->value(key) : Expression()});
    };
    const auto explain = [property, isAboutUse = node.find("uses") != nullptr,
                          referred](const DeployedDesign &outcome, const Resource &object) {
        if (isAboutUse)
            return describeUse(outcome, object, *property);
        if (!referred)
            return describeProperty(outcome, object, *property);
        // If the link leads to the intended object, the mismatch lies in that object.
        QList<const Resource *> linked = outcome.objects.design().allLinked(object, property->key);
        linked.removeIf(
            [&](const Resource *each) { return !referred->admitsNameOf(outcome, *each); });
        const QString deeper = whyNoneMatches(outcome, *referred, linked);
        return deeper.isEmpty() ? describeProperty(outcome, object, *property) : deeper;
    };
    pattern.parts.append({holds, explain});
    if (referred && kind.role == Role::Wire && kind.ends.contains(property->key))
        pattern.ends.append({property->key, referred});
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

/// What the lesson's starting design called the object, or else what the student does.
QString lessonNameOf(const DeployedDesign &outcome, const Resource &object)
{
    const QString first = outcome.start.findName(object.drawn());
    return first.isEmpty() ? presentNameOf(outcome, object) : first;
}

QString isRenamed(const DeployedDesign &outcome, const Resource &object)
{
    return lessonNameOf(outcome, object) == presentNameOf(outcome, object) ? "false" : "true";
}

QString memberOf(const DeployedDesign &, const Resource &object)
{
    return ObjectAddress::fromId(object.id).keys().join('/');
}

QString moduleOf(const DeployedDesign &outcome, const Resource &object)
{
    const Module &module = outcome.deployment.drawnModuleOf(object.drawn());
    return module.id ? module.name : QString();
}

/// `word` is what the object has under that key of a pattern.
QString describePlace(const QString &key, const Resource &object, const QString &word)
{
    const QString title = titleOf(object);
    if (key == "renamed")
        return (word == "true" ? Tr::tr("The %1 has been renamed")
                               : Tr::tr("The %1 has not been renamed"))
            .arg(title);
    if (key == "member")
        return word.isEmpty() ? Tr::tr("The %1 is not repeated").arg(title)
                              : Tr::tr("The %1 is member %2 of its repeat").arg(title, word);
    if (key == "module")
        return word.isEmpty() ? Tr::tr("The %1 is not in a module").arg(title)
                              : Tr::tr("The %1 is in the module %2").arg(title, word);
    return Tr::tr("The %1 is called %2").arg(object.type().noun(), word);
}

Pattern::Part readPlace(const YamlNode &node)
{
    static const QMap<QString, decltype(&lessonNameOf)> readers = {
        {"name", lessonNameOf}, {"renamed", isRenamed}, {"member", memberOf}, {"module", moduleOf}};
    const auto wordOf = readers[node.key];
    return {[wordOf, condition = readCondition(node)](const DeployedDesign &outcome,
                                                      const Resource &object) {
                const QString word = wordOf(outcome, object);
                return condition({outcome, word.isEmpty() ? Expression() : expr::Text{word}});
            },
            [wordOf, key = node.key](const DeployedDesign &outcome, const Resource &object) {
                return describePlace(key, object, wordOf(outcome, object));
            }};
}

QList<const Resource *> usersOf(const DeployedDesign &outcome, const Resource &object)
{
    QList<const Resource *> users;
    for (const Link &link : outcome.objects.linksTo(object.id))
        users << &outcome.objects.design().resources.at(link.holder);
    return users;
}

Pattern::Part readUser(const YamlNode &node)
{
    const Pattern user = readPattern(node);
    return {[user](const DeployedDesign &outcome, const Resource &object) {
                return std::ranges::any_of(usersOf(outcome, object), [&](const Resource *holder) {
                    return user.matches(outcome, *holder);
                });
            },
            [user](const DeployedDesign &outcome, const Resource &object) {
                const QString deeper = whyNoneMatches(outcome, user, usersOf(outcome, object));
                return !deeper.isEmpty()
                    ? deeper
                    : Tr::tr("No %1 uses the %2").arg(user.kind->noun(), titleOf(object));
            }};
}

} // namespace

bool Pattern::matches(const DeployedDesign &outcome, const Resource &object) const
{
    return object.kind == kind->id && std::ranges::all_of(parts, [&](const Part &part) {
               return part.holds(outcome, object);
           });
}

bool Pattern::admitsNameOf(const DeployedDesign &outcome, const Resource &object) const
{
    return name.isEmpty() || lessonNameOf(outcome, object) == name;
}

Pattern readPattern(const YamlNode &node)
{
    if (!node.isScalar())
        allowKeys(node, {"kind", "name", "renamed", "member", "module", "with", "used_by"});
    QStringList kinds;
    for (const Kind &kind : catalog::all())
        kinds << kind.id.toString();
    const Kind &kind = catalog::all()[size_t(
        choice(node.isMap() || node.isNull() ? required(node, "kind") : node, kinds))];

    Pattern pattern{&kind};
    for (const YamlNode &part : node.children) {
        if (part.key == "with") {
            for (const YamlNode &property : entries(part))
                addProperty(pattern, property);
        } else if (part.key != "kind") {
            pattern.parts << (part.key == "used_by" ? readUser(part) : readPlace(part));
        }
        if (part.key == "name" && part.isScalar() && part.text != "*")
            pattern.name = part.text;
    }
    return pattern;
}

QList<const Resource *> matching(const DeployedDesign &outcome, const Pattern &pattern)
{
    QList<const Resource *> found;
    for (const Resource &object : outcome.objects.design().resources) {
        if (pattern.matches(outcome, object))
            found << &object;
    }
    return found;
}

} // namespace hearth::lessons
