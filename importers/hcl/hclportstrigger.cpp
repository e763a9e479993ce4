#include "importers/hcl/hclportstrigger.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/toolnames.h"

namespace hearth::hcl {

using namespace expr;

namespace {

QString blockAddressOf(const Resource &resource)
{
    return resource.source ? resource.source->type + '.' + resource.source->name : QString();
}

/// Whether the trigger holds the ports of the server's `network` blocks, and nothing else.
bool mirrorsPorts(const Resource &trigger, const Resource &server)
{
    const auto resourcesIn = [](const Expression &value) {
        const QList<ElementId> ids = value.references();
        return QSet(ids.begin(), ids.end());
    };
    return trigger.value(keys::native).entries().size() == 1
        && trigger.native("input").call("compact")
        && resourcesIn(trigger.native("input"))
        == resourcesIn(server.native(NativeKey::block("network")));
}

} // namespace

void absorbPortsTriggers(Module &module)
{
    const QString key = NativeKey::block("lifecycle");
    QSet<ElementId> absorbed;
    for (Resource server : ElementList<Resource>(module.resources)) {
        Map lifecycle{server.native(key).items().value(0).entries()};
        QList<Expression> ignored = lifecycle.take("ignore_changes").items();
        QList<Expression> triggers = lifecycle.take("replace_triggered_by").items();
        const Resource *trigger = triggers.isEmpty()
            ? nullptr
            : module.resources.find(triggers.takeLast().references().value(0));
        if (!trigger || blockAddressOf(*trigger) != portsTriggerOf(blockAddressOf(server))
            || !ignored.removeOne(HclCode{"network"}) || !mirrorsPorts(*trigger, server))
            continue;
        if (!ignored.isEmpty())
            lifecycle.set("ignore_changes", List{ignored});
        if (!triggers.isEmpty())
            lifecycle.set("replace_triggered_by", List{triggers});
        server.takeNative(key);
        if (!lifecycle.entries.isEmpty())
            server.setNative(key, List{{lifecycle}});
        server.setNative(native::portsTrigger, Boolean{true});
        absorbed.insert(trigger->id);
        module.resources.put(server);
    }
    module.resources.removeIf([&](const Resource &each) { return absorbed.contains(each.id); });

    const QList<Move> moves = module.moves;
    for (const Move &move : moves)
        module.moves.removeAll(Move{portsTriggerOf(move.from), portsTriggerOf(move.to)});
}

} // namespace hearth::hcl
