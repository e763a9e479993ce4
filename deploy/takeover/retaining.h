#pragma once

#include "core/expression/expression.h"
#include "deploy/heat/heldresources.h"

namespace hearth::deploy {

/// Whether deleting its stack would delete a real cloud object, rather than something internal to
/// Heat.
bool mustBeRetained(const HeldResource &held);

/// One stack of a tree, and the update that makes it leave its own objects in the cloud. The
/// functions throw, as a Session's do.
class RetainingUpdate
{
public:
    /// Reads the stack's template. `prefix` starts the paths of its resources in `tree`.
    RetainingUpdate(Session &session, Stack stack, QString prefix, const HeldResources &tree);

    bool isNeeded() const;
    /// Heat re-evaluates every property in an update, so the request also forbids it to replace or
    /// rebuild anything.
    Request request() const;

private:
    /// By their names in the template.
    HeldResources ownResources() const;
    Expression withFixedAddresses(const Expression &value) const;
    void requireDesiredSize(const QString &group, const Expression &desired) const;
    /// A literal or a plain `get_param`, as text; empty for anything else.
    QString textOf(const Expression &value) const;
    QString networkNamedBy(const Expression &step) const;
    QJsonObject restrictions() const;

    Session &m_session;
    Stack m_stack;
    QString m_prefix;
    const HeldResources &m_tree;
    Expression m_template;
};

} // namespace hearth::deploy
