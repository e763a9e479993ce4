#include "exporters/hcl/hclstack.h"

#include "core/expression/parser.h"
#include "core/expression/printer.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "exporters/hcl/hclproject.h"
#include "exporters/hcl/hclvalues.h"
#include "exporters/hot/hotexporter.h"

#include <QRegularExpression>

namespace hearth {
namespace {

using namespace expr;

const QString stackAddress = "openstack_orchestration_stack_v1.main";

/// The provider compares each value with the text that Heat gives back, so it is spelled as Heat
/// spells it.
Expression asHeatShowsIt(const Parameter &parameter)
{
    static const QStringList forms = {
        "%1",
        "tostring(%1)",
        "title(tostring(%1))",
        R"(join(",", %1))",
        R"hcl("{${join(", ", [for k, v in %1 : "${jsonencode(k)}: ${jsonencode(v)}"])}}")hcl",
        "jsonencode(%1)",
    };
    return *parseExpression(forms[int(parameter.type)].arg("var." + toValidName(parameter.name)));
}

/// Its default, and what the environments set.
List valuesOf(const Design &design, const Parameter &parameter)
{
    List values{{parameter.defaultValue}};
    for (const Environment &environment : design.environments)
        values.items.append(environment.values.value(parameter.id));
    return values;
}

/// The provider sends only text, so Heat splits a list again at every comma.
void checkCommas(const Design &design, const Parameter &parameter, Diagnostics &out)
{
    QList<Expression> items;
    for (const Expression &value : valuesOf(design, parameter).items)
        items += value.items();
    const auto hasComma = [](const Expression &item) {
        return literalOf<QString>(item).value_or("").contains(',');
    };
    if (parameter.type == ParameterType::List && std::ranges::any_of(items, hasComma)) {
        out.append(
            {.code = "not-expressible",
             .subject = {parameter.id},
             .summary = Tr::tr("The provider cannot give Heat an item of %1 that holds a comma")
                            .arg(parameter.name),
             .remedy = Tr::tr("Remove the comma, or export as HOT or HCL.")});
    }
}

/// The same check, for the values that are given only at deployment.
HclBlock noCommasIn(const Parameter &list)
{
    const QString condition = R"(!strcontains(join("", var.%1), ","))";
    return {.type = "validation",
            .attributes
            = {{{"condition", *parseExpression(condition.arg(toValidName(list.name)))},
                {"error_message", Text{"No item may hold a comma: Heat would split it there."}}}}};
}

/// Why no spelling of the parameter matches what Heat gives back; empty if one does.
QString whyItAlwaysDiffers(const Design &design, const Parameter &parameter)
{
    if (parameter.secret)
        return Tr::tr("Heat hides %1 from the provider").arg(parameter.name);

    // Heat's JSON escapes all that is not ASCII, and jsonencode() these three instead.
    static const QRegularExpression escapedByOne(R"([<>&]|[^\x00-\x7e])");
    const List values = valuesOf(design, parameter);
    return parameter.type == ParameterType::Map && printExpression(values).contains(escapedByOne)
        ? Tr::tr(
              "Heat spells accents, “<”, “>” and “&” in the map %1 differently from the provider")
              .arg(parameter.name)
        : QString();
}

HclBlock stackBlock(const Design &design, const QList<ExportedFile> &templates)
{
    const auto onFile = [](const QString &function, const QString &name) {
        return Call{function, {concatenate({Name{"path.module"}, Text{'/' + name}})}};
    };
    // The provider notices no change to a nested template, unless something that it sends changes.
    QList<Expression> environment = {Text{"parameters: {}\n"}};
    for (const ExportedFile &file : templates.mid(1))
        environment << Text{"# " + file.name + ' '} << onFile("filesha256", file.name)
                    << Text{"\n"};

    Map parameters;
    for (const Parameter &parameter : design.parameters)
        parameters.set(parameter.nameFor(Target::Hot), asHeatShowsIt(parameter));
    return {"resource",
            stackAddress.split('.'),
            {{{"name", Name{"var." + deploymentVariable}},
              {"disable_rollback", Boolean{true}},
              {"template_opts", Map{{{"Bin", onFile("file", templates.first().name)}}}},
              {"environment_opts", Map{{{"Bin", concatenate(environment)}}}},
              {"parameters", parameters}}}};
}

HclBlock outputBlock(const Design &design, const Output &output)
{
    const For matches{{},
                      "output",
                      Name{stackAddress + ".outputs"},
                      Name{"output.output_value"},
                      Call{"==", {Name{"output.output_key"}, Text{output.nameFor(Target::Hot)}}}};
    Expression value = Call{"one", {matches}};
    if (design.typeOf(output.value) != ValueType::Text)
        value = Call{"try", {Call{"jsondecode", {value}}, {}}};
    else if (!output.condition.isNull())
        value = Call{"try", {Call{"coalesce", {value}}, {}}};

    HclBlock block{.type = "output", .labels = {toValidName(output.name)}, .owner = output.id};
    if (!output.description.isEmpty())
        block.attributes.set("description", Text{output.description});
    block.attributes.set("value", value);
    if (output.secret)
        block.attributes.set("sensitive", Boolean{true});
    return block;
}

} // namespace

Export exportHclStack(const LoweredDesign &hot)
{
    const Design &design = hot.design;
    // The provider drops all outputs if one is not text.
    Export result = exportHot(hot, HotOutputs::AsText);

    std::vector<HclBlock> variables = {hcl::deploymentNameBlock(design)};
    for (const Parameter &parameter : design.parameters) {
        variables.push_back(hcl::variableBlock(parameter, result.diagnostics));
        if (parameter.type == ParameterType::List)
            variables.back().blocks.push_back(noCommasIn(parameter));
        checkCommas(design, parameter, result.diagnostics);
        if (const QString reason = whyItAlwaysDiffers(design, parameter); !reason.isEmpty()) {
            result.diagnostics.append(
                {.severity = Severity::Warning,
                 .code = "no-equivalent",
                 .subject = {parameter.id},
                 .summary = Tr::tr("%1, so every plan shows an update of the stack").arg(reason),
                 .remedy
                 = Tr::tr("Applying it changes nothing. To avoid it, export as HOT or HCL.")});
        }
    }
    std::vector<HclBlock> outputs;
    for (const Output &output : design.outputs)
        outputs.push_back(outputBlock(design, output));

    result.files.prepend({"main.tf",
                          writeHcl({hcl::terraformBlock(design, {}), hcl::providerBlock(),
                                    stackBlock(design, result.files)})});
    result.files.append({"variables.tf", writeHcl(variables)});
    if (!outputs.empty())
        result.files.append({"outputs.tf", writeHcl(outputs)});
    result.files += hcl::valueFiles(design);
    return result;
}

} // namespace hearth
