#pragma once

#include "core/deployment/deployment.h"
#include "core/diagram/diagram.h"
#include "core/reach/cloudgroup.h"

/// Diagrams of what a design deploys, whatever modules and repeats its code has.
namespace hearth::infrastructure {

struct Options {
    bool traffic = false; ///< Arrows for what gets through take the place of routers and wires.
    QSet<ElementId> collapsed = {}; ///< The uses of modules that are one card each; see useOf().
    reach::CloudGroups existingGroups = {};
};

/// What gets through from one node to another, or among a node's own servers.
struct FlowLine {
    ElementId from;
    ElementId to;
    QString services;
    bool isFromAnywhere = false;
};

struct View {
    std::shared_ptr<const Deployment> deployment;
    /// A node has the id of the first object that it stands for.
    Diagram diagram = {};
    /// The objects of each node's own kind: more than one for a stack.
    QHash<ElementId, QList<const Resource *>> members = {};
    /// For each arrow of traffic, the drawn rules, listeners and members that allow it.
    QHash<Link, QList<ElementId>> causes = {};
    QList<FlowLine> flows = {};
    QString refusal = {}; ///< Why there are no arrows, if the design is too large for them.
};

/// With the parameters' defaults as their values.
View viewOf(const Design &design, const Options &options = {});
/// The same without places, for tables.
View unplacedViewOf(const Design &design, const Options &options = {});

/// Whether the design has no modules, repeats or the like, so that its own drawing already shows
/// what it deploys.
bool isDrawnAsDeployed(const Design &design);

/// The uses of modules that lead to an object, as they are drawn.
QList<ElementId> trailOf(const ElementId &object);
/// Stands for the use at the end of a trail, in all members of the repeats around it.
ElementId useOf(const QList<ElementId> &trail);

} // namespace hearth::infrastructure
