#include "core/conversion/conversion.h"
#include "core/conversion/moduleconversion.h"
#include "core/expression/valuetype.h"
#include "core/recognition/userindex.h"
#include "core/text/tr.h"

#include <QSet>

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

Expression gapText(const QString &what)
{
    return Text{"HEARTH GAP: " + what};
}

void markGaps(Module &module, Target to)
{
    const Module before = module;
    List gaps;
    QSet<ElementId> gone;
    module.resources.editEach([&](Resource &resource) {
        if (resource.isNative() && !resource.isFrom(to)) {
            gone.insert(resource.id);
            gaps.items.append(
                gapText(Tr::tr("%1 (%2) was left out").arg(resource.name, resource.source->type)));
        }
        for (const Expression &gap : resource.takeNative(native::gaps).items()) {
            const Expression note
                = gapText(Tr::tr("%1 was left out").arg(toText(gap.children().first())));
            resource.set(keys::notes,
                         resource.has(keys::notes)
                             ? concatenate({resource.value(keys::notes), Text{"\n"}, note})
                             : note);
        }
    });
    recognition::UserIndex index(module);
    for (const ElementId &id : before.resources.ids()) {
        if (gone.contains(id))
            index.remove(id, gapText(before.nameOf(id)));
    }
    index.finish();
    module.transformValues([](const Expression &value) {
        return value.rewritten([](const Expression &node) {
            return node.call(native::gap) ? gapText(toText(node.children().first())) : node;
        });
    });
    if (!gaps.items.isEmpty())
        module.native = Map{{{native::gaps, gaps}}};
}

} // namespace

Design withGapsMarked(Design converted, Target target)
{
    markGaps(converted, target);
    converted.modules.editEach([target](Module &module) { markGaps(module, target); });
    return converted;
}

} // namespace hearth::conversion
