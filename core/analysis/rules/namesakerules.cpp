#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"
#include "core/edits/removal.h"

namespace hearth::rules {
namespace {

using namespace expr;

class Namesakes
{
public:
    explicit Namesakes(const Design &design)
        : m_known(design.knownValues())
    {
        for (const Resource &resource : design.resources) {
            if (resource.isExisting())
                continue;
            m_resources.insert(
                {resource.kind, resource.source ? resource.source->name : resource.name},
                &resource);
            m_resources.insert({resource.kind, textOf(resource.value(keys::name))}, &resource);
        }
    }

    /// The new resource that has this name, in the design or in the cloud; may be null.
    const Resource *find(const KindId &kind, const Expression &name) const
    {
        const QString text = textOf(name);
        return text.isEmpty() ? nullptr : m_resources.value({kind, text});
    }

private:
    QString textOf(const Expression &value) const
    {
        const Result<Expression> result = evaluate(value, m_known);
        return result ? literalOf<QString>(*result).value_or("") : QString();
    }

    const KnownValues m_known;
    QHash<std::pair<KindId, QString>, const Resource *> m_resources;
};

Design withLinkInstead(Design view, const Subject &place, const Expression &name,
                       const ElementId &namesake)
{
    Resource &holder = view.resources.edit(place.element);
    const auto linked
        = [&](const Expression &item) { return item == name ? Reference{namesake} : item; };
    const Expression value = holder.value(place.property);
    holder.set(place.property, value.as<List>() ? value.withChildren(linked) : linked(value));
    const Resource *standIn = view.resources.find(name.target());
    return standIn && Topology(view).linksTo(standIn->id).empty()
        ? removeElements(view, {standIn->id})
        : view;
}

void checkNamesakes(const Design &design, Diagnostics &out)
{
    const Namesakes namesakes(design);
    for (const Resource &holder : design.resources) {
        for (const Property &property : holder.type().properties) {
            for (const Expression &item : property.isLink() && holder.uses(property)
                     ? holder.value(property.key).items()
                     : QList<Expression>()) {
                const Resource *target = design.resources.find(item.target());
                const Resource *namesake
                    = namesakes.find(property.link, target ? target->lookupName() : item);
                const Resource &waiter = target && !target->isStandIn() ? *target : holder;
                if (!namesake || namesake == &holder
                    || (target && !target->source && !namesake->has(keys::name))
                    || waiter.links(keys::dependsOn).contains(namesake->id))
                    continue;
                const Subject subject{holder.id, property.key};
                const auto link = [subject, item, id = namesake->id](const Design &view) {
                    return withLinkInstead(view, subject, item, id);
                };
                out.append({.severity = Severity::Warning,
                            .code = "name-for-link",
                            .subject = subject,
                            .summary = Tr::tr("%1: %2 is looked up in the cloud by name, although "
                                              "this design creates the %3 %4")
                                           .arg(holder.name, property.label,
                                                namesake->type().noun(), namesake->name),
                            .remedy = Tr::tr("The lookup may run too early, or find another "
                                             "object. Refer to the resource instead of its name."),
                            .fix = namesake->has(keys::count) || namesake->has(keys::each)
                                    || namesake->has(keys::condition)
                                ? Fix()
                                : fixes::inModule(Tr::tr("Link to %1").arg(namesake->name),
                                                  {holder.id, namesake->id}, link)});
            }
        }
    }
}

} // namespace

RuleSet namesakerules()
{
    RuleSet set;
    set.ofModule = {checkNamesakes};
    set.codes << Code{.name = "name-for-link",
                      .topic = "Values and references",
                      .meaning
                      = "A name is looked up in the cloud, although the design creates a resource "
                        "with that name. The lookup may run before that resource exists.",
                      .fix = "Links to the resource.",
                      .warns = true};
    return set;
}

} // namespace hearth::rules
