#pragma once

#include "core/deployment/lowering.h"

namespace hearth {

/// Returns `after` with the moves of `before`, plus a move for each resource that was renamed,
/// repeated, given a condition or put into another module.
Design withMoves(const Design &before, Design after);

/// The moves to write for a module. OpenTofu refuses a move from an address that is still in use,
/// so those are left out.
QList<Move> writtenMoves(const Lowered &module);

/// Maps the addresses in a state to their new addresses under a configuration's moves.
class Relocator
{
public:
    explicit Relocator(const LoweredDesign &lowered);

    QString operator()(const QString &address) const { return relocated(address, {}); }

private:
    struct Scope {
        QList<Move> moves;
        QHash<QString, ElementId> modules; // By the address of their use.
    };

    QString relocated(const QString &address, const ElementId &module) const;

    QHash<ElementId, Scope> m_scopes;
};

/// The later design, with each renamed resource under the logical name that it had.
Design withLogicalNamesOf(const Design &before, Design after);

} // namespace hearth
