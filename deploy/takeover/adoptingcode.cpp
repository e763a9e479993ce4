#include "deploy/takeover/adoptingcode.h"

#include "core/deployment/arguments.h"
#include "exporters/readme.h"

namespace hearth::deploy {
namespace {

using namespace form;

Expression withEntryAt(const Expression &tree, const QStringList &path, const Expression &value)
{
    if (path.isEmpty())
        return value;
    Map map{tree.entries()};
    map.set(path.first(), withEntryAt(tree.field(path.first()), path.mid(1), value));
    return map;
}

class NameWriter
{
public:
    explicit NameWriter(LoweredDesign &code)
        : m_code(code)
    {
    }

    void add(const changes::Item &item, const QString &name)
    {
        const QList<ObjectAddress::Step> steps = ObjectAddress::fromId(item.object.id).steps;
        Module *module = &m_code.design;
        if (Resource &first = module->resources.edit(idIn(*module, steps.first()));
            steps.size() == 1 && !first.repeat)
            return first.set(keys::name, Text{name});

        QStringList path;
        for (const ObjectAddress::Step &step : steps) {
            const ElementId id = idIn(*module, step);
            const QString key = keyOf(*module, id);
            if (!m_wired.contains({module->id, id}))
                wire(*module, id, key);
            const Resource &resource = module->resources.at(id);
            path << key;
            if (resource.repeat)
                path << QUrl::fromPercentEncoding(step.key.toUtf8());
            if (resource.module)
                module = &scopeOf(m_code, resource.module);
        }
        m_names = withEntryAt(m_names, path, Text{name});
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

    QString keyOf(const Module &module, const ElementId &id)
    {
        QHash<ElementId, QString> &own = m_keys[module.id];
        if (own.isEmpty()) {
            QSet<QString> taken;
            for (const Resource &each : module.resources) {
                if (each.isExisting() || !(each.module || each.has(keys::name)))
                    continue;
                const QString plain = toValidName(each.name);
                const QString wish
                    = taken.contains(plain) ? plain + '_' + each.kind.toString() : plain;
                taken << (own[each.id] = uniqueName(
                              wish, [&](const QString &key) { return taken.contains(key); }));
            }
        }
        return own[id];
    }

    /// The local value or, in a module, the variable that holds the names.
    static ElementId holderIn(Module &module)
    {
        const QString wish = "real_names";
        const ElementId id = idFor(module.id.toString() + '/' + wish);
        const QString meaning = "The names that the objects had when they were taken over";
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

    void wire(Module &module, const ElementId &id, const QString &key)
    {
        m_wired.insert({module.id, id});
        const QString holder = (module.id ? "var." : "local.") + module.nameOf(holderIn(module));
        Resource &resource = module.resources.edit(id);
        Expression own = Name{holder + '.' + key};
        if (resource.repeat)
            own = Index{own, Member{Member::Part::Key}};
        if (!resource.module)
            return resource.set(keys::name, Call{"try", {own, resource.value(keys::name)}});
        Module &used = scopeOf(m_code, resource.module);
        resource.setWritten(used.nameOf(holderIn(used)), Call{"try", {own, Map{}}});
    }

    LoweredDesign &m_code;
    QHash<ElementId, QHash<ElementId, QString>> m_keys; // By module and resource.
    QSet<std::pair<ElementId, ElementId>> m_wired;
    Expression m_names;
};

} // namespace

Module &scopeOf(LoweredDesign &code, const ElementId &module)
{
    const auto idOf = [](const Lowered &each) { return each.design.id; };
    return module ? std::ranges::find(code.modules, module, idOf)->design : code.design;
}

LoweredDesign withRealNames(LoweredDesign code, const QList<Match> &matches)
{
    NameWriter writer(code);
    for (const Match &match : matches) {
        if (match.realName)
            writer.add(match.item, *match.realName);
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

ExportedFile importBlocksFor(const QList<Match> &matches)
{
    std::vector<HclBlock> blocks;
    for (const Match &match : matches) {
        if (!match.importId.isEmpty()) {
            blocks.push_back(
                {.type = "import",
                 .attributes = {{{"to", Name{match.item.address}}, {"id", Text{match.importId}}}}});
        }
    }
    return {"imports.tf", writeHcl(blocks)};
}

} // namespace hearth::deploy
