#pragma once

#include "deploy/heat/stack.h"

namespace hearth::deploy {

/// The stack that an event or a resource links to as “stack” or “nested”. It has only a name and an
/// id, which are empty if there is no such link.
Stack linkedStack(const QJsonValue &entry, const QString &relation);

/// Names the resources of a stack and of those nested in it by their paths, such as
/// `web_members/1/web_server`.
class NestedStacks
{
public:
    /// Makes the root known, without asking Heat.
    void begin(const Stack &root);
    /// Lists the resources of the whole tree, and learns where each nested stack hangs.
    QJsonArray read(Session &session, const Stack &root);

    /// Whether the stack of an event or a resource was in the tree when that was last read.
    bool knows(const QJsonValue &entry) const;
    QString pathOf(const QJsonValue &entry) const;
    /// What the paths in the stack of that name start with.
    std::optional<QString> prefixOf(const QString &stack) const
    {
        return m_prefixes.contains(stack) ? std::optional(m_prefixes[stack]) : std::nullopt;
    }

    /// Whether the event is about a stack as a whole.
    static bool isOwnEvent(const QJsonValue &event);

private:
    QHash<QString, QString> m_prefixes; // By the stack's name.
};

} // namespace hearth::deploy
