#include "core/infrastructure/nodes.h"

#include "core/diagram/summary.h"
#include "core/infrastructure/captions.h"
#include "core/text/tr.h"
#include "core/text/wording.h"

namespace hearth::infrastructure {
namespace {

/// Equal for the members of a repeat.
QString addressWithoutKeys(const Resource &object)
{
    return useOf(trailOf(object.id)).toString() + '/'
        + ObjectAddress::fromId(object.id).last().toString();
}

class NodeBuilder
{
public:
    NodeBuilder(View &view, const Folds &folds, const Options &options)
        : m_view(view)
        , m_folds(folds)
        , m_options(options)
    {
    }

    void run()
    {
        QList<const Resource *> shown;
        for (const Resource &object : m_deployment.design().resources) {
            if (m_folds.shownAs(object) != &object)
                continue;
            shown << &object;
            ++m_copies[addressWithoutKeys(object)];
            if (object.kind == kinds::server)
                m_serversByUse[useOf(trailOf(object.id))].insert(object.drawn());
        }
        for (const Resource *group : m_deployment.objects(kinds::autoscalingGroup)) {
            if (const Resource *drawn = m_deployment.drawnAs(*group))
                m_scalers.insert(drawn->led(), group);
        }
        for (const Resource *group : m_deployment.objects(kinds::securityGroup))
            m_groupsByName[captionOf(m_deployment, *group)] << addressWithoutKeys(*group);
        for (const Resource *object : std::as_const(shown))
            nodeOf(*object);
        m_diagram.nodes.editEach([this](Node &node) { describe(node, m_view.members[node.id]); });
        addGroups();
    }

private:
    /// The outermost use around it that is collapsed; empty if there is none.
    QList<ElementId> collapsedUseOf(const Resource &object) const
    {
        const QList<ElementId> trail = trailOf(object.id);
        for (qsizetype depth = 1;
             depth <= trail.size() && object.type().role != Role::Frame && !object.isExisting();
             ++depth) {
            if (m_options.collapsed.contains(useOf(trail.first(depth))))
                return trail.first(depth);
        }
        return {};
    }

    /// Objects with the same key share a node.
    QString stackKeyOf(const Resource &object, const ElementId &frame) const
    {
        constexpr int mostFramesApart = 6; // Each has a range of its own to show.
        if (const QList<ElementId> use = collapsedUseOf(object); !use.isEmpty())
            return useOf(use).toString();
        const QString address = addressWithoutKeys(object);
        if (object.type().role == Role::Frame && m_copies[address] <= mostFramesApart)
            return object.id.toString() + " alone";
        QStringList groups;
        for (const auto &[kind, value] : m_folds.chipsOf(object))
            groups << (kind == kinds::securityGroup ? shownValue(m_deployment, value) : QString());
        return address + ' ' + frame.toString() + ' ' + groups.join(' ').simplified();
    }

    ElementId nodeOf(const Resource &object)
    {
        if (const ElementId known = m_diagram.hosts.value(object.id))
            return known;
        const Resource *place = m_folds.homeOf(object);
        const Resource *home = place ? m_folds.shownAs(*place) : nullptr;
        const ElementId frame
            = home && home->type().role == Role::Frame ? nodeOf(*home) : ElementId();
        ElementId &id = m_stacks[stackKeyOf(object, frame)];
        if (!id) {
            id = object.id;
            m_diagram.nodes.put(
                {.id = id,
                 .kind = object.kind,
                 .name = {},
                 .frame = frame,
                 .depth = frame ? m_diagram.nodes.at(frame).depth + 1 : 0,
                 .role = object.type().role == Role::Frame ? Role::Frame : Role::Card,
                 .hue = object.type().hue});
        }
        m_view.members[id] << &object;
        for (const Resource *each : m_folds.foldedInto(object) + QList{&object})
            m_diagram.hosts.insert(each->id, id);
        return id;
    }

    QStringList namesOf(const QList<ElementId> &trail) const
    {
        QStringList names;
        for (const ElementId &use : trail)
            names << m_deployment.drawn().findName(m_scalers.contains(use) ? m_scalers[use]->drawn()
                                                                           : use);
        return names;
    }

    /// With its module's use, if another group has the same name.
    QString groupNameOf(const Resource &group) const
    {
        const QString name = group.isExisting() ? shownValue(m_deployment, group.lookupValue())
                                                : captionOf(m_deployment, group);
        return m_groupsByName.value(name).size() > 1 && !group.isExisting()
            ? (namesOf(trailOf(group.id)) << name).join(" › ")
            : name;
    }

    void describeCollapsed(Node &node, const QList<const Resource *> &members) const
    {
        node.kind = kinds::module;
        node.hue = catalog::kind(kinds::module).hue;
        node.name = namesOf(collapsedUseOf(*members.first())).join(" › ");
        node.collapsed = QSize();
        QStringList parts;
        for (const Kind &kind : catalog::all()) {
            if (const qsizetype number = std::ranges::count(members, kind.id, &Resource::kind))
                parts << counted(number, kind.noun());
        }
        node.details = wrapped(parts, 36);
        node.summary = node.details.takeFirst();
    }

    void describe(Node &node, const QList<const Resource *> &members) const
    {
        const Resource &first = *members.first();
        if (!collapsedUseOf(first).isEmpty())
            return describeCollapsed(node, members);
        node.name = captionOf(m_deployment, first);
        node.existing = first.isExisting();
        node.conditional = !node.existing && m_deployment.isUncertain(first);
        node.repeat = !node.existing && m_deployment.isUncounted(first) ? "×N"
            : members.size() > 1 ? "×" + QString::number(members.size())
                                 : QString();
        if (const qsizetype chosen
            = hueNames.indexOf(first.known<QString>(keys::colour).value_or(""));
            chosen >= 0)
            std::tie(node.hue, node.coloured) = std::pair(Hue(chosen), true);

        constexpr qsizetype mostSummaries = 4;
        QStringList summaries;
        for (const Resource *member : members)
            summaries << shownSummary(m_deployment, *member);
        summaries.removeDuplicates();
        if (summaries.size() > mostSummaries)
            summaries = {summaries.first(), Tr::tr("and %1 others").arg(summaries.size() - 1)};
        node.summary = node.isFrame() ? summaries.join(", ") : summaries.takeFirst();

        const QList<ElementId> trail = first.isExisting() ? QList<ElementId>() : trailOf(first.id);
        QStringList path = namesOf(trail);
        if (node.isFrame()) {
            const QStringList keys = ObjectAddress::fromId(first.id).keys();
            node.name = (path << node.name).join(" › ");
            if (node.repeat.isEmpty() && m_copies[addressWithoutKeys(first)] > 1)
                node.name += " [" + keys.join(", ") + ']';
            if (const auto own = node.repeat.isEmpty() && !node.existing
                    ? first.known<QString>(keys::name)
                    : std::nullopt;
                own && own != node.name && first.kind != kinds::subnet)
                node.summary = Tr::tr("%1 “%2”").arg(node.summary, own->simplified());
            return;
        }
        // A module's only server is often just called “server”, so the name of the module's use
        // says more.
        if (!path.isEmpty() && first.kind == kinds::server
            && m_serversByUse[useOf(trail)].size() == 1)
            path << std::exchange(node.name, path.last());
        node.details = summaries;
        if (first.kind == kinds::server || first.kind == kinds::loadBalancer)
            node.details += cloudNamesOf(members, node.name);
        if (first.kind == kinds::server && !node.frame && first.has(keys::ports))
            node.details << Tr::tr("its network is not known yet");
        if (const qsizetype policies
            = std::ranges::count(m_folds.foldedInto(first), kinds::l7Policy, &Resource::kind))
            node.details << Tr::tr("L7 policies: %1").arg(policies);
        if (!path.isEmpty())
            node.chips.append({kinds::module, path.join(" › ")});
        for (const ElementId &step : trail + QList{first.drawn()}) {
            if (const Resource *group = m_scalers.value(step)) {
                node.chips.append({group->kind,
                                   Tr::tr("scales from %1 to %2")
                                       .arg(shownValue(m_deployment, group->value(keys::minSize)),
                                            shownValue(m_deployment, group->value(keys::maxSize))),
                                   {},
                                   false,
                                   group->id});
            }
        }
        node.chips += chipsOf(members);
    }

    QList<Chip> chipsOf(const Resource &object) const
    {
        static const QSet<KindId> folded
            = {kinds::floatingIp, kinds::volume, kinds::trunk, kinds::recordSet};
        QList<Chip> chips;
        for (const Resource *part : m_folds.foldedInto(object)) {
            if (folded.contains(part->kind))
                chips.append({part->kind, chipTextOf(m_deployment, *part), {}, false, part->id});
        }
        std::ranges::stable_partition(
            chips, [](const Chip &chip) { return chip.kind == kinds::floatingIp; });
        for (const auto &[kind, value] : m_folds.chipsOf(object)) {
            const Resource *linked = m_deployment.design().resources.find(value.target());
            if (const QString text = linked && linked->kind == kinds::securityGroup
                    ? groupNameOf(*linked)
                    : shownValue(m_deployment, value);
                !text.isEmpty())
                chips.append({kind, text, {}, false, linked ? linked->id : ElementId()});
        }
        return chips;
    }

    /// Each once, saying how many each member has, or how many of the members have it.
    QList<Chip> chipsOf(const QList<const Resource *> &members) const
    {
        constexpr qsizetype mostChips = 16;
        QList<Chip> chips;
        QHash<std::pair<KindId, QString>, qsizetype> counts;
        for (const Resource *member : members) {
            for (const Chip &chip : chipsOf(*member)) {
                if (++counts[{chip.kind, chip.text}] == 1)
                    chips << chip;
            }
        }
        for (Chip &chip : chips) {
            const qsizetype count = counts[{chip.kind, chip.text}];
            if (count < members.size())
                chip.text
                    = Tr::tr("%1 (%2 of %3)")
                          .arg(chip.text, QString::number(count), QString::number(members.size()));
            else if (count > members.size() && catalog::kind(chip.kind).role != Role::Chip)
                chip.text += " ×" + QString::number(count / members.size());
        }
        if (chips.size() > mostChips) {
            const Chip more{chips[mostChips].kind, Tr::tr("%1 more").arg(chips.size() - mostChips)};
            chips = chips.first(mostChips) << more;
        }
        return chips;
    }

    /// A security group that is on some card is explained below the picture. Others get cards.
    void addGroups()
    {
        QSet<ElementId> used;
        for (const QList<const Resource *> &members : std::as_const(m_view.members)) {
            for (const Resource *member : members) {
                for (const auto &[kind, value] : m_folds.chipsOf(*member))
                    used << value.target();
            }
        }
        QSet<QString> listed;
        for (const Resource *group : m_deployment.objects(kinds::securityGroup)) {
            Node node{.id = group->id,
                      .kind = group->kind,
                      .name = groupNameOf(*group),
                      .hue = group->type().hue};
            const QStringList openings
                = openingsOf(m_deployment, *group, [this](const Expression &value) {
                      return shownValue(m_deployment, value);
                  });
            if (const QString said = node.name + openings.join(' '); !listed.contains(said))
                listed << said;
            else
                continue;
            if (used.contains(group->id)) {
                node.summary = openings.join(" · ");
                m_diagram.footnotes << node;
                continue;
            }
            for (const QString &opening : openings)
                node.details += wrapped(opening.split(", "), 44);
            node.summary = node.details.takeFirst();
            node.role = Role::Chip;
            m_diagram.nodes.put(node);
            m_view.members[node.id] << group;
        }
    }

    View &m_view;
    const Folds &m_folds;
    const Options &m_options;
    const Deployment &m_deployment = *m_view.deployment;
    Diagram &m_diagram = m_view.diagram;
    QHash<QString, int> m_copies;
    QHash<ElementId, QSet<ElementId>> m_serversByUse;
    QHash<ElementId, const Resource *> m_scalers; // By the drawn resource that they repeat.
    QHash<QString, QSet<QString>> m_groupsByName;
    QHash<QString, ElementId> m_stacks;
};

} // namespace

void addNodes(View &view, const Folds &folds, const Options &options)
{
    NodeBuilder(view, folds, options).run();
}

} // namespace hearth::infrastructure
