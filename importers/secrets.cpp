#include "importers/secrets.h"

#include "core/model/modules.h"
#include "core/text/tr.h"

namespace hearth {

using namespace expr;

namespace {

class SecretLifter
{
public:
    SecretLifter(Importer &importer, Module &module)
        : m_importer(importer)
        , m_module(module)
    {
    }

    Expression lifted(const Expression &value, const QString &key, const QString &owner,
                      const ElementId &element)
    {
        if (value.as<Text>()
            && seemsSecret(key == "payload" && holdsSecret(element) ? "secret" : key, value)) {
            const Expression parameter = add(owner + '_' + key.section('.', -1), element, value);
            m_importer.warn(
                "secret-left-out", m_importer.placeOf({element, PropertyKey(key)}),
                Tr::tr("%1: “%2” is a secret, so Hearth replaced it with the parameter %3")
                    .arg(owner, key.section('.', -1), m_module.nameOf(parameter.target())),
                Tr::tr("Give its value when you deploy."), element);
            return parameter;
        }
        if (!value.as<Map>())
            return value.withChildren([&](const Expression &child) {
                return lifted(child, value.as<List>() ? key : "key", owner, element);
            });
        Map map = *value.as<Map>();
        for (auto &[name, item] : map.entries)
            item = lifted(item, name, owner, element);
        return map;
    }

    Expression add(const QString &wish, const ElementId &element, const Expression &value)
    {
        const QString name = freeName(m_module.parameters, wish);
        const ElementId id = idFor(m_module.id.toString() + "/var." + name);
        m_module.parameters.put({.id = id, .name = name, .secret = true});
        Place place = m_importer.placeOf({element});
        place.whole = {};
        m_importer.place({id}, place);
        m_importer.source().liftedSecrets << id;
        m_importer.source().secretsInText << id;
        m_importer.source().withheldValues.insert(id, value);
        return Reference{id};
    }

private:
    bool holdsSecret(const ElementId &element) const
    {
        const Resource *resource = m_module.resources.find(element);
        return resource
            && resource->source->type
            == catalog::kind(kinds::secret).spelling[resource->source->format].type;
    }

    Importer &m_importer;
    Module &m_module;
};

} // namespace

bool seemsSecret(const QString &name, const Expression &value)
{
    const QString text = literalOf<QString>(value).value_or("");
    return holdsPrivateKey(text) || (!text.isEmpty() && namesASecret(name));
}

void liftSecrets(Importer &importer, Module &module, const ElementList<Module> &used)
{
    SecretLifter lifter(importer, module);
    for (Resource resource : ElementList<Resource>(module.resources)) {
        resource.properties.transform([&](PropertyKey key, const Expression &value) {
            return lifter.lifted(value,
                                 resource.kind == kinds::local && key == keys::value
                                     ? resource.name
                                     : key.toString(),
                                 resource.name, resource.id);
        });
        for (const Parameter &wanted :
             resource.module ? used.at(resource.module).parameters : ElementList<Parameter>()) {
            if (const PropertyKey key = inputKey(used.at(resource.module), wanted.id);
                wanted.secret && !wanted.defaultsToNull() && !resource.has(key))
                resource.set(key,
                             lifter.add(wanted.name, resource.id,
                                        importer.source().withheldValues.value(wanted.id)));
        }
        module.resources.put(resource);
    }
    Map top{module.native.entries()};
    for (auto &[key, blocks] : top.entries)
        blocks = lifter.lifted(blocks, {}, NativeKey(key).word(), {});
    if (!top.entries.isEmpty())
        module.native = top;
}

} // namespace hearth
