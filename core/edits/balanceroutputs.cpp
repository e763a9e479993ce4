#include "core/edits/balanceroutputs.h"

#include "core/catalog/wellknown.h"
#include "core/edits/creation.h"

namespace hearth {
namespace {

/// Without an id. The descriptions are recognised later, so they are not translated.
std::optional<Output> balancerOutputFor(const Design &design, const Resource &resource)
{
    const auto addressOf
        = [](const ElementId &id) { return expr::Attribute{expr::Reference{id}, "address"}; };
    if (resource.kind == kinds::loadBalancer) {
        return Output{{},
                      resource.name + "_address",
                      "The address of the load balancer on its subnet",
                      addressOf(resource.id)};
    }
    const Resource *balancer = resource.kind == kinds::floatingIpAssociation
        ? design.linked(resource, keys::port)
        : nullptr;
    if (!balancer || balancer->kind != kinds::loadBalancer || !resource.link(keys::floatingIp))
        return {};
    return Output{{},
                  balancer->name + "_public_address",
                  "The public address of the load balancer",
                  addressOf(resource.link(keys::floatingIp))};
}

} // namespace

Design withBalancerOutput(Design design, const ElementId &added)
{
    const std::optional<Output> wanted = balancerOutputFor(design, design.resources.at(added));
    if (!wanted || design.source)
        return design;
    for (const Output &output : design.outputs) {
        if (output.value.any([&](const Expression &part) { return part == wanted->value; }))
            return design;
    }
    Added output = addOutput(std::move(design), wanted->name, wanted->value);
    output.design.outputs.edit(output.id).description = wanted->description;
    return output.design;
}

QSet<ElementId> balancerOutputsOf(const Design &design, const QSet<ElementId> &resources)
{
    QSet<ElementId> outputs;
    for (const ElementId &id : resources) {
        const Resource *resource = design.resources.find(id);
        const auto added = resource ? balancerOutputFor(design, *resource) : std::nullopt;
        if (!added)
            continue;
        for (const Output &output : design.outputs) {
            if (output.value == added->value && output.description == added->description)
                outputs << output.id;
        }
    }
    return outputs;
}

} // namespace hearth
