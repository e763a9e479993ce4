#pragma once

#include "core/deployment/deployment.h"
#include "core/edits/edit.h"

/// Rules check a deployment's objects, but a fix must edit the design as drawn. Each function here
/// returns an empty Fix if there is no single place in the design to change.
namespace hearth::fixes {

using Objects = QList<const Resource *>;

/// An edit of the module that holds all these resources. It does nothing once any of them is gone.
Fix inModule(const QString &title, const QList<ElementId> &resources, const Edit &edit);
/// The same for objects, which must all be drawn in one module.
Fix edit(const Deployment &deployment, const QString &title, const Objects &objects,
         const Edit &edit);

/// Sets a property to another value. If the property comes from a parameter, it sets the parameter
/// instead.
Fix set(const Deployment &deployment, const QString &title, const Resource &object,
        const PropertyKey &key, const Expression &value);
Fix clear(const Deployment &deployment, const QString &title, const Resource &object,
          const QList<PropertyKey> &keys);
/// Combines the fixes under the title of the first. Empty if any of them is empty.
Fix together(const QList<Fix> &steps);
Fix remove(const Deployment &deployment, const Resource &object);
Fix wire(const Deployment &deployment, const QString &title, const Resource &a, const Resource &b);

/// Whether no other object is a copy of the same drawn resource, so that it can have a value that
/// must be unique.
bool isSoleCopy(const Deployment &deployment, const Resource &object);

Fix addSubnet(const Deployment &deployment, const Resource &network);
Fix giveGateway(const Deployment &deployment, const Resource &subnet);
/// Attaches a subnet to a router, unless Neutron would refuse that.
Fix attach(const Deployment &deployment, const Resource &subnet, const Resource &router);
/// Joins a subnet to an external network, through the router that needs the least change.
Fix routeOut(const Deployment &deployment, const Resource &subnet, const Resource &external);

} // namespace hearth::fixes
