#include "gui/canvas/moduleimport.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/layout.h"
#include "core/edits/modularising.h"
#include "core/model/designfile.h"
#include "core/model/modules.h"
#include "core/text/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"
#include "gui/dialogs.h"
#include "gui/icons.h"
#include "gui/widgets.h"

#include <QFileDialog>
#include <QMenu>

namespace hearth {
namespace {

void placeCopy(Canvas &canvas, const Design &source, const ElementId &module)
{
    Document &document = canvas.document();
    Added copy = importModule(document.openModule(), source, module);
    if (!mayUse(copy.design, copy.id))
        return canvas.notice().say(Tr::tr("A module cannot be used inside itself."));
    for (const ElementId &id : copy.design.modules.ids())
        copy.design.modules.edit(id).layout
            = withCompleteLayout(moduleAsDesign(copy.design, id)).layout;

    document.history().beginMacro(Tr::tr("Copy a module in"));
    document.apply({}, copy.design);
    canvas.place({kinds::module, copy.id});
    document.history().endMacro();
}

} // namespace

void copyModuleIn(Canvas &canvas, const QString &startFolder)
{
    const QString path
        = QFileDialog::getOpenFileName(&canvas, Tr::tr("Copy a Module from a Design"), startFolder,
                                       Tr::tr("Hearth designs (*.hearth)"));
    if (path.isEmpty())
        return;
    const Result<LoadedDesign> loaded = loadDesign(path);
    if (!loaded)
        return dialogs::tell(canvas, Tr::tr("The design cannot be opened."),
                             loaded.error().format(path));

    widgets::popUp(canvas, canvas.rect().center(), [&canvas, source = loaded->design](QMenu &menu) {
        for (const ElementId &id : source.moduleIds()) {
            const QString title
                = id ? source.findName(id) : Tr::tr("All of %1, as a Module").arg(source.name);
            menu.addAction(icons::of(catalog::kind(kinds::module)), widgets::caption(title),
                           &canvas, [&canvas, source, id] { placeCopy(canvas, source, id); });
        }
    });
}

} // namespace hearth
