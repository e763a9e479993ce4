#include "importers/hot/hotreader.h"

#include "core/expression/printer.h"
#include "core/expression/valuetype.h"
#include "core/expression/yamlform.h"
#include "core/recognition/heatfunctions.h"
#include "core/recognition/spelling.h"
#include "core/text/release.h"
#include "core/text/tr.h"
#include "core/text/yamlreader.h"
#include "importers/hot/hotfunctions.h"
#include "importers/hot/hotparameters.h"
#include "importers/hot/hotretired.h"

#include "core/model/yamlplace.h"
#include "core/recognition/unfolding.h"
#include "core/text/yamlsyntax.h"
#include "importers/hot/hotclient.h"
#include "importers/hot/hotkeys.h"
#include <QRegularExpression>

namespace hearth::hot {

using namespace expr;

namespace {

/// The date of a version, which may be given by its release.
QString dateOf(const YamlNode &version)
{
    static const QStringList dates
        = {"2013-05-23", "2014-10-16", "2015-04-30", "2015-10-15", "2016-04-08", "2016-10-14",
           "2017-02-24", "2017-09-01", "2018-03-02", "2018-08-31", "2021-04-16"};
    if (const qsizetype position = releaseNames().indexOf(version.text); position >= 0)
        return hotVersionOf(releaseAt(position));
    if (!dates.contains(version.text)) {
        throw Diagnostic{.code = "invalid-source",
                         .summary = Tr::tr("“%1” is not a HOT version").arg(version.text),
                         .remedy = suggestion(version.text, dates),
                         .line = version.line};
    }
    return version.text;
}

void checkIsTemplate(const YamlNode &root)
{
    if (root.find(versionKey))
        return;
    const bool environment = root.find("resource_registry") || root.find("parameter_defaults")
        || (root.find("parameters") && !root.find("resources"));
    const bool cloudFormation
        = root.find("AWSTemplateFormatVersion") || root.find("HeatTemplateFormatVersion");
    throw Diagnostic{
        .code = "invalid-source",
        .summary = environment ? Tr::tr("This is a Heat environment file, not a template")
            : cloudFormation
            ? Tr::tr("This template is in CloudFormation's format, not in HOT")
            : Tr::tr("This is neither a design nor a HOT template: it has no %1").arg(versionKey),
        .remedy = environment ? Tr::tr("Open the template, and give this file with -e.")
                              : Tr::tr("Open a .hearth file, a HOT template or a folder of HCL."),
        .line = 1};
}

class TemplateReader
{
public:
    TemplateReader(Importer &importer, Environments &environments, const QString &path,
                   const ElementId &id)
        : m_importer(importer)
        , m_environments(environments)
        , m_path(path)
    {
        m_module.id = id;
        m_module.source = Target::Hot;
        const QString stem = QFileInfo(path).completeBaseName();
        const bool generic = !id && (stem == "main" || stem == "template");
        m_module.name = toValidName(generic ? QFileInfo(path).absoluteDir().dirName() : stem);
    }

    /// Throws if the file is no template.
    Module run()
    {
        Diagnostics warnings;
        const QString text = asClientReads(m_importer.files().read(m_path).orThrow());
        const Result<YamlSyntax> syntax = readYamlSyntax(text, &warnings);
        if (!syntax)
            throw syntax.error();
        const YamlNode &root = syntax->root;
        checkIsTemplate(root);
        const QString version = dateOf(root[versionKey]);
        for (const Diagnostic &warning : std::as_const(warnings))
            m_importer.report(warning, {m_path});
        checkSections(root);
        checkKeysOfVersion(m_importer, m_path, root, version);
        if (!m_module.id)
            findEnvironment(root);

        m_module.description = root["description"].text.trimmed();
        m_module.native = Map{{{versionKey, Text{version}}}};
        readParameters(m_importer, root, m_path, m_environments, m_module);
        const ValueReader values(
            m_module, root, version,
            [this](const YamlNode &named, bool isType) { return carried(named, isType); });
        for (const auto &[section, add, idOfEntry] :
             {std::tuple("conditions", &TemplateReader::addCondition, &ValueReader::conditionId),
              std::tuple("resources", &TemplateReader::addResource, &ValueReader::resourceId)}) {
            int lineBefore = root[section].line;
            for (const YamlNode &node : root[section].children) {
                const QString notes
                    = notesBetween(syntax->comments, lineBefore, node.line, node.lastLine);
                if (!notes.isEmpty())
                    m_importer.source().notesAbove.insert(
                        idOfEntry(m_module, node.key),
                        notesBetween(syntax->comments, lineBefore, node.line, node.line - 1));
                (this->*add)(node, values, notes);
                lineBefore = node.lastLine;
            }
        }
        for (const YamlNode &node : root["outputs"].children)
            addOutput(node, values);
        if (m_importer.replacesRetired())
            rewriteRetired(m_importer, m_module);
        m_importer.finish(m_module);
        return m_module;
    }

private:
    Place at(const YamlNode &node) const { return placeOfValue(m_path, node); }
    QString folder() const { return QFileInfo(m_path).path(); }

    void checkSections(const YamlNode &root)
    {
        static const QStringList maps = {"parameters", "resources", "outputs", "conditions"};
        static const QStringList known
            = maps + QStringList{versionKey, "description", "parameter_groups"};
        for (const YamlNode &section : root.children) {
            if (!known.contains(section.key))
                m_importer.fail(at(section),
                                Tr::tr("“%1” is not a section of a HOT template").arg(section.key),
                                suggestion(section.key, known));
            else if (maps.contains(section.key) && !section.isMap() && !section.isNull()
                     && !(section.isList() && section.children.empty()))
                throw Diagnostic{.code = "invalid-source",
                                 .summary = Tr::tr("“%1” is not a map").arg(section.key),
                                 .remedy = Tr::tr("Write each entry as “name: …”."),
                                 .line = section.line};
        }
    }

    /// Whoever opens a template in the window has no way to name its environment.
    void findEnvironment(const YamlNode &node)
    {
        for (const YamlNode &child : node.children)
            findEnvironment(child);
        if (node.key != "type" || !node.text.contains("::") || resolve({}, node).type != node.text
            || isHeatsOwn(node.text) || m_sought.contains(node.text))
            return;
        m_sought.insert(node.text);
        if (const QString path = environmentFor(m_importer.files(), m_path, node.text);
            !path.isEmpty()) {
            const Environments given = m_environments;
            m_environments.read(m_importer, path);
            m_importer.source().foundEnvironment = path;
            m_environments.parameters.insert(given.parameters);
            m_environments.defaults.insert(given.defaults);
            m_importer.warn(
                "environment-found", at(node),
                Tr::tr("Hearth applied the environment file %2, since it defines the type %1")
                    .arg(node.text, m_importer.relative(path)),
                Tr::tr("To use another environment file, pass it with -e."));
        }
    }

    static bool isHeatsOwn(const QString &type)
    {
        static const QRegularExpression service(
            R"(\A(AWS|OS::(Aodh|Barbican|Blazar|Ceilometer|Cinder|Designate|Glance|Heat|Ironic|Keystone|Magnum|Manila|Mistral|Monasca|Neutron|Nova|Octavia|Sahara|Senlin|Swift|Trove|Vitrage|Zaqar|Zun))::)");
        return type.contains(service);
    }

    Environments::Resolved resolve(const QString &resource, const YamlNode &type) const
    {
        return m_environments.resolve(resource, {type.text, folder()}, [this](const QString &path) {
            return m_importer.isReading(path);
        });
    }

    /// A template that only a native resource names goes along as it is, with all that it names.
    void carryAllNamedIn(const YamlNode &node, const QString &path)
    {
        for (const YamlNode &child : node.children)
            carryAllNamedIn(child, path);
        if (node.isScalar()
            && (node.key == "get_file" || (node.key == "type" && isTemplatePath(node.text))))
            carry({node.text, QFileInfo(path).path()}, placeOfValue(path, node));
    }

    QString carry(const Environments::Resolved &named, const Place &place)
    {
        const std::optional<QString> path = m_importer.find(named.folder, named.type, place);
        if (path && m_carried.contains(*path))
            return m_carried[*path];
        const std::optional<QString> name
            = path ? m_importer.carry(m_module, *path, m_importer.folder(), place) : std::nullopt;
        if (!name)
            return named.type;
        m_carried.insert(*path, *name);
        const QString text = StoredText{m_module.files[*name]}.unified();
        const Result<YamlSyntax> tree
            = readYamlSyntax(text.contains(versionKey) ? text : QString());
        if (tree && tree->root.find(versionKey))
            carryAllNamedIn(tree->root, *path);
        return *name;
    }

    /// A registry may give one of Heat's own types another name.
    void noteIfRenamed(const YamlNode &type, const Environments::Resolved &resolved)
    {
        if (resolved.type != type.text && !isTemplatePath(resolved.type))
            m_importer.source().mentions.append({at(type), type.text, resolved.type, {}});
    }

    QString carried(const YamlNode &named, bool isType)
    {
        const Environments::Resolved file
            = isType ? resolve({}, named) : Environments::Resolved{named.text, folder()};
        noteIfRenamed(named, file);
        return isType && !isTemplatePath(file.type) ? file.type : carry(file, at(named));
    }

    const Module *nested(const Environments::Resolved &type, const Place &place)
    {
        const std::optional<QString> path = m_importer.find(type.folder, type.type, place);
        if (!path)
            return nullptr;
        const Result<const Module *> module = attempt([&] {
            return m_importer.module(*path, place, [&](const ElementId &id) {
                return TemplateReader(m_importer, m_environments, *path, id).run();
            });
        });
        if (!module)
            m_importer.report(module.error(), {*path, 1});
        return module ? *module : nullptr;
    }

    void addCondition(const YamlNode &node, const ValueReader &values, const QString &notes)
    {
        Resource local = nativeResource(m_module, {}, {.format = Target::Hot, .name = node.key});
        local.id = ValueReader::conditionId(m_module, node.key);
        local.kind = kinds::local;
        local.set(keys::value, values.condition(node));
        addNotes(local, notes);
        m_importer.place({local.id}, placeOfEntry(m_path, node));
        m_module.resources.put(local);
    }

    void placeRules(const ElementId &group, const YamlNode &rules)
    {
        for (qsizetype position = 0; const YamlNode &rule : rules.children)
            m_importer.place({recognition::idOfPart(group, "rule", position++)}, at(rule));
    }

    static void addNotes(Resource &resource, const QString &notes)
    {
        if (!notes.isEmpty())
            resource.set(keys::notes, Text{notes});
    }

    /// Gives the resource the type and the properties of a definition, all but the one named.
    void define(Resource &resource, const YamlNode &definition, const ValueReader &values,
                const QString &except = {})
    {
        const Environments::Resolved type = resolve(resource.source->name, definition["type"]);
        resource.source->type = type.type;
        noteIfRenamed(definition["type"], type);
        const YamlNode &properties = definition["properties"];
        if (!properties.isMap() && !properties.isNull())
            m_importer.fail(at(properties),
                            Tr::tr("The properties of %1 are not a map").arg(resource.name),
                            Tr::tr("Write each as “name: value”."));
        for (const YamlNode &property :
             properties.isMap() ? properties.children : std::vector<YamlNode>()) {
            if (property.key != except)
                resource.setNative(property.key, values.value(property));
            m_importer.place({resource.id, PropertyKey(property.key)}, at(property));
            if (property.key == "rules" && property.isList())
                placeRules(resource.id, property);
        }
        if (const Module *module
            = isTemplatePath(type.type) ? nested(type, at(definition["type"])) : nullptr) {
            m_importer.use(resource, *module);
        } else if (const YamlNode &given = definition["type"];
                   given.isScalar() && !constantOf(given).as<Text>()) {
            m_importer.fail(at(given), Tr::tr("The type of %1 is not text").arg(resource.name),
                            Tr::tr("Name a type such as OS::Nova::Server, or a template."));
        } else if (!isTemplatePath(type.type) && !isHeatsOwn(type.type)) {
            m_importer.warn("unknown-type", at(definition["type"]),
                            Tr::tr("%1 has the type %2, which is not built into Heat")
                                .arg(resource.name, type.type),
                            Tr::tr("If the resource_registry of an environment file defines it, "
                                   "pass that file with -e."),
                            resource.id);
        }
    }

    static bool isDefinition(const YamlNode &node)
    {
        const YamlNode &properties = node["properties"];
        const bool computed = properties.children.size() == 1
            && !recognition::versionThatAdds(properties.children.front().key).isEmpty();
        return node["type"].isScalar() && !node["type"].text.isEmpty() && !computed;
    }

    /// A group with one definition is that resource, repeated.
    void defineGroup(Resource &resource, const YamlNode &properties, const ValueReader &values)
    {
        const YamlNode &definition = properties["resource_def"];
        define(resource, definition, values);
        reportOtherKeys(m_importer, m_path, definition, {"type", "properties", "metadata"},
                        Severity::Error);
        const QString variable
            = properties.find("index_var") ? properties["index_var"].text : "%index%";
        const Map numbering{{{variable, Member{Member::Part::Index}}}};
        resource.properties.transform([&](const Expression &value) {
            return value.rewritten([&](const Expression &node) {
                return node.as<Text>() ? recognition::withReplacements(node, numbering) : node;
            });
        });

        Map group;
        for (const YamlNode &property : properties.children) {
            if (property.key != "resource_def" && property.key != "count")
                group.set(property.key, values.value(property));
        }
        if (definition.find("metadata"))
            group.set(NativeKey::beside("metadata"), values.value(definition["metadata"]));
        if (!group.entries.isEmpty())
            resource.setNative(native::group, group);
        resource.set(keys::count,
                     properties["count"].isNull()
                         ? Number{1}
                         : recognition::coerced(values.value(properties["count"]),
                                                PropertyType::Integer, Target::Hot));
        resource.source->form = Provenance::Form::Grouped;
        resource.source->spellings.insert(keys::count, {"count"});
    }

    /// False if its member is something that the catalog's autoscaling group cannot repeat.
    bool defineScaling(Resource &group, const YamlNode &node, const ValueReader &values)
    {
        const YamlNode &definition = node["properties"]["resource"];
        if (!isDefinition(definition))
            return false;
        Resource member
            = nativeResource(m_module, "member of " + node.key,
                             {.format = Target::Hot, .form = Provenance::Form::Grouped});
        member.name = toValidName(node.key + "_member");
        define(member, definition, values);
        if (!member.module && member.source->type != "OS::Nova::Server")
            return false;
        if (definition.find("metadata"))
            member.setNative(
                native::group,
                Map{{{NativeKey::beside("metadata"), values.value(definition["metadata"])}}});
        m_importer.place({member.id}, placeOfEntry(m_path, definition));
        m_module.resources.put(member);

        define(group, node, values, "resource");
        group.kind = kinds::autoscalingGroup;
        group.source->type.clear();
        group.set(member.module ? keys::module : keys::server, Reference{member.id});

        return true;
    }

    void addResource(const YamlNode &node, const ValueReader &values, const QString &notes)
    {
        Resource resource = nativeResource(
            m_module, {}, {.format = Target::Hot, .name = node.key, .type = "OS::Heat::None"});
        resource.id = ValueReader::resourceId(m_module, node.key);
        m_importer.place({resource.id}, placeOfEntry(m_path, node));
        const QString type = resolve(node.key, node["type"]).type;
        noteIfRenamed(node["type"], {type, {}});
        if (!isDefinition(node)) {
            m_importer.fail(
                at(node),
                node["type"].text.isEmpty()
                    ? Tr::tr("%1 has no type").arg(node.key)
                    : Tr::tr("The properties of %1 come from a function, which Hearth cannot read")
                          .arg(node.key),
                Tr::tr("Give the resource a type, and list its properties."));
        } else if (type == "OS::Heat::ResourceGroup"
                   && isDefinition(node["properties"]["resource_def"])) {
            defineGroup(resource, node["properties"], values);
        } else if (type != "OS::Heat::AutoScalingGroup" || !defineScaling(resource, node, values)) {
            define(resource, node, values);
        }

        for (const YamlNode &entry : node.isMap() ? node.children : std::vector<YamlNode>()) {
            if (entry.key == "condition") {
                resource.set(keys::condition, values.condition(entry));
                resource.source->spellings.insert(keys::condition, {"condition"});
            } else if (entry.key == "depends_on") {
                for (const Expression &name : constantOf(entry).items()) {
                    const Expression other
                        = values.resource(literalOf<QString>(name).value_or(printExpression(name)));
                    resource.include(keys::dependsOn,
                                     other.subject() ? Reference{other.subject()} : other);
                }
            } else if (entry.key != "type" && entry.key != "properties") {
                resource.setNative(NativeKey::beside(entry.key), values.value(entry));
            }
            if (entry.key != "type" && entry.key != "properties")
                m_importer.place({resource.id, PropertyKey(entry.key)}, at(entry));
        }
        addNotes(resource, notes);
        m_module.resources.put(resource);
    }

    void addOutput(const YamlNode &node, const ValueReader &values)
    {
        // Heat passes over other keys, unless the value is missing or the template is nested.
        reportOtherKeys(m_importer, m_path, node, {"value", "description", "condition"},
                        node.find("value") && !m_module.id ? Severity::Warning : Severity::Error);
        if (!node.find("value"))
            m_importer.fail(placeOfEntry(m_path, node),
                            Tr::tr("The output %1 has no value").arg(node.key),
                            Tr::tr("Write “value: …” under it."));
        Output output{.id = idFor(m_module.id.toString() + "/output." + node.key),
                      .name = freeName(m_module.outputs, node.key),
                      .description = node["description"].text.trimmed(),
                      .value = values.value(node["value"]),
                      .condition = values.condition(node["condition"])};
        if (output.name != node.key)
            output.native = Map{{{NativeKey::beside("name"), Text{node.key}}}};
        m_importer.place({output.id}, placeOfEntry(m_path, node));
        m_module.outputs.put(output);
    }

    Importer &m_importer;
    Environments &m_environments;
    const QString m_path;
    Module m_module;
    QHash<QString, QString> m_carried;
    QSet<QString> m_sought;
};

} // namespace

Module readTemplate(Importer &importer, Environments &environments, const QString &path)
{
    return TemplateReader(importer, environments, path, {}).run();
}

} // namespace hearth::hot
