#include "gui/canvas/trafficmenu.h"

#include "core/edits/access.h"
#include "core/model/securityrule.h"
#include "core/reach/trafficedits.h"
#include "core/text/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"
#include "gui/widgets.h"

#include <QInputDialog>
#include <QMenu>

namespace hearth {
namespace {

void allow(Canvas &canvas, const ElementId &from, const ElementId &to,
           const Result<Traffic> &traffic)
{
    Document &document = canvas.document();
    const Result<reach::AllowedTraffic> allowed = traffic
        ? reach::allowTraffic(document.project(), {from, to, *traffic, document.environment()})
        : traffic.error();
    if (!allowed)
        canvas.notice().say(allowed.error().message());
    else if (document.applyToProject(Tr::tr("Allow %1").arg(traffic->toString()), allowed->design))
        canvas.notice().offer(allowed->report, allowed->nextStep);
}

} // namespace

void offerTraffic(Canvas &canvas, QWidget &view, QPoint place, const ElementId &from,
                  const ElementId &to)
{
    widgets::popUp(view, place, [&](QMenu &menu) {
        QObject::connect(&canvas.document(), &Document::changed, &menu, &QMenu::close);
        menu.addAction(Tr::tr("Allow which service?"))->setEnabled(false);
        // The last preset is only an example of a port.
        for (const RulePreset &preset : rulePresets().first(rulePresets().size() - 1)) {
            const Traffic traffic
                = *trafficOf({{}, kinds::securityGroupRule, {}, preset.properties});
            menu.addAction(preset.title + '\t' + traffic.toString(), &canvas,
                           [&canvas, from, to, traffic] { allow(canvas, from, to, traffic); });
        }
        menu.addAction(Tr::tr("Another port…"), &canvas, [&canvas, &view, from, to] {
            // It must not block, since the menu is about to be deleted.
            auto *dialog = new QInputDialog(&view);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setWindowTitle(Tr::tr("Allow Traffic"));
            dialog->setLabelText(Tr::tr("Port, such as 8080, 8000-8099 or 123/udp:"));
            QObject::connect(dialog, &QInputDialog::textValueSelected, &canvas,
                             [&canvas, from, to](const QString &text) {
                                 allow(canvas, from, to, Traffic::parseRun(text.trimmed()));
                             });
            dialog->open();
        });
    });
}

} // namespace hearth
