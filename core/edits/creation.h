#pragma once

#include "core/edits/edit.h"
#include "core/text/address.h"

namespace hearth {

/// Adds a resource with the catalog's initial values and a free name, but no place on the canvas.
Added addResource(Design design, const KindId &kind, const PropertyMap &properties = {},
                  const QString &name = {});

/// Adds a node that works as it is: near the point, linked to the frame there, and with what it
/// cannot do without, such as a subnet's network.
Added addNode(const Design &design, const KindId &kind, QPoint centre);
/// Adds a bare card under another.
Added addCardBelow(const Design &design, const ElementId &neighbour, const KindId &kind,
                   const QString &name = {});
/// Like addNode(), for a use of one of the design's modules.
Added addUse(const Design &design, const ElementId &module, QPoint centre);
/// Like addNode(), for a resource in the terms of the tool that has that type.
Added addNativeNode(const Design &design, const QString &type, QPoint centre);
/// Adds a part, such as a load balancer's listener, with the parts that it starts with.
Added addPart(const Design &design, const ElementId &owner, const KindId &kind);

Added addParameter(Design design, const QString &name, const QString &description = {});
Added addOutput(Design design, const QString &name, const Expression &value = {});

/// A private /24 that no subnet of the design overlaps.
Cidr freeRange(const Design &design);

} // namespace hearth
