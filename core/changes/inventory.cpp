#include "core/changes/inventory.h"

#include "core/catalog/wellknown.h"
#include "core/changes/consequences.h"
#include "core/changes/moves.h"
#include "core/changes/settings.h"
#include "core/conversion/conversion.h"
#include "core/deployment/arguments.h"
#include "core/deployment/preparation.h"
#include "core/deployment/unrolling.h"
#include "core/expression/printer.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace hearth::changes {

namespace {

Unrolled unrolledFor(const Design &design, Target target)
{
    const bool converts = design.importedFrom() == otherThan(target);
    return unroll(
        prepare(converts ? conversion::withGapsMarked(conversion::convert(design).design, target)
                         : conversion::workedOut(design),
                target));
}

Design withOpenValuesFrom(Design design, const Design &other, const QSet<QString> &unknown)
{
    design.environments = {};
    design.parameters.editEach([&](Parameter &parameter) {
        const auto same = other.parameters.contains(parameter.id)
            ? std::ranges::find(other.parameters, parameter.id, &Parameter::id)
            : std::ranges::find(other.parameters, parameter.name, &Parameter::name);
        if (unknown.contains(parameter.name))
            parameter.defaultValue = {};
        else if (parameter.defaultValue.isNull() && !parameter.defaultsToNull() && !parameter.secret
                 && same != other.parameters.end() && parameter.takes(same->defaultValue))
            parameter.defaultValue = same->defaultValue;
    });
    return design;
}

/// Finds the tool's address of an unrolled object.
class Locator
{
public:
    Locator(const ToolAddresses &addresses, Target target)
        : m_target(target)
    {
        for (ToolAddress address : addresses.all) {
            // A member that a conversion has written out has its key in its id.
            address.object = ObjectAddress::fromId(address.object.toId());
            const bool isPattern
                = std::ranges::count(address.object.steps, "*", &ObjectAddress::Step::key) > 0;
            (isPattern ? m_patterns[elementsOf(address.object)] : m_places[address.object.toId()])
                .append(address);
        }
    }

    std::optional<std::pair<QString, ToolAddress>> find(const ElementId &object) const
    {
        const ObjectAddress wanted = ObjectAddress::fromId(object);
        for (const ToolAddress &place :
             m_places.value(object) + m_patterns.value(elementsOf(wanted))) {
            QStringList keys;
            bool fits = true;
            for (qsizetype i = 0; i < wanted.steps.size(); ++i) {
                const QString key = wanted.steps[i].key;
                if (place.object.steps[i].key == "*")
                    keys << QUrl::fromPercentEncoding(key.toUtf8());
                else
                    fits &= place.object.steps[i].key == key;
            }
            if (fits)
                return std::pair(place.spelled(keys, m_target), place);
        }
        return {};
    }

private:
    static ElementId elementsOf(ObjectAddress address)
    {
        for (ObjectAddress::Step &step : address.steps)
            step.key.clear();
        return address.toId();
    }

    Target m_target;
    QHash<ElementId, QList<ToolAddress>> m_places;
    QHash<ElementId, QList<ToolAddress>> m_patterns; // Those that stand for any member.
};

} // namespace

bool Item::createsFirst() const
{
    const Resource &block = place.resource;
    return (block.known<bool>(keys::createFirst) == true && !block.exclusiveLink())
        || lifecycleOf(block, "create_before_destroy") == expr::Boolean{true};
}

bool Item::isUnder(const QString &named) const
{
    return std::ranges::any_of(
        QStringList{address, place.pattern(Target::Hcl)},
        [&](const QString &own) { return own == named || own.startsWith(named + '.'); });
}

Inventory::Inventory(const Design &design, const QString &deploymentName, Target target,
                     const QSet<QString> &newSecrets)
    : m_lowered(lower(design, target))
{
    const ToolAddresses addresses = toolAddressesOf(m_lowered);
    for (const ToolAddress &address : addresses.all)
        m_declarations.insert(address.pattern(target), address.resource);

    const Design named = underLogicalNames(design);
    const Unrolled unrolled = unrolledFor(named, target);
    const Design drawn = named == design ? unrolled.design : unrolledFor(design, target).design;
    m_objects = lowerUnrolled(unrolled.design, target);
    spellLinks(m_objects);
    m_numberedRepeats = unrolled.numberedRepeats;

    const Locator locator(addresses, target);
    QHash<ElementId, ElementId> ids;
    for (Resource object : m_objects.design.resources) {
        const QString type = recognition::typeNameOf(object, target);
        const auto found = locator.find(object.id);
        if (!found || type.isEmpty() || type.startsWith(native::dataPrefix)
            || object.kind == kinds::local || (object.isExisting() && target == Target::Hcl))
            continue;
        // Unrolling does not tell a port with no groups from one whose groups are switched off.
        if (found->second.resource.has(keys::noSecurityGroups) && !object.source
            && !object.has(keys::securityGroups) && !object.has(keys::noSecurityGroups))
            object.set(keys::noSecurityGroups, expr::Boolean{true});
        const QString name = drawn.nameOf(object.id);
        ids.insert(object.id, ElementId(found->first));
        m_items.put({ids[object.id], found->first, name.isEmpty() ? object.name : name, type,
                     object, found->second});
    }

    SettingsReader reader(m_objects, ids, deploymentName, newSecrets);
    m_items.editEach([&](Item &item) { reader.fill(item); });

    if (!unrolled.undecided.isEmpty())
        m_blindSpots << Tr::tr(
            "Resources whose condition depends on a parameter without a value are not compared.");
    for (const QString &name : unrolled.uncounted)
        m_blindSpots << Tr::tr("Hearth cannot tell how many copies of %1 there are.").arg(name);
    if (std::ranges::count(m_lowered.diagnostics, QString("not-convertible"), &Diagnostic::code)
        > 0)
        m_blindSpots << Tr::tr("Parts that cannot be converted to %1 are not compared.")
                            .arg(toString(target));
    if (count(unrolled.diagnostics, Severity::Error) > 0)
        m_blindSpots << Tr::tr(
            "Some values cannot be evaluated, so changes to them are not shown.");
}

void Inventory::moveTo(const Inventory &later)
{
    if (target() != Target::Hcl)
        return;

    const Relocator relocated(later.m_lowered);
    QHash<ElementId, ElementId> moved;
    QSet<ElementId> taken;
    for (const Item &item : m_items) {
        ElementId id(relocated(item.address));
        // OpenTofu sees for itself that a lone resource has been given a count, or has lost it.
        const QString address = id.toString();
        const ElementId other(address.endsWith("[0]") ? address.chopped(3) : address + "[0]");
        if (!later.m_items.contains(id) && later.m_items.contains(other))
            id = other;
        const bool occupied = taken.contains(id)
            || (m_items.contains(id) && relocated(id.toString()) == id.toString());
        if (id != item.id && !occupied)
            taken.insert(moved[item.id] = id);
    }

    const auto follow = [&](const Expression &value) {
        return value.rewritten([&](const Expression &node) {
            return moved.contains(node.target()) ? expr::Reference{moved[node.target()]} : node;
        });
    };
    for (Item item : std::exchange(m_items, {})) {
        item.id = moved.value(item.id, item.id);
        for (Expression &value : item.arguments)
            value = follow(value);
        item.values.transform(follow);
        for (ElementId &used : item.uses)
            used = moved.value(used, used);
        m_items.put(item);
    }
}

const Resource *Inventory::declarationOf(const Item &item) const
{
    const auto found = m_declarations.constFind(item.place.pattern(target()));
    return found == m_declarations.cend() ? nullptr : &*found;
}

bool Inventory::leavesInTheCloud(const Item &item) const
{
    if (target() == Target::Hcl)
        return forgets(item);
    const auto policy
        = literalOf<QString>(item.object.value(keys::written).field("(deletion_policy)"));
    return item.object.isSafeguarded() || policy.value_or("").toLower() == "retain";
}

bool Inventory::forgets(const Item &item) const
{
    return std::ranges::any_of(releasedAddressesOf(m_lowered.design),
                               [&](const QString &released) { return item.isUnder(released); });
}

bool Inventory::imports(const Item &item) const
{
    static const QRegularExpression key(R"(\[each\.\w+\])");
    if (target() != Target::Hcl)
        return false;
    return std::ranges::any_of(
        m_lowered.design.native.field(NativeKey::block("import")).items(),
        [&](const Expression &block) {
            QString to = literalOf<QString>(block.field("to").children().value(0)).value_or("");
            const std::optional<QList<Expression>> members = importedKeysOf(block);
            if (!members)
                return to == item.address;
            return std::ranges::any_of(*members, [&](const Expression &member) {
                return QString(to).replace(key, '[' + printExpression(member) + ']')
                    == item.address;
            });
        });
}

std::optional<QList<Expression>> Inventory::importedKeysOf(const Expression &block) const
{
    const Expression each = block.field("for_each");
    if (each.isNull())
        return {};
    const Result<Expression> value = evaluate(each, m_lowered.design.knownValues());
    const Expression all = value ? *value : Expression();
    QList<Expression> members = all.as<expr::List>() ? all.items() : QList<Expression>();
    for (const auto &[name, id] : all.entries())
        members.append(expr::Text{name});
    return members;
}

std::pair<Inventory, Inventory> inventoriesOf(const Design &before, const Design &after,
                                              Target target, const QSet<QString> &newSecrets)
{
    const Inventory later(withOpenValuesFrom(after, before, newSecrets),
                          deploymentNameOf(target == Target::Hot ? before : after), target,
                          newSecrets);
    Inventory earlier(withOpenValuesFrom(before, after, newSecrets), deploymentNameOf(before),
                      target);
    earlier.moveTo(later);
    return {earlier, later};
}

} // namespace hearth::changes
