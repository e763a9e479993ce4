#include "exporters/hcl/hclportstrigger.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/toolnames.h"

namespace hearth::hcl {

using namespace expr;

std::optional<HclBlock> addPortsTrigger(HclBlock &block, const Resource &server,
                                        const QList<Expression> &networks)
{
    if (networks.isEmpty()
        || (server.isFrom(Target::Hcl)
            && server.value(keys::written).field(native::portsTrigger).isNull()))
        return {};
    List ports;
    for (const Expression &network : networks) {
        const auto *guarded = network.as<Conditional>();
        const Expression record = guarded ? guarded->then : network;
        const Expression port = record.field("port");
        if (port.isNull() || record.entries().size() > 1)
            return {};
        ports.items.append(guarded ? Conditional{guarded->condition, port, {}} : port);
    }

    const QString address = portsTriggerOf(block.labels.join('.'));
    const QString member = block.leading.find("count") ? "[count.index]"
        : block.leading.find("for_each")               ? "[each.key]"
                                                       : "";
    auto lifecycle = std::ranges::find(block.blocks, QString("lifecycle"), &HclBlock::type);
    if (lifecycle == block.blocks.end())
        lifecycle = block.blocks.insert(lifecycle, HclBlock{"lifecycle"});
    for (const auto &[setting, item] : {std::pair("ignore_changes", QString("network")),
                                        std::pair("replace_triggered_by", address + member)}) {
        const QList<Expression> own = Expression(lifecycle->attributes).field(setting).items();
        lifecycle->attributes.set(setting, List{own + QList<Expression>{Name{item}}});
    }
    return HclBlock{.type = "resource",
                    .labels = address.split('.'),
                    .attributes = {{{"input", Call{"compact", {ports}}}}},
                    .leading = block.leading,
                    .comment = "Replaces the server when its ports change. The server itself\n"
                               "ignores them, or renaming a network would replace it too.",
                    .owner = block.owner};
}

} // namespace hearth::hcl
