#include "core/conversion/moduleuses.h"

#include "core/conversion/passes.h"
#include "core/conversion/valuesforheat.h"
#include "core/expression/printer.h"
#include "core/model/modules.h"
#include "core/model/scopes.h"
#include "core/model/typedvalues.h"
#include "core/text/names.h"

#include <QScopedValueRollback>

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// Each tool converts what it passes to a module in its own way.
Expression asArgument(ModuleConversion &user, const Subject &subject, const Parameter &parameter,
                      const Expression &given)
{
    const Expression now = user.presentValue(given);
    Expression passed = conformed(parameter, now, user.from);
    // Heat passes a list as one text, which the nested stack splits.
    if (user.from == Target::Hot && parameter.type == ParameterType::List && now.as<List>()
        && std::ranges::all_of(now.items(), &Expression::as<Text>)) {
        passed = conformed(parameter, user.simplified(Call{"join", {Text{","}, now}}), user.from);
        if (passed != now) {
            user.fix(subject, user.knownBehind(given));
            return passed;
        }
    }
    if (parameter.type == ParameterType::Text && !given.isConstant()
        && (now.as<Boolean>() || user.module.typeOf(given) == ValueType::Boolean))
        return user.from == Target::Hot ? Conditional{given, Text{"True"}, Text{"False"}}
                                        : Conditional{given, Text{"true"}, Text{"false"}};
    if (passed == now || conformed(parameter, now, user.to()) == passed)
        return conformed(parameter, given, user.from);
    user.fix(subject, user.knownBehind(given));
    return passed;
}

/// The parts of `input` that hold an id when it is given that value.
QList<Expression> idsIn(const ModuleConversion &user, const Expression &value,
                        const Expression &input)
{
    QList<Expression> found;
    if (!value.isConstant() && isAnId(user, value))
        found << input;
    for (double i = 0;
         const Expression &item : value.as<List>() ? value.items() : QList<Expression>())
        found += idsIn(user, item, Index{input, Number{i++}});
    for (const auto &[key, item] : value.entries())
        found += idsIn(user, item, Index{input, Text{key}});
    return found;
}

/// A variable with no type has that of what it is given. Heat would make text of anything.
void takeTypeOfArgument(Parameter &parameter, ValueType given)
{
    if (hclTypeOf(parameter) != HclType() || given == ValueType::Unknown || given == ValueType::List
        || given == ValueType::Map)
        return;
    parameter.type = parameterTypeFor(given);
    if (!parameter.takes(parameter.defaultValue))
        parameter.defaultValue = {};
}

} // namespace

void ModuleUses::convertAll(ModuleConversion &user)
{
    for (const ElementId &id : user.module.resources.ids()) {
        if (user.module.resources.at(id).module)
            convertUse(user, id);
    }
}

/// In HCL, a variable that is given null has no value, unless it is not nullable.
bool ModuleUses::takesNull(const Resource &use, const ModuleConversion &job,
                           const Parameter &parameter) const
{
    const Resource *written = m_index.resource(use.drawn());
    return job.from == Target::Hcl && parameter.native.field("nullable") != Boolean{false}
    && written && written->has(inputKey(job.module, parameter.id));
}

/// The module of a use, converted for the values that the use gives it.
ModuleConversion ModuleUses::convertedFor(const ModuleConversion &user, const Resource &use)
{
    constexpr qsizetype mostVariants = 5'000;
    ModuleConversion job{
        m_design.modules.at(m_originals.value(use.module, use.module)), user.from, {}, {}};
    const QScopedValueRollback asked(m_asked, m_asked + QList{use.id});
    Map key;
    for (Parameter parameter : ElementList<Parameter>(job.module.parameters)) {
        const Expression given = use.value(inputKey(job.module, parameter.id));
        const Expression passed = user.presentValue(given);
        if (user.from == Target::Hcl && !user.keepsFormat) {
            takeTypeOfArgument(parameter, user.module.typeOf(passed));
            job.module.parameters.put(parameter);
        }
        const bool isNull = takesNull(use, job, parameter) || parameter.defaultsToNull();
        const Expression value
            = passed.isNull() && !takesNull(use, job, parameter) ? parameter.defaultValue : passed;
        const Expression shape
            = shapeOf(conformed(parameter, value, user.from), Reference{parameter.id});
        if (!shape.target() && (!shape.isNull() || isNull) && !parameter.secret
            && m_done.size() < mostVariants)
            job.known.insert(parameter.id, shape);
        if (user.from == Target::Hot && !given.isNull() && !value.isConstant())
            job.ids += idsIn(user, shape.target() ? given : value, Reference{parameter.id});
        if (user.from == Target::Hcl && !user.keepsFormat && holdsNameForId(user, given))
            job.namesForIds.insert(parameter.id);
        if (std::ranges::all_of(given.references(),
                                [&](const ElementId &id) { return user.constants.contains(id); })
            && !given.holds<Member>())
            job.constants.insert(parameter.id);
        key.entries.append(
            {parameter.name,
             List{{job.known.value(parameter.id, Name{}),
                   Boolean{job.constants.contains(parameter.id)}, Number{double(parameter.type)},
                   Boolean{job.namesForIds.contains(parameter.id)}}}});
    }
    const QString name = job.module.id.toString() + printExpression(List{{key, List{job.ids}}});
    if (!m_done.contains(name)) {
        job.uses = this;
        job.keepsFormat = user.keepsFormat;
        m_done.emplace(name, afterAllPasses(job));
    }
    return m_done.at(name);
}

Expression ModuleUses::outputOf(const ModuleConversion &user, const Resource &use,
                                const QString &name, QList<ElementId> *taken)
{
    if (m_asked.contains(use.id))
        return {};
    ModuleConversion job = convertedFor(user, use);
    const Module resolved = resolveScopes(job.module);
    const auto found = std::ranges::find(resolved.outputs, name, &Output::name);
    if (found == resolved.outputs.end())
        return {};
    const Expression value = job.presentValue(found->value);
    if (taken && !shapeOf(value, Reference{use.id}).target()) {
        const QScopedValueRollback asked(m_asked, m_asked + QList{use.id});
        for (const ElementId &id : job.knownBehind(found->value)) {
            if (m_design.modules.at(job.module.id).parameters.contains(id))
                *taken += user.knownBehind(use.value(inputKey(job.module, id)));
        }
    }
    return value;
}

bool ModuleUses::givesNameForId(const ModuleConversion &user, const Resource &use,
                                const QString &output)
{
    if (m_asked.contains(use.id))
        return false;
    const ModuleConversion job = convertedFor(user, use);
    return std::ranges::any_of(job.module.outputs, [&](const Output &each) {
        return each.name == output && holdsNameForId(job, each.value);
    });
}

bool ModuleUses::isOnlyUserData(const Module &module, const ElementId &element) const
{
    const std::function<bool(const Expression &)> isWhole = [&](const Expression &value) {
        const auto *choice = value.as<Conditional>();
        return choice ? isWhole(choice->then) && isWhole(choice->otherwise)
                && !choice->condition.references().contains(element)
                      : value.subject() == element || !value.references().contains(element);
    };
    const auto takesAsUserData = [&](const Resource &user, const PropertyKey &key) {
        if (!user.module)
            return user.kind == kinds::server && key == keys::userData;
        const Module &used = m_design.modules.at(m_originals.value(user.module, user.module));
        return std::ranges::any_of(used.parameters, [&](const Parameter &each) {
            return inputKey(used, each.id) == key && isOnlyUserData(used, each.id);
        });
    };
    for (const Resource &user : module.resources) {
        for (const auto &[key, value] : user.properties) {
            if (key != keys::dependsOn && value.references().contains(element)
                && !(isWhole(value) && takesAsUserData(user, key)))
                return false;
        }
    }
    return std::ranges::none_of(module.outputs, [&](const Output &output) {
        return output.value.references().contains(element);
    });
}

bool ModuleUses::isRead(const ElementId &module, const QString &output) const
{
    bool read = false;
    const auto search = [&](Module user) {
        const Module before = user;
        editValues(user, [&](const Expression &value, const Subject &subject) {
            if (subject.property == keys::dependsOn)
                return value;
            return withAccesses(before, value, [&](const Access &access) {
                const Expression first
                    = access.steps.value(access.startsWith({native::whole}) ? 1 : 0);
                read |= access.resource->module == module
                    && (!first.as<Text>() || first == Text{output});
                return access.toExpression();
            });
        });
    };
    search(m_design);
    for (const Module &each : m_design.modules)
        search(each);
    return read;
}

QSet<ElementId> ModuleUses::repeatsThatDifferByMember(const ModuleConversion &user)
{
    QSet<ElementId> repeats;
    for (const Resource *use : user.module.resourcesOf(kinds::module)) {
        if (!leaderOf(*use)
            || std::ranges::none_of(use->properties, &Expression::holds<Member>,
                                    &PropertyMap::Entry::second))
            continue;
        ModuleConversion job = convertedFor(user, *use);
        bool whole = count(job.diagnostics, Severity::Error) == 0;
        editValues(job.module, [&](const Expression &value, const Subject &subject) {
            whole &= heatCanSay(job.module, value, subject.property == keys::condition)
                && subject.property != keys::each;
            return value;
        });
        if (!whole)
            repeats.insert(leaderOf(*use));
    }
    return repeats;
}

/// Uses that lead to the same module share it.
Module ModuleUses::shared(Module variant)
{
    const Module original = m_design.modules.at(variant.id);
    int others = 0;
    for (const Module &other : m_variants) {
        if (m_originals[other.id] != original.id)
            continue;
        variant.id = other.id;
        variant.name = other.name;
        if (variant == other)
            return other;
        ++others;
    }
    variant.id = others == 0 ? original.id
                             : ElementId(original.id.toString() + ':' + QString::number(others));
    variant.name
        = others == 0 ? original.name : uniqueName(original.name, [this](const QString &name) {
              return std::ranges::count(m_variants, name, &Module::name)
                  + std::ranges::count(m_design.modules, name, &Module::name)
                  > 0;
          });
    m_originals.insert(variant.id, original.id);
    m_variants.put(variant);
    return variant;
}

void ModuleUses::convertUse(ModuleConversion &user, const ElementId &id)
{
    Resource use = user.module.resources.at(id);
    const Module &original = m_design.modules.at(use.module);
    const ModuleConversion job = convertedFor(user, use);
    const Module variant = shared(job.module);
    user.diagnostics += job.diagnostics;
    if (!job.refused.isEmpty())
        user.refused.insert(id);

    PropertyMap arguments;
    for (Parameter parameter : original.parameters) {
        const Expression given = use.properties.take(inputKey(original, parameter.id));
        if (job.fixed.contains(parameter.id) || !variant.parameters.contains(parameter.id))
            user.fix({id, PropertyKey(parameter.name)}, user.knownBehind(given));
        if (given.isNull() || !variant.parameters.contains(parameter.id))
            continue;
        if (user.from == Target::Hcl && hclTypeOf(parameter) == HclType())
            parameter.type = variant.parameters.at(parameter.id).type;
        // Heat splits text that is given for a list.
        const bool split = user.from == Target::Hot && parameter.type == ParameterType::List
            && user.module.typeOf(given) == ValueType::Text && !given.isConstant()
            && !given.as<Index>();
        arguments.insert(
            inputKey(variant, parameter.id),
            split ? Call{"split", {Text{","}, given}}
                  : asArgument(user, {id, PropertyKey(parameter.name)}, parameter, given));
    }
    for (Parameter added : variant.parameters) {
        if (original.parameters.contains(added.id))
            continue;
        const PropertyKey key = inputKey(variant, added.id);
        added.id = ElementId(id.toString() + ':' + added.name);
        added.name = toValidName(use.name + '_' + added.name);
        user.module.parameters.put(added);
        arguments.insert(key, Reference{added.id});
    }
    use.properties.insert(arguments);
    use.module = variant.id;
    use.signature = &signatureOf(variant);
    user.module.resources.put(use);
}

} // namespace hearth::conversion
