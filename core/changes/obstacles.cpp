// What makes an update fail, though the designs before and after it both deploy.

#include "core/catalog/wellknown.h"
#include "core/changes/blockdevices.h"
#include "core/changes/comparison.h"
#include "core/changes/consequences.h"
#include "core/deployment/rulerenewal.h"
#include "core/expression/printer.h"
#include "core/text/tr.h"

namespace hearth::changes {

using namespace expr;

namespace {

bool isSwitchedOn(const Resource &resource, const PropertyKey &key, const QString &setting)
{
    return resource.known<bool>(key) == true || lifecycleOf(resource, setting) == Boolean{true};
}

QString titleOf(const Item &item)
{
    return item.noun() + ' ' + item.name;
}

class Obstacles
{
public:
    explicit Obstacles(Comparison &comparison)
        : m_comparison(comparison)
    {
        for (const Item &item : comparison.before().items()) {
            for (const ElementId &used : item.uses)
                m_users[used].append(comparison.startingAt(item.id));
        }
    }

    void run()
    {
        QHash<QString, QList<Transition *>> held;
        for (Transition &transition : m_comparison.transitions()) {
            if (!transition.endsAnObject())
                continue;
            for (const Claim &claim : claimsOf(*transition.before, false))
                held[claim.what].append(&transition);
        }

        for (Transition &transition : m_comparison.transitions()) {
            if (transition.makesAnObject()) {
                for (const Claim &claim : claimsOf(*transition.after, true)) {
                    for (const Transition *holder : held.value(claim.what))
                        collide(transition, *holder, claim);
                }
            }
            if (transition.endsAnObject() && !m_heat) {
                checkProtection(transition);
                checkUsers(transition);
            }
            if (transition.before && transition.after && !transition.does(Effect::Replace)) {
                checkSize(transition);
                checkInlineRules(transition);
                checkStaleAddress(transition);
                checkNetworkName(transition);
            }
        }
        for (Transition &transition : m_comparison.transitions()) {
            if (transition.endsAnObject() && transition.before->object.kind == kinds::server)
                followBlockDevices(transition, m_comparison);
        }
        if (m_heat) {
            for (const auto &[id, repeat] :
                 m_comparison.after().numberedRepeats().asKeyValueRange())
                checkRemovals(m_comparison.before().numberedRepeats().value(id), repeat);
        }
    }

private:
    /// Something that only one object at a time can have.
    struct Claim {
        QString what;
        const Property *property;
    };

    QList<Claim> claimsOf(const Item &item, bool later) const
    {
        const Kind &kind = item.object.type();
        QList<Claim> claims;
        for (QList<PropertyKey> keys : kind.unique) {
            const Property *last = kind.property(keys.takeLast());
            List scope{
                {Text{item.type}, Boolean{item.values.value(keys::protocol) == Text{"UDP"}}}};
            for (const PropertyKey &key : std::as_const(keys))
                scope.items.append(item.values.value(key));
            for (const Expression &value : item.values.value(last->key).items()) {
                // Ranges need only overlap, and a port that Nova makes is its server's own.
                const Expression all
                    = List{scope.items + QList{last->key == keys::cidr ? Expression() : value}};
                if (!value.call("item") && !(later && isRenewed(all)))
                    claims.append({printExpression(all), last});
            }
        }
        return claims;
    }

    bool isRenewed(const Expression &value) const
    {
        return std::ranges::any_of(value.references(), [this](const ElementId &id) {
            return m_comparison.leadingTo(id)->does(Effect::Replace);
        });
    }

    /// Whether Heat releases the claimed value from the old object before it creates the
    /// replacement.
    static bool heatClearsTheWay(const Item &item, const Claim &claim)
    {
        return item.object.kind == kinds::port || item.object.kind == kinds::keyPair
            || claim.property->key == keys::ports;
    }

    /// Whether the rule's group gets a new list, which makes Heat delete all its rules first. An
    /// export changes the spelling of that list along with a rule's digest.
    bool isSweptAway(const Transition &rule)
    {
        const Transition *group
            = m_comparison.startingAt(rule.before->values.value(keys::group).target());
        return (group && group->after
                && group->before->arguments.value("rules")
                    != group->after->arguments.value("rules"))
            || (passes::hasRulesDigest(rule.after->object)
                && rule.before->arguments.value("description")
                    != rule.after->arguments.value("description"));
    }

    void collide(Transition &coming, const Transition &going, const Claim &claim)
    {
        const Item &old = *going.before;
        if (claim.property->key == keys::cidr) {
            const auto was = literalOf<Cidr>(old.values.value(keys::cidr));
            const auto is = literalOf<Cidr>(coming.after->values.value(keys::cidr));
            if (!was || !is || !was->overlaps(*is))
                return;
        }
        const bool itself = &coming == &going && !coming.isRenamed();
        if (itself && (m_heat ? heatClearsTheWay(old, claim) : !coming.after->createsFirst()))
            return;

        if (itself && m_heat && old.object.kind == kinds::securityGroupRule && isSweptAway(coming))
            return;

        const QString tool = toolTitle(m_comparison.target());
        if (old.object.kind == kinds::floatingIpAssociation
            || old.object.kind == kinds::container) {
            coming.prediction.warnings << Tr::tr("%1 may undo this when it deletes the old %2, "
                                                 "since both are the same object in the cloud.")
                                              .arg(tool, old.noun());
            return;
        }

        const QString clash
            = Tr::tr("the old %1 still has the same “%2”").arg(titleOf(old), claim.property->label);
        // An old object that nothing depends on is deleted in parallel with the new one's creation.
        const bool replaced = going.after && !going.isRenamed();
        if (itself || (m_heat && (replaced || !m_users.value(old.id).isEmpty()))) {
            coming.prediction.add({Effect::Refuse,
                                   Tr::tr("%1 would fail: it creates the new one first, while %2. "
                                          "Remove the old one in a separate update first")
                                       .arg(tool, clash),
                                   claim.property->key.toString()});
        } else {
            coming.prediction.warnings
                << Tr::tr("This fails if %1 creates it while %2. If so, deploy again.")
                       .arg(tool, clash);
        }
    }

    /// Protection applies only while the resource's block is still in the code.
    void checkProtection(Transition &transition) const
    {
        const Resource *block = transition.after && !transition.isRenamed()
            ? &transition.after->place.resource
            : m_comparison.after().declarationOf(*transition.before);
        if (block && isSwitchedOn(*block, keys::protect, "prevent_destroy")) {
            transition.prediction.add(
                {Effect::Refuse,
                 Tr::tr("It is protected (prevent_destroy), so OpenTofu refuses the whole plan"),
                 keys::protect.toString()});
        } else if (block && block->isSafeguarded()) {
            transition.prediction.add(
                {Effect::Refuse,
                 Tr::tr("It has “Keep on delete”, so OpenTofu refuses to apply the exported code. "
                        "“hearth deploy” goes ahead, and leaves the old object in the cloud"),
                 keys::keep.toString()});
        }
    }

    /// OpenTofu destroys an object before it updates those that used it.
    void checkUsers(Transition &transition) const
    {
        const Item &old = *transition.before;
        const bool replaced = transition.after && !transition.isRenamed();
        if (!old.object.type().staysWhileUsed || (replaced ? *transition.after : old).createsFirst()
            || m_comparison.after().forgets(old))
            return;
        for (const Transition *user : m_users.value(old.id)) {
            const KindId kind = user->item().object.kind;
            if (user->endsAnObject() || (kind != kinds::port && kind != kinds::server)
                || !isLinked(*user->before, old))
                continue;
            return transition.prediction.add(
                {Effect::Refuse,
                 Tr::tr("OpenTofu would hang: it deletes %1 while %2 still uses it. Move the %3 in "
                        "a separate update first")
                     .arg(titleOf(old), titleOf(*user->before), user->before->noun())});
        }
    }

    static bool isLinked(const Item &user, const Item &used)
    {
        return std::ranges::any_of(user.object.type().properties, [&](const Property &property) {
            return property.isLink()
                && user.object.value(property.key).references().contains(used.object.id);
        });
    }

    void checkSize(Transition &volume) const
    {
        const auto was = volume.before->object.known<int>(keys::size);
        const auto is = volume.after->object.known<int>(keys::size);
        if (volume.after->object.kind != kinds::volume || !was || !is || was == is
            || ignoresChanges(volume.after->object, "size", m_comparison.target()))
            return;
        const auto refuse = [&](const QString &text) {
            volume.prediction.add({Effect::Refuse, text, keys::size.toString()});
        };
        if (is < was)
            return refuse(Tr::tr("A volume cannot shrink"));

        for (const Transition *user : m_users.value(volume.before->id)) {
            const bool attaches = user->before->object.kind == kinds::volumeAttachment;
            if (user->endsAnObject() || (!attaches && user->before->object.kind != kinds::server))
                continue;
            if (!m_heat && volume.after->arguments.value("enable_online_resize") != Text{"true"})
                return refuse(Tr::tr(
                    "OpenTofu can grow an attached volume only if enable_online_resize is set"));
            const Transition *server
                = m_comparison.startingAt(user->before->values.value(keys::server).target());
            if (server && server->does(Effect::Rebuild))
                volume.prediction.warnings
                    << Tr::tr("The update fails if it grows while server %1 is being rebuilt. "
                              "Deploy one change at a time.")
                           .arg(server->item().name);
        }
    }

    /// The provider plans with a port's old address, so what uses that lags one update behind.
    void checkStaleAddress(Transition &port) const
    {
        if (m_heat || port.after->object.kind != kinds::port || !port.does(Effect::Disrupt))
            return;
        const auto usesAddress
            = [address = Expression(Attribute{Reference{port.after->id}, "address"})](
                  const Expression &value) {
                  return value.any([&](const Expression &node) { return node == address; });
              };
        for (const Transition *user : m_users.value(port.before->id)) {
            if (user->after && !user->does(Effect::Replace)
                && std::ranges::any_of(user->after->arguments, usesAddress))
                port.prediction.warnings << Tr::tr("The %1 keeps the old address until the next "
                                                   "update, which may replace it.")
                                                .arg(titleOf(*user->after));
        }
    }

    /// An existing ResourceGroup honours the removal of a member only if it already has that
    /// member.
    void checkRemovals(const UnrolledRepeat &before, const UnrolledRepeat &after)
    {
        const auto unheeded = std::ranges::find_if(after.removed, [&](const QString &number) {
            return !before.keys.contains(number) && !before.removed.contains(number)
                && number.toInt() < after.keys.last().toInt();
        });
        if (before.keys.isEmpty() || unheeded == after.removed.end())
            return;
        for (Transition &transition : m_comparison.transitions()) {
            if (transition.makesAnObject()
                && ObjectAddress::fromId(transition.after->object.id)
                        .steps.mid(0, after.lastMember.steps.size())
                    == after.lastMember.steps) {
                transition.prediction.add(
                    {Effect::Refuse,
                     Tr::tr("Heat would create member %1 in its place, since it can only remove "
                            "members that already exist. Deploy without that removal first")
                         .arg(*unheeded),
                     keys::removed.toString()});
            }
        }
    }

    /// The provider finds a server's interfaces by their network's name. Hearth's own code guards
    /// against that; see portsTriggerOf().
    void checkNetworkName(const Transition &network) const
    {
        if (m_heat || !network.after->type.endsWith("networking_network_v2")
            || network.before->arguments.value("name") == network.after->arguments.value("name"))
            return;
        QList<Transition *> users = m_users.value(network.before->id);
        for (qsizetype i = 0; i < users.size(); ++i) {
            Transition &user = *users[i];
            if (!user.after || user.does(Effect::Replace))
                continue;
            const Resource &object = user.after->object;
            if (object.kind == kinds::port || object.kind == kinds::subnet)
                users += m_users.value(user.before->id);
            if (object.kind == kinds::server && object.isFrom(Target::Hcl)
                && object.value(keys::written).field(native::portsTrigger).isNull()
                && !ignoresChanges(object, "network", Target::Hcl)) {
                user.prediction.add(
                    {.effect = Effect::Replace,
                     .text = Tr::tr("After network %1 is renamed, OpenTofu loses track of this "
                                    "server's interface, and later plans replace the server. Add "
                                    "ignore_changes = [network] to the server first")
                                 .arg(network.after->name),
                     .sure = false});
            }
        }
    }

    /// Heat deletes every rule of a group whose list changes, and then makes those of the list.
    void checkInlineRules(Transition &group) const
    {
        if (!m_heat || group.after->object.kind != kinds::securityGroup
            || !group.does(Effect::Disrupt))
            return;
        for (Transition *user : m_users.value(group.before->id)) {
            if (user->after && user->before->object.kind == kinds::securityGroupRule
                && user->before->object.link(keys::group) == group.before->object.id
                && !user->does(Effect::Replace)) {
                const bool renewed = passes::isRenewedWithItsGroup(user->after->object);
                user->prediction.add({renewed ? Effect::Replace : Effect::Delete,
                                      (renewed ? Tr::tr("Heat recreates it, along with the other "
                                                        "rules of security group %1")
                                               : Tr::tr("Heat deletes it without noticing when it "
                                                        "rewrites the rules of security group %1"))
                                          .arg(group.after->name),
                                      {},
                                      group.prediction.address});
            }
        }
    }

    Comparison &m_comparison;
    const bool m_heat = m_comparison.target() == Target::Hot;
    QHash<ElementId, QList<Transition *>> m_users; // Before the update.
};

} // namespace

void addObstacles(Comparison &comparison)
{
    Obstacles(comparison).run();
}

} // namespace hearth::changes
