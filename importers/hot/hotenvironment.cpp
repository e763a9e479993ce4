#include "importers/hot/hotenvironment.h"

#include "core/expression/yamlform.h"
#include "core/model/typedvalues.h"
#include "core/model/yamlplace.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlsyntax.h"

namespace hearth::hot {

namespace {

using namespace expr;

Expression mergedMaps(const Expression &old, const Expression &fresh, bool isDeep)
{
    Map result{old.entries()};
    for (const auto &[key, value] : fresh.entries()) {
        const Expression former = old.field(key);
        if (isDeep && former.as<Map>() && value.as<Map>())
            result.set(key, mergedMaps(former, value, true));
        else if (isDeep && former.as<List>() && value.as<List>())
            result.set(key, List{former.items() + value.items()});
        else if (isDeep && former.as<Text>() && value.as<Text>())
            result.set(key, concatenate({former, value}));
        else if (!value.isNull())
            result.set(key, value);
    }
    return result;
}

Expression mergedValues(ParameterType type, const Expression &old, const Expression &fresh,
                        bool isDeep)
{
    const Parameter parameter{.id = {}, .name = {}, .type = type};
    const Expression first = conformed(parameter, old, Target::Hot);
    const Expression second = conformed(parameter, fresh, Target::Hot);
    if (first.as<Map>() && second.as<Map>())
        return mergedMaps(first, second, isDeep);
    if (type == ParameterType::List)
        return List{first.items() + second.items()};
    return first.as<Text>() && second.as<Text>() ? concatenate({first, second}) : second;
}

} // namespace

Environments::Value Environments::valueOf(const QString &name, ParameterType type,
                                          bool isRoot) const
{
    const QList<Value> values
        = (isRoot && parameters.contains(name) ? parameters : defaults).value(name);
    const QString strategy = m_strategies.value(name);
    Value result = values.value(0);
    for (const Value &later : values.mid(1)) {
        result = {strategy.endsWith("merge")
                      ? mergedValues(type, result.value, later.value, strategy == "deep_merge")
                      : later.value,
                  later.place};
    }
    return result;
}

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
            const YamlNode &strategies = root["parameter_merge_strategies"];
            for (const YamlNode &entry : yaml::entries(root[section])) {
                if (entry.isNull())
                    continue;
                // The first file that sets a parameter chooses for the later ones too.
                if (!m_strategies.contains(entry.key))
                    m_strategies.insert(
                        entry.key,
                        strategies[strategies.find(entry.key) ? entry.key : "default"].text);
                (*into)[entry.key].append({constantOf(entry), placeOfValue(path, entry)});
            }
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
        // Heat takes the first match by name, so a pattern comes before the types that it covers.
        Resolved next = m_registry.value(resource + '/' + result.type);
        for (const auto &[pattern, target] : m_registry.asKeyValueRange()) {
            if (next.type.isEmpty() && pattern == result.type)
                next = target;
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
