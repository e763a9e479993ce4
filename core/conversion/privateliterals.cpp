#include "core/conversion/privateliterals.h"

#include "core/catalog/wellknown.h"
#include "core/expression/printer.h"
#include "core/model/modules.h"

namespace hearth::conversion {

using namespace expr;

namespace {

/// The texts, numbers and keys that anyone may see.
class SharedLiterals
{
public:
    explicit SharedLiterals(const QList<Design> &designs)
    {
        for (const Design &design : designs) {
            for (const ElementId &id : design.moduleIds())
                add(design.moduleAt(id));
        }
    }

    bool holds(const QString &text) const { return m_texts.contains(text); }

private:
    void add(Module module)
    {
        module.transformValues([this](const Expression &value) { return add(value); });
        for (const Parameter &parameter : module.parameters)
            add(parameter.privateValue ? parameter.privateValue->sharedDefault
                                       : parameter.defaultValue);
        for (const QString &text : std::as_const(module.files))
            m_texts.insert(text);
    }

    Expression add(const Expression &value)
    {
        if (value.as<Text>() || value.as<Number>())
            m_texts.insert(toText(value));
        for (const auto &[key, item] : value.entries())
            m_texts.insert(key);
        for (const Expression &child : value.children())
            add(child);
        return value;
    }

    QSet<QString> m_texts = {"", "0", "1"};
};

class LiteralLifter
{
public:
    LiteralLifter(Module &module, const SharedLiterals &shared)
        : m_module(module)
        , m_shared(shared)
    {
    }

    /// Gives the new parameters, each with its value as its default.
    ElementList<Parameter> run()
    {
        // A look-up that the conversion adds is named after what it looks for.
        for (const ElementId &id : m_module.resources.ids()) {
            const Resource lookup = m_module.resources.at(id);
            const auto sought = literalOf<QString>(lookup.lookupValue());
            if (lookup.isExisting() && sought && !m_shared.holds(*sought))
                m_module.resources.edit(id).name
                    = freeName(m_module, lookup.kind, lookup.kind.toString());
        }
        m_module.resources.editEach([this](Resource &resource) {
            resource.properties.transform([&](PropertyKey key, const Expression &value) {
                const Property *property = resource.type().property(key);
                if (property
                    && (property->literal || !property->choices.isEmpty()
                        || property->type == PropertyType::Note || key == keys::each
                        || key == keys::removed))
                    return value;
                const bool keysAreData = key != keys::native && key != keys::written;
                return lifted(value, resource.name + '_' + key.toString().section('.', -1),
                              keysAreData);
            });
        });
        m_module.outputs.editEach(
            [this](Output &output) { output.value = lifted(output.value, output.name, true); });
        return m_added;
    }

private:
    Expression lifted(const Expression &value, const QString &name, bool keysAreData)
    {
        const auto isPrivateKey
            = [this](const auto &entry) { return !m_shared.holds(entry.first); };
        if (value.as<Text>() || value.as<Number>() ? !m_shared.holds(toText(value))
                                                   : keysAreData && value.isConstant()
                    && std::ranges::any_of(value.entries(), isPrivateKey))
            return parameterFor(value, name);
        // Heat needs the number of a member, or of an item, written out.
        if (const auto *index = value.as<Index>(); index && index->key.as<Number>())
            return Index{lifted(index->collection, name, keysAreData), index->key};
        return value.withChildren(
            [&](const Expression &child) { return lifted(child, name, keysAreData); });
    }

    Expression parameterFor(const Expression &value, const QString &wish)
    {
        ElementId &id = m_ids[printExpression(value)];
        if (!id) {
            const QString name = freeName(m_module.parameters, wish);
            id = idFor(m_module.id.toString() + "/computed." + name);
            Parameter parameter{.id = id,
                                .name = name,
                                .type = value.as<Text>() ? ParameterType::Text
                                    : value.as<Number>() ? ParameterType::Number
                                                         : ParameterType::Any,
                                .description = "Computed from values that stay out of git"};
            m_module.parameters.put(parameter);
            parameter.defaultValue = value;
            m_added.put(parameter);
        }
        return Reference{id};
    }

    Module &m_module;
    const SharedLiterals &m_shared;
    QHash<QString, ElementId> m_ids; // By value.
    ElementList<Parameter> m_added;
};

} // namespace

Design withPrivateLiteralsAsParameters(Design converted, const QList<Design> &shared)
{
    const SharedLiterals literals(shared);
    // A module hands its values to its users, which come later and lift them in turn.
    for (const ElementId &id : modulesUsedBy(converted, converted)) {
        Module module = converted.modules.at(id);
        const ElementList<Parameter> added = LiteralLifter(module, literals).run();
        if (added.isEmpty())
            continue;
        converted = withModule(converted, module);
        for (const ElementId &user : converted.moduleIds()) {
            converted.editModule(user).resources.editEach([&](Resource &use) {
                for (const Parameter &input : use.module == id ? added : ElementList<Parameter>())
                    use.set(inputKey(module, input.id), input.defaultValue);
            });
        }
    }
    for (const Parameter &parameter : LiteralLifter(converted, literals).run())
        converted.parameters.edit(parameter.id).setPrivateValue(parameter.defaultValue);
    return converted;
}

} // namespace hearth::conversion
