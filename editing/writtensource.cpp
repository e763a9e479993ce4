#include "editing/writtensource.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/arguments.h"
#include "core/deployment/toolnames.h"
#include "core/expression/printer.h"
#include "core/recognition/spelling.h"
#include "exporters/hcl/hclexporter.h"
#include "exporters/hot/hottemplate.h"
#include "importers/hcl/hclbinder.h"

#include "core/model/modules.h"
#include <QFileInfo>

namespace hearth::editing {
namespace {

class SourceWriter
{
public:
    SourceWriter(const Design &design, const SourceFiles &files, Retired retired,
                 const QSet<ElementId> &omitted)
        : m_design(design)
        , m_files(files)
        , m_retired(retired)
        , m_omitted(omitted)
    {
    }

    WrittenSource run()
    {
        for (const Lowered *scope : m_lowered.scopes()) {
            if (!m_paths.contains(scope->design.id))
                m_paths.insert(scope->design.id,
                               freePath(isHot() ? "%1.yaml" : "modules/%1", scope->design.name));
        }
        for (const QSet<ElementId> unused = modulesOfOmittedUses();
             const Lowered *scope : m_lowered.scopes()) {
            if (unused.contains(scope->design.id))
                continue;
            const QString path = m_paths[scope->design.id];
            WrittenModule &module = m_result.modules[path] = {scope->design.id};
            const QSet<QString> omitted = noteElements(*scope, module);
            if (isHot())
                writeTemplate(*scope, module, omitted);
            else
                writeBlocks(*scope, module, omitted);
            for (const auto &[name, text] : scope->design.files.asKeyValueRange())
                module.files.insert(pathIn(isHot() ? m_files.folder : path, name), text);
        }
        addValues();
        m_result.diagnostics += m_lowered.diagnostics;
        return m_result;
    }

private:
    bool isHot() const { return m_result.format == Target::Hot; }

    QString freePath(const QString &pattern, const QString &wish) const
    {
        const auto pathOf
            = [&](const QString &name) { return pathIn(m_files.folder, pattern.arg(name)); };
        return pathOf(uniqueName(toValidName(wish), [&](const QString &name) {
            return m_paths.values().contains(pathOf(name)) || m_files.texts.contains(pathOf(name))
                || (m_files.isOnDisk && QFileInfo::exists(pathOf(name)));
        }));
    }

    QSet<ElementId> modulesOfOmittedUses() const
    {
        if (m_omitted.isEmpty())
            return {};
        Design rest = m_design;
        for (const ElementId &id : rest.moduleIds())
            rest.editModule(id).resources.removeIf(
                [this](const Resource &each) { return m_omitted.contains(each.id); });
        QList<ElementId> unused = m_design.modules.ids();
        unused.removeIf(
            [used = modulesUsedBy(rest, rest)](const ElementId &id) { return used.contains(id); });
        return {unused.begin(), unused.end()};
    }

    /// Heat looks for a file beside the template that names it.
    void nameFilesFrom(const QString &folder, const Design &design, YamlNode &node) const
    {
        if (node.key == "get_file" && design.files.contains(node.text))
            node.text = pathFrom(folder, pathIn(m_files.folder, node.text));
        for (YamlNode &child : node.children)
            nameFilesFrom(folder, design, child);
    }

    /// Gives the addresses of the omitted ones.
    QSet<QString> noteElements(const Lowered &scope, WrittenModule &module) const
    {
        const Design &design = scope.design;
        const QHash<ElementId, QString> names
            = (isHot() ? hotNamesOf(design) : hclNamesOf(design)).names;
        for (const Parameter &parameter : design.parameters)
            module.elements.insert("var." + parameter.nameFor(m_result.format), parameter.id);
        for (const Output &output : design.outputs)
            module.elements.insert("output." + output.nameFor(m_result.format), output.id);
        for (const Resource &resource : design.resources) {
            const bool isLocal = resource.kind == kinds::local;
            const QString type
                = isHot() && !isLocal ? "resource" : recognition::typeNameOf(resource, Target::Hcl);
            if (isLocal || isWritten(scope, resource))
                module.elements.insert(type + '.' + names[resource.id], resource.id);
        }
        QSet<QString> omitted;
        for (const auto &[address, id] : module.elements.asKeyValueRange()) {
            if (m_omitted.contains(id) || m_files.liftedSecrets.contains(id))
                omitted << address;
        }
        return omitted;
    }

    /// The value of such a parameter stands in a file of values, whatever its default is.
    bool isGiven(const ElementId &parameter) const
    {
        return m_files.givenValues.contains(parameter);
    }

    void writeTemplate(const Lowered &scope, WrittenModule &module, const QSet<QString> &omitted)
    {
        QHash<ElementId, QString> fileNames;
        for (const auto &[id, path] : m_paths.asKeyValueRange())
            fileNames.insert(id, pathFrom(QFileInfo(m_paths[module.id]).path(), path));
        module.hot = hotTemplate(scope, fileNames, HotOutputs::Typed, m_result.diagnostics);
        if (!scope.design.files.isEmpty())
            nameFilesFrom(QFileInfo(m_paths[module.id]).path(), scope.design, module.hot);
        for (const auto &[key, prefix] :
             {std::pair("parameters", "var."), std::pair("conditions", "local."),
              std::pair("resources", "resource.")}) {
            if (YamlNode *section = module.hot.find(key)) {
                std::erase_if(section->children,
                              [&, prefix = QString(prefix)](const YamlNode &entry) {
                                  return omitted.contains(prefix + entry.key);
                              });
                for (YamlNode &entry : section->children) {
                    if (isGiven(entry.owner))
                        std::erase_if(entry.children,
                                      [](const YamlNode &part) { return part.key == "default"; });
                }
            }
        }
    }

    void writeBlocks(const Lowered &scope, WrittenModule &module, const QSet<QString> &omitted)
    {
        const auto hasTrigger
            = [](const Resource *server) { return !server->native(native::portsTrigger).isNull(); };
        HclModuleOptions options{.addsPortsTriggers = std::ranges::any_of(
                                     m_design.resourcesOf(kinds::server), hasTrigger),
                                 .namesProvider = m_retired == Retired::Replaced};
        for (const auto &[id, path] : m_paths.asKeyValueRange()) {
            const QString way = pathFrom(m_paths[module.id], path);
            options.sources.insert(id, way.startsWith("..") ? way : "./" + way);
        }
        BlockKeys keys;
        const auto add = [&](HclBlock block, const QString &file) {
            if (block.type == "variable" && isGiven(block.owner))
                block.attributes.take("default");
            if (const QString key = keys.keyOfBlock(block); !omitted.contains(key))
                module.hcl.push_back({key, std::move(block), file});
        };
        for (auto &[file, blocks] : hclModule(m_lowered, scope, options, m_result.diagnostics)) {
            for (HclBlock &block : blocks) {
                for (const auto &local :
                     block.type == "locals" ? block.attributes.entries : expr::Map().entries)
                    add({.type = block.type, .attributes = {{local}}}, file);
                if (block.type != "locals")
                    add(std::move(block), file);
            }
        }
    }

    void addValues()
    {
        const auto add
            = [&](expr::Map &values, const Parameter &parameter, const Expression &value) {
                  if (!value.isNull())
                      values.set(parameter.nameFor(m_result.format), value);
              };
        for (const Parameter &parameter : m_design.parameters) {
            if (isGiven(parameter.id))
                add(m_result.values[m_files.givenValues[parameter.id].file], parameter,
                    parameter.secret ? parameter.valueToKeepPrivate() : parameter.defaultValue);
        }
        for (const Environment &environment : m_design.environments) {
            const QString fresh = freePath(
                isHot() ? "environments/%1.yaml" : "environments/%1.tfvars", environment.name);
            expr::Map &values
                = m_result.values[m_files.environmentPaths.value(environment.id, fresh)];
            for (const Parameter &parameter : m_design.parameters)
                add(values, parameter,
                    parameter.secret ? Expression() : environment.values.value(parameter.id));
        }
    }

    const Design &m_design;
    const SourceFiles &m_files;
    const Retired m_retired;
    const QSet<ElementId> &m_omitted;
    WrittenSource m_result{*m_design.source};
    const LoweredDesign m_lowered = lower(m_design, m_result.format);
    QHash<ElementId, QString> m_paths = m_files.modulePaths;
};

} // namespace

QString BlockKeys::keyOfBlock(const HclBlock &block)
{
    const auto address = [&](const QString &name) {
        return printExpression(hcl::unquoted(Expression(block.attributes).field(name)));
    };
    if (block.type == "locals")
        return "local." + block.attributes.entries.value(0).first;
    if (block.type == "moved")
        return "moved " + address("from") + ' ' + address("to");
    if (const QString own = hcl::addressOfBlock({block.type, block.labels}); !own.isEmpty())
        return own;
    const QString header = (QStringList{block.type} + block.labels).join(' ');
    return header + " #" + QString::number(m_counts[header]++);
}

WrittenSource writtenSource(const Design &design, const SourceFiles &files, Retired retired,
                            const QSet<ElementId> &omitted)
{
    return SourceWriter(design, files, retired, omitted).run();
}

} // namespace hearth::editing
