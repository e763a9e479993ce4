#include "exporters/hot/hotexporter.h"

#include "core/catalog/wellknown.h"
#include "core/model/addresses.h"
#include "core/model/topology.h"
#include "core/text/tr.h"
#include "core/text/yamlwriter.h"
#include "exporters/arguments.h"
#include "exporters/hot/hotvalues.h"
#include "exporters/readme.h"

namespace hearth {
namespace {

void addDescription(YamlNode &node, const QString &description)
{
    if (!description.isEmpty())
        node.add("description", YamlNode::string(description));
}

class HotWriter
{
public:
    explicit HotWriter(const Lowered &lowered)
        : m_lowered(lowered)
    {
    }

    Export run()
    {
        YamlNode parameters = YamlNode::map();
        for (const Parameter &each : m_design.parameters)
            parameters.add(m_values.nameOf(each.id), parameter(each));
        QHash<QString, ElementId> elements;
        YamlNode resources = YamlNode::map();
        for (const Resource *each : inExportOrder(m_design)) {
            if (each->type().existing || m_lowered.inlined.contains(each->id))
                continue;
            resources.add(m_values.nameOf(each->id), resource(*each));
            elements.insert(m_values.nameOf(each->id), m_lowered.origin(each->id));
        }
        YamlNode outputs = YamlNode::map();
        for (const Output &each : m_design.outputs)
            outputs.add(each.name, output(each));

        YamlNode root = YamlNode::map();
        root.add("heat_template_version", YamlNode::literal("2021-04-16"));
        addDescription(root, m_design.description);
        if (!parameters.children.empty())
            root.add("parameters", std::move(parameters));
        root.add("resources", std::move(resources));
        if (!outputs.children.empty())
            root.add("outputs", std::move(outputs));
        for (YamlNode &section : root.children)
            section.spaced = true;

        const MappedText text = writeYaml(root);
        warnOfRenames();
        warnOfSize(elements.size(), text.text().toUtf8().size());
        return {
            {{"main.yaml", text}, exportReadme(m_design, Target::Hot)}, elements, m_diagnostics};
    }

private:
    void warnOfRenames()
    {
        for (const ElementId &id : m_values.renamed()) {
            m_diagnostics.append(
                {.severity = Severity::Warning,
                 .code = "name-collision",
                 .subject = {m_lowered.origin(id)},
                 .summary = Tr::tr("In HOT, %1 becomes %2, since something else has its name")
                                .arg(m_design.nameOf(id), m_values.nameOf(id)),
                 .remedy = Tr::tr(
                     "Rename the newer of the two: Heat replaces a resource whose name changes.")});
        }
    }

    void warnOfSize(qsizetype resources, qsizetype bytes)
    {
        constexpr qsizetype mostResources = 1000;
        constexpr qsizetype mostBytes = 512 << 10;
        if (resources > mostResources || bytes > mostBytes) {
            m_diagnostics.append(
                {.severity = Severity::Warning,
                 .code = "stack-too-large",
                 .summary
                 = Tr::tr("By default, Heat refuses over 1,000 resources or 512 KiB in a stack"),
                 .remedy = Tr::tr("Split the design, or deploy it through OpenTofu.")});
        }
    }

    static YamlNode entryFor(const ElementId &id)
    {
        return {.type = YamlNode::Type::Map, .spaced = true, .owner = id};
    }

    /// What cannot be said is reported, and stands in the file in its text form.
    YamlNode value(const Expression &expression, Subject subject)
    {
        const Result<YamlNode> written = m_values.write(expression);
        if (written)
            return *written;

        // Validation reports the expressions that are wrong for any target.
        Diagnostic error = written.error();
        if (error.code == "not-expressible" && unboundNames(expression).isEmpty()) {
            subject.element = m_lowered.origin(subject.element);
            error.subject = subject;
            error.summary = Tr::tr("%1: HOT cannot say %2")
                                .arg(m_design.nameOf(subject.element), error.summary);
            m_diagnostics.append(error);
        }
        return YamlNode::string(toTextForm(m_design, expression));
    }

    YamlNode parameter(const Parameter &parameter)
    {
        static const QStringList types = {"string", "number", "boolean", "comma_delimited_list"};
        YamlNode node = entryFor(parameter.id);
        node.add("type", YamlNode::string(types[int(parameter.type)]));
        addDescription(node, parameter.description);
        if (!parameter.defaultValue.isNull())
            node.add("default", value(parameter.defaultValue, {parameter.id}));
        return node;
    }

    YamlNode properties(const Resource &resource)
    {
        YamlNode node = YamlNode::map();
        for (const Argument &argument : argumentsOf(resource, Target::Hot))
            node.add(argument.name, value(argument.value, {resource.id, argument.source}));
        return node;
    }

    /// An inline rule has the properties of a standalone one, but names a remote group differently.
    YamlNode inlineRule(Resource rule)
    {
        const Expression group = rule.properties.take(keys::group);
        const Expression remote = rule.properties.take(keys::remoteGroup);
        YamlNode node = properties(rule);
        node.owner = rule.id;
        if (!remote.isNull())
            node.add("remote_mode", YamlNode::string("remote_group_id"));
        if (!remote.isNull() && remote != group)
            node.add("remote_group_id", value(remote, {rule.id, keys::remoteGroup}));
        return node;
    }

    YamlNode resource(const Resource &resource)
    {
        YamlNode node = entryFor(m_lowered.origin(resource.id));
        node.add("type", YamlNode::string(resource.type().spelling.hot.type));

        YamlNode dependencies = YamlNode::list();
        for (const ElementId &id : explicitDependencies(m_lowered, resource.id))
            dependencies.children.push_back(YamlNode::string(m_values.nameOf(id)));
        if (!dependencies.children.empty())
            node.add("depends_on", dependencies).flow = dependencies.children.size() == 1;

        YamlNode &values = node.add("properties", properties(resource));
        YamlNode rules = YamlNode::list();
        if (resource.kind == kinds::securityGroup) {
            for (const Resource *rule : m_topology.rulesOf(resource.id)) {
                if (m_lowered.inlined.contains(rule->id))
                    rules.children.push_back(inlineRule(*rule));
            }
            values.add("rules", rules);
        }
        return node;
    }

    YamlNode output(const Output &output)
    {
        YamlNode node = entryFor(output.id);
        addDescription(node, output.description);
        node.add("value", value(output.value, {output.id}));
        return node;
    }

    const Lowered &m_lowered;
    const Design &m_design = m_lowered.design;
    const Topology m_topology{m_design};
    const HotValues m_values{m_design};
    Diagnostics m_diagnostics;
};

} // namespace

Export exportHot(const Lowered &lowered)
{
    return HotWriter(lowered).run();
}

} // namespace hearth
