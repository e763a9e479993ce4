#include "exporters/hot/hottemplate.h"

#include "core/catalog/wellknown.h"
#include "core/expression/logic.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/model/topology.h"
#include "core/text/tr.h"
#include "exporters/arguments.h"
#include "exporters/hot/hotvalues.h"

namespace hearth {
namespace {

using namespace form;

void addText(YamlNode &node, const QString &key, const QString &text)
{
    if (!text.isEmpty())
        node.add(key, YamlNode::string(text));
}

void addUnlessEmpty(YamlNode &node, const QString &key, YamlNode child)
{
    if (!child.children.empty())
        node.add(key, std::move(child));
}

YamlNode mapOf(const QString &key, YamlNode value)
{
    YamlNode node = YamlNode::map();
    node.add(key, std::move(value));
    return node;
}

YamlNode entryFor(const ElementId &id)
{
    return {.type = YamlNode::Type::Map, .spaced = true, .owner = id};
}

YamlNode constraint(const Parameter &parameter, const Requirement &requirement)
{
    const Constraints &constraints = parameter.constraints;
    YamlNode node = YamlNode::map();
    if (requirement.sort == Requirement::Sort::Choices) {
        node.add("allowed_values", hotConstant(List{constraints.choices}));
    } else if (requirement.sort == Requirement::Sort::Pattern) {
        // Heat takes the first match, and only then asks whether it is the whole text.
        addText(node, "allowed_pattern", "(?:" + constraints.pattern + ")$");
    } else {
        YamlNode &bounds = node.add(parameter.type == ParameterType::Number ? "range" : "length",
                                    YamlNode::map());
        bounds.flow = true;
        for (const auto &[key, bound] :
             {std::pair("min", constraints.least), std::pair("max", constraints.most)}) {
            if (bound)
                bounds.add(key, hotConstant(Number{*bound}));
        }
    }
    addText(node, "description", constraints.message);
    return node;
}

class TemplateWriter
{
public:
    TemplateWriter(const Lowered &lowered, const QHash<ElementId, QString> &fileNames,
                   Diagnostics &out)
        : m_lowered(lowered)
        , m_fileNames(fileNames)
        , m_out(out)
    {
    }

    YamlNode run(HotOutputs form)
    {
        YamlNode parameters = YamlNode::map();
        for (const Parameter &each : m_design.parameters)
            parameters.add(m_values.nameOf(each.id), parameter(each));
        YamlNode resources = YamlNode::map();
        for (const Resource *each : inExportOrder(m_design)) {
            if (isWritten(m_lowered, *each))
                resources.add(m_values.nameOf(each->id), resource(*each));
        }
        YamlNode outputs = YamlNode::map();
        for (const Output &each : m_design.outputs)
            outputs.add(each.name, output(each, form));

        YamlNode root = mapOf("heat_template_version",
                              YamlNode::literal(hotVersionOf(m_design.settings.release)));
        addText(root, "description", m_design.description);
        addUnlessEmpty(root, "parameter_groups", parameterGroups());
        addUnlessEmpty(root, "parameters", std::move(parameters));
        root.add("resources", std::move(resources));
        addUnlessEmpty(root, "outputs", std::move(outputs));
        for (YamlNode &section : root.children)
            section.spaced = true;
        warnOfRenames();
        return root;
    }

private:
    void warnOfRenames()
    {
        for (const ElementId &id : m_values.renamed()) {
            m_out.append(
                {.severity = Severity::Warning,
                 .code = "name-collision",
                 .subject = {m_lowered.origin(id)},
                 .summary = Tr::tr("In HOT, %1 becomes %2, since something else has its name")
                                .arg(m_design.nameOf(id), m_values.nameOf(id)),
                 .remedy = Tr::tr(
                     "Rename the newer of the two: Heat replaces a resource whose name changes.")});
        }
    }

    /// What cannot be said is reported, and stands in the file in its text form.
    YamlNode value(const Expression &expression, const Subject &subject,
                   HotValues::Context context = HotValues::Context::Value)
    {
        const Result<YamlNode> written = m_values.write(expression, context);
        if (written)
            return *written;

        // Validation reports the expressions that are wrong for any target.
        Diagnostic error = written.error();
        if (error.code != "invalid-expression" && unboundNames(expression).isEmpty()) {
            error.subject = {drawnId(m_lowered.origin(subject.element)), subject.property};
            const QString drawn = m_design.nameOf(error.subject.element);
            error.summary = Tr::tr("%1: HOT cannot say %2")
                                .arg(drawn.isEmpty() ? m_design.nameOf(subject.element) : drawn,
                                     error.summary);
            m_out.append(error);
        }
        return YamlNode::string(toTextForm(m_design, expression));
    }

    /// A condition that many have inherited is reported once.
    YamlNode condition(const Expression &expression, const ElementId &holder)
    {
        const qsizetype before = m_out.size();
        const YamlNode node
            = value(expression, {holder, keys::condition}, HotValues::Context::Condition);
        if (m_out.size() > before && m_failedConditions.contains(expression))
            m_out.resize(before);
        else if (m_out.size() > before)
            m_failedConditions.append(expression);
        return node;
    }

    YamlNode parameterGroups() const
    {
        QStringList labels;
        YamlNode groups = YamlNode::list();
        for (const Parameter &each : m_design.parameters) {
            if (each.group.isEmpty())
                continue;
            if (!labels.contains(each.group)) {
                labels << each.group;
                groups.children.emplace_back(mapOf("label", YamlNode::string(each.group)))
                    .add("parameters", YamlNode::list())
                    .flow
                    = true;
            }
            groups.children[labels.indexOf(each.group)].children.back().children.push_back(
                YamlNode::string(m_values.nameOf(each.id)));
        }
        return groups;
    }

    YamlNode parameter(const Parameter &parameter) const
    {
        static const QStringList types
            = {"string", "number", "boolean", "comma_delimited_list", "json"};
        // On its way into a nested template, a list would be split again at every comma.
        const bool listAsJson = parameter.type == ParameterType::List && m_design.id;
        YamlNode node = entryFor(parameter.id);
        addText(node, "type", listAsJson ? "json" : types[int(parameter.type)]);
        addText(node, "label", parameter.label);
        addText(node, "description", parameter.description);
        if (parameter.secret)
            node.add("hidden", YamlNode::literal("true"));
        if (!parameter.defaultValue.isNull())
            node.add("default", hotConstant(parameter.defaultValue));

        YamlNode constraints = YamlNode::list();
        for (const Requirement &requirement : requirementsOf(parameter)) {
            if (!listAsJson || requirement.sort != Requirement::Sort::Choices)
                constraints.children.push_back(constraint(parameter, requirement));
        }
        addUnlessEmpty(node, "constraints", constraints);
        return node;
    }

    YamlNode properties(const Resource &resource, const QList<Argument> &arguments)
    {
        YamlNode node = YamlNode::map();
        for (const Argument &argument : arguments)
            node.add(argument.name, value(argument.value, {resource.id, argument.source}));
        return node;
    }

    /// An inline rule has the properties of a standalone one, but names a remote group differently.
    YamlNode inlineRule(Resource rule)
    {
        const Expression group = rule.properties.take(keys::group);
        const Expression remote = rule.properties.take(keys::remoteGroup);
        YamlNode node = properties(rule, argumentsOf(rule, Target::Hot));
        node.owner = rule.drawn();
        node.notes = rule.known<QString>(keys::notes).value_or("");
        if (!remote.isNull())
            addText(node, "remote_mode", "remote_group_id");
        if (!remote.isNull() && remote != group)
            node.add("remote_group_id", value(remote, {rule.id, keys::remoteGroup}));
        return node;
    }

    /// Heat 19 refuses an `if` with two arguments, so a rule with a condition is a list or none.
    YamlNode inlineRules(const Resource &group)
    {
        YamlNode lists = YamlNode::list({YamlNode::list()});
        for (const Resource *rule : m_topology.rulesOf(group.id)) {
            if (!m_lowered.inlined.contains(rule->id))
                continue;
            const Terms own = without(termsOf(rule->value(keys::condition)),
                                      termsOf(group.value(keys::condition)));
            if (own.isEmpty()) {
                lists.children.front().children.push_back(inlineRule(*rule));
                continue;
            }
            lists.children.push_back(
                mapOf("if",
                      YamlNode::list({condition(allOf(own), rule->id),
                                      YamlNode::list({inlineRule(*rule)}), YamlNode::list()})));
        }
        if (lists.children.size() > 1 && m_design.settings.release < Release::Pike) {
            m_out.append(
                {.code = "too-new",
                 .subject = {group.drawn()},
                 .summary
                 = Tr::tr("%1: HOT cannot say a rule with a condition before Pike").arg(group.name),
                 .remedy = Tr::tr("Do without it, or export for a later release.")});
        }
        return lists.children.size() == 1 ? lists.children.front() : mapOf("list_concat", lists);
    }

    YamlNode nestedDefinition(const Resource &group)
    {
        YamlNode node = mapOf("type", YamlNode::string(m_fileNames[group.module]));
        addUnlessEmpty(node, "properties", properties(group, moduleArgumentsOf(group)));
        return node;
    }

    YamlNode resource(const Resource &resource)
    {
        const bool use = resource.kind == kinds::module;
        YamlNode node = entryFor(resource.drawn());
        node.notes = resource.known<QString>(keys::notes).value_or("");
        addText(node, "type",
                use ? m_fileNames[resource.module] : resource.type().spelling.hot.type);
        if (resource.has(keys::condition))
            node.add("condition", condition(resource.value(keys::condition), resource.id));
        if (resource.isExisting()) {
            node.add("external_id",
                     value(resource.value(keys::existingId), {resource.id, keys::existingId}));
            return node;
        }

        YamlNode dependencies = YamlNode::list();
        for (const ElementId &id : explicitDependencies(m_lowered, resource.id))
            dependencies.children.push_back(YamlNode::string(m_values.nameOf(id)));
        dependencies.flow = dependencies.children.size() == 1;
        addUnlessEmpty(node, "depends_on", dependencies);
        if (resource.known<bool>(keys::keep) == true)
            addText(node, "deletion_policy", "Retain");

        YamlNode values = properties(
            resource, use ? moduleArgumentsOf(resource) : argumentsOf(resource, Target::Hot));
        if (resource.kind == kinds::securityGroup)
            values.add("rules", inlineRules(resource));
        else if (resource.module && !use)
            values.add(resource.kind == kinds::resourceGroup ? "resource_def" : "resource",
                       nestedDefinition(resource));
        addUnlessEmpty(node, "properties", values);
        return node;
    }

    YamlNode output(const Output &output, HotOutputs form)
    {
        YamlNode node = entryFor(output.id);
        addText(node, "description", output.description);
        if (!output.condition.isNull())
            node.add("condition", condition(output.condition, output.id));

        const ValueType type = m_design.typeOf(output.value);
        if (form == HotOutputs::Typed) {
            node.add("value", value(output.value, {output.id}));
        } else if (type == ValueType::List || type == ValueType::Map) {
            // Joining turns an item that is not text into JSON.
            node.add("value",
                     mapOf("list_join",
                           YamlNode::list({YamlNode::string(""),
                                           YamlNode::list({value(output.value, {output.id})})})));
        } else {
            node.add("value", value(Call{"tostring", {output.value}}, {output.id}));
        }
        return node;
    }

    const Lowered &m_lowered;
    const QHash<ElementId, QString> &m_fileNames;
    Diagnostics &m_out;
    const Design &m_design = m_lowered.design;
    const Topology m_topology{m_design};
    const HotValues m_values{m_design};
    QList<Expression> m_failedConditions;
};

} // namespace

YamlNode hotTemplate(const Lowered &lowered, const QHash<ElementId, QString> &fileNames,
                     HotOutputs outputs, Diagnostics &out)
{
    return TemplateWriter(lowered, fileNames, out).run(outputs);
}

YamlNode hotConstant(const Expression &value)
{
    YamlNode node = value.as<Map>() ? YamlNode::map() : YamlNode::list();
    if (const auto *map = value.as<Map>()) {
        for (const auto &[key, item] : map->entries)
            node.add(key, hotConstant(item));
    } else if (value.as<List>()) {
        constexpr qsizetype widestFlow = 72;
        node.flow = printExpression(value).size() <= widestFlow;
        for (const Expression &item : value.items())
            node.children.push_back(hotConstant(item));
    } else {
        const bool typed = value.as<Number>() || value.as<Boolean>();
        node = typed ? YamlNode::literal(printExpression(value))
                     : YamlNode::string(literalOf<QString>(value).value_or(printTextForm(value)));
    }
    return node;
}

} // namespace hearth
