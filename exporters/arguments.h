#pragma once

#include "core/deployment/lowering.h"

namespace hearth {

/// A top-level property of HOT, or an argument or nested block of HCL.
struct Argument {
    QString name;
    Expression value;
    PropertyKey source = {};
    bool blocks = false; ///< The value is a list of maps, and in HCL each is a block.
};

/// A resource's properties under the names, and in the shapes, that the catalog gives for a target.
QList<Argument> argumentsOf(const Resource &resource, Target target);

/// What must be named in `depends_on`.
QList<ElementId> explicitDependencies(const Lowered &lowered, const ElementId &id);

/// The resources by the catalog's order of kinds, and as drawn within a kind.
QList<const Resource *> inExportOrder(const Design &design);

/// The design's name, made fit to name a Heat stack.
QString deploymentNameOf(const Design &design);

} // namespace hearth
