#include "deploy/live/driftfixes.h"

#include "core/edits/fixes.h"
#include "core/text/tr.h"

namespace hearth::deploy {

bool DriftFixes::isDrawnOnce(const Resource &object) const
{
    const Resource *drawn = m_deployment.drawn().resources.find(object.id);
    return drawn && drawn->kind == object.kind && fixes::isSoleCopy(m_deployment, object);
}

std::optional<Expression> DriftFixes::asDrawn(const Expression &value) const
{
    bool isWhole = true;
    const Expression drawn = value.rewritten([&](const Expression &node) -> Expression {
        const Resource *wanted = m_pairing.wantedOf(node.target());
        isWhole &= node != withheldValue && (!node.target() || (wanted && isDrawnOnce(*wanted)));
        return wanted ? expr::Reference{wanted->id} : node;
    });
    return isWhole ? std::optional(drawn) : std::nullopt;
}

Fix DriftFixes::forMissing(const Resource &object) const
{
    return isDrawnOnce(object) ? fixes::remove(m_deployment, object) : Fix();
}

Fix DriftFixes::forChanged(const Resource &object, const Resource &live,
                           const PropertyKey &key) const
{
    const Property &property = *object.type().property(key);
    auto value = asDrawn(live.value(key));
    if (const auto id = live.known<QString>(key); id && key == keys::image)
        value = expr::Text{m_project.offeredNames.value(*id, *id)};
    // A server's groups are drawn on the server, and deployed on its ports.
    const Resource &holder = object.kind == kinds::port && key == keys::securityGroups
        ? m_deployment.userOf(object)
        : object;
    if (!value || property.owned || !isDrawnOnce(object) || holder.links(keys::ports).size() > 1
        || (&holder != &object && m_deployment.drawnAs(object)->has(key)))
        return {};
    const QString title = Tr::tr("Copy the %1 of %2 from the cloud into the design")
                              .arg(key.toString(), holder.name);
    return fixes::set(m_deployment, title, holder, key, *value);
}

Fix DriftFixes::forAdded(const Resource &live) const
{
    // Heat makes a group's rules anew, and could take over nothing else.
    if (live.type().ends.isEmpty() || !m_project.origins.value(live.id).lostFields.isEmpty()
        || (m_deployment.target() == Target::Hot && live.kind != kinds::securityGroupRule))
        return {};
    Resource added{newId(), live.kind, {}};
    for (const auto &[key, found] : live.properties) {
        if (!live.type().property(key)->required && found == m_project.usualOf(live, key).value)
            continue;
        if (live.kind == kinds::routerInterface && key == keys::port)
            continue;
        const auto value = asDrawn(found);
        if (!value)
            return {};
        added.set(key, *value);
    }
    QString wish = live.name.isEmpty() ? live.type().initialName : live.name;
    if (const auto port = live.known<int>(keys::portMin))
        wish = live.known<QString>(keys::protocol).value_or("") + '_' + QString::number(*port);
    return fixes::inModule(
        Tr::tr("Copy this %1 from the cloud into the design").arg(live.type().noun()),
        added.references(), [added, wish](Design design) {
            Resource named = added;
            named.name = freeName(design, added.kind, wish);
            design.resources.put(named);
            return design;
        });
}

} // namespace hearth::deploy
