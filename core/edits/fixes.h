#pragma once

#include "core/deployment/deployment.h"
#include "core/edits/edit.h"

/// Rules see a deployment's objects, and a fix changes the design as it is drawn. Each of these
/// gives no fix where the drawing has no place for the change.
namespace hearth::fixes {

using Objects = QList<const Resource *>;

/// An edit of the module that holds all these resources. It does nothing once any of them is gone.
Fix inModule(const QString &title, const QList<ElementId> &resources, const Edit &edit);
/// The same for objects, which must all be drawn in one module.
Fix edit(const Deployment &deployment, const QString &title, const Objects &objects,
         const Edit &edit);

/// Gives a property that is written out, or the parameter that it comes from, another value.
Fix set(const Deployment &deployment, const QString &title, const Resource &object,
        const PropertyKey &key, const Expression &value);
Fix clear(const Deployment &deployment, const QString &title, const Resource &object,
          const QList<PropertyKey> &keys);
/// All of them under the title of the first; no fix if any is none.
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
