#include "core/deployment/unrolling.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/objectaddress.h"
#include "core/model/modules.h"
#include "core/model/nativecode.h"
#include "core/model/scopes.h"
#include "core/model/typedvalues.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"

#include <QScopedValueRollback>

namespace hearth {
namespace {

using namespace expr;

// Two placeholders, which the evaluator carries through like any other unknown name.
const Expression notKnown = Name{"?"};
Expression leftOut(const QString &name)
{
    return Name{'!' + name};
}

bool isStandIn(const Expression &value)
{
    return value.as<Name>() && (value == notKnown || value.as<Name>()->name.startsWith('!'));
}

/// The name of something that the value needs and that is left out; empty if there is none.
QString missingFrom(const Expression &value)
{
    QString name = isStandIn(value) ? value.as<Name>()->name.mid(1) : QString();
    for (const Expression &child : value.as<Conditional>() ? QList<Expression>() : value.children())
        name = name.isEmpty() ? missingFrom(child) : name;
    return name;
}

class Unroller
{
public:
    Unroller(const Design &design, Extent extent)
        : m_design(design)
        , m_outline(extent == Extent::Outline)
        , m_keepsUncertain(extent == Extent::Possible)
    {
    }

    Unrolled run()
    {
        Design &flat = m_result.design;
        flat.name = m_design.name;
        flat.parameters = m_design.parameters;
        flat.settings = m_design.settings;
        for (const Output &output : m_design.outputs)
            flat.outputs.put({.id = output.id, .name = output.name, .secret = output.secret});
        addModule({&m_design, {}, {}, {}}, {});
        addDependencies();
        for (const ElementId &address : std::as_const(m_uncertain))
            m_result.uncertainObjects += objectsAt(address);
        for (const ElementId &address : std::as_const(m_uncounted))
            m_result.uncountedObjects += objectsAt(address);
        return m_result;
    }

private:
    /// Where an expression stands: in one use of a module, and perhaps in one member of a repeat.
    struct Place {
        const Module *module;
        ObjectAddress path;
        QString prefix; ///< Of the names of its objects.
        std::shared_ptr<const Place> caller; ///< The place of the use.
        ElementId repeat = {};
        QString key = {};

        const Resource &use() const { return caller->module->resources.at(path.last()); }
        Place member(const ElementId &of, const QString &which) const
        {
            return {module, path, prefix, caller, of, which};
        }
    };

    static constexpr qsizetype mostObjects = 50'000;
    static constexpr qsizetype mostSteps = 400 * mostObjects;
    static constexpr int deepest = 64;

    ObjectAddress addressOf(const Resource &resource, const Place &place) const
    {
        return place.path
            + ObjectAddress::Step{resource.id,
                                  resource.repeat && !m_outline ? place.key : QString()};
    }

    QSet<ElementId> objectsAt(const ElementId &address) const
    {
        const QList<ElementId> objects = m_contents.value(address);
        return {objects.begin(), objects.end()};
    }

    static QString nameOf(const Resource &resource, const Place &place)
    {
        return place.prefix + resource.name + (resource.repeat ? '[' + place.key + ']' : QString());
    }

    Place inside(const Resource &use, const Place &place) const
    {
        return {&m_design.modules.at(use.module), addressOf(use, place), nameOf(use, place) + '.',
                std::make_shared<const Place>(place)};
    }

    /// The places of all of a resource's copies.
    QList<Place> placesOf(const Resource &resource, const Place &around)
    {
        if (!resource.repeat)
            return {around.member({}, {})};
        const ElementId id = (around.path + ObjectAddress::Step{resource.repeat}).toId();
        if (!m_keys.contains(id)) {
            m_keys.insert(id, {"0"});
            Resource repeater = around.module->resources.at(resource.repeat);
            for (const PropertyKey &key :
                 {keys::count, keys::removed, keys::desired, keys::minSize})
                repeater.set(key, valueOf(repeater.value(key), around.member({}, {})));
            if (const Result<double> size = attempt([&] { return toNumber(sizeOf(repeater)); });
                size && *size > mostMembers) {
                report({repeater.drawn(), keys::count}, "design-too-large",
                       Tr::tr("%1 is repeated %2 times, but Hearth checks at most %3 copies")
                           .arg(repeater.name, numberToString(*size), QString::number(mostMembers)),
                       Tr::tr("Lower the number, or split the design."));
            }
            const auto known = memberKeys(repeater, {});
            if (!known || repeater.value(keys::each).children().value(0).call(native::gap))
                m_ofUnknownSize.insert(id);
            if (!known)
                m_result.uncounted << repeater.name;
            else if (!m_outline || !known->isEmpty())
                m_keys.insert(id, m_outline ? known->first(1) : *known);
            if (repeater.has(keys::count) && !m_keys[id].isEmpty()) {
                UnrolledRepeat &repeat = m_result.numberedRepeats[id];
                repeat = {m_keys[id],
                          {},
                          around.path + ObjectAddress::Step{resource.id, m_keys[id].last()}};
                for (const Expression &number : repeater.value(keys::removed).items())
                    repeat.removed << literalOf<QString>(number).value_or("");
            }
        }
        QList<Place> places;
        for (const QString &key : m_keys.value(id))
            places.append(around.member(resource.repeat, key));
        if (m_ofUnknownSize.contains(id))
            m_uncounted.insert(addressOf(resource, places.first()).toId());
        return places;
    }

    using Findings = QHash<ElementId, Expression>;

    /// Computes a result once for each address. While it is being computed it counts as unknown,
    /// which breaks cycles.
    Expression once(Findings &findings, const ObjectAddress &address,
                    const std::function<Expression()> &workOut) const
    {
        const ElementId id = address.toId();
        if (!findings.contains(id)) {
            findings.insert(id, notKnown);
            findings.insert(id, workOut());
        }
        // A result that was cut short by the depth limit is not cached, since a shallower call may
        // complete it.
        return m_circles ? findings.take(id) : findings.value(id);
    }

    /// True, false, or not known.
    Expression presenceOf(const Resource &resource, const Place &place)
    {
        if (m_outline || !resource.has(keys::condition))
            return Boolean{true};
        const Expression presence = once(m_presences, addressOf(resource, place), [&] {
            return truthOf(resource.value(keys::condition), place);
        });
        if (!m_keepsUncertain || presence != notKnown)
            return presence;
        m_uncertain.insert(addressOf(resource, place).toId());
        return Boolean{true};
    }

    Expression truthOf(const Expression &condition, const Place &place)
    {
        // One false term decides, even beside others that are not known.
        Expression result = Boolean{true};
        for (const Expression &term : termsOf(condition)) {
            const Expression value = valueOf(term, place);
            if (value == Boolean{false})
                return value;
            result = value.as<Boolean>() ? result : notKnown;
        }
        return result;
    }

    Expression valueOf(const Expression &expression, const Place &place)
    {
        const Result<Expression> value = evaluate(resolved(expression, place));
        return value ? *value : notKnown;
    }

    /// The expression in terms of the unrolled design.
    Expression resolved(const Expression &node, const Place &place)
    {
        if (node.isConstant())
            return node;
        // Once a value has hit a cycle, give up on its other parts too, or each would repeat the
        // cycle.
        m_circles = m_depth > deepest || (m_circles && m_depth > 0);
        const QScopedValueRollback depth(m_depth,
                                         m_depth + (node.subject() || node.as<Members>() ? 1 : 0));
        if (m_circles || ++m_steps > mostSteps)
            return notKnown;

        if (const Resource *resource = place.module->resources.find(node.subject()))
            return useOf(*resource, node.as<Attribute>(), place);
        if (const Parameter *parameter = place.module->parameters.find(node.target()))
            return parameterValue(*parameter, place);
        if (node.as<DeploymentName>() && place.caller)
            return valueOf(place.use().value(keys::name), *place.caller);
        if (const auto *member = node.as<Member>())
            return memberValue(member->part, place);
        if (const auto *members = node.as<Members>())
            return gathered(*members, place);
        return node.withChildren([&](const Expression &child) { return resolved(child, place); });
    }

    Expression parameterValue(const Parameter &parameter, const Place &place)
    {
        const Expression given = place.caller
            ? place.use().value(inputKey(*place.module, parameter.id))
            : Expression();
        if (!given.isNull()) {
            // Both tools turn text, such as a member's number, into the parameter's type.
            const Expression value = valueOf(given, *place.caller);
            return value.as<Text>() || place.module->source
                ? conformed(parameter, value, place.module->source)
                : value;
        }
        if (parameter.takes(parameter.defaultValue))
            return place.module->defaultOf(parameter);
        return place.caller ? notKnown : Reference{parameter.id};
    }

    Expression memberValue(Member::Part part, const Place &place)
    {
        if (!place.repeat)
            return notKnown;
        const Expression each = place.module->resources.at(place.repeat).value(keys::each);
        if (part == Member::Part::Index)
            return each.isNull() ? Number{place.key.toDouble()} : notKnown;
        if (each.field(place.key).call(native::gap))
            return notKnown;
        return part == Member::Part::Value && !each.isNull()
            ? valueOf(Index{each, Text{place.key}}, place.member({}, {}))
            : Text{place.key};
    }

    Expression gathered(const Members &members, const Place &place)
    {
        const Resource &resource = place.module->resources.at(members.value.subject());
        const Expression wanted = valueOf(members.key, place);
        List all;
        for (const Place &member : placesOf(resource, place)) {
            if (wanted.isNull() && presenceOf(resource, member) != Boolean{false})
                all.items.append(resolved(members.value, member));
            else if (wanted == Text{member.key} || wanted == Number{member.key.toDouble()}
                     || (m_outline && !wanted.isNull()))
                return resolved(members.value, member);
        }
        if (wanted.isNull())
            return all;
        const auto key = attempt([&] { return toText(wanted); });
        return key ? leftOut(resource.name + '[' + *key + ']') : notKnown;
    }

    /// A reference to a resource, or to its attribute.
    Expression useOf(const Resource &resource, const Attribute *attribute, const Place &from)
    {
        if (resource.repeat && resource.repeat != from.repeat)
            return notKnown;
        const Place place = resource.repeat ? from : from.member({}, {});
        if (const Expression present = presenceOf(resource, place); present != Boolean{true})
            return present == notKnown ? notKnown : leftOut(nameOf(resource, place));

        if (resource.module) {
            const Place within = inside(resource, place);
            for (const Output &output : within.module->outputs) {
                if (attribute && output.name == attribute->name) {
                    return once(m_outputs, within.path + ObjectAddress::Step{output.id},
                                [&] { return outputValue(output, within); });
                }
            }
            return notKnown;
        }
        Expression object = aliasOf(resource, place);
        if (object.isNull())
            object = Reference{addressOf(resource, place).toId()};
        return attribute && object.target() ? Attribute{object, attribute->name} : object;
    }

    Expression outputValue(const Output &output, const Place &within)
    {
        if (m_outline || valueOf(output.condition, within) != Boolean{false})
            return valueOf(output.value, within);
        // A source may count on the null that its tool gives.
        return within.use().source ? Expression() : leftOut(within.prefix + output.name);
    }

    /// What a resource stands for, if that is an object elsewhere in the design.
    Expression aliasOf(const Resource &resource, const Place &place)
    {
        if (resource.isInput() && place.caller) {
            const Expression given
                = valueOf(place.use().value(inputKey(*place.module, resource.id)), *place.caller);
            return given.isNull() ? notKnown : given;
        }
        if (!resource.has(keys::existingId))
            return {};
        Expression id = once(m_existingIds, addressOf(resource, place),
                             [&] { return valueOf(resource.value(keys::existingId), place); });
        while (id.call("tostring") || (id.as<Template>() && id.children().size() == 1))
            id = id.children().value(0);
        if (const auto *attribute = id.as<Attribute>(); attribute && attribute->name == "id")
            id = Expression(attribute->object);
        return id.target() && !m_design.parameters.contains(id.target()) ? id : Expression();
    }

    void report(const Subject &subject, const QString &code, const QString &summary,
                const QString &remedy)
    {
        m_result.diagnostics.append(
            {.code = code, .subject = subject, .summary = summary, .remedy = remedy});
    }

    /// Like valueOf(), but reports what goes wrong.
    Expression checked(const Expression &drawn, const Place &place, const Subject &subject,
                       const QString &name)
    {
        const Result<Expression> value = evaluate(resolved(drawn, place));
        if (!value) {
            // A failure that does not depend on the place is reported by the checks of the drawn
            // design.
            if (place.caller || place.repeat)
                report(subject, value.error().code,
                       Tr::tr("%1: %2").arg(name, value.error().summary), value.error().remedy);
            return place.caller || place.repeat || drawn.holds<Members>() ? notKnown : drawn;
        }
        if (const QString missing = missingFrom(*value); !missing.isEmpty()) {
            report(subject, "left-out-reference",
                   Tr::tr("%1 uses %2, which is not created because of its condition or count")
                       .arg(name, missing),
                   Tr::tr("Give both the same condition, or choose between two values with "
                          "“condition ? a : b”."));
        }
        return *value;
    }

    void addModule(const Place &around, const QList<ElementId> &waits)
    {
        for (const Resource &resource : around.module->resources) {
            for (const Place &place : placesOf(resource, around)) {
                if (++m_objects == mostObjects) {
                    report({}, "design-too-large",
                           Tr::tr("Repeats and modules create more than %1 objects, which is too "
                                  "many to check")
                               .arg(mostObjects),
                           Tr::tr("Lower the repeat counts, or split the design."));
                }
                if (m_objects >= mostObjects)
                    return;
                const Expression present = presenceOf(resource, place);
                if (present == notKnown)
                    m_result.undecided.insert(resource.kind);
                else if (present == Boolean{true} && aliasOf(resource, place).isNull())
                    add(resource, place, waits + waitsOf(resource, place));
            }
        }
        for (const Output &output : around.module->outputs) {
            if (output.condition.isNull() || valueOf(output.condition, around) == Boolean{true})
                checked(output.value, around, {output.id}, around.prefix + output.name);
        }
    }

    QList<ElementId> waitsOf(const Resource &resource, const Place &place)
    {
        QList<ElementId> ids;
        for (const ElementId &id : resource.links(keys::dependsOn)) {
            const Resource *other = place.module->resources.find(id);
            if (!other)
                continue;
            if (other->repeat == place.repeat)
                ids.append(addressOf(*other, place).toId());
            else
                ids.append(addressesOfAll(*other, place));
        }
        return ids;
    }

    /// Cached, since each member of another repeat may ask.
    QList<ElementId> addressesOfAll(const Resource &resource, const Place &around)
    {
        const ElementId id = (around.path + ObjectAddress::Step{resource.id}).toId();
        if (!m_copies.contains(id)) {
            QList<ElementId> addresses;
            for (const Place &each : placesOf(resource, around))
                addresses.append(addressOf(resource, each).toId());
            m_copies.insert(id, addresses);
        }
        return m_copies.value(id);
    }

    void add(const Resource &resource, const Place &place, const QList<ElementId> &waits)
    {
        const ObjectAddress address = addressOf(resource, place);
        Resource object{.id = address.toId(),
                        .kind = resource.kind,
                        .name = nameOf(resource, place),
                        .source = resource.source,
                        .origin = resource.drawn()};
        if (resource.repeat)
            object.repeat = (place.path + ObjectAddress::Step{resource.repeat, place.key}).toId();
        for (const Property &property : resource.type().properties) {
            const Expression drawn = resource.value(property.key);
            if (drawn.isNull() || property.key == keys::dependsOn || property.key == keys::condition
                || property.key == keys::each || property.leads)
                continue;
            if (drawn.isConstant()) {
                object.properties.insert(property.key, drawn);
            } else if (property.isLink() && !resource.links(property.key).isEmpty()) {
                // A link to a resource that is left out is dropped too.
                QList<Expression> items = valueOf(drawn, place).items();
                items.removeIf(isStandIn);
                object.set(property.key, property.list ? List{items} : items.value(0));
            } else if (const Diagnostic fault = faultInLink(resource, property, place);
                       !fault.code.isEmpty()) {
                report({object.origin, property.key}, fault.code,
                       Tr::tr("%1: %2").arg(object.name, fault.summary), fault.remedy);
                object.set(property.key, notKnown);
            } else {
                const qsizetype before = m_result.diagnostics.size();
                Expression value
                    = checked(drawn, place, {object.origin, property.key}, object.name);
                if (resource.source) {
                    // Both tools convert what their own sources give them, and may never reach a
                    // value.
                    const auto typed = [&](const Expression &item) {
                        return recognition::coerced(item, property.type, resource.source->format);
                    };
                    value = property.list             ? value.withChildren(typed)
                        : recognition::isBlank(value) ? Expression()
                                                      : typed(value);
                    for (qsizetype i = before; i < m_result.diagnostics.size(); ++i)
                        m_result.diagnostics[i].severity = Severity::Warning;
                }
                object.set(property.key, value);
            }
        }

        // A link that is given blank text names nothing, and makes nothing.
        if (resource.isStandIn() && !object.isExisting())
            object.set(keys::existingId, notKnown);

        if (resource.module) {
            checkInputs(object, m_design.modules.at(resource.module));
            return addModule(inside(resource, place), waits);
        }
        m_result.design.resources.put(object);
        if (!waits.isEmpty() && !resource.isExisting())
            m_waits.append({object.id, waits});
        for (ObjectAddress outer = address; !outer.steps.isEmpty(); outer.steps.removeLast())
            m_contents[outer.toId()].append(object.id);
    }

    /// Imported HCL may index past the end of a list of resources. The result's code is empty if it
    /// does not.
    Diagnostic faultInLink(const Resource &resource, const Property &property, const Place &place)
    {
        const Expression link = resource.value(property.key);
        if (!resource.source || resource.source->format != Target::Hcl || !property.isLink()
            || !link.as<Index>())
            return {};
        const Result<Expression> value = evaluate(resolved(link, place));
        return value ? Diagnostic() : value.error();
    }

    void checkInputs(const Resource &use, const Module &module)
    {
        for (const Parameter &parameter : module.parameters) {
            const PropertyKey key = inputKey(module, parameter.id);
            if (const QString broken = brokenConstraint(parameter, use.value(key));
                !broken.isEmpty())
                report({use.origin, key}, "broken-constraint",
                       Tr::tr("%1: the module does not allow this value for its parameter %2")
                           .arg(use.name, parameter.name),
                       broken);
        }
    }

    /// Waiting for a module is waiting for all that is in it.
    void addDependencies()
    {
        QHash<QList<ElementId>, Expression> lists;
        for (const auto &[id, waits] : std::as_const(m_waits)) {
            Expression &list = lists[waits];
            if (list.isNull()) {
                List others;
                for (const ElementId &other : waits) {
                    for (const ElementId &object : m_contents.value(other))
                        others.items.append(Reference{object});
                }
                list = others;
            }
            m_result.design.resources.edit(id).set(keys::dependsOn, list);
        }
    }

    const Design &m_design;
    const bool m_outline;
    const bool m_keepsUncertain;
    Unrolled m_result;
    QHash<ElementId, QStringList> m_keys; // By the address of the repeater.
    QHash<ElementId, QList<ElementId>> m_contents; // The objects at or below an address.
    QHash<ElementId, QList<ElementId>> m_copies; // By the address without the member's key.
    QSet<ElementId> m_ofUnknownSize; // By the address of the repeater.
    QSet<ElementId> m_uncounted;
    QSet<ElementId> m_uncertain;
    Findings m_presences;
    Findings m_existingIds;
    Findings m_outputs;
    QList<std::pair<ElementId, QList<ElementId>>> m_waits;
    qsizetype m_objects = -m_design.resources.size(); // Beyond those that are written out.
    qsizetype m_steps = 0;
    int m_depth = 0;
    bool m_circles = false;
};

} // namespace

Unrolled unroll(const Design &prepared, Extent extent)
{
    return Unroller(prepared, extent).run();
}

} // namespace hearth
