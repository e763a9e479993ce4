#pragma once

#include "core/deployment/lowering.h"

namespace hearth {

/// A top-level property of HOT, or an argument or nested block of HCL.
struct Argument {
    QString name;
    Expression value;
    PropertyKey source = {};
    bool blocks
        = false; ///< The value is a list of maps, and in HCL each is a block, perhaps guarded.
};

/// A resource's properties under the names, and in the shapes, that the catalog gives for a target.
QList<Argument> argumentsOf(const Module &module, const Resource &resource, Target target);
/// Adds the arguments of an imported resource that the catalog has no property for.
QList<Argument> withWritten(QList<Argument> arguments, const Resource &resource);

/// What a use of a module, or a group, sets the module's parameters to.
QList<Argument> moduleArgumentsOf(const Resource &use);

/// A list of items, of which some may be of the form `condition ? item : null` and are then left
/// out when the condition is false.
Expression joinedItems(const QList<Expression> &items);

/// Whether the resource gets an entry or a block of its own.
bool isWritten(const Lowered &lowered, const Resource &resource);

/// What must be named in `depends_on`.
QList<ElementId> explicitDependencies(const Lowered &lowered, const ElementId &id);

/// The resources by the catalog's order of kinds, and as drawn within a kind.
QList<const Resource *> inExportOrder(const Design &design);

/// What a conversion left out of the module, one item per line.
QString gapsOf(const Module &module);

/// The design's name, with that of an environment after it, made fit to name a Heat stack.
QString deploymentNameOf(const Design &design, const QString &environment = {});

} // namespace hearth
