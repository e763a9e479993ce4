#include "deploy/heatpreview.h"

#include "core/catalog/wellknown.h"

namespace hearth::deploy {

using Action = Step::Action;

QList<Step> HeatPreview::ofCreation(const QJsonValue &resources) const
{
    if (resources.isObject())
        return {step(Action::Create, pathOf(resources))};
    // A nested stack is a list in place of its resource.
    QList<Step> steps;
    for (const QJsonValue entry : resources.toArray())
        steps += ofCreation(entry);
    return steps;
}

QList<Step> HeatPreview::ofUpdate(const QJsonValue &changes) const
{
    QList<Step> steps;
    for (const auto &[key, action] :
         {std::pair("added", Action::Create), std::pair("updated", Action::Update),
          std::pair("replaced", Action::Replace), std::pair("deleted", Action::Delete)}) {
        for (const QJsonValue entry : changes[key].toArray())
            steps.append(
                step(action == Action::Update ? updateOf(pathOf(entry)) : action, pathOf(entry)));
    }
    return steps;
}

QList<Step> HeatPreview::ofNestedStacks(const QJsonArray &deployed) const
{
    QList<Step> steps;
    QSet<ElementId> there;
    for (const QJsonValue entry : deployed) {
        const QString path = m_nested.pathOf(entry);
        const ElementId object = m_files.locate(path).toId();
        there.insert(object);
        if (!path.contains('/') || m_nested.holderOf(path + '/'))
            continue;
        if (const Action action
            = m_files.objects.resources.contains(object) ? updateOf(path) : Action::Delete;
            action != Action::Update)
            steps.append(step(action, path));
    }
    for (const Resource &object : m_files.objects.resources) {
        const ObjectAddress address = ObjectAddress::fromId(object.id);
        const bool nested = object.repeat || address.steps.size() > 1;
        // Rules are mostly written inside their groups.
        if (nested && !there.contains(object.id) && !object.isExisting()
            && object.kind != kinds::securityGroupRule)
            steps.append({Action::Create, object.type().noun() + ' ' + object.name, object.drawn(),
                          address});
    }
    return steps;
}

Step HeatPreview::step(Action action, const QString &path) const
{
    return {action, path, m_files.elementOf(path), m_files.locate(path)};
}

/// A stack that is only previewed is named after the resources that lead to it, with dashes
/// between.
QString HeatPreview::pathOf(const QJsonValue &entry) const
{
    const QString stack = entry["stack_name"].toString();
    if (const auto known = m_nested.prefixOf(stack); known || !stack.startsWith(m_stackName + '-'))
        return known.value_or("") + entry["resource_name"].toString();
    QString prefix;
    QString word;
    for (const QString &part : stack.mid(m_stackName.size() + 1).split('-')) {
        word += (word.isEmpty() ? "" : "-") + part;
        if (m_files.elementOf(prefix + word))
            prefix += std::exchange(word, {}) + '/';
    }
    return prefix + entry["resource_name"].toString();
}

/// The dry run calls a resize, and a rebuild that erases a disk, an update.
Action HeatPreview::updateOf(const QString &path) const
{
    const Resource *server = m_files.objects.resources.find(m_files.locate(path).toId());
    const std::optional<Stack> holder = m_nested.holderOf(path);
    if (!server || server->kind != kinds::server || !holder)
        return Action::Update;

    const QJsonValue old = m_session.json({"GET", holder->url(m_session, "/template")});
    const QJsonValue values
        = m_session.json({"GET", holder->url(m_session, "?resolve_outputs=false")});
    for (const auto &[key, action] :
         {std::pair(keys::image, Action::Rebuild), std::pair(keys::flavor, Action::Resize)}) {
        const QJsonValue was
            = old["resources"][path.section('/', -1)]["properties"][key.toString()];
        if (was.isUndefined() && !server->has(key))
            continue; // A server that boots from a volume has no image.
        // What is computed in a way that is not followed here may have changed.
        if (server->known<QString>(key)
            != was.toString(values["stack"]["parameters"][was["get_param"].toString()].toString()))
            return action;
    }
    return Action::Update;
}

} // namespace hearth::deploy
