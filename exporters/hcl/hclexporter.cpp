#include "exporters/hcl/hclexporter.h"

#include "core/catalog/catalog.h"
#include "core/catalog/wellknown.h"
#include "core/changes/moves.h"
#include "core/deployment/arguments.h"
#include "core/deployment/toolnames.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "exporters/hcl/hclnative.h"
#include "exporters/hcl/hclportstrigger.h"
#include "exporters/hcl/hclproject.h"
#include "exporters/hcl/hclvalues.h"

namespace hearth {
namespace {

using namespace expr;

using Files = std::map<QString, std::vector<HclBlock>>;

bool isData(const Resource &resource)
{
    return recognition::typeNameOf(resource, Target::Hcl).startsWith(native::dataPrefix);
}

/// `depends_on` would put off reading such a module's data sources, and OpenTofu would then replace
/// whatever uses them. It is told what to wait for in a variable instead.
bool readsData(const LoweredDesign &all, const Lowered &module)
{
    return module.design.id && !module.design.source
        && std::ranges::any_of(module.design.resources, [&](const Resource &resource) {
               return resource.module ? readsData(all, all.module(resource.module))
                                      : isData(resource) && isWritten(module, resource);
           });
}

class ModuleWriter
{
public:
    ModuleWriter(const LoweredDesign &all, const Lowered &lowered, const HclModuleOptions &options,
                 Diagnostics &out)
        : m_all(all)
        , m_lowered(lowered)
        , m_options(options)
        , m_out(out)
    {
    }

    Files run()
    {

        for (const Parameter &parameter : m_design.parameters) {
            m_values.write(parameter.exportedDefault(), {parameter.id}); // Only to report warnings.
            Diagnostics ofName;
            HclBlock block = hcl::variableBlock(parameter, m_design.source ? ofName : m_out);
            Map others{parameter.native.entries()};
            if (parameter.privateValue && parameter.valueToKeepPrivate().isNull())
                others.take("default");
            hcl::addNative(block, m_values.write(others, {parameter.id}));
            m_files["variables.tf"].push_back(block);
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
        addNamedValues();
        for (const Resource *resource : inExportOrder(m_design)) {
            if (isWritten(m_lowered, *resource))
                add(*resource);
        }
        for (const Output &output : m_design.outputs)
            add(output);
        for (const Move &move : writtenMoves(m_lowered)) {
            add(move);
            if (const Move follower{portsTriggerOf(move.from), portsTriggerOf(move.to)};
                m_options.addsPortsTriggers && !follower.from.isEmpty() && !follower.to.isEmpty())
                add(follower);
        }

        const std::vector<HclBlock> settings
            = m_design.source ? importedSettings() : usualSettings();
        m_files["main.tf"].insert(m_files["main.tf"].begin(), settings.begin(), settings.end());

        const bool declared
            = std::ranges::count(m_design.parameters, deploymentVariable, &Parameter::name) > 0;
        if (!m_design.id && (!m_design.source || (m_values.usesDeploymentName() && !declared)))
            m_files["variables.tf"].insert(m_files["variables.tf"].begin(),
                                           hcl::deploymentNameBlock(m_design));
        return m_files;
    }

private:
    std::vector<HclBlock> usualSettings()
    {
        m_providers.removeAll("openstack");
        m_providers.removeDuplicates();
        std::vector<HclBlock> blocks = {hcl::terraformBlock(m_design, m_providers)};
        blocks.front().comment
            = ((m_design.id ? m_design.description + '\n' : QString()) + gapsOf(m_design))
                  .trimmed();
        if (!m_design.id)
            blocks.push_back(hcl::providerBlock());
        return blocks;
    }

    std::vector<HclBlock> importedSettings()
    {
        HclBlock top;
        hcl::addNative(top, m_values.write(m_design.native, {}));
        hcl::completeSettings(top.blocks, m_design,
                              m_options.namesProvider && m_providers.contains("openstack"));
        return top.blocks;
    }

    void addNamedValues()
    {
        for (const Resource *local : m_design.resourcesOf(kinds::local)) {
            std::vector<HclBlock> &blocks = m_files[fileOf(*local, "locals.tf")];
            const QString notes = local->known<QString>(keys::notes).value_or("");
            if (blocks.empty() || blocks.back().type != "locals" || !notes.isEmpty())
                blocks.push_back({.type = "locals", .comment = notes, .owner = local->id});
            blocks.back().attributes.set(
                m_values.labelOf(*local),
                m_values.write(local->value(keys::value), {local->id, keys::value}));
        }
    }

    static QString fileOf(const Resource &resource, const QString &usual)
    {
        const QString own = resource.isFrom(Target::Hcl) ? resource.source->file : QString();
        return !own.isEmpty() ? own : usual.isEmpty() ? "main.tf" : usual;
    }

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
            return argumentsOf(m_design, resource, Target::Hcl);
        const PropertyKey key
            = resource.has(keys::existingName) ? keys::existingName : keys::existingId;
        return withWritten({{key == keys::existingName ? "name" : resource.type().lookup->hclId,
                             resource.value(key), key}},
                           resource);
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

    /// Returns the values of the resource's `network` blocks, for addPortsTrigger().
    QList<Expression> addArguments(HclBlock &block, const Resource &resource)
    {
        QList<Expression> networks;
        const QList<Argument> arguments = resource.module ? moduleArgumentsOf(resource)
            : resource.isExisting()                       ? lookupArguments(resource)
                                    : argumentsOf(m_design, resource, Target::Hcl);
        for (const Argument &argument : arguments) {
            const Expression given = resource.type().spelling.hcl.data
                ? throughLocal(resource, argument.value)
                : argument.value;
            const Expression value = m_values.write(given, {resource.id, argument.source});
            if (argument.blocks)
                std::ranges::move(hcl::blocksOf(argument.name, value.items()),
                                  std::back_inserter(block.blocks));
            else
                block.attributes.set(argument.name, value);
            if (argument.name == "network")
                networks = value.items();
        }
        return networks;
    }

    /// A replacement cannot be created first if it needs something that the old object still holds,
    /// such as a server's ports.
    bool createsFirst(const Resource &resource)
    {
        if (resource.known<bool>(keys::createFirst) != true)
            return false;
        if (const Property *held = resource.exclusiveLink()) {
            m_out.append(
                {.severity = Severity::Warning,
                 .code = "no-equivalent",
                 .subject = {resource.drawn(), keys::createFirst},
                 .summary = Tr::tr("OpenTofu cannot create a replacement for %1 first, since the "
                                   "old one still holds its %2")
                                .arg(resource.name, catalog::kind(held->link).noun()),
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
        if (resource.isSafeguarded())
            lifecycle.set("prevent_destroy", Boolean{true});
        const auto own = std::ranges::find(block.blocks, QString("lifecycle"), &HclBlock::type);
        if (own != block.blocks.end())
            hcl::addNative(*own, lifecycle);
        else if (!lifecycle.entries.isEmpty())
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
        const QString type = recognition::typeNameOf(resource, Target::Hcl).section('.', -1);
        HclBlock block{.type = isData(resource) ? "data" : "resource",
                       .labels = {type, m_values.labelOf(resource)},
                       .leading = m_values.repetitionOf(resource),
                       .comment = resource.known<QString>(keys::notes).value_or(""),
                       .owner = resource.drawn()};
        if (type == native::remoteModule) {
            block.type = type;
            block.labels.removeFirst();
        }
        if (resource.module) {
            const QString folder = toValidName(m_all.module(resource.module).design.name);
            block.leading.entries.prepend(
                {"source",
                 Text{m_options.sources.value(resource.module,
                                              (m_design.id ? "../" : "./modules/") + folder)}});
        } else {
            m_providers << type.section('_', 0, 0);
        }
        const QList<Expression> networks = addArguments(block, resource);
        if (!isData(resource) || resource.isFrom(Target::Hcl))
            addOrder(block, resource);
        const std::optional<HclBlock> trigger = resource.kind == kinds::server
                && (m_options.addsPortsTriggers || resource.isFrom(Target::Hcl))
            ? hcl::addPortsTrigger(block, resource, networks)
            : std::nullopt;
        std::vector<HclBlock> &file = m_files[fileOf(
            resource, resource.isExisting() ? "data.tf" : resource.type().spelling.hcl.file)];
        file.push_back(block);
        if (trigger)
            file.push_back(*trigger);
    }

    void add(const Move &move)
    {
        m_files["moved.tf"].push_back(
            {.type = "moved", .attributes = {{{"from", Name{move.from}}, {"to", Name{move.to}}}}});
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
        hcl::addNative(block, m_values.write(output.native, {output.id}));
        m_files["outputs.tf"].push_back(block);
    }

    const LoweredDesign &m_all;
    const Lowered &m_lowered;
    const HclModuleOptions &m_options;
    Diagnostics &m_out;
    const Design &m_design = m_lowered.design;
    const bool m_waitsByVariable = readsData(m_all, m_lowered);
    HclValues m_values{m_lowered, m_out};
    Files m_files;
    QStringList m_providers;
    QStringList m_inputs;
};

} // namespace

Files hclModule(const LoweredDesign &all, const Lowered &module, const HclModuleOptions &options,
                Diagnostics &out)
{
    return ModuleWriter(all, module, options, out).run();
}

Export exportHcl(const LoweredDesign &lowered, Format format, const HclModuleOptions &options)
{
    const bool json = format == Format::TfJson;
    Export result;
    for (const Lowered *scope : lowered.scopes()) {
        const QString folder
            = scope->design.id ? "modules/" + toValidName(scope->design.name) + '/' : QString();
        const qsizetype first = result.files.size();
        for (const auto &[name, blocks] : hclModule(lowered, *scope, options, result.diagnostics)) {
            result.files.insert(name == "main.tf" ? first : result.files.size(),
                                {folder + name + (json ? ".json" : ""),
                                 json ? writeHclJson(blocks) : writeHcl(blocks)});
        }
        for (const auto &[name, text] : scope->design.files.asKeyValueRange())
            result.files.append({folder + name, MappedText(text)});
    }
    result.files += hcl::valueFiles(lowered.design);
    result.addresses = toolAddressesOf(lowered).byPattern(Target::Hcl);
    return result;
}

} // namespace hearth
