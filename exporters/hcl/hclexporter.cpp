#include "exporters/hcl/hclexporter.h"

#include "core/catalog/catalog.h"
#include "core/catalog/wellknown.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "exporters/arguments.h"
#include "exporters/hcl/hclproject.h"
#include "exporters/hcl/hclvalues.h"

namespace hearth {
namespace {

using namespace form;

using Files = std::map<QString, std::vector<HclBlock>>;

const QString afterVariable = "created_after";

bool isData(const Resource &resource)
{
    return resource.isExisting() || resource.type().spelling.hcl.data;
}

/// `depends_on` would put off reading such a module's data sources, and OpenTofu would then replace
/// whatever uses them. It is told what to wait for in a variable instead.
bool readsData(const LoweredDesign &all, const Lowered &module)
{
    return module.design.id
        && std::ranges::any_of(module.design.resources, [&](const Resource &resource) {
               return resource.module ? readsData(all, all.module(resource.module))
                                      : isData(resource) && isWritten(module, resource);
           });
}

/// Records that a condition may leave out become one dynamic block, which keeps their order.
std::vector<HclBlock> nestedBlocks(const QString &type, const QList<Expression> &records)
{
    std::vector<HclBlock> blocks;
    QMap<QString, qsizetype> fields;
    for (const Expression &record : records) {
        const Expression bare = record.as<Conditional>() ? record.as<Conditional>()->then : record;
        blocks.push_back({.type = type, .attributes = bare.as<Map>() ? *bare.as<Map>() : Map()});
        for (const auto &[name, value] : std::as_const(blocks.back().attributes.entries))
            ++fields[name];
    }
    if (std::ranges::none_of(records,
                             [](const Expression &record) { return record.as<Conditional>(); }))
        return blocks;

    HclBlock content{"content"};
    for (const auto &[name, uses] : fields.asKeyValueRange()) {
        const Expression field = Name{type + ".value." + name};
        content.attributes.set(name, uses == records.size() ? field : Call{"try", {field, {}}});
    }
    return {{.type = "dynamic",
             .labels = {type},
             .attributes = {{{"for_each", joinedItems(records)}}},
             .blocks = {content}}};
}

class ModuleWriter
{
public:
    ModuleWriter(const LoweredDesign &all, const Lowered &lowered, Diagnostics &out)
        : m_all(all)
        , m_lowered(lowered)
        , m_out(out)
    {
    }

    Files run()
    {
        if (!m_design.id)
            m_files["variables.tf"].push_back(hcl::deploymentNameBlock(m_design));
        for (const Parameter &parameter : m_design.parameters) {
            m_values.write(parameter.defaultValue, {parameter.id}); // For its warnings.
            m_files["variables.tf"].push_back(hcl::variableBlock(parameter, m_out));
        }
        if (m_waitsByVariable) {
            m_files["variables.tf"].push_back(
                {"variable",
                 {afterVariable},
                 {{{"description",
                    Text{
                        "What to create first; depends_on would delay this module's data sources"}},
                   {"type", Name{"any"}},
                   {"default", List{}}}}});
        }
        for (const ElementId &repeater : m_values.repeaters())
            addMembers(m_design.resources.at(repeater));
        for (const Resource *resource : inExportOrder(m_design)) {
            if (isWritten(m_lowered, *resource))
                add(*resource);
        }
        for (const Output &output : m_design.outputs)
            add(output);

        m_providers.removeAll("openstack");
        m_providers.removeDuplicates();
        m_files["main.tf"] = {hcl::terraformBlock(m_design, m_providers)};
        m_files["main.tf"].front().comment = m_design.id ? m_design.description : QString();
        if (!m_design.id)
            m_files["main.tf"].push_back(hcl::providerBlock());
        return m_files;
    }

private:
    void addMembers(const Resource &repeater)
    {
        HclBlock block{.type = "locals", .owner = repeater.drawn()};
        block.attributes.set(m_values.membersName(repeater.id), m_values.membersOf(repeater));
        if (repeater.has(keys::each))
            block.attributes.set(
                m_values.valuesName(repeater.id),
                m_values.write(repeater.value(keys::each), {repeater.id, keys::each}));
        m_files["locals.tf"].push_back(block);
    }

    QList<Argument> lookupArguments(const Resource &resource) const
    {
        if (resource.type().existing)
            return argumentsOf(resource, Target::Hcl);
        if (resource.has(keys::existingName))
            return {{"name", resource.value(keys::existingName), keys::existingName}};
        return {
            {resource.type().lookup->hclId, resource.value(keys::existingId), keys::existingId}};
    }

    /// A data source that names a resource is read late whenever that resource changes at all.
    /// Through a local value, it waits only for what is really not known.
    Expression throughLocal(const Resource &source, const Expression &value)
    {
        const auto isManaged = [this](const ElementId &id) {
            return m_design.resources.contains(id) && !m_design.resources.at(id).isExisting();
        };
        const Expression::Transform detach = [&](const Expression &node) -> Expression {
            if (!isManaged(node.subject()) && !node.as<Members>())
                return node.withChildren(detach);
            const Resource *used = m_design.resources.find(node.subject());
            const QString name
                = uniqueName(m_values.labelOf(source) + "_input",
                             [this](const QString &n) { return m_inputs.contains(n); });
            m_inputs.append(name);
            const Subject subject{source.id};
            Expression local = Name{"local." + name};
            Expression definition = m_values.write(node, subject);
            if (used && used->repeat) {
                const Expression address = Name{m_values.addressOf(*used)};
                const Expression all = m_values.write(Members{node, Name{"key"}}, subject);
                definition = Call{
                    "zipmap",
                    {Call{"keys", {address}}, For{{}, "key", Call{"keys", {address}}, all, {}}}};
                local = Index{local, Name{"each.key"}};
            } else if (used && used->has(keys::condition)) {
                definition = Conditional{
                    m_values.write(used->value(keys::condition), subject), definition, {}};
            }
            m_files["locals.tf"].push_back(
                {.type = "locals", .attributes = {{{name, definition}}}, .owner = source.drawn()});
            return local;
        };
        return detach(value);
    }

    void addArguments(HclBlock &block, const Resource &resource)
    {
        const QList<Argument> arguments = resource.module ? moduleArgumentsOf(resource)
            : resource.isExisting()                       ? lookupArguments(resource)
                                                          : argumentsOf(resource, Target::Hcl);
        for (const Argument &argument : arguments) {
            const Expression given = resource.type().spelling.hcl.data
                ? throughLocal(resource, argument.value)
                : argument.value;
            const Expression value = m_values.write(given, {resource.id, argument.source});
            if (argument.blocks)
                std::ranges::move(nestedBlocks(argument.name, value.items()),
                                  std::back_inserter(block.blocks));
            else
                block.attributes.set(argument.name, value);
        }
    }

    /// A replacement cannot come first if it needs what only one may hold, as a server its ports.
    bool createsFirst(const Resource &resource)
    {
        if (resource.known<bool>(keys::createFirst) != true)
            return false;
        for (const Property &property : resource.type().properties) {
            if (!property.exclusive || !resource.has(property.key))
                continue;
            m_out.append(
                {.severity = Severity::Warning,
                 .code = "no-equivalent",
                 .subject = {resource.drawn(), keys::createFirst},
                 .summary
                 = Tr::tr("HCL cannot create a new %1 first: the old one still holds its %2")
                       .arg(resource.name, catalog::kind(property.link).noun()),
                 .remedy = Tr::tr("Clear “Create first”; the old one is destroyed first anyway.")});
            return false;
        }
        return true;
    }

    void addOrder(HclBlock &block, const Resource &resource)
    {
        Map lifecycle;
        if (createsFirst(resource))
            lifecycle.set("create_before_destroy", Boolean{true});
        if (resource.known<bool>(keys::protect) == true)
            lifecycle.set("prevent_destroy", Boolean{true});
        if (!lifecycle.entries.isEmpty())
            block.blocks.push_back({.type = "lifecycle", .attributes = lifecycle});

        for (const ElementId &id : explicitDependencies(m_lowered, resource.id))
            block.dependsOn.append(Name{m_values.addressOf(m_design.resources.at(id))});
        if (m_waitsByVariable)
            block.dependsOn.append(Name{"var." + afterVariable});
        if (resource.module && readsData(m_all, m_all.module(resource.module))
            && !block.dependsOn.isEmpty())
            block.attributes.set(afterVariable, List{std::exchange(block.dependsOn, {})});
    }

    void add(const Resource &resource)
    {
        const Kind::Spelling &spelling = resource.type().spelling.hcl;
        HclBlock block{.type = isData(resource) ? "data" : "resource",
                       .labels = {spelling.type, m_values.labelOf(resource)},
                       .leading = m_values.repetitionOf(resource),
                       .comment = resource.known<QString>(keys::notes).value_or(""),
                       .owner = resource.drawn()};
        if (resource.module) {
            const QString folder = toValidName(m_all.module(resource.module).design.name);
            block.type = "module";
            block.labels.removeFirst();
            block.leading.entries.prepend(
                {"source", Text{(m_design.id ? "../" : "./modules/") + folder}});
        } else {
            m_providers << spelling.type.section('_', 0, 0);
        }
        addArguments(block, resource);
        if (!isData(resource))
            addOrder(block, resource);
        m_files[resource.isExisting() ? "data.tf" : spelling.file].push_back(block);
    }

    void add(const Output &output)
    {
        HclBlock block{.type = "output", .labels = {toValidName(output.name)}, .owner = output.id};
        if (!output.description.isEmpty())
            block.attributes.set("description", Text{output.description});
        block.attributes.set("value",
                             m_values.write(output.condition.isNull()
                                                ? output.value
                                                : Conditional{output.condition, output.value, {}},
                                            {output.id}));
        if (output.secret)
            block.attributes.set("sensitive", Boolean{true});
        m_files["outputs.tf"].push_back(block);
    }

    const LoweredDesign &m_all;
    const Lowered &m_lowered;
    Diagnostics &m_out;
    const Design &m_design = m_lowered.design;
    const bool m_waitsByVariable = readsData(m_all, m_lowered);
    HclValues m_values{m_lowered, m_out};
    Files m_files;
    QStringList m_providers;
    QStringList m_inputs;
};

void listAddresses(Export &result, const LoweredDesign &all, const Lowered &scope,
                   const QString &prefix, const ObjectAddress &path)
{
    constexpr qsizetype mostAddresses = 100'000;
    Diagnostics unused;
    const HclValues values(scope, unused);
    for (const Resource &resource : scope.design.resources) {
        const QString name = prefix + values.addressOf(resource);
        const ObjectAddress own
            = path + ObjectAddress::Step{resource.id, resource.repeat ? "*" : ""};
        result.addresses.insert(name, own);
        if (resource.module && result.addresses.size() < mostAddresses)
            listAddresses(result, all, all.module(resource.module), name + '.', own);
    }
}

} // namespace

Export exportHcl(const LoweredDesign &lowered, Format format)
{
    const bool json = format == Format::TfJson;
    Export result;
    for (const Lowered *scope : lowered.scopes()) {
        const QString folder
            = scope->design.id ? "modules/" + toValidName(scope->design.name) + '/' : QString();
        const qsizetype first = result.files.size();
        for (const auto &[name, blocks] : ModuleWriter(lowered, *scope, result.diagnostics).run()) {
            result.files.insert(name == "main.tf" ? first : result.files.size(),
                                {folder + name + (json ? ".json" : ""),
                                 json ? writeHclJson(blocks) : writeHcl(blocks)});
        }
    }
    result.files += hcl::valueFiles(lowered.design);
    listAddresses(result, lowered, lowered, {}, {});
    return result;
}

} // namespace hearth
