#include "deploy/takeover/adoptingcode.h"

#include "core/deployment/arguments.h"
#include "exporters/readme.h"

namespace hearth::deploy {
namespace {

using namespace expr;

Expression withEntryAt(const Expression &tree, const QStringList &path, const Expression &value)
{
    if (path.isEmpty())
        return value;
    Map map{tree.entries()};
    map.set(path.first(), withEntryAt(tree.field(path.first()), path.mid(1), value));
    return map;
}

class RealValueWriter
{
public:
    explicit RealValueWriter(LoweredDesign &code)
        : m_code(code)
    {
    }

    void add(const changes::Item &item, const QString &argument, const QString &value)
    {
        const QList<ObjectAddress::Step> steps = ObjectAddress::fromId(item.object.id).steps;
        Module *module = &m_code.design;
        if (Resource &first = module->resources.edit(idIn(*module, steps.first()));
            steps.size() == 1 && !first.repeat)
            return setArgument(first, argument, [&](const Expression &) { return Text{value}; });

        QStringList path;
        for (const ObjectAddress::Step &step : steps) {
            const ElementId id = idIn(*module, step);
            const Resource resource = module->resources.at(id);
            const QString key = keyOf(*module, resource, resource.module ? "name" : argument);
            path << key;
            if (resource.repeat)
                path << QUrl::fromPercentEncoding(step.key.toUtf8());
            if (resource.module)
                module = &scopeOf(m_code, resource.module);
        }
        m_names = withEntryAt(m_names, path, Text{value});
    }

    void finish()
    {
        if (m_names.isNull())
            return;
        m_code.design.resources.edit(holderIn(m_code.design)).set(keys::value, m_names);
    }

private:
    /// A conversion writes out members that differ, each under an id that holds its key.
    static ElementId idIn(const Module &module, const ObjectAddress::Step &step)
    {
        const ElementId written = ObjectAddress{{step}}.toId();
        return module.resources.contains(written) ? written : step.element;
    }

    static void setArgument(Resource &resource, const QString &argument,
                            const Expression::Transform &fromPresent)
    {
        for (const Property &property : resource.type().properties) {
            if (property.mapping.hcl.path == argument)
                return resource.set(property.key, fromPresent(resource.value(property.key)));
        }
        resource.setWritten(argument, fromPresent({}));
    }

    /// Its first use makes the argument look the key up.
    QString keyOf(Module &module, const Resource &resource, const QString &argument)
    {
        QString &key = m_keys[{resource.id, argument}];
        if (key.isEmpty()) {
            QSet<QString> &taken = m_takenKeys[module.id];
            const QString plain
                = toValidName(resource.name) + (argument == "name" ? "" : '_' + argument);
            key = uniqueName(taken.contains(plain) ? plain + '_' + resource.kind.toString() : plain,
                             [&](const QString &wish) { return taken.contains(wish); });
            taken << key;
            wire(module, resource.id, key, argument);
        }
        return key;
    }

    /// The local value or, in a module, the variable that holds the names.
    static ElementId holderIn(Module &module)
    {
        const QString wish = "real_names";
        const ElementId id = idFor(module.id.toString() + '/' + wish);
        const QString meaning
            = "The names, and a few other values, that the objects had when they were taken over";
        if (module.holds(id))
            return id;
        if (module.id) {
            module.parameters.put(
                {id, freeName(module.parameters, wish), ParameterType::Any, meaning, Map{}});
        } else {
            module.resources.put({id,
                                  kinds::local,
                                  freeName(module, kinds::local, wish),
                                  {{keys::notes, Text{meaning}}}});
        }
        return id;
    }

    void wire(Module &module, const ElementId &id, const QString &key, const QString &argument)
    {
        const QString holder = (module.id ? "var." : "local.") + module.nameOf(holderIn(module));
        Resource &resource = module.resources.edit(id);
        Expression own = Name{holder + '.' + key};
        if (resource.repeat)
            own = Index{own, Member{Member::Part::Key}};
        if (!resource.module) {
            return setArgument(resource, argument,
                               [&](const Expression &usual) { return Call{"try", {own, usual}}; });
        }
        Module &used = scopeOf(m_code, resource.module);
        resource.setWritten(used.nameOf(holderIn(used)), Call{"try", {own, Map{}}});
    }

    LoweredDesign &m_code;
    QHash<std::pair<ElementId, QString>, QString> m_keys; // By resource and argument.
    QHash<ElementId, QSet<QString>> m_takenKeys; // By module.
    Expression m_names;
};

} // namespace

Module &scopeOf(LoweredDesign &code, const ElementId &module)
{
    const auto idOf = [](const Lowered &each) { return each.design.id; };
    return module ? std::ranges::find(code.modules, module, idOf)->design : code.design;
}

LoweredDesign withRealValues(LoweredDesign code, const QList<Match> &matches)
{
    RealValueWriter writer(code);
    for (const Match &match : matches) {
        for (const auto &[argument, value] : match.realValues.asKeyValueRange())
            writer.add(match.item, argument, value);
    }
    writer.finish();
    return code;
}

Export withCode(Export files, const LoweredDesign &code, const HclModuleOptions &options)
{
    files.files = exportHcl(code, Format::Hcl, options).files
        << exportReadme(code.design, Format::Hcl);
    return files;
}

} // namespace hearth::deploy
