#include "importers/hot/hotenvironment.h"

#include "core/expression/yamlform.h"
#include "core/model/yamlplace.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlsyntax.h"

namespace hearth::hot {

void Environments::read(Importer &importer, const QString &path)
{
    Diagnostics warnings;
    const Result<> done = attempt([&] {
        const YamlNode root
            = readYamlSyntax(importer.files().read(path).orThrow(), &warnings).orThrow().root;
        yaml::allowKeys(root,
                        {"parameters", "parameter_defaults", "resource_registry",
                         "encrypted_param_names", "event_sinks", "parameter_merge_strategies"});
        for (const auto &[section, into] :
             {std::pair("parameters", &parameters), std::pair("parameter_defaults", &defaults)}) {
            for (const YamlNode &entry : yaml::entries(root[section]))
                into->insert(entry.key, {constantOf(entry), placeOfValue(path, entry)});
        }
        const QString folder = QFileInfo(path).path();
        for (const YamlNode &entry : yaml::entries(root["resource_registry"])) {
            if (entry.isScalar() && !entry.isNull())
                m_registry.insert(entry.key, {entry.text, folder});
        }
        for (const YamlNode &resource : yaml::entries(root["resource_registry"]["resources"])) {
            for (const YamlNode &entry : resource.children) {
                if (entry.key.contains("::"))
                    m_registry.insert(resource.key + '/' + entry.key, {entry.text, folder});
            }
        }
        return std::monostate();
    });
    for (const Diagnostic &warning : std::as_const(warnings))
        importer.report(warning, {path});
    if (!done) {
        Diagnostic error = done.error();
        error.file = path;
        throw error;
    }
}

Environments::Resolved
Environments::resolve(const QString &resource, const Resolved &type,
                      const std::function<bool(const QString &)> &isOpen) const
{
    Resolved result = type;
    for (qsizetype step = 0; step < m_registry.size(); ++step) {
        Resolved next
            = m_registry.value(resource + '/' + result.type, m_registry.value(result.type));
        for (const auto &[pattern, target] : m_registry.asKeyValueRange()) {
            if (next.type.isEmpty() && pattern.endsWith('*')
                && result.type.startsWith(pattern.chopped(1)) && result.type != target.type)
                next = {target.type.endsWith('*')
                            ? target.type.chopped(1) + result.type.mid(pattern.size() - 1)
                            : target.type,
                        target.folder};
        }
        if (next.type.isEmpty() || isOpen(next.type) || isOpen(pathIn(next.folder, next.type)))
            break;
        result = next;
    }
    return result;
}

bool isTemplatePath(const QString &type)
{
    return type.endsWith(".yaml") || type.endsWith(".template") || type.endsWith(".yml")
        || type.endsWith(".json");
}

QString environmentFor(Files &files, const QString &root, const QString &type)
{
    QStringList found;
    for (const QString &path : files.in(QFileInfo(root).path())) {
        const Result<StoredText> file = isTemplatePath(path) ? files.peek(path) : StoredText();
        const Result<YamlNode> tree = readYaml(
            file && file->text.contains("resource_registry") ? file->unified() : QString());
        if (tree && (*tree)["resource_registry"].find(type))
            found << path;
    }
    if (found.size() > 1)
        found = found.filter(QFileInfo(root).completeBaseName() + "_env");
    return found.size() == 1 ? found.first() : QString();
}

} // namespace hearth::hot
