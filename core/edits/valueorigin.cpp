#include "core/edits/valueorigin.h"

#include "core/catalog/wellknown.h"
#include "core/edits/parameters.h"
#include "core/expression/path.h"
#include "core/model/modules.h"
#include "core/model/scopes.h"

namespace hearth {
namespace {

/// Null unless the list or the map is written out, and has that part.
Expression writtenPart(const Expression &whole, const Expression &step)
{
    if (whole.as<expr::List>())
        return whole.items().value(literalOf<int>(step).value_or(-1));
    return whole.field(literalOf<QString>(step).value_or(""));
}

Expression withWrittenPart(const Expression &whole, const QList<Expression> &steps,
                           const Expression &value)
{
    if (steps.isEmpty())
        return value;
    const Expression part = withWrittenPart(writtenPart(whole, steps.first()), steps.mid(1), value);
    if (QList<Expression> items = whole.items(); whole.as<expr::List>()) {
        items[*literalOf<int>(steps.first())] = part;
        return expr::List{items};
    }
    expr::Map map{whole.entries()};
    map.set(*literalOf<QString>(steps.first()), part);
    return map;
}

Design withValueAt(Design design, const ValueOrigin &origin, const Expression &value)
{
    Module &module = design.editModule(design.moduleOf(origin.subject.element).id);
    if (module.resources.contains(origin.subject.element))
        module.resources.edit(origin.subject.element)
            .properties.insert(origin.subject.property, value);
    else if (origin.environment)
        design.environments.edit(origin.environment).values.insert(origin.subject.element, value);
    else if (module.parameters.contains(origin.subject.element))
        module.parameters.edit(origin.subject.element).defaultValue = value;
    return design;
}

} // namespace

std::optional<ValueOrigin> originOf(const Design &whole, const QList<ElementId> &trail,
                                    const ElementId &environment, const Expression &value)
{
    constexpr int mostSteps = 32; // Named values may go round in a circle.
    QList<ElementId> uses = trail;
    ElementId holder;
    bool differsByMember = false;
    Path path = Path::of(value);
    for (int step = 0; step < mostSteps; ++step) {
        if (const Module &around = whole.moduleOf(holder);
            holder && path.root == expr::Member{expr::Member::Part::Value}) {
            const Resource *repeater = around.resources.find(Scopes(around).repeatOf(holder));
            path = Path::of(repeater ? repeater->value(keys::each) : Expression());
            differsByMember = true;
        }
        const ElementId id = path.root.target();
        const Module &module = whole.moduleOf(id);
        const Resource *use
            = uses.isEmpty() ? nullptr : whole.moduleOf(uses.last()).resources.find(uses.last());
        ValueOrigin origin{{id}};
        Expression written;
        if (const Resource *named = module.resources.find(id);
            named && named->kind == kinds::local) {
            written = named->value(origin.subject.property = keys::value);
        } else if (!module.parameters.contains(id)) {
            return {};
        } else if (use && use->module == module.id && use->has(inputKey(module, id))) {
            origin.subject = {holder = uses.takeLast(), inputKey(module, id)};
            written = use->value(origin.subject.property);
        } else {
            origin.environment
                = environment && whole.environments.at(environment).values.contains(id)
                ? environment
                : ElementId();
            written = origin.environment ? whole.environments.at(environment).values[id]
                                         : module.parameters.at(id).defaultValue;
        }

        Expression part = written;
        qsizetype taken = 0;
        for (; taken < path.steps.size() && !writtenPart(part, path.steps[taken]).isNull(); ++taken)
            part = writtenPart(part, path.steps[taken]);
        Path next = Path::of(part);
        next.steps += path.steps.mid(taken);
        const Resource *further
            = whole.moduleOf(next.root.target()).resources.find(next.root.target());
        if (next.root.as<expr::Member>()
            || (next.root.target() && (!further || further->kind == kinds::local))) {
            path = next;
            continue;
        }
        if (!differsByMember && !part.isNull() && part.isConstant() && taken == path.steps.size()) {
            origin.value = part;
            origin.change
                = [origin, written, steps = path.steps](Design design, const Expression &other) {
                      return withValueAt(std::move(design), origin,
                                         withWrittenPart(written, steps, other));
                  };
        }
        return origin;
    }
    return {};
}

Design setInOneUse(const Design &whole, const ElementId &use, const Subject &subject,
                   const Expression &value)
{
    const ElementId module = whole.moduleOf(subject.element).id;
    const Added input
        = extractParameter(moduleAsDesign(whole, module), subject.element, subject.property);
    Design result = mergeModuleBack(whole, input.design);
    result.editModule(result.moduleOf(use).id)
        .resources.edit(use)
        .set(inputKey(result.modules.at(module), input.id), value);
    return result;
}

} // namespace hearth
