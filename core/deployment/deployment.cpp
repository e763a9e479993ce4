#include "core/deployment/deployment.h"

#include "core/catalog/wellknown.h"
#include "core/conversion/conversion.h"
#include "core/deployment/identity.h"
#include "core/deployment/objectaddress.h"
#include "core/deployment/preparation.h"
#include "core/expression/printer.h"
#include "core/model/modules.h"
#include "core/recognition/spelling.h"

namespace hearth {

Unrolled objectsOf(const Design &design, Target target, const ElementId &environment, Extent extent)
{
    // A conversion fixes some values, so it needs those of the environment.
    if (design.importedFrom())
        return unroll(
            prepare(conversion::convert(inEnvironment(design, environment)).design, target),
            extent);
    return unroll(inEnvironment(prepare(design, target), environment), extent);
}

Expression switchOf(const Resource &object, const QString &argument)
{
    const Expression written = object.value(keys::written);
    const Expression own = written.field(argument);
    return recognition::coerced(own.isNull() ? written.field("value_specs").field(argument) : own,
                                PropertyType::Boolean, Target::Hcl);
}

Deployment::Deployment(const Design &design, Target target, const ElementId &environment,
                       Extent extent)
    : Deployment(withEachObjectOnce(objectsOf(design, target, environment, extent), design), target)
{
    m_drawn = ModuleIndex(design);
    m_environment = environment;
    if (design.importedFrom())
        noteLooseEnds();
}

Deployment::Deployment(const Unrolled &unrolled, Target target)
    : Deployment(lowerUnrolled(unrolled.design, target), unrolled)
{
}

Deployment::Deployment(Lowered lowered, const Unrolled &unrolled)
    : Topology(lowered.design)
    , m_lowered(std::move(lowered))
    , m_mistakes(unrolled.diagnostics)
    , m_unrolled(unrolled.design)
    , m_undecided(unrolled.undecided)
    , m_uncertain(unrolled.uncertainObjects)
    , m_uncounted(unrolled.uncountedObjects)
{
}

void Deployment::noteLooseEnds()
{
    QSet<QString> newNames;
    for (const Resource &object : design().resources) {
        if (const auto name = object.known<QString>(keys::name); name && !object.isExisting())
            newNames.insert(*name);
    }
    // What a source looks up may be one of its own objects.
    const auto mayBeNew = [&](const Resource *target) {
        const Expression handle = target->lookupValue();
        return target->isExisting() && !design().parameters.contains(handle.target())
            && (!handle.isConstant() || newNames.contains(literalOf<QString>(handle).value_or("")));
    };
    for (const Resource &object : design().resources) {
        for (const ElementId &id :
             object.value(keys::native).references() + object.value(keys::written).references())
            m_usedNatively.insert(id);
        for (const Property &property : object.type().properties) {
            if (!property.isLink() || !object.has(property.key))
                continue;
            const QList<const Resource *> targets = design().allLinked(object, property.key);
            if (targets.size() < object.value(property.key).items().size()
                || std::ranges::any_of(targets, mayBeNew))
                m_looseLinks.insert({object.kind, property.link});
        }
    }
}

const Resource *Deployment::drawnAs(const Resource &object) const
{
    const Resource *resource = m_drawn.resource(object.drawn());
    return resource && resource->kind == object.kind ? resource : nullptr;
}

const Resource *Deployment::importedAs(const Resource &object, Target format) const
{
    const Resource *resource = drawnAs(object);
    return resource && resource->isFrom(format) ? resource : nullptr;
}

bool Deployment::mayHaveUnseen(const KindId &kind, const Resource &target) const
{
    return target.isExisting() || m_undecided.contains(kind) || m_undecided.contains(kinds::module)
        || m_undecided.contains(kinds::native) || m_usedNatively.contains(target.id)
        || m_looseLinks.contains({kind, target.kind});
}

const Resource &Deployment::userOf(const Resource &port) const
{
    return design().resources.at(cardOf(port.id));
}

bool Deployment::ignoresGroupsOfServer(const Resource &port) const
{
    const Resource *own = drawnAs(port);
    const Resource *server = drawnAs(userOf(port));
    return own && own->source && !own->hasForm(Provenance::Form::Inline) && server && server != own
        && server->source && server->source->spellings.contains(keys::securityGroups)
        && server->has(keys::securityGroups);
}

std::optional<bool> Deployment::isSecured(const Resource &port) const
{
    for (const Resource *decider : {&port, linked(port, keys::network)}) {
        const Expression said = !decider       ? Expression()
            : decider->has(keys::portSecurity) ? decider->value(keys::portSecurity)
                                               : switchOf(*decider, "port_security_enabled");
        if (!said.isNull())
            return literalOf<bool>(said);
    }
    return true; // Neutron's default, which is assumed of a network that exists too.
}

QString Deployment::regionOf(const Resource &object) const
{
    if (target() == Target::Hot || drawn().importedFrom() != Target::Hcl)
        return {};
    expr::List place{{object.value(keys::written).field(native::region)}};
    for (const ObjectAddress::Step &step : ObjectAddress::fromId(object.id).steps) {
        const ElementId id = drawnId(step.element);
        if (const Resource *drawn = m_drawn.resource(id))
            place.items << drawn->native("provider").items() << drawn->native("providers").items();
    }
    return printExpression(place);
}

QList<const Resource *> Deployment::objects(const KindId &kind) const
{
    QList<const Resource *> result = design().resourcesOf(kind);
    result.removeIf([](const Resource *resource) { return resource->isExisting(); });
    return result;
}

} // namespace hearth
