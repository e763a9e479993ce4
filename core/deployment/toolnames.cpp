#include "core/deployment/toolnames.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/arguments.h"
#include "core/expression/printer.h"
#include "core/model/scopes.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"

namespace hearth {

namespace {

class AddressLister
{
public:
    explicit AddressLister(const LoweredDesign &lowered)
        : m_lowered(lowered)
    {
    }

    ToolAddresses run()
    {
        if (m_lowered.target == Target::Hot)
            m_result.depth = listStack(m_lowered, {}, {});
        else
            listModule(m_lowered, {});
        return m_result;
    }

private:
    bool isFull() const
    {
        constexpr qsizetype mostAddresses = 100'000;
        return m_result.all.size() >= mostAddresses;
    }

    ToolAddress add(ToolAddress around, const AddressPart &part, const Lowered &scope,
                    const Resource &resource, const QString &key)
    {
        around.parts.append(part);
        around.object = around.object + ObjectAddress::Step{resource.id, key};
        around.resource = resource;
        around.module = scope.design.id;
        return m_result.all.emplace_back(around);
    }

    /// Gives how deep the stacks below nest.
    int listStack(const Lowered &scope, const ToolAddress &around, const QString &key)
    {
        const QHash<ElementId, QString> names = hotNamesOf(scope.design).names;
        int depth = 0;
        for (const Resource &resource : scope.design.resources) {
            if (!isWritten(scope, resource) || isFull())
                continue;
            ToolAddress own = add(around, {names.value(resource.id)}, scope, resource,
                                  resource.repeat ? key : resource.memberKey);
            // What holds the members of a repeat is no step towards them.
            if (resource.kind != kinds::module || !resource.memberKey.isEmpty()
                || resource.hasForm(Provenance::Form::Grouped))
                own.object = around.object;

            if (resource.hasForm(Provenance::Form::Grouped)
                || (resource.kind == kinds::autoscalingGroup && !resource.module)) {
                depth = std::max(depth, listGroup(scope, own));
            } else if (resource.module) {
                const bool group = resource.kind != kinds::module;
                if (group) {
                    own.indexVariables += resource.known<QString>(keys::indexVariable).value_or("");
                    own = add(own, {{}, Instances::Numbered}, scope, resource, "*");
                    own.object = around.object;
                }
                depth = std::max(depth,
                                 (group ? 2 : 1)
                                     + listStack(m_lowered.module(resource.module), own,
                                                 group ? "*" : resource.memberKey));
            }
        }
        return depth;
    }

    /// The same for a group that its source wrote, which holds its member directly.
    int listGroup(const Lowered &scope, ToolAddress around)
    {
        const Resource group = around.resource;
        const Resource *member = group.kind == kinds::autoscalingGroup
            ? scope.design.resources.find(group.led())
            : &group;
        if (!member)
            return 0;
        const Expression index = group.value(keys::written).field(native::group).field("index_var");
        around.indexVariables += literalOf<QString>(index).value_or(
            group.kind == kinds::autoscalingGroup ? "" : "%index%");
        const ToolAddress each = add(around, {{}, Instances::Numbered}, scope, *member, "*");
        return member->module ? 2 + listStack(m_lowered.module(member->module), each, {}) : 1;
    }

    void listModule(const Lowered &scope, const ToolAddress &around)
    {
        const Design &module = scope.design;
        const QHash<ElementId, QString> labels = hclNamesOf(module).names;
        const KnownValues known = module.knownValues();
        for (const Resource &resource : module.resources) {
            if (resource.hasForm(Provenance::Form::Inline) || isFull())
                continue;
            AddressPart part{recognition::typeNameOf(resource, Target::Hcl) + '.'
                             + labels[resource.id]};
            if (const Resource *repeater = module.resources.find(resource.repeat)) {
                const bool counted
                    = importedRepeaterOf(module, resource) && repeater->has(keys::count);
                part.instances = counted ? Instances::Numbered : Instances::Keyed;
                part.keys = memberKeys(*repeater, known).value_or(QStringList());
            } else if (resource.has(keys::condition)) {
                part.instances = Instances::OneOrNone;
            }
            const ToolAddress own = add(around, part, scope, resource, resource.repeat ? "*" : "");
            if (resource.module)
                listModule(m_lowered.module(resource.module), own);
        }
    }

    const LoweredDesign &m_lowered;
    ToolAddresses m_result;
};

} // namespace

ToolNames hotNamesOf(const Design &lowered)
{
    // Parameters and resources share one namespace. Every resource carries its kind, so that names
    // rarely collide: a collision renames a resource, which Heat would then replace.
    ToolNames result;
    QSet<QString> taken;
    const auto enter = [&](const ElementId &id, const QString &wish) {
        const QString name = uniqueName(wish, [&](const QString &n) { return taken.contains(n); });
        taken.insert(result.names[id] = name);
        if (name != wish)
            result.numbered.append(id);
    };
    for (const Parameter &parameter : lowered.parameters)
        enter(parameter.id, parameter.nameFor(Target::Hot));
    for (const Resource &resource : lowered.resources) {
        if (resource.isFrom(Target::Hot) && !resource.source->name.isEmpty())
            taken.insert(result.names[resource.id] = resource.source->name);
    }
    for (const Resource &resource : lowered.resources) {
        const bool inside = resource.isFrom(Target::Hot) && !resource.hasForm(Provenance::Form::Own)
            && resource.kind != kinds::securityGroupRule;
        if (result.names.contains(resource.id) || inside
            || (resource.isExisting() && !isLookedUp(lowered, resource, Target::Hot)))
            continue;
        const QString suffix = '_' + resource.type().spelling.hot.suffix;
        enter(resource.id,
              ('_' + resource.name).endsWith(suffix) ? resource.name : resource.name + suffix);
    }
    return result;
}

QStringList releasedAddressesOf(const Module &module)
{
    QStringList addresses;
    for (const Expression &block : module.native.field(NativeKey::block("removed")).items()) {
        const Expression lifecycle = block.field(NativeKey::block("lifecycle"));
        if (lifecycle.items().value(0).field("destroy") != expr::Boolean{true})
            addresses << literalOf<QString>(block.field("from").children().value(0)).value_or("");
    }
    return addresses;
}

QString portsTriggerOf(const QString &server)
{
    static const QRegularExpression address(
        R"(\A(.*\.)?(?<!\bdata\.)openstack_compute_instance_v2\.([\w-]+)(\[.*\])?\z)");
    const QRegularExpressionMatch match = address.match(server);
    return match.hasMatch()
        ? match.captured(1) + "terraform_data." + match.captured(2) + "_ports" + match.captured(3)
        : QString();
}

ToolNames hclNamesOf(const Design &lowered)
{
    // Two kinds can share a type.
    ToolNames result;
    QSet<QString> taken;
    const auto addressOf = [](const Resource &resource, const QString &label) {
        return recognition::typeNameOf(resource, Target::Hcl) + '.' + label;
    };
    for (const Resource &resource : lowered.resources) {
        if (resource.isFrom(Target::Hcl) && !resource.source->name.isEmpty())
            taken.insert(addressOf(resource, result.names[resource.id] = resource.source->name));
    }
    for (const Resource &resource : lowered.resources) {
        if (result.names.contains(resource.id))
            continue;
        const QString label = uniqueName(toValidName(resource.name), [&](const QString &wish) {
            return taken.contains(addressOf(resource, wish));
        });
        taken.insert(addressOf(resource, result.names[resource.id] = label));
    }
    return result;
}

const Resource *importedRepeaterOf(const Module &module, const Resource &resource)
{
    const Resource *repeater = module.resources.find(resource.repeat);
    return repeater && repeater->isFrom(Target::Hcl) && !repeater->has(keys::removed) ? repeater
                                                                                      : nullptr;
}

QString AddressPart::spelled(const QString &key, Target target) const
{
    switch (instances) {
    case Instances::One: break;
    case Instances::OneOrNone: return name + "[0]";
    case Instances::Numbered: return target == Target::Hot ? key : name + '[' + key + ']';
    case Instances::Keyed: return name + '[' + printExpression(expr::Text{key}) + ']';
    }
    return name;
}

QString ToolAddress::spelled(QStringList keys, Target target) const
{
    QStringList words;
    for (const AddressPart &part : parts)
        words << part.spelled(part.hasKey() && !keys.isEmpty() ? keys.takeFirst() : "0", target);
    return words.join(target == Target::Hot ? '/' : '.');
}

QString ToolAddress::pattern(Target target) const
{
    QStringList words;
    for (const AddressPart &part : parts)
        words << (target == Target::Hot ? part.spelled("*", target) : part.name);
    return words.join(target == Target::Hot ? '/' : '.');
}

QHash<QString, ObjectAddress> ToolAddresses::byPattern(Target target) const
{
    QHash<QString, ObjectAddress> result;
    for (const ToolAddress &address : all)
        result.insert(address.pattern(target), address.object);
    return result;
}

ToolAddresses toolAddressesOf(const LoweredDesign &lowered)
{
    return AddressLister(lowered).run();
}

} // namespace hearth
