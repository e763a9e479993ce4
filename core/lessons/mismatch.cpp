#include "core/lessons/mismatch.h"

#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/text/tr.h"

namespace hearth::lessons {
namespace {

/// A port is drawn as part of its server, so a student knows it by that.
const Resource &cardOf(const DeployedDesign &outcome, const Resource &object)
{
    return outcome.objects.design().resources.at(outcome.objects.cardOf(object.id));
}

/// Empty if a wire has the right ends, so that something else about it is wrong.
QString whyNoWireMatches(const DeployedDesign &outcome, const Pattern &pattern)
{
    const Design &design = outcome.objects.design();
    for (const Pattern::End &end : pattern.ends) {
        if (matching(outcome, *end.pattern).isEmpty())
            return whyNoneMatches(outcome, *end.pattern);
    }
    for (const Resource *wire : design.resourcesOf(pattern.kind->id)) {
        if (std::ranges::all_of(pattern.ends, [&](const Pattern::End &end) {
                const Resource *linked = design.linked(*wire, end.key);
                return linked && end.pattern->matches(outcome, *linked);
            }))
            return {};
    }

    const Pattern::End &first = pattern.ends.first();
    const Resource &object = *matching(outcome, *first.pattern).first();
    const PropertyKey otherKey = pattern.kind->ends[pattern.kind->ends.first() == first.key];
    QList<const Resource *> partners;
    for (const Resource *wire : outcome.objects.holders(object.id, pattern.kind->id, first.key)) {
        if (const Resource *partner = design.linked(*wire, otherKey))
            partners << &cardOf(outcome, *partner);
    }
    const QString title = titleOf(cardOf(outcome, object));
    return partners.isEmpty()
        ? Tr::tr("The %1 is not wired to any %2")
              .arg(title, catalog::kind(pattern.kind->property(otherKey)->link).noun())
        : Tr::tr("The %1 is wired only to %2").arg(title, titlesOf(partners));
}

bool isPrivate(const Design &drawn, const Expression &value)
{
    return std::ranges::any_of(value.references(), [&](const ElementId &id) {
        const Parameter *parameter = drawn.moduleOf(id).parameters.find(id);
        return parameter && (parameter->secret || parameter->privateValue);
    });
}

/// A value as its field shows it, without the “${…}” around a number or a link.
QString spelledForStudent(const Design &design, const Expression &value)
{
    if (const Resource *linked = design.resources.find(value.target()))
        return linked->name;
    return value.isConstant() && !value.as<expr::Text>() ? printExpression(value)
                                                         : toTextForm(design, value);
}

} // namespace

QString titlesOf(const QList<const Resource *> &objects)
{
    constexpr qsizetype mostNamed = 3;
    QStringList titles;
    for (const Resource *object : objects.mid(0, mostNamed))
        titles << Tr::tr("the %1").arg(titleOf(*object));
    if (objects.size() > mostNamed)
        titles << Tr::tr("%1 more").arg(objects.size() - mostNamed);
    if (titles.size() < 2)
        return titles.value(0);
    const QString last = titles.takeLast();
    return Tr::tr("%1 and %2").arg(titles.join(", "), last);
}

QString whyNoneMatches(const DeployedDesign &outcome, const Pattern &pattern)
{
    if (const QString reason = pattern.ends.isEmpty() ? "" : whyNoWireMatches(outcome, pattern);
        !reason.isEmpty())
        return reason;

    QList<const Resource *> candidates = outcome.objects.design().resourcesOf(pattern.kind->id);
    if (pattern.name.isEmpty() && candidates.isEmpty())
        return Tr::tr("The design has no %1").arg(pattern.kind->noun());
    candidates.removeIf(
        [&](const Resource *object) { return !pattern.admitsNameOf(outcome, *object); });
    if (candidates.isEmpty())
        return Tr::tr("The design has no %1 called %2").arg(pattern.kind->noun(), pattern.name);
    return whyNoneMatches(outcome, pattern, candidates);
}

QString whyNoneMatches(const DeployedDesign &outcome, const Pattern &pattern,
                       const QList<const Resource *> &candidates)
{
    // Among equals the last is taken, since that is usually the one that the student has added.
    const Resource *closest = nullptr;
    QList<Pattern::Part> fewest;
    for (const Resource *object : candidates) {
        if (object->kind != pattern.kind->id)
            continue;
        QList<Pattern::Part> failed = pattern.parts;
        failed.removeIf([&](const Pattern::Part &part) { return part.holds(outcome, *object); });
        if (!closest || failed.size() <= fewest.size())
            std::tie(closest, fewest) = std::pair(object, failed);
    }
    return fewest.isEmpty() ? QString() : fewest.first().explain(outcome, *closest);
}

QString describeProperty(const DeployedDesign &outcome, const Resource &object,
                         const Property &property)
{
    constexpr qsizetype longest = 60;
    const QString label = property.label.isEmpty() ? property.key.toString() : property.label;
    if (const std::optional<bool> on
        = property.type == PropertyType::Boolean ? object.isOn(property.key) : std::nullopt)
        return (*on ? Tr::tr("The %1 has “%2” switched on")
                    : Tr::tr("The %1 has “%2” switched off"))
            .arg(titleOf(object), label);
    if (!object.has(property.key))
        return Tr::tr("The %1 has nothing in “%2”").arg(titleOf(object), label);
    const Resource *drawn = outcome.deployment.drawnAs(object);
    if (drawn && isPrivate(outcome.deployment.drawn(), drawn->value(property.key)))
        return Tr::tr("The %1 has a private value in “%2”").arg(titleOf(object), label);

    QStringList items;
    for (const Expression &item : object.value(property.key).items())
        items << spelledForStudent(outcome.objects.design(), item);
    const QString value = items.join(", ").simplified();
    return Tr::tr("The %1 has “%2” set to %3")
        .arg(titleOf(object), label, value.size() > longest ? value.left(longest) + "…" : value);
}

} // namespace hearth::lessons
