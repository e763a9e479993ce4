#include "exporters/hot/hottemplate.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/arguments.h"
#include "core/expression/logic.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/model/topology.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"
#include "exporters/hot/hotvalues.h"
#include "exporters/hot/hotversion.h"

namespace hearth {
namespace {

using namespace expr;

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
    if (requirement.sort == Requirement::Sort::Format) {
        node.addText("custom_constraint", heatConstraintFor(constraints.format));
        node.addText("description", requirement.explanation);
        return node;
    }
    if (requirement.sort == Requirement::Sort::Choices) {
        node.add("allowed_values", hotConstant(List{constraints.choices}));
    } else if (requirement.sort == Requirement::Sort::Pattern) {
        // Heat takes the first match, and only then asks whether it is the whole text.
        node.addText("allowed_pattern", "(?:" + constraints.pattern + ")$");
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
    node.addText("description", constraints.message);
    return node;
}

/// Heat looks a key pair up before it creates anything, so it would refuse the name of one that the
/// same stack creates. A nested template cannot know what its parent creates.
bool mayCheckKeyPairs(const Design &design)
{
    if (design.source == Target::Hot)
        return true;
    const auto createsOne = [](const Module &module) {
        return !std::ranges::all_of(module.resourcesOf(kinds::keyPair), &Resource::isExisting);
    };
    return !design.id && !createsOne(design) && std::ranges::none_of(design.modules, createsOne);
}

/// A rule's description becomes a comment. Heat has no place for one inside a group, and a rule
/// outside its group needs that place for a digest: see rulerenewal.h.
QString commentFor(const Resource &resource)
{
    const QString notes = resource.known<QString>(keys::notes).value_or("");
    if (resource.kind != kinds::securityGroupRule || !resource.has(keys::description))
        return notes;
    return (resource.known<QString>(keys::description).value_or("") + '\n' + notes).trimmed();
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
            outputs.add(each.nameFor(Target::Hot), output(each, form));

        YamlNode conditions = YamlNode::map();
        for (const Resource *each : m_design.resourcesOf(kinds::local)) {
            YamlNode &node = conditions.add(m_values.nameOf(each->id),
                                            condition(each->value(keys::value), each->id));
            node.owner = each->id;
            node.notes = each->known<QString>(keys::notes).value_or("");
        }

        YamlNode root = mapOf("heat_template_version", {});
        root.addText("description", m_design.description);
        root.addUnlessEmpty("parameter_groups", parameterGroups());
        root.addUnlessEmpty("parameters", std::move(parameters));
        root.addUnlessEmpty("conditions", std::move(conditions));
        root.add("resources", std::move(resources)).notes = gapsOf(m_design);
        root.addUnlessEmpty("outputs", std::move(outputs));
        root.children.front().text = hotVersionFor(m_design, root);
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
                 .summary
                 = Tr::tr("In HOT, %1 is named %2, since another element already has its name")
                       .arg(m_design.nameOf(id), m_values.nameOf(id)),
                 .remedy = Tr::tr(
                     "Rename the newer of the two: Heat replaces a resource whose name changes.")});
        }
    }

    /// Reports an expression that HOT cannot express, and writes its text form instead.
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

    /// A faulty condition is reported once, however many resources have inherited it.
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
                YamlNode &group
                    = groups.children.emplace_back(mapOf("label", YamlNode::string(each.group)));
                group.addText(
                    "description",
                    literalOf<QString>(m_design.native.field("parameter_groups").field(each.group))
                        .value_or(""));
                group.add("parameters", YamlNode::list()).flow = true;
            }
            groups.children[labels.indexOf(each.group)].children.back().children.push_back(
                YamlNode::string(m_values.nameOf(each.id)));
        }
        return groups;
    }

    YamlNode parameter(const Parameter &parameter) const
    {
        static const QStringList types
            = {"string", "number", "boolean", "comma_delimited_list", "json", "json"};
        // On its way into a nested template, a list would be split again at every comma.
        const bool listAsJson = parameter.type == ParameterType::List && m_design.id
            && m_design.source != Target::Hot;
        YamlNode node = entryFor(parameter.id);
        node.addText("type", listAsJson ? "json" : types[int(parameter.type)]);
        node.addText("label", parameter.label);
        node.addText("description", parameter.description);
        if (parameter.secret)
            node.add("hidden", YamlNode::literal("true"));
        if (!parameter.exportedDefault().isNull())
            node.add("default", hotConstant(parameter.exportedDefault()));

        YamlNode constraints = YamlNode::list();
        for (const Requirement &requirement : requirementsOf(parameter)) {
            const bool isLeftOut = requirement.sort == Requirement::Sort::Format
                ? parameter.constraints.format == TextFormat::KeyPair && !mayCheckKeyPairs(m_design)
                : requirement.sort == Requirement::Sort::Choices && listAsJson;
            if (!isLeftOut)
                constraints.children.push_back(constraint(parameter, requirement));
        }
        for (const auto &[key, value] : parameter.native.entries()) {
            if (key == "constraints") {
                for (const Expression &item : value.items())
                    constraints.children.push_back(hotConstant(item));
            } else if (!NativeKey(key).isBeside() && !node.find(key)) {
                node.add(key, hotConstant(value));
            }
        }
        node.addUnlessEmpty("constraints", constraints);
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
        YamlNode node = properties(rule, argumentsOf(m_design, rule, Target::Hot));
        node.owner = rule.drawn();
        node.notes = commentFor(rule);
        if (!remote.isNull() && !node.find("remote_mode"))
            node.addText("remote_mode", "remote_group_id");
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
        if (const Expression own = group.value(keys::written).field("rules");
            !own.items().isEmpty()) {
            if (lists.children.size() == 1 && lists.children.front().children.empty())
                return value(own, {group.id, PropertyKey("rules")});
            lists.children.push_back(value(own, {group.id, PropertyKey("rules")}));
        }
        if (lists.children.size() > 1 && m_design.settings.release < Release::Pike) {
            m_out.append(
                {.code = "too-new",
                 .subject = {group.drawn()},
                 .summary
                 = Tr::tr("%1: HOT cannot say a rule with a condition before Pike").arg(group.name),
                 .remedy = Tr::tr("Remove the rule's condition, or export for Pike or later.")});
        }
        return lists.children.size() == 1 ? lists.children.front() : mapOf("list_concat", lists);
    }

    YamlNode nestedDefinition(const Resource &group)
    {
        YamlNode node = mapOf("type", YamlNode::string(m_fileNames[group.module]));
        node.addUnlessEmpty("properties", properties(group, moduleArgumentsOf(group)));
        return node;
    }

    QString typeOf(const Resource &resource) const
    {
        return resource.kind == kinds::module ? m_fileNames[resource.module]
                                              : recognition::typeNameOf(resource, Target::Hot);
    }

    /// Adds the keys of an imported resource other than its type and properties, such as
    /// `metadata`.
    void addBeside(YamlNode &node, const Expression &written, const ElementId &holder)
    {
        for (const auto &[key, item] : written.entries()) {
            if (NativeKey(key).isBeside() && key != native::group
                && key != native::interface && key != native::region)
                node.add(NativeKey(key).word(),
                         value(item, {holder, PropertyKey(NativeKey(key).word())}));
        }
    }

    YamlNode propertiesOf(const Resource &resource)
    {
        const bool use = resource.kind == kinds::module;
        QList<Argument> arguments
            = use ? moduleArgumentsOf(resource) : argumentsOf(m_design, resource, Target::Hot);
        if (resource.kind == kinds::securityGroup)
            arguments.removeIf([](const Argument &argument) { return argument.name == "rules"; });
        YamlNode values = properties(resource, arguments);
        const Resource *member = resource.kind == kinds::autoscalingGroup
            ? m_design.resources.find(resource.led())
            : nullptr;
        if (resource.kind == kinds::securityGroup && resource.isFrom(Target::Hot))
            values.addUnlessEmpty("rules", inlineRules(resource));
        else if (resource.kind == kinds::securityGroup)
            values.add("rules", inlineRules(resource));
        else if (resource.module && !use)
            values.add(resource.kind == kinds::resourceGroup ? "resource_def" : "resource",
                       nestedDefinition(resource));
        else if (member)
            values.add("resource", definitionOf(*member));
        return values;
    }

    /// A resource that its source defines inside a group.
    YamlNode definitionOf(const Resource &member)
    {
        YamlNode node = mapOf("type", YamlNode::string(typeOf(member)));
        addBeside(node, member.value(keys::written).field(native::group), member.id);
        node.addUnlessEmpty("properties", propertiesOf(member));
        return node;
    }

    YamlNode groupAround(const Resource &member)
    {
        YamlNode values
            = mapOf("count", value(member.value(keys::count), {member.id, keys::count}));
        Map others{member.value(keys::written).field(native::group).entries()};
        if (member.has(keys::removed))
            others.set("removal_policies",
                       List{{Map{{{"resource_list", member.value(keys::removed)}}}}});
        for (const auto &[key, item] : std::as_const(others.entries)) {
            if (!NativeKey(key).isBeside())
                values.add(key, value(item, {member.id, PropertyKey(key)}));
        }
        values.add("resource_def", definitionOf(member));
        return values;
    }

    YamlNode resource(const Resource &resource)
    {
        const bool grouped = resource.hasForm(Provenance::Form::Grouped);
        YamlNode node = entryFor(resource.drawn());
        node.notes = commentFor(resource);
        node.addText("type",
                     grouped ? catalog::kind(kinds::resourceGroup).spelling.hot.type
                             : typeOf(resource));
        if (resource.has(keys::condition))
            node.add("condition", condition(resource.value(keys::condition), resource.id));
        if (resource.isExisting()) {
            node.add("external_id",
                     value(resource.value(keys::existingId), {resource.id, keys::existingId}));
            node.addUnlessEmpty("properties", properties(resource, withWritten({}, resource)));
            return node;
        }

        YamlNode dependencies = YamlNode::list();
        for (const ElementId &id : explicitDependencies(m_lowered, resource.id))
            dependencies.children.push_back(YamlNode::string(m_values.nameOf(id)));
        dependencies.flow = dependencies.children.size() == 1;
        node.addUnlessEmpty("depends_on", dependencies);
        if (resource.isSafeguarded()
            && resource.value(keys::written).field("(deletion_policy)").isNull())
            node.addText("deletion_policy", "Retain");
        addBeside(node, resource.value(keys::written), resource.id);
        node.addUnlessEmpty("properties", grouped ? groupAround(resource) : propertiesOf(resource));
        return node;
    }

    YamlNode output(const Output &output, HotOutputs form)
    {
        YamlNode node = entryFor(output.id);
        node.addText("description", output.description);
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
        const bool typed = value.as<Number>() || value.as<Boolean>() || value.isNull();
        node = typed ? YamlNode::literal(printExpression(value))
                     : YamlNode::string(literalOf<QString>(value).value_or(printTextForm(value)));
    }
    return node;
}

} // namespace hearth
