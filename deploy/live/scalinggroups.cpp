#include "deploy/live/scalinggroups.h"

#include "core/conversion/conversion.h"
#include "core/deployment/deployment.h"
#include "core/deployment/preparation.h"
#include "core/expression/printer.h"
#include "core/expression/pythonvalues.h"
#include "core/text/tr.h"
#include "exporters/review.h"

namespace hearth::deploy {
namespace {

using namespace expr;

const QString groupLabel = "metering.server_group";

QMap<KindId, int> objectsByKind(const Design &design)
{
    QMap<KindId, int> numbers;
    for (const Deployment deployment(design, Target::Hot);
         const Resource &object : deployment.design().resources) {
        if (!object.isExisting() && object.type().isReadable())
            ++numbers[object.kind];
    }
    return numbers;
}

/// With the ports and the boot volume of its servers, and the parts and wires of all those.
QSet<ElementId> withWhatBelongsTo(QSet<ElementId> ids, const Module &design)
{
    for (qsizetype before = -1; std::exchange(before, ids.size()) != ids.size();) {
        for (const Resource &each : design.resources) {
            const auto isHeld
                = [&](const PropertyKey &end) { return ids.contains(each.link(end)); };
            if (std::ranges::any_of(each.type().ends, isHeld))
                ids << each.id;
            if (each.kind != kinds::server || !ids.contains(each.id))
                continue;
            for (const ElementId &part : each.links(keys::ports) + each.links(keys::bootVolume))
                ids << part;
        }
    }
    return ids;
}

/// Without what the cloud or Heat gives each member for itself.
Resource withoutIdentity(Resource object)
{
    for (const PropertyKey &key : {keys::name, keys::address, PropertyKey("mac_address")})
        object.set(key, {});
    return object;
}

/// Equal for members that are alike.
QStringList likenessOf(const QSet<ElementId> &member, const Module &design)
{
    QStringList lines;
    for (const ElementId &id : member) {
        const Resource object = withoutIdentity(design.resources.at(id));
        for (const auto &[key, value] : object.properties) {
            const Expression shared = value.rewritten([&](const Expression &node) {
                return member.contains(node.target()) ? Expression(Text{}) : node;
            });
            lines << object.kind.toString() + ' ' + key.toString() + ' ' + printExpression(shared);
        }
    }
    lines.sort();
    return lines;
}

class GroupDrawer
{
public:
    GroupDrawer(LiveDesign &made, const ReadStack &stack, const LiveProject &project)
        : m_made(made)
        , m_stack(stack)
        , m_project(project)
        , m_written(unroll(prepare(conversion::workedOut(stack.templates), Target::Hot)).design)
    {
        const Export files = exportAs(stack.templates, Format::Hot);
        for (const QString &path : stack.tree.keys())
            m_objectIds.insert(path, files.locate(path).toId());
    }

    void draw(const QString &path)
    {
        const Result<Design> drawn = attempt([&] { return withGroup(m_made.design, path); });
        if (drawn) {
            m_made.design = *drawn;
            return;
        }
        m_made.warnings.append(
            {.severity = Severity::Warning,
             .code = "not-read",
             .summary = Tr::tr("Autoscaling group %1 is left out, with its policies and alarms, "
                               "since %2. Its members are imported as separate resources")
                            .arg(path, drawn.error().summary)});
    }

private:
    [[noreturn]] static void fail(const QString &reason)
    {
        throw Diagnostic{.code = "not-read", .summary = reason};
    }

    const Resource *writtenAt(const QString &path) const
    {
        return m_written.resources.find(m_objectIds.value(path));
    }

    /// The resource at that path, with those of its properties that the templates give.
    Resource resourceFor(const QString &path, const Design &design) const
    {
        const Resource *written = writtenAt(path);
        if (!written || written->isNative())
            fail(Tr::tr("Hearth cannot import %1").arg(path));
        Resource drawn{idFor(m_stack.tree[path].stack.id + path), written->kind,
                       freeName(design, written->kind, toValidName(path.section('/', -1)))};
        for (const Property &property : written->type().properties) {
            if (property.derived || property.isLink() || property.mapping.hot.path.isEmpty())
                continue;
            const Result<Expression> value
                = evaluate(written->value(property.key).rewritten([&](const Expression &node) {
                      return node.as<DeploymentName>() ? Text{m_stack.templates.name} : node;
                  }));
            if (!value || !(value->isNull() || value->isConstant()))
                fail(Tr::tr("“%1” of %2 is not known").arg(property.mapping.hot.path, path));
            drawn.set(property.key, *value);
        }
        return drawn;
    }

    QList<QSet<ElementId>> membersIn(const Design &design, const QString &path) const
    {
        QList<QSet<ElementId>> members;
        for (const QString &member : membersOf(path, m_stack.tree)) {
            QSet<ElementId> held;
            for (const auto &[own, id] : m_stack.objects.asKeyValueRange()) {
                if ((own + '/').startsWith(member + '/') && design.resources.contains(id))
                    held << id;
            }
            members << withWhatBelongsTo(held, design);
        }
        return members;
    }

    Design withGroup(Design design, const QString &path) const
    {
        const QMap<KindId, int> running = objectsByKind(design);
        const QList<QSet<ElementId>> members = membersIn(design, path);
        if (members.isEmpty())
            fail(Tr::tr("it has no members"));
        QSet<ElementId> others;
        for (const QSet<ElementId> &member : members.mid(1)) {
            if (likenessOf(member, design) != likenessOf(members.first(), design))
                fail(Tr::tr("its members differ from each other"));
            others += member;
        }
        design.resources.removeIf([&](const Resource &each) { return others.contains(each.id); });

        Resource group = resourceFor(path, design);
        group.set(keys::desired, Number{double(members.size())});
        for (const ElementId &id : design.resources.ids()) {
            const Resource &present = design.resources.at(id);
            if (std::ranges::any_of(present.references(),
                                    [&](const ElementId &used) { return others.contains(used); }))
                fail(Tr::tr("%1 refers to one of its members").arg(present.name));
            if (!members.first().contains(id))
                continue;
            Resource member = withoutIdentity(present);
            member.name = freeName(design, member.kind, group.name + "_member");
            design.resources.put(member);
            if (member.kind == kinds::server)
                group.set(keys::server, Reference{id});
        }
        design.resources.put(group);
        if (!group.has(keys::server) || objectsByKind(design) != running)
            fail(Tr::tr("a member is not one server with its own ports and volumes"));

        for (const QString &other : m_stack.tree.keys()) {
            const Resource *policy = writtenAt(other);
            if (policy && policy->kind == kinds::scalingPolicy
                && policy->link(keys::group) == m_objectIds[path])
                addPolicy(design, other, group);
        }
        dropUsualQueries(design, group);
        return design;
    }

    void addPolicy(Design &design, const QString &path, const Resource &group) const
    {
        Resource policy = resourceFor(path, design);
        policy.set(keys::group, Reference{group.id});
        design.resources.put(policy);
        for (const auto &[own, id] : std::as_const(m_stack.objects).asKeyValueRange()) {
            const Resource *written = writtenAt(own);
            if (!written || written->kind != kinds::alarm
                || !written->references().contains(m_objectIds[path]))
                continue;
            // Aodh rewrites the query, so that one alone stays the template's.
            Resource alarm = resourceFor(own, design);
            const Resource &live = m_project.objects.at(id);
            for (const auto &[key, value] : live.properties)
                alarm.set(key, value == m_project.usualOf(live, key).value ? Expression() : value);
            alarm.id = id;
            alarm.set(keys::policy, Reference{policy.id});
            design.resources.put(alarm);
        }
    }

    /// Drops the alarm queries that Hearth would generate: a design labels the group's servers and
    /// queries that label itself, with a different label in each deployment.
    static void dropUsualQueries(Design &design, const Resource &group)
    {
        Map metadata{design.linked(group, keys::server)->value(keys::metadata).entries()};
        const Map usual{{{"=", Map{{{"server_group", metadata.take(groupLabel)}}}}}};
        QList<ElementId> alarms;
        for (const Resource *alarm : design.resourcesOf(kinds::alarm)) {
            if (design.linked(*alarm, keys::policy)->link(keys::group) != group.id)
                continue;
            if (python::fromJson(alarm->known<QString>(keys::query).value_or(""))
                != Expression(usual))
                return;
            alarms << alarm->id;
        }
        for (const ElementId &alarm : std::as_const(alarms)) {
            design.resources.edit(alarm).set(keys::query, {});
            design.resources.edit(group.link(keys::server))
                .set(keys::metadata, metadata.entries.isEmpty() ? Expression() : metadata);
        }
    }

    LiveDesign &m_made;
    const ReadStack &m_stack;
    const LiveProject &m_project;
    const Design m_written;
    QHash<QString, ElementId> m_objectIds; // In m_written, by path.
};

} // namespace

LiveDesign withScalingGroups(LiveDesign made, const ReadStack &stack, const LiveProject &project)
{
    GroupDrawer drawer(made, stack, project);
    for (const auto &[path, held] : stack.tree.asKeyValueRange()) {
        if (isAutoscaling(held))
            drawer.draw(path);
    }
    // Warnings about the members are merged into those about the one that is kept.
    made.warnings.removeIf([&](const Diagnostic &each) {
        return each.subject.element && !made.design.holds(each.subject.element);
    });
    return made;
}

} // namespace hearth::deploy
