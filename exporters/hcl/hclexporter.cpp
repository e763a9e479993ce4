#include "exporters/hcl/hclexporter.h"

#include "core/expression/printer.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "exporters/arguments.h"
#include "exporters/hcl/hclblock.h"
#include "exporters/readme.h"

namespace hearth {
namespace {

using namespace form;

const QString deploymentVariable = "deployment_name";

std::vector<HclBlock> mainBlocks()
{
    const Map provider{
        {{"source", Text{"terraform-provider-openstack/openstack"}}, {"version", Text{"~> 3.0"}}}};
    return {{.type = "terraform",
             .attributes = {{{"required_version", Text{">= 1.5"}}}},
             .blocks = {{.type = "required_providers", .attributes = {{{"openstack", provider}}}}}},
            {.type = "provider",
             .labels = {"openstack"},
             .comment = "Credentials come from OS_CLOUD and clouds.yaml, or from OS_* variables."}};
}

QString exampleValues(const Design &design)
{
    static const QStringList blanks = {"\"\"", "0", "false", "[]"};

    QString text
        = "# Copy this file to terraform.tfvars. Lines that start with # show defaults.\n\n# "
        + deploymentVariable + " = " + printExpression(Text{deploymentNameOf(design)}) + '\n';
    for (const Parameter &parameter : design.parameters) {
        const QString start = toValidName(parameter.name) + " = ";
        text += parameter.defaultValue.isNull()
            ? '\n' + start + blanks[int(parameter.type)] + '\n'
            : "\n# " + start + printExpression(parameter.defaultValue) + '\n';
    }
    return text;
}

class HclWriter
{
public:
    explicit HclWriter(const Lowered &lowered)
        : m_lowered(lowered)
    {
    }

    Export run()
    {
        m_files["main.tf"] = mainBlocks();
        addDeploymentVariable();
        for (const Parameter &parameter : m_design.parameters)
            add(parameter);
        for (const Resource *resource : inExportOrder(m_design))
            add(*resource);
        for (const Output &output : m_design.outputs)
            add(output);

        QList<ExportedFile> files;
        for (const auto &[name, blocks] : m_files)
            files.insert(name == "main.tf" ? 0 : files.size(), {name, writeHcl(blocks)});
        files.append({"terraform.tfvars.example", MappedText(exampleValues(m_design))});
        files.append(
            {".gitignore",
             MappedText(".terraform/\n*.tfstate\n*.tfstate.*\n*.tfplan\n*.tfvars\ncrash.log\n")});
        files.append(exportReadme(m_design, Target::Hcl));

        QHash<QString, ElementId> elements;
        for (const Resource &resource : m_design.resources)
            elements.insert(addressOf(resource), m_lowered.origin(resource.id));
        return {files, elements, m_diagnostics};
    }

private:
    static QString addressOf(const Resource &resource)
    {
        const Kind &kind = resource.type();
        return (kind.existing ? "data." : "") + kind.spelling.hcl.type + '.'
            + toValidName(resource.name);
    }

    static Expression attributeOf(const Resource &resource, const QString &attribute)
    {
        const QString spelled = resource.type().attributes.value(attribute).hcl;
        return Name{addressOf(resource) + '.' + (spelled.isEmpty() ? attribute : spelled)};
    }

    /// Turns references into the names that they have in the module.
    Expression resolved(const Expression &value, const Subject &subject)
    {
        const auto *attribute = value.as<Attribute>();
        const ElementId id = (attribute ? attribute->object : value).target();
        if (const Resource *resource = m_design.resources.find(id)) {
            return attributeOf(
                *resource, attribute ? attribute->name : resource->type().spelling.hcl.reference);
        }
        if (value.target())
            return Name{"var." + toValidName(m_design.nameOf(id))};
        if (value.as<DeploymentName>())
            return Name{"var." + deploymentVariable};
        if (const auto *text = value.as<Text>())
            checkNormalForm(text->value, subject);
        return value.withChildren(
            [&](const Expression &child) { return resolved(child, subject); });
    }

    void checkNormalForm(const QString &text, const Subject &subject)
    {
        if (text == text.normalized(QString::NormalizationForm_C))
            return;
        const ElementId drawn = m_lowered.origin(subject.element);
        m_diagnostics.append(
            {.severity = Severity::Warning,
             .code = "text-normalized",
             .subject = {drawn, subject.property},
             .summary
             = Tr::tr("%1: HCL composes accents, so some text gets other bytes than in HOT")
                   .arg(m_design.nameOf(drawn)),
             .remedy = Tr::tr("Type the accented letters again, if the bytes matter.")});
    }

    static void describe(HclBlock &block, const QString &description)
    {
        if (!description.isEmpty())
            block.attributes.set("description", Text{description});
    }

    void addDeploymentVariable()
    {
        HclBlock block{"variable", {deploymentVariable}};
        describe(block,
                 "Starts the name of every object, so that two deployments fit in one project");
        block.attributes.set("type", Name{"string"});
        block.attributes.set("default", Text{deploymentNameOf(m_design)});
        m_files["variables.tf"].push_back(block);
    }

    void add(const Parameter &parameter)
    {
        static const QStringList types = {"string", "number", "bool", "list(string)"};
        static const QStringList reserved
            = {"count",    "depends_on", "for_each", "lifecycle", "locals",
               "provider", "providers",  "source",   "version",   deploymentVariable};

        if (reserved.contains(parameter.name)) {
            m_diagnostics.append(
                {.code = "reserved-name",
                 .subject = {parameter.id},
                 .summary = Tr::tr("In HCL, a parameter cannot be named %1").arg(parameter.name),
                 .remedy = Tr::tr("Rename it.")});
        }
        HclBlock block{
            .type = "variable", .labels = {toValidName(parameter.name)}, .owner = parameter.id};
        describe(block, parameter.description);
        block.attributes.set("type", Name{types[int(parameter.type)]});
        if (!parameter.defaultValue.isNull())
            block.attributes.set("default", resolved(parameter.defaultValue, {parameter.id}));
        m_files["variables.tf"].push_back(block);
    }

    void add(const Resource &resource)
    {
        const Kind &kind = resource.type();
        HclBlock block{.type = kind.existing ? "data" : "resource",
                       .labels = {kind.spelling.hcl.type, toValidName(resource.name)},
                       .owner = m_lowered.origin(resource.id)};
        for (const Argument &argument : argumentsOf(resource, Target::Hcl)) {
            const Expression value = resolved(argument.value, {resource.id, argument.source});
            if (!argument.blocks) {
                block.attributes.set(argument.name, value);
                continue;
            }
            for (const Expression &item : value.items()) {
                if (const auto *record = item.as<Map>())
                    block.blocks.push_back({.type = argument.name, .attributes = *record});
            }
        }
        for (const ElementId &id : explicitDependencies(m_lowered, resource.id))
            block.dependsOn.append(Name{addressOf(m_design.resources.at(id))});
        m_files[kind.spelling.hcl.file].push_back(block);
    }

    void add(const Output &output)
    {
        HclBlock block{.type = "output", .labels = {toValidName(output.name)}, .owner = output.id};
        describe(block, output.description);
        block.attributes.set("value", resolved(output.value, {output.id}));
        m_files["outputs.tf"].push_back(block);
    }

    const Lowered &m_lowered;
    const Design &m_design = m_lowered.design;
    std::map<QString, std::vector<HclBlock>> m_files;
    Diagnostics m_diagnostics;
};

} // namespace

Export exportHcl(const Lowered &lowered)
{
    return HclWriter(lowered).run();
}

} // namespace hearth
