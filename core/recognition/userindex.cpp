#include "core/recognition/userindex.h"

#include "core/recognition/moduleedits.h"

namespace hearth::recognition {

void UserIndex::note(const ElementId &user, const Expression &value)
{
    for (const ElementId &used : value.references())
        m_users[used].insert(user);
}

void UserIndex::note(const ElementId &user)
{
    if (const Resource *resource = m_module.resources.find(user)) {
        for (const ElementId &used : resource->references())
            m_users[used].insert(user);
    } else if (const Output *output = m_module.outputs.find(user)) {
        note(user, output->value);
        note(user, output->condition);
    }
}

void UserIndex::editUsersOf(const ElementId &id, const std::function<void(Module &)> &edit)
{
    if (!std::exchange(m_isBuilt, true)) {
        for (const ElementId &user : m_module.resources.ids() + m_module.outputs.ids())
            note(user);
    }
    Module part;
    for (const ElementId &user : m_users.value(id) + QSet{id}) {
        if (const Output *output = m_module.outputs.find(user))
            part.outputs.put(*output);
        else if (!isRemoved(user))
            part.resources.put(m_module.resources.at(user));
    }
    edit(part);
    for (const Resource &resource : part.resources)
        m_module.resources.put(resource);
    for (const Output &output : part.outputs)
        m_module.outputs.put(output);
    for (const ElementId &user : part.resources.ids() + part.outputs.ids())
        note(user);
}

void UserIndex::remove(const ElementId &id, const Expression &substitute)
{
    editUsersOf(id, [&](Module &part) { removeResources(part, {id}, substitute); });
    m_removed.insert(id);
}

void UserIndex::finish()
{
    removeResources(m_module, m_removed);
}

} // namespace hearth::recognition
