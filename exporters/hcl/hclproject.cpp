#include "exporters/hcl/hclproject.h"

#include "core/deployment/arguments.h"
#include "core/expression/evaluator.h"
#include "core/expression/logic.h"
#include "core/expression/printer.h"
#include "core/expression/valuetype.h"
#include "core/model/privatevalues.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "exporters/gitignore.h"
#include "exporters/hcl/hclvalues.h"

namespace hearth::hcl {
namespace {

using namespace expr;

QString orElse(const QString &text, const QString &fallback)
{
    return text.isEmpty() ? fallback : text;
}

/// Skips the checks that need Amazon's own services, which other S3 stores do not have.
HclBlock s3Backend(const Design &design)
{
    const ExportSettings &settings = design.settings;
    HclBlock block{.type = "backend",
                   .labels = {"s3"},
                   .comment = "Credentials come from AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."};
    block.attributes
        = {{{"bucket", Text{settings.bucket}},
            {"key", Text{orElse(settings.key, deploymentNameOf(design) + "/terraform.tfstate")}},
            {"region", Text{orElse(settings.region, "us-east-1")}},
            {"endpoints", Map{{{"s3", Text{settings.endpoint}}}}}}};
    for (const char *flag : {"use_lockfile", "use_path_style", "skip_credentials_validation",
                             "skip_metadata_api_check", "skip_region_validation",
                             "skip_requesting_account_id", "skip_s3_checksum"})
        block.attributes.set(flag, Boolean{true});
    return block;
}

HclBlock hcpBackend(const Design &design)
{
    const Map workspace{
        {{"name", Text{orElse(design.settings.workspace, deploymentNameOf(design))}}}};
    return {.type = "cloud",
            .attributes = {{{"hostname", Text{"app.terraform.io"}},
                            {"organization", Text{design.settings.organization}}}},
            .blocks = {{.type = "workspaces", .attributes = workspace}}};
}

Expression conditionFor(const Parameter &parameter, Requirement::Sort sort)
{
    const Constraints &constraints = parameter.constraints;
    const Expression value = Name{"var." + toValidName(parameter.name)};
    const auto isChoice = [&](const Expression &item) {
        return Call{"contains", {List{constraints.choices}, item}};
    };
    if (sort == Requirement::Sort::Format)
        return hclConditionFor(constraints.format, value);
    if (sort == Requirement::Sort::Pattern)
        return Call{"can", {Call{"regex", {Text{"^(?:" + constraints.pattern + ")$"}, value}}}};
    if (sort == Requirement::Sort::Placeholders) {
        const bool isText = parameter.type == ParameterType::Text;
        Terms absences;
        for (const QString &each : constraints.placeholders) {
            const QString inJson = toText(*evaluate(Call{"jsonencode", {Text{each}}}));
            absences << negated(Call{"strcontains",
                                     {isText ? value : Call{"jsonencode", {value}},
                                      Text{isText ? each : inJson.mid(1).chopped(1)}}});
        }
        return allOf(absences);
    }
    if (sort == Requirement::Sort::Choices) {
        return parameter.type == ParameterType::List
            ? Call{"alltrue", {For{{}, "item", value, isChoice(Name{"item"}), {}}}}
            : isChoice(value);
    }

    const Expression size
        = parameter.type == ParameterType::Number ? value : Call{"length", {value}};
    Terms bounds;
    if (constraints.least)
        bounds.append(Call{">=", {size, Number{*constraints.least}}});
    if (constraints.most)
        bounds.append(Call{"<=", {size, Number{*constraints.most}}});
    return allOf(bounds);
}

QString exampleValues(const Design &design)
{
    static const QStringList blanks = {"\"\"", "0", "false", "[]", "{}", "null"};
    QString text = "# Copy this file to terraform.tfvars. Lines that start with # show defaults.\n";
    if (!design.source)
        text += "\n# " + deploymentVariable + " = "
            + printExpression(Text{deploymentNameOf(design)}) + '\n';
    for (const Parameter &parameter : design.parameters) {
        const QString name = toValidName(parameter.name);
        if (parameter.secret)
            text += "\n# " + name + " is a secret: set TF_VAR_" + name + " instead.\n";
        else if (parameter.privateValue
                 || (parameter.defaultValue.isNull() && !parameter.defaultsToNull()))
            text += '\n' + name + " = " + blanks[int(parameter.type)] + '\n';
        else
            text += "\n# " + name + " = " + printExpression(parameter.defaultValue) + '\n';
    }
    return text;
}

} // namespace

HclBlock terraformBlock(const Design &design, const QStringList &providers)
{
    const auto provider = [](const QString &source, const QString &version) {
        return Map{{{"source", Text{source}}, {"version", Text{version}}}};
    };
    Map required;
    required.set("openstack",
                 provider("terraform-provider-openstack/openstack",
                          design.settings.provider == 2 ? "~> 2.1" : "~> 3.0"));
    for (const QString &name : providers)
        required.set(name, provider("hashicorp/" + name, name == "random" ? "~> 3.5" : "~> 2.3"));

    const Backend backend = design.id ? Backend::Local : design.settings.backend;
    HclBlock block{.type = "terraform",
                   // Locking without DynamoDB came with 1.10.
                   .attributes
                   = {{{"required_version", Text{backend == Backend::S3 ? ">= 1.10" : ">= 1.5"}}}},
                   .blocks = {{.type = "required_providers", .attributes = required}}};
    if (backend != Backend::Local)
        block.blocks.push_back(backend == Backend::S3 ? s3Backend(design) : hcpBackend(design));
    return block;
}

void completeSettings(std::vector<HclBlock> &blocks, const Design &design, bool usesOpenStack)
{
    const auto blockOf = [](std::vector<HclBlock> &among, const QString &type) -> HclBlock & {
        const auto found = std::ranges::find(among, type, &HclBlock::type);
        return found != among.end() ? *found : *among.insert(among.begin(), HclBlock{type});
    };
    const HclBlock usual = terraformBlock(design, {});
    const auto holderOf = [&](const QStringList &types) {
        return std::ranges::find_if(blocks, [&](const HclBlock &top) {
            return top.type == "terraform"
                && std::ranges::any_of(top.blocks, [&](const HclBlock &inner) {
                       return types.contains(inner.type);
                   });
        });
    };
    if (usesOpenStack) {
        const auto holder = holderOf({"required_providers"});
        Map &required
            = blockOf((holder == blocks.end() ? blockOf(blocks, "terraform") : *holder).blocks,
                      "required_providers")
                  .attributes;
        if (!required.find("openstack"))
            required.entries += usual.blocks.front().attributes.entries;
    }
    if (usual.blocks.size() > 1) {
        const auto holder = holderOf({"backend", "cloud"});
        HclBlock &settings = holder == blocks.end() ? blockOf(blocks, "terraform") : *holder;
        std::erase_if(settings.blocks, [](const HclBlock &block) {
            return block.type == "backend" || block.type == "cloud";
        });
        settings.blocks.push_back(usual.blocks.back());
    }
}

HclBlock providerBlock()
{
    return {.type = "provider",
            .labels = {"openstack"},
            .comment = "Credentials come from OS_CLOUD and clouds.yaml, or from OS_* variables."};
}

HclBlock deploymentNameBlock(const Design &design)
{
    return {"variable",
            {deploymentVariable},
            {{{"description",
               Text{"Starts the name of every object, so that two deployments fit in one project"}},
              {"type", Name{"string"}},
              {"default", Text{deploymentNameOf(design)}}}}};
}

HclBlock variableBlock(const Parameter &parameter, Diagnostics &out)
{
    if (isReservedInHcl(parameter.name)) {
        out.append(
            {.code = "reserved-name",
             .subject = {parameter.id},
             .summary = Tr::tr("The parameter %1 has a name that HCL reserves").arg(parameter.name),
             .remedy = Tr::tr("Rename the parameter.")});
    }

    QStringList heading = {parameter.group, parameter.label};
    heading.removeAll("");
    HclBlock block{.type = "variable",
                   .labels = {toValidName(parameter.name)},
                   .comment = heading.join(": "),
                   .owner = parameter.id};
    if (!parameter.description.isEmpty())
        block.attributes.set("description", Text{parameter.description});
    block.attributes.set("type", Name{hclTypeNames()[int(parameter.type)]});
    if (!parameter.exportedDefault().isNull())
        block.attributes.set("default", parameter.exportedDefault());
    if (parameter.secret)
        block.attributes.set("sensitive", Boolean{true});
    for (const Requirement &requirement : requirementsOf(parameter)) {
        block.blocks.push_back(
            {.type = "validation",
             .attributes = {{{"condition", conditionFor(parameter, requirement.sort)},
                             {"error_message", Text{requirement.explanation}}}}});
    }
    return block;
}

QList<ExportedFile> valueFiles(const Design &design)
{
    QList<ExportedFile> files = {{"terraform.tfvars.example", MappedText(exampleValues(design))}};
    for (const Environment &environment : design.environments) {
        Map values;
        for (const Parameter &parameter : design.parameters) {
            if (const Expression value = environment.values.value(parameter.id);
                !parameter.secret && parameter.takes(value))
                values.set(toValidName(parameter.name), value);
        }
        files.append({"environments/" + toValidName(environment.name) + ".tfvars",
                      MappedText(writeAssignments(values))});
    }
    files.append(gitignoreFile());

    Map values;
    for (const Parameter &parameter : design.parameters) {
        if (const Expression value = parameter.valueToKeepPrivate(); !value.isNull())
            values.set(toValidName(parameter.name), value);
    }
    if (!values.entries.isEmpty())
        files.append({privateValuesFile.hcl, MappedText(writeAssignments(values)), true});
    return files;
}

} // namespace hearth::hcl
