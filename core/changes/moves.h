#pragma once

#include "core/deployment/lowering.h"

namespace hearth {

/// The later design, with the moves of the earlier one and those that lead from it: for each
/// resource that was renamed, repeated, given a condition or put into another module.
Design withMoves(const Design &before, Design after);

/// The moves of a module that OpenTofu accepts: it refuses one from an address that is in use.
QList<Move> writtenMoves(const Lowered &module);

/// Takes the addresses in a state to those that a configuration's moves give them.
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
