#pragma once

#include "core/edits/edit.h"
#include "core/text/address.h"

namespace hearth {

/// Adds a resource with the catalog's initial values and a free name, but no place on the canvas.
Added addResource(Design design, const KindId &kind, const PropertyMap &properties = {},
                  const QString &name = {});

/// Adds a node near the point, and links it to the frame there. It also adds what the node needs,
/// such as a network for a subnet.
Added addNode(const Design &design, const KindId &kind, QPoint centre);
/// Adds a card under another, without the links and parts that addNode() would add.
Added addCardBelow(const Design &design, const ElementId &neighbour, const KindId &kind,
                   const QString &name = {});
/// Adds a security group under the card of the resource that it is for, with a description that
/// says so. It has no rules, and is not wired yet.
Added addGroupFor(const Design &design, const ElementId &user, const QString &name);
/// Like addNode(), for a use of one of the design's modules.
Added addUse(const Design &design, const ElementId &module, QPoint centre);
/// Like addNode(), for a type of Heat or of a provider that the catalog has no kind for.
Added addNativeNode(const Design &design, const QString &type, QPoint centre);
/// Adds a part, such as a load balancer's listener, with the parts that it starts with.
Added addPart(const Design &design, const ElementId &owner, const KindId &kind);

Added addParameter(Design design, const QString &name, const QString &description = {});
Added addOutput(Design design, const QString &name, const Expression &value = {});

/// A private /24 that no subnet of the design overlaps.
Cidr freeRange(const Design &design);

} // namespace hearth
