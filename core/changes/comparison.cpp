#include "core/changes/comparison.h"

#include "core/catalog/wellknown.h"
#include "core/changes/consequences.h"
#include "core/deployment/rulerenewal.h"
#include "core/recognition/spelling.h"
#include "core/schema/schema.h"
#include "core/text/tr.h"

namespace hearth::changes {

namespace {

QStringList keysOf(const Item &item)
{
    return ObjectAddress::fromId(item.object.id).keys();
}

ElementId elementOf(const Item &item)
{
    return ObjectAddress::fromId(item.object.id).last();
}

/// The catalog's properties that are written into an argument.
QList<const Property *> propertiesIn(const QString &argument, const Transition &transition,
                                     Target target)
{
    QList<const Property *> found;
    for (const Property &property : transition.after->object.type().properties) {
        const QStringList paths
            = {property.mapping[target].path,
               recognition::mappingOf(transition.before->object, property, target).path,
               recognition::mappingOf(transition.after->object, property, target).path};
        if (std::ranges::any_of(paths, [&](const QString &path) {
                return NativeKey(recognition::nativeKeyOf(path, target)).word() == argument;
            }))
            found.append(&property);
    }
    return found;
}

/// Whether the tool sees a change. Some functions give a new result in every run.
bool differs(const Expression &old, const Expression &value)
{
    return old != value || value.any([](const Expression &node) {
        return node.call("timestamp") || node.call("plantimestamp") || node.call("uuid")
            || node.call("bcrypt");
    });
}

/// Empty if the value is too long for a sentence.
QString shown(const Expression &value)
{
    constexpr qsizetype longest = 48;
    const QString text = literalOf<QString>(value).value_or("");
    return text.size() > longest || text.contains('\n') ? QString() : text;
}

} // namespace

Comparison::Comparison(const Inventory &before, const Inventory &after)
    : m_before(before)
    , m_after(after)
{
    pairUp();
    for (Transition &transition : m_transitions)
        withEffectsWorkedOut(transition);
}

Transition *Comparison::leadingTo(const ElementId &item)
{
    return m_byAfter.contains(item) ? &m_transitions[m_byAfter[item]] : nullptr;
}

Transition *Comparison::startingAt(const ElementId &item)
{
    return m_byBefore.contains(item) ? &m_transitions[m_byBefore[item]] : nullptr;
}

void Comparison::pairUp()
{
    QHash<ElementId, QList<const Item *>> leaving;
    for (const Item &item : m_before.items()) {
        if (!m_after.items().contains(item.id))
            leaving[elementOf(item)].append(&item);
    }

    const auto enter = [this](const Item *before, const Item *after) {
        if (before)
            m_byBefore.insert(before->id, m_transitions.size());
        if (after)
            m_byAfter.insert(after->id, m_transitions.size());
        m_transitions.push_back({before, after});
    };
    for (const Item &item : m_after.items()) {
        const Item *before = m_before.items().find(item.id);
        if (!before) {
            QList<const Item *> &namesakes = leaving[elementOf(item)];
            const auto found
                = std::ranges::find_if(namesakes, [keys = keysOf(item)](const Item *old) {
                      return keysOf(*old) == keys || keysOf(*old).size() != keys.size();
                  });
            before
                = found == namesakes.end() ? nullptr : namesakes.takeAt(found - namesakes.begin());
        }
        enter(before, &item);
    }
    for (const Item &item : m_before.items()) {
        if (!m_byBefore.contains(item.id))
            enter(&item, nullptr);
    }
}

Transition &Comparison::withEffectsWorkedOut(Transition &transition)
{
    if (m_settled.contains(&transition))
        return transition;
    m_settled.insert(&transition);

    const auto &[before, after, prediction] = transition;
    transition.prediction = {.name = transition.item().name,
                             .noun = transition.item().noun(),
                             .object = after ? after->object.id : ElementId(),
                             .formerObject = before ? before->object.id : ElementId(),
                             .address = after ? after->address : QString(),
                             .formerAddress = before ? before->address : QString()};
    const auto add
        = [&](Effect effect, const QString &text) { transition.prediction.add({effect, text}); };

    if (before && after && !transition.isRenamed()) {
        if (!before->object.isExisting() && !after->object.isExisting())
            compare(transition);
        else if (before->arguments != after->arguments)
            add(Effect::Refuse,
                Tr::tr("Heat does not allow external_id to be added, removed or changed"));
    } else if (transition.item().object.isExisting()) {
        return transition;
    } else if (after && m_after.imports(*after) && !before) {
        add(Effect::Import,
            Tr::tr("An import block brings an existing object under OpenTofu's control"));
        transition.prediction.warnings << Tr::tr(
            "If that object differs from the code, OpenTofu also updates or replaces it.");
    } else if (!before) {
        add(Effect::Create, Tr::tr("It is new"));
    } else if (!after) {
        add(Effect::Delete,
            !m_after.declarationOf(*before) ? Tr::tr("It is no longer in the design")
                : keysOf(*before).isEmpty()
                ? Tr::tr("Its condition (“Only if”) is now false")
                : Tr::tr("The repeat that it belongs to no longer includes this copy"));
    } else {
        add(Effect::Replace,
            (target() == Target::Hot
                 ? Tr::tr("It is renamed from %1 to %2, which Heat treats as a different resource")
                 : Tr::tr(
                       "Its address changes from %1 to %2, and no moved block tells OpenTofu so"))
                .arg(before->address, after->address));
    }
    return transition;
}

void Comparison::compare(Transition &transition)
{
    const Item &before = *transition.before;
    const Item &after = *transition.after;
    if (before.type != after.type)
        return transition.prediction.add(
            {Effect::Replace,
             Tr::tr("Its type changes from %1 to %2").arg(before.type, after.type)});

    QStringList names = before.arguments.keys() + after.arguments.keys();
    names.removeDuplicates();
    // A drawn rule gets its digest only when it is written.
    const auto awaitsDigest = [](const Item &drawn, const Item &other) {
        return !drawn.object.isFrom(Target::Hot) && passes::hasRulesDigest(other.object);
    };
    if (awaitsDigest(before, after) || awaitsDigest(after, before))
        names.removeAll("description");
    for (const QString &name : std::as_const(names)) {
        const Expression value = after.arguments.value(name);
        if (differs(before.arguments.value(name), value) || renewalIn(value))
            compareArgument(transition, name);
    }
    addPolicies(transition);
}

void Comparison::compareArgument(Transition &transition, const QString &argument)
{
    const Item &before = *transition.before;
    const Item &after = *transition.after;
    const Expression old = before.arguments.value(argument);
    const Expression value = after.arguments.value(argument);
    const schema::Field *arguments = schema::predictedArguments(after.type);
    const schema::Field *field = arguments ? arguments->field(argument) : nullptr;
    const bool computed = field && field->computed;

    const auto add = [&](Cause cause, Effect effect, const QString &property) {
        cause.property = property;
        cause.effect = effect;
        if (ignoresChanges(after.object, argument, target())) {
            cause.effect = Effect::Ignore;
            cause.text = Tr::tr("%1, but the code says to ignore changes to it").arg(cause.text);
        } else if (computed && value.isNull()) {
            cause.effect = Effect::Ignore;
            cause.text = Tr::tr("%1, but OpenTofu keeps the current value").arg(cause.text);
        } else if (computed && old.isNull() && effect == Effect::Replace
                   && cause.through.isEmpty()) {
            cause.sure = false;
            cause.text
                = Tr::tr("%1, which replaces it unless it already has that value").arg(cause.text);
        }
        transition.prediction.add(cause);
    };

    const QList<const Property *> properties = propertiesIn(argument, transition, target());
    bool explained = false;
    for (const Property *property : properties) {
        const Expression was = before.values.value(property->key);
        const Expression is = after.values.value(property->key);
        const QString label = property->label.isEmpty() ? argument : property->label;
        if (differs(was, is) || renewalIn(is)) {
            // A source may spell one property with either of two arguments.
            if (!value.isNull() || is.isNull() || !computed)
                add(causeOf(label, was, is,
                            !property->secret && property->type != PropertyType::Script),
                    effectOf(after.object, *property, target()), property->key.toString());
            explained = true;
        } else if (!is.isNull() && (old.isNull() || value.isNull())) {
            explained = true;
        }
    }
    if (explained)
        return;

    Cause cause = causeOf(argument, old, value, false);
    if (field && field->change == Effect::Refuse)
        cause.text = Tr::tr("%1, which OpenTofu's provider cannot update").arg(cause.text);
    if (!properties.isEmpty())
        return add(cause, effectOf(after.object, *properties.first(), target()), argument);
    if (!arguments) {
        cause.sure = false;
        cause.text = Tr::tr("%1, and Hearth does not know the effect on this type of resource")
                         .arg(cause.text);
    }
    add(cause, field ? field->change : arguments ? Effect::Replace : Effect::Update, argument);
}

void Comparison::addPolicies(Transition &transition)
{
    const Item &before = *transition.before;
    const Item &after = *transition.after;
    Prediction &prediction = transition.prediction;
    if (before.place.indexVariables != after.place.indexVariables)
        prediction.add(
            {Effect::Replace, Tr::tr("The index_var of its resource group changes"), "index_var"});
    if (target() == Target::Hot
        && before.place.resource.has(keys::condition) != after.place.resource.has(keys::condition))
        prediction.add({Effect::Ignore,
                        Tr::tr("Its condition changes, but is true both before and after"),
                        keys::condition.toString()});
    if (after.arguments.value("replacement_policy") == expr::Text{"REPLACE_ALWAYS"})
        prediction.add(
            {Effect::Replace,
             Tr::tr("Its replacement_policy is REPLACE_ALWAYS, so every update replaces it"),
             "replacement_policy"});

    const Expression triggers = after.values.value(keys::dependsOn);
    const Expression earlier = before.values.value(keys::dependsOn);
    for (const ElementId &id : triggers.references()) {
        const Transition &other = withEffectsWorkedOut(*leadingTo(id));
        const bool whole = triggers.items().contains(Expression(expr::Reference{id}));
        const bool acts
            = !other.prediction.causes.isEmpty() && other.prediction.effect() > Effect::Import;
        if (whole ? acts : other.does(Effect::Replace))
            return prediction.add({Effect::Replace,
                                   Tr::tr("%1 changes, and is listed in its replace_triggered_by")
                                       .arg(other.item().name),
                                   "replace_triggered_by", other.prediction.address});
    }
    if (triggers.isConstant() && !triggers.isNull() && !earlier.isNull() && triggers != earlier)
        prediction.add({Effect::Replace, Tr::tr("A value in its replace_triggered_by changes"),
                        "replace_triggered_by"});
}

const Transition *Comparison::renewalIn(const Expression &value)
{
    const Transition *found = nullptr;
    value.any([&](const Expression &node) {
        Transition *used = leadingTo(node.subject());
        if (!used)
            return false;
        withEffectsWorkedOut(*used);
        // Heat reads an attribute again after an update. OpenTofu plans with the old value.
        const bool readdressed = target() == Target::Hot && node.as<expr::Attribute>()
            && (used->does(Effect::Disrupt) || used->does(Effect::Detach))
            && node.as<expr::Attribute>()->name == "address";
        found = used->does(Effect::Replace) || readdressed ? used : nullptr;
        return found != nullptr;
    });
    return found;
}

Cause Comparison::causeOf(const QString &label, const Expression &old, const Expression &value,
                          bool mayShow)
{
    if (const Transition *used = renewalIn(value)) {
        const QString text = used->does(Effect::Replace)
            ? Tr::tr("It uses the %1 %2, which is replaced")
            : Tr::tr("It uses the address of the %1 %2, which changes");
        return {Effect::Update,
                text.arg(used->item().noun(), used->item().name),
                {},
                used->prediction.address};
    }

    const auto word = [&](const Expression &of, const Inventory &inventory) {
        const Item *item = inventory.items().find(of.target());
        return item ? item->name : mayShow ? shown(of) : QString();
    };
    const QString was = word(old, m_before);
    const QString is = word(value, m_after);
    const QString name = "“" + label + "”";
    return {Effect::Update,
            value.isNull()                     ? Tr::tr("%1 is cleared").arg(name)
                : old.isNull() && is.isEmpty() ? Tr::tr("%1 is set").arg(name)
                : old.isNull()                 ? Tr::tr("%1 is set to %2").arg(name, is)
                : was.isEmpty() || is.isEmpty()
                ? Tr::tr("%1 changes").arg(name)
                : Tr::tr("%1 changes from %2 to %3").arg(name, was, is)};
}

} // namespace hearth::changes
