#include "core/edits/modularising.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/closure.h"
#include "core/diagram/layout.h"
#include "core/edits/naming.h"
#include "core/model/modules.h"
#include "core/model/scopes.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

using namespace expr;

/// Gives the module, and each of its elements that is not among those to keep, a new id.
Module renewed(const Module &module, const QSet<ElementId> &kept = {})
{
    QHash<ElementId, ElementId> ids;
    const auto renew = [&](const auto &from, auto &to) {
        to = {};
        for (auto element : from) {
            element.id = ids[element.id] = kept.contains(element.id) ? element.id : newId();
            to.put(element);
        }
    };
    Module copy = module;
    copy.id = newId();
    renew(module.parameters, copy.parameters);
    renew(module.resources, copy.resources);
    renew(module.outputs, copy.outputs);
    copy.layout.clear();
    for (const auto &[id, place] : module.layout.asKeyValueRange())
        copy.layout.insert(ids[id], place);
    copy.transformValues([&](const Expression &value) {
        return value.rewritten([&](const Expression &node) -> Expression {
            return node.target() ? Reference{ids.value(node.target())} : node;
        });
    });
    return copy;
}

class Splitter
{
public:
    Splitter(const Design &design, const QList<ElementId> &nodes)
        : m_design(design)
        , m_nodes(m_diagram.withContents(nodes))
    {
    }

    Added run()
    {
        choose();
        m_module.name = freeName(m_design.modules, m_design.nameOf(leadingNode()));
        for (const Resource &resource : m_design.resources) {
            if (m_inside.contains(resource.id))
                m_module.resources.put(movedIn(resource));
        }
        for (const Resource &resource : m_design.resources) {
            if (!m_inside.contains(resource.id))
                m_rest.resources.put(leftOut(resource));
        }
        m_rest.outputs.editEach(
            [this](Output &output) { output.value = fromOutside(output.value); });
        m_rest.resources.removeIf([this](const Resource &resource) {
            return m_inside.contains(resource.id) && !m_shared.contains(resource.id);
        });

        takeFiles();
        Module module = m_module;
        module.layout = arrange(Design{m_module, {}, {}, {}}).layout;
        // Moved elements keep their ids, so that an update recognises them.
        module = renewed(module, m_inside);
        renewTwins();
        Resource use = useOf(module, m_use, freeName(m_design, kinds::module, module.name));
        for (const auto &[input, value] : m_given.asKeyValueRange())
            use.set(inputKey(m_module, input), withTwins(value));
        use.set(keys::dependsOn, List{m_waits});
        m_rest.modules.put(module);
        m_rest.resources.put(use);
        place();
        return {m_rest, m_use};
    }

private:
    [[noreturn]] static void refuse(const QString &summary, const QString &remedy)
    {
        throw Diagnostic{.code = "cannot-modularise", .summary = summary, .remedy = remedy};
    }

    ElementId leadingNode() const
    {
        const auto rank = [this](const Node &node) {
            return std::pair(!m_inside.contains(node.id), node.kind != kinds::server);
        };
        return std::ranges::min_element(m_diagram.nodes, {}, rank)->id;
    }

    void choose()
    {
        const auto takes
            = [this](const ElementId &id) { return m_nodes.contains(m_diagram.nodeFor(id)); };
        QSet<ElementId> repeats;
        for (const Resource &resource : m_design.resources) {
            const bool wired = resource.type().role == Role::Wire
                && std::ranges::any_of(resource.type().ends, [&](const PropertyKey &end) {
                                   return takes(resource.link(end));
                               });
            if ((takes(resource.id) || wired) && !resource.isInput()) {
                m_inside.insert(resource.id);
                repeats << m_scopes.repeatOf(resource.id) << resource.id;
            }
        }
        repeats.remove({});
        for (const Resource &resource : m_design.resources) {
            if (repeats.contains(m_scopes.repeatOf(resource.id))
                || repeats.contains(m_topology.cardOf(resource.id)))
                m_inside.insert(resource.id);
        }
        // User data is no object, so each side gets a copy of what it uses.
        for (const Link &link : m_topology.links()) {
            if (link.key == keys::cloudConfigs && m_inside.contains(link.holder))
                m_inside.insert(link.target);
        }
        if (m_inside.isEmpty())
            refuse(Tr::tr("None of the selected nodes can go into a module"),
                   Tr::tr("Select some nodes first."));
    }

    /// Applies one function to the resources that a property links to, and another to other values.
    static Resource mapped(Resource resource, const Expression::Transform &onLink,
                           const Expression::Transform &onValue)
    {
        for (const Property &property : resource.type().properties) {
            const Expression value = resource.value(property.key);
            const auto one = [&](const Expression &item) {
                return property.isLink() && item.target() ? onLink(item) : onValue(item);
            };
            if (!value.isNull() && property.key != keys::dependsOn)
                resource.set(property.key, value.as<List>() ? value.withChildren(one) : one(value));
        }
        return resource;
    }

    Resource movedIn(Resource resource)
    {
        QList<Expression> waits;
        for (const Expression &other : resource.value(keys::dependsOn).items()) {
            if (QList<Expression> &list = m_inside.contains(other.target()) ? waits : m_waits;
                !list.contains(other))
                list.append(other);
        }
        resource.set(keys::dependsOn, List{waits});
        return mapped(
            resource,
            [this](const Expression &link) {
                return m_design.resources.contains(link.target()) ? inputFor(link)
                                                                  : fromInside(link);
            },
            [this](const Expression &value) { return fromInside(value); });
    }

    Expression inputFor(const Expression &link)
    {
        const Resource &target = m_design.resources.at(link.target());
        if (m_inside.contains(target.id) || m_given.contains(target.id))
            return link;
        // A use of a module is left out whole wherever one of its inputs is.
        const auto sharesCondition = [&](const ElementId &id) {
            return without(m_scopes.termsOf(target.id), m_scopes.termsOf(id)).isEmpty();
        };
        if (!std::ranges::all_of(m_inside, sharesCondition) || m_scopes.repeatOf(target.id)) {
            refuse(
                Tr::tr("The selection uses %1, whose condition or repeat would then apply to the "
                       "whole module")
                    .arg(m_design.nameOf(m_topology.cardOf(target.id))),
                Tr::tr("Select it too, along with the other nodes that are marked “if” or “×”."));
        }
        m_module.resources.put(
            {target.id, target.kind, target.name, {{keys::input, Boolean{true}}}});
        m_given.insert(target.id, link);
        return link;
    }

    /// An index into a named value, or one that asks for its member, stays on its own side.
    ElementId subjectOf(const Expression &node) const
    {
        return node.holds<Member>() ? node.subject() : node.subjectOrItsRepeat();
    }

    Expression fromInside(const Expression &node)
    {
        if (const Parameter *parameter = m_design.parameters.find(node.target())) {
            if (!m_given.contains(parameter->id)) {
                Parameter copy = *parameter;
                copy.name = freeName(m_module.parameters, copy.name);
                if (std::exchange(copy.privateValue, {}))
                    copy.defaultValue = {};
                m_module.parameters.put(copy);
                m_given.insert(parameter->id, node);
            }
            return node;
        }
        const ElementId used = subjectOf(node);
        const bool isStacksOwn = HeatCall::is(node, "get_param");
        if (!isStacksOwn && (!m_design.resources.contains(used) || m_inside.contains(used)))
            return node.withChildren([this](const Expression &child) { return fromInside(child); });

        for (const Parameter &parameter : m_module.parameters) {
            if (m_given[parameter.id] == node)
                return Reference{parameter.id};
        }
        const bool all = m_scopes.repeatOf(used) && node.subject();
        const ElementId id = newId();
        m_module.parameters.put(
            {.id = id,
             .name = freeName(m_module.parameters, wordFor(m_design, node)),
             .type = all ? ParameterType::List : parameterTypeFor(m_design.typeOf(node)),
             .secret = m_design.isSecret(node)});
        m_given.insert(id, node);
        return Reference{id};
    }

    Resource leftOut(Resource resource)
    {
        const QList<Expression> waits = resource.properties.take(keys::dependsOn).items();
        for (const Expression &other : waits)
            resource.include(keys::dependsOn,
                             m_inside.contains(other.target()) ? Reference{m_use} : other);
        return mapped(
            resource, [this](const Expression &link) { return share(link); },
            [this](const Expression &value) { return fromOutside(value); });
    }

    /// A resource that stays outside and links to one inside gets an existing object to link to
    /// instead.
    Expression share(const Expression &link)
    {
        if (!m_inside.contains(link.target()) || m_shared.contains(link.target()))
            return link;
        m_shared.insert(link.target());
        Resource twin = m_design.resources.at(link.target());
        if (!twin.isExisting() && twin.kind != kinds::cloudConfig) {
            if (!twin.type().lookup)
                refuse(Tr::tr("%1 is used by something that is not selected").arg(twin.name),
                       Tr::tr("Select what uses it too, or deselect %1.").arg(twin.name));
            const Resource drawn = std::exchange(twin, {twin.id, twin.kind, twin.name});
            twin.set(keys::network, drawn.value(keys::network));
            twin.set(keys::condition, allOf(m_scopes.termsOf(twin.id)));
            twin = leftOut(twin);
            twin.set(keys::existingId, fromOutside(link));
        } else {
            twin = leftOut(twin);
        }
        m_rest.resources.put(twin);
        return link;
    }

    /// The module gets a copy of each imported file that its values read.
    void takeFiles()
    {
        QMap<QString, QString> files;
        m_module.transformValues([&](const Expression &value) {
            value.any([&](const Expression &node) {
                // In HCL the name follows the module's path.
                const QString text = node.as<Text>() ? node.as<Text>()->value : QString();
                if (const QString name = text.mid(text.startsWith('/') ? 1 : 0);
                    m_design.files.contains(name))
                    files.insert(name, m_design.files[name]);
                return false;
            });
            return value;
        });
        m_module.files = files;
    }

    void renewTwins()
    {
        for (const ElementId &old : std::as_const(m_shared)) {
            Resource twin = m_rest.resources.at(old);
            twin.id = m_twins[old] = newId();
            m_rest.resources.put(twin);
            if (m_rest.layout.contains(old))
                m_rest.layout.insert(twin.id, m_rest.layout.take(old));
        }
        m_rest.resources.removeIf(
            [this](const Resource &each) { return m_shared.contains(each.id); });
        m_rest.transformValues([this](const Expression &value) { return withTwins(value); });
    }

    Expression withTwins(const Expression &value) const
    {
        return value.rewritten([this](const Expression &node) {
            return m_twins.contains(node.target()) ? Reference{m_twins[node.target()]} : node;
        });
    }

    Expression fromOutside(const Expression &node)
    {
        if (!m_inside.contains(subjectOf(node)))
            return node.withChildren(
                [this](const Expression &child) { return fromOutside(child); });
        const Expression value = fromInside(node);
        auto found = std::ranges::find(m_module.outputs, value, &Output::value);
        if (found == m_module.outputs.end()) {
            m_module.outputs.put(
                {newId(), freeName(m_module.outputs, wordFor(m_design, node)), {}, value});
            found = std::next(m_module.outputs.begin(), m_module.outputs.size() - 1);
        }
        return Attribute{Reference{m_use}, found->name};
    }

    void place()
    {
        const QPoint corner = m_diagram.nodes.at(leadingNode()).rect.topLeft();
        m_rest.layout.removeIf(
            [this](Layout::iterator entry) { return !m_rest.resources.contains(entry.key()); });
        Diagram rest = buildDiagram(m_rest);
        rest.nodes.removeIf([this](const Node &node) { return node.id == m_use; });
        const Node *frame = rest.frameAt(corner);
        if (frame && !m_given.contains(frame->id))
            frame = nullptr;
        m_rest.layout[m_use] = layoutEntry(
            kinds::module,
            freePlace(rest, {corner, metrics::card}, frame ? frame->id : ElementId()));
    }

    const Design &m_design;
    const Diagram m_diagram = buildDiagram(m_design);
    const Topology m_topology{m_design};
    const Scopes m_scopes{m_topology};
    const QSet<ElementId> m_nodes;
    const ElementId m_use = newId();
    QSet<ElementId> m_inside;
    QSet<ElementId> m_shared; // Inside, with a twin outside.
    QHash<ElementId, ElementId> m_twins;
    Module m_module; // Under the ids that its elements had.
    Design m_rest = m_design;
    QMap<ElementId, Expression> m_given; // By the module's input.
    QList<Expression> m_waits;
};

} // namespace

Result<Added> makeModule(const Design &design, const QList<ElementId> &nodes)
{
    return attempt([&] { return Splitter(design, nodes).run(); });
}

Added importModule(Design design, const Design &source, const ElementId &module)
{
    Module copy = moduleAsDesign(source, module);
    for (const Resource &use : ElementList<Resource>(copy.resources)) {
        if (!use.module)
            continue;
        const Added inner = importModule(std::move(design), source, use.module);
        design = inner.design;
        copy.resources.edit(use.id).module = inner.id;
        copy.resources.edit(use.id).signature = &signatureOf(design.modules.at(inner.id));
    }
    if (design.modules.contains(copy.id) && design.modules.at(copy.id) == copy)
        return {design, copy.id};

    // Ids are kept where they can be, so that the same module is known when it comes again.
    const auto isTaken = [&](const ElementId &id) { return design.moduleOf(id).holds(id); };
    if (!copy.id || design.modules.contains(copy.id)
        || std::ranges::any_of(copy.parameters.ids() + copy.resources.ids() + copy.outputs.ids(),
                               isTaken))
        copy = renewed(copy);
    copy.name = freeName(design.modules, copy.name);
    design.modules.put(copy);
    return {design, copy.id};
}

} // namespace hearth
