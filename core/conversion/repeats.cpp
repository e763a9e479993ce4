// Expands the repeats and conditions that HCL can compute and Heat cannot.

#include "core/conversion/passes.h"
#include "core/conversion/repeatclusters.h"
#include "core/conversion/valuesforheat.h"
#include "core/expression/valuetype.h"
#include "core/model/scopes.h"
#include "core/recognition/access.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QUrl>

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

constexpr qsizetype mostExpanded = 10'000;

/// As in an ObjectAddress, so that a member is found under the name that its tool reports.
ElementId memberId(const ElementId &resource, const QString &key)
{
    return ElementId(QUrl::toPercentEncoding(key) + '#' + resource.toString());
}

/// Whether the attribute only repeats an argument, which a ResourceGroup does not list.
bool repeatsArgument(const Access &access)
{
    const Resource &resource = *access.resource;
    const QString first = literalOf<QString>(access.steps.value(0)).value_or("");
    if (first.isEmpty() || resource.module || resource.type().attributes.contains(first))
        return false;
    return !resource.native(first).isNull()
        || std::ranges::any_of(resource.type().properties, [&](const Property &property) {
               return resource.has(property.key) && property.mapping[Target::Hcl].path == first;
           });
}

/// The repeats that a ResourceGroup cannot stand for.
QSet<ElementId> repeatsBeyondHeat(ModuleConversion &job, const Scopes &scopes)
{
    const Module &module = job.module;
    QSet<ElementId> repeats;
    for (const Resource &resource : module.resources) {
        const bool alone = resource.kind == kinds::securityGroupRule || resource.isNative()
            || resource.has(keys::each);
        if (alone && resource.source && !resource.hasForm(Provenance::Form::Inline))
            repeats.insert(scopes.repeatOf(resource.id));
    }
    editValues(job.module, [&](const Expression &value, const Subject &subject) {
        const ElementId own = scopes.repeatOf(subject.element);
        const Resource *holder = module.resources.find(subject.element);
        const Property *property = holder ? holder->type().property(subject.property) : nullptr;
        if (subject.property == PropertyKey("provisioner")
            || subject.property == PropertyKey("connection"))
            return value;
        withAccesses(module, value, [&](const Access &access) {
            if (const ElementId repeat = scopes.repeatOf(access.resource->id);
                repeat && repeat != own && repeatsArgument(access))
                repeats.insert(repeat);
            return access.object;
        });
        // What is not yet a link or a property may become one, in each member by itself.
        const bool pending = holder && !holder->module
            && (!property || (property->isLink() && !property->byName)
                || !holder->has(subject.property));
        for (const Expression &part :
             unsayableIn(module, value, subject.property == keys::condition)
                 + (pending ? QList{value} : QList<Expression>())) {
            if (part.holds<Member>())
                repeats.insert(own);
            withAccesses(module, part, [&](const Access &access) {
                const ElementId repeat = scopes.repeatOf(access.resource->id);
                if (repeat != own || !access.object.target() || access.startsWith({native::whole}))
                    repeats.insert(repeat);
                return access.object;
            });
        }
        return value;
    });
    return repeats;
}

/// Writes out several repeats in one pass. No member of one may refer to another of them.
class Expander
{
public:
    Expander(ModuleConversion &job, const Scopes &scopes)
        : m_job(job)
        , m_scopes(scopes)
    {
        for (const Resource &resource : job.module.resources) {
            if (const ElementId leader = scopes.repeatOf(resource.id)) {
                m_members[leader] << resource.name;
                m_names << resource.name;
            }
        }
    }

    /// False if the members are not known.
    bool take(const Resource &leader)
    {
        const bool isNumbered = leader.has(keys::count);
        const PropertyKey key = isNumbered ? keys::count : keys::each;
        Resource repeater = leader;
        repeater.properties.insert(key, m_job.presentValue(leader.value(key)));
        std::optional<QStringList> keys = memberKeys(repeater, {});
        if (!keys)
            return false;
        if (m_size + keys->size() > mostExpanded) {
            if (!isNumbered) {
                const Expression gap = m_job.refuse(
                    {leader.id, PropertyKey("for_each")},
                    Tr::tr("a for_each that makes over %1 resources in a module").arg(mostExpanded),
                    Tr::tr("Split it among several modules."));
                m_job.module.resources.edit(leader.id).set(keys::each, Map{{{"gap", gap}}});
            }
            return false;
        }
        if (!isNumbered)
            keys->sort();
        m_job.fix({leader.id, key}, m_job.knownBehind(leader.value(key)));
        m_repeats[leader.id] = {leader.name, isNumbered, *keys, repeater.value(keys::each)};
        for (const QString &member : m_members.value(leader.id)) {
            m_size += keys->size() - 1;
            for (const QString &each : std::as_const(*keys))
                m_takesAName |= m_names.contains(nameOfCopy(member, leader.name, each));
        }
        return true;
    }

    /// Whether a copy gets the name of another repeat, which must then be renamed before its own
    /// copies are named after it.
    bool takesAName() const { return m_takesAName; }

    void writeOut()
    {
        m_before = m_job.module;
        m_job.module.resources = {};
        for (const Resource &resource : m_before.resources) {
            const Repeat *repeat = repeatOf(resource.id);
            if (!repeat)
                m_job.module.resources.put(rewired(resource, {}));
            for (const QString &key : repeat ? repeat->keys : QStringList())
                m_job.module.resources.put(copyOf(resource, {repeat, key}));
        }
        m_job.module.outputs.editEach(
            [this](Output &output) { output.value = rewired(output.value, {}); });
    }

private:
    struct Repeat {
        QString name;
        bool isNumbered = false;
        QStringList keys;
        Expression values;
    };
    /// The member in which a value stands; empty outside these repeats.
    struct Place {
        const Repeat *repeat = nullptr;
        QString key;
    };

    static QString nameOfCopy(QString name, const QString &leader, const QString &key)
    {
        const qsizetype stem = name.startsWith(leader + '_') ? leader.size() : name.size();
        return toValidName(name.insert(stem, '_' + key));
    }

    const Repeat *repeatOf(const ElementId &id) const
    {
        const auto found = m_repeats.constFind(m_scopes.repeatOf(id));
        return found == m_repeats.cend() ? nullptr : &*found;
    }

    Resource copyOf(const Resource &resource, const Place &place) const
    {
        Resource copy = resource;
        for (const PropertyKey &own : {keys::count, keys::each, keys::removed, keys::repeatWith})
            copy.set(own, {});
        copy.id = memberId(resource.id, place.key);
        copy.name = nameOfCopy(resource.name, place.repeat->name, place.key);
        copy.origin = resource.drawn();
        return rewired(copy, place);
    }

    Resource rewired(Resource resource, const Place &place) const
    {
        resource.properties.transform(
            [&](const Expression &value) { return rewired(value, place); });
        List flat;
        for (const Expression &item : resource.value(keys::dependsOn).items())
            flat.items += item.items();
        resource.set(keys::dependsOn, flat);
        return resource;
    }

    Expression rewired(const Expression &value, const Place &place) const
    {
        const auto ofMember = [&](const Expression &node) -> Expression {
            if (!node.as<Member>())
                return node;
            if (node.as<Member>()->part == Member::Part::Index)
                return Number{place.key.toDouble()};
            return node.as<Member>()->part == Member::Part::Value && place.repeat->values.as<Map>()
                ? place.repeat->values.field(place.key)
                : Text{place.key};
        };
        return withAccesses(m_before,
                            place.repeat ? value.rewrittenOutsideConstants(ofMember) : value,
                            [&](const Access &access) { return accessed(access, place); });
    }

    Expression accessed(Access access, const Place &place) const
    {
        const ElementId id = access.resource->id;
        const Repeat *repeat = repeatOf(id);
        if (!repeat)
            return access.toExpression();
        const auto all = [&](const QList<Expression> &steps, bool asList) -> Expression {
            List list;
            Map map;
            for (const QString &each : repeat->keys) {
                list.items.append(
                    Access{nullptr, Reference{memberId(id, each)}, steps}.toExpression());
                map.entries.append({each, list.items.last()});
            }
            return asList ? Expression(list) : map;
        };
        if (const auto *member = access.object.as<Index>()) {
            access.object = Index{all({}, repeat->isNumbered), member->key};
        } else if (access.startsWith({native::whole})) {
            access.object = all({}, repeat->isNumbered);
            access.steps.removeFirst();
        } else if (place.repeat) {
            access.object = Reference{memberId(id, place.key)};
        } else {
            // Only the first step is taken inside each member.
            const qsizetype inside = access.steps.value(0).as<Text>() ? 1 : 0;
            access.object = all(access.steps.first(inside), true);
            access.steps.remove(0, inside);
        }
        return access.toExpression();
    }

    ModuleConversion &m_job;
    const Scopes &m_scopes;
    Module m_before;
    QHash<ElementId, Repeat> m_repeats; // By their leaders.
    QHash<ElementId, QStringList> m_members; // The names of each repeat's resources, likewise.
    QSet<QString> m_names; // Those of all repeats.
    bool m_takesAName = false;
    qsizetype m_size = m_job.module.resources.size(); // Once those that were taken are written out.
};

/// In HCL a conditional resource is a list of one or none. This gives the value for each case.
Expression byPresence(const ModuleConversion &job, const Expression &value, Terms holding,
                      Terms failing = {})
{
    constexpr qsizetype mostCases = 6;
    Expression undecided;
    const Expression result = value.rewritten([&](const Expression &node) -> Expression {
        const auto *splat = node.as<For>();
        if (splat && splat->value == splatItem
            && job.module.resources.contains(splat->collection.target()))
            return List{{substituted(splat->body, splatItem, splat->collection)}};
        const Resource *resource
            = native::isWhole(node) ? job.module.resources.find(node.subject()) : nullptr;
        if (!resource || leaderOf(*resource))
            return node;
        const Expression condition = resource->value(keys::condition);
        if (condition.isNull())
            return Reference{resource->id};
        if (failing.contains(condition))
            return List{};
        if (without(termsOf(condition), holding).isEmpty())
            return List{{Reference{resource->id}}};
        undecided = condition;
        return node;
    });
    if (undecided.isNull() || holding.size() + failing.size() > mostCases)
        return result == value ? value : job.simplified(result);
    const Expression with = byPresence(job, value, holding + termsOf(undecided), failing);
    const Expression lacking = byPresence(job, value, holding, failing << undecided);
    return evaluate(lacking) ? Conditional{undecided, with, lacking} : with;
}

Expression eachLeaf(const Expression &value, const Expression::Transform &transform)
{
    return value.as<List>() || value.as<Map>()
        ? value.withChildren([&](const Expression &child) { return eachLeaf(child, transform); })
        : transform(value);
}

} // namespace

bool expandRepeats(ModuleConversion &job, const QSet<ElementId> &alsoThese)
{
    for (bool any = false;; any = true) {
        if (alsoThese.isEmpty() && std::ranges::none_of(job.module.resources, isRepeater))
            return any;
        const Scopes scopes(job.module);
        const QSet<ElementId> wanted = repeatsBeyondHeat(job, scopes) + alsoThese;
        // Writing one out may tell another's members, or decide whether Heat can repeat it.
        const RepeatClusters clusters(job.module, scopes);
        QSet<ElementId> changed;
        Expander expander(job, scopes);
        for (const Resource &leader : ElementList<Resource>(job.module.resources)) {
            if (wanted.contains(leader.id) && leader.source && leaderOf(leader) == leader.id
                && !changed.contains(clusters.of(leader.id)) && expander.take(leader))
                changed.insert(clusters.of(leader.id));
            if (expander.takesAName())
                break;
        }
        if (changed.isEmpty())
            return any;
        expander.writeOut();
        editValues(job.module,
                   [&](const Expression &value, const Subject &) { return job.simplified(value); });
        job.recognise();
    }
}

void decideConditions(InlinedModule &job)
{
    QSet<ElementId> absent;
    for (const Resource &resource : ElementList<Resource>(job.module.resources)) {
        const Expression condition = resource.value(keys::condition);
        if (condition.isNull())
            continue;
        const bool mustDecide
            = (resource.isNative()
               && (isHelper(resource) || resource.source->type.startsWith(native::dataPrefix)))
            || condition.isConstant() || job.mustDecide.contains(resource.id)
            || (job.to() == Target::Hot
                && (!heatCanSay(job.module, condition, true)
                    || job.module.typeOf(condition) == ValueType::Text));
        const Result<bool> holds = attempt([&] { return toBoolean(job.presentValue(condition)); });
        if (holds && !*holds && !job.keepsFormat)
            job.switchedOff.insert(resource.id);
        if (!mustDecide || !holds)
            continue;
        job.fix({resource.id, keys::condition}, job.knownBehind(condition));
        job.module.resources.edit(resource.id).set(keys::condition, Boolean{*holds});
    }
    editValues(job.module, [&](const Expression &value, const Subject &subject) {
        const Resource *holder = job.module.resources.find(subject.element);
        const Terms holding = termsOf(holder ? holder->value(keys::condition) : Expression());
        return job.from == Target::Hot ? value : eachLeaf(value, [&](const Expression &leaf) {
            return byPresence(job, leaf, holding);
        });
    });

    const Scopes scopes(job.module);
    job.module.resources.editEach([&](Resource &resource) {
        if (scopes.termsOf(resource.id).contains(Expression(Boolean{false})))
            absent.insert(resource.id);
        else if (resource.value(keys::condition) == Boolean{true})
            resource.set(keys::condition, {});
    });
    removeResources(job.module, absent);
}

} // namespace hearth::conversion
