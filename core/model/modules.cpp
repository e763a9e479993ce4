#include "core/model/modules.h"

#include "core/catalog/wellknown.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/model/parametervalues.h"
#include "core/model/scopes.h"
#include "core/text/tr.h"

#include <QMutex>

namespace hearth {
namespace {

using namespace expr;

Property inputProperty(const Module &module, const Parameter &parameter)
{
    constexpr std::array types = {PropertyType::Text, PropertyType::Number, PropertyType::Boolean,
                                  PropertyType::Text, PropertyType::Map,    PropertyType::Data};
    Property property;
    property.key = inputKey(module, parameter.id);
    property.label = parameter.label.isEmpty() ? parameter.name : parameter.label;
    property.help = parameter.description.isEmpty()
        ? Tr::tr("The value for the module's parameter %1.").arg(parameter.name)
        : parameter.description;
    property.type = types[size_t(parameter.type)];
    property.list = parameter.type == ParameterType::List;
    property.required = parameter.defaultValue.isNull() && !parameter.defaultsToNull();
    property.secret = parameter.secret;
    property.placeholder = printParameterValue(parameter.defaultValue).simplified();
    property.onByDefault = parameter.defaultValue == Boolean{true};
    return property;
}

Property inputProperty(const Module &module, const Resource &input)
{
    Property property;
    property.key = inputKey(module, input.id);
    property.label = input.type().title + ' ' + input.name;
    property.help
        = Tr::tr("The %1 that the module uses as %2.").arg(input.type().noun(), input.name);
    property.type = PropertyType::Link;
    property.link = input.kind;
    property.required = true;
    property.home = input.kind == kinds::subnet;
    return property;
}

Kind makeSignature(const Module &module)
{
    Kind kind = catalog::kind(kinds::module);
    kind.summary = {Tr::tr("module %1").arg(module.name)};
    kind.help = module.description.isEmpty() ? kind.help : module.description;

    std::vector<Property> inputs;
    for (const Resource &resource : module.resources) {
        if (resource.isInput())
            inputs.push_back(inputProperty(module, resource));
    }
    for (const Parameter &parameter : module.parameters)
        inputs.push_back(inputProperty(module, parameter));
    kind.properties.insert(kind.properties.begin(), inputs.begin(), inputs.end());

    if (std::ranges::any_of(inputs, &Property::home))
        kind.column = catalog::kind(kinds::server).column;

    const Module resolved = resolveScopes(module);
    for (const Output &output : resolved.outputs) {
        kind.attributes.insert(output.name,
                               {.hot = {Text{output.nameFor(Target::Hot)}},
                                .hcl = output.name,
                                .through = {},
                                .type = resolved.typeOf(output.value),
                                .secret = resolved.isSecret(output.value)});
    }
    return kind;
}

/// All in which two signatures can differ.
QStringList fingerprint(const Kind &kind)
{
    QStringList words = kind.summary + QStringList{kind.help};
    for (const Property &p : kind.properties) {
        words << p.key.toString() << p.label << p.help << p.placeholder
              << QString::asprintf("%d%d%d%d", int(p.type), p.list, p.required, p.secret);
    }
    for (const auto &[name, attribute] : kind.attributes.asKeyValueRange())
        words << name << toText(attribute.hot.first())
              << QString::asprintf("%d%d", int(attribute.type), attribute.secret);
    return words;
}

/// Brings the uses of a module that stand in `user` up to date.
void followInterface(Module &user, const Module &was, const Module &is)
{
    QHash<PropertyKey, PropertyKey> inputs;
    for (const Parameter &parameter : was.parameters)
        inputs.insert(inputKey(was, parameter.id), inputKey(is, parameter.id));
    for (const Resource &resource : was.resources)
        inputs.insert(inputKey(was, resource.id), inputKey(is, resource.id));
    QHash<QString, QString> outputs;
    for (const Output &output : was.outputs) {
        if (is.outputs.contains(output.id))
            outputs.insert(output.name, is.nameOf(output.id));
    }

    const Kind &signature = signatureOf(is);
    QList<ElementId> uses;
    user.resources.editEach([&](Resource &use) {
        if (use.module != is.id)
            return;
        uses.append(use.id);
        use.signature = &signature;
        const PropertyMap before = std::exchange(use.properties, {});
        for (const auto &[key, value] : before) {
            if (const PropertyKey now = inputs.value(key, key); signature.property(now))
                use.properties.insert(now, value);
        }
    });

    const auto rename = [&](const Expression &node) -> Expression {
        const auto *attribute = node.as<Attribute>();
        return attribute && uses.contains(node.subjectOrItsRepeat())
            ? Attribute{attribute->object, outputs.value(attribute->name, attribute->name)}
            : node;
    };
    user.transformValues([&](const Expression &value) { return value.rewritten(rename); });
}

void collectUsed(const Design &design, const Module &user, QList<ElementId> &used)
{
    for (const Resource &resource : user.resources) {
        if (resource.module && !used.contains(resource.module)) {
            collectUsed(design, design.modules.at(resource.module), used);
            used.append(resource.module);
        }
    }
}

} // namespace

const Kind &signatureOf(const Module &module)
{
    static QMutex mutex;
    static std::map<QStringList, Kind> known;
    const Kind kind = makeSignature(module);
    const QMutexLocker lock(&mutex);
    return known.try_emplace(fingerprint(kind), kind).first->second;
}

PropertyKey inputKey(const Module &module, const ElementId &input)
{
    return PropertyKey(addressOf(module, input));
}

Resource useOf(const Module &module, const ElementId &id, const QString &name)
{
    return {.id = id,
            .kind = kinds::module,
            .name = name,
            .module = module.id,
            .signature = &signatureOf(module)};
}

Design moduleAsDesign(const Design &design, const ElementId &module)
{
    if (!module)
        return design;
    return {design.modules.at(module), design.modules, {}, design.settings, design.expectations};
}

Design mergeModuleBack(Design design, const Design &view)
{
    if (!view.id)
        return view;
    design.expectations = view.expectations;
    // An edit may have added other modules, or changed them.
    for (const Module &other : view.modules) {
        if (!design.modules.contains(other.id))
            design.modules.put(other);
    }
    const ElementList<Module> before = design.modules;
    for (const Module &other : view.modules) {
        if (other != before.at(other.id))
            design = withModule(std::move(design), other);
    }
    return withModule(std::move(design), view);
}

Design withModule(Design design, const Module &module)
{
    const Module was = design.modules.contains(module.id) ? design.modules.at(module.id) : module;
    design.modules.put(module);
    followInterface(design, was, module);

    // The types of a user's own outputs may have changed along with it.
    for (const Module &other : ElementList<Module>(design.modules)) {
        if (std::ranges::count(other.resources, module.id, &Resource::module) == 0)
            continue;
        Module user = design.modules.at(other.id);
        const Kind *signature = &signatureOf(user);
        followInterface(user, was, module);
        if (signature == &signatureOf(user))
            design.modules.put(user);
        else
            design = withModule(std::move(design), user);
    }
    return design;
}

QList<ElementId> modulesUsedBy(const Design &design, const Module &user)
{
    QList<ElementId> used;
    collectUsed(design, user, used);
    return used;
}

QList<ElementId> trailTo(const Design &design, const Module &user, const ElementId &module)
{
    for (const Resource &use : user.resources) {
        if (use.module
            && (use.module == module
                || modulesUsedBy(design, design.modules.at(use.module)).contains(module)))
            return QList{use.id} + trailTo(design, design.modules.at(use.module), module);
    }
    return {};
}

bool mayUse(const Design &view, const ElementId &module)
{
    return module != view.id && !modulesUsedBy(view, view.modules.at(module)).contains(view.id);
}

Design inEnvironment(Design design, const ElementId &environment)
{
    if (const Environment *chosen = design.environments.find(environment)) {
        for (const auto &[parameter, value] : chosen->values.asKeyValueRange())
            design.parameters.edit(parameter).defaultValue = value;
    }
    design.environments = {};
    return design;
}

Module asUsedBy(const Design &view, const Resource &use)
{
    const KnownValues known = view.defaults();
    Module module = view.modules.at(use.module);
    const Module drawn = module;
    module.parameters.editEach([&](Parameter &parameter) {
        if (const Expression given = use.value(inputKey(drawn, parameter.id)); !given.isNull()) {
            const Result<Expression> value = evaluate(given, known);
            parameter.defaultValue = value && value->isConstant() ? *value : Expression();
        }
    });
    return module;
}

} // namespace hearth
