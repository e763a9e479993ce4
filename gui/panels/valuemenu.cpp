#include "gui/panels/valuemenu.h"

#include "core/catalog/wellknown.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/model/scopes.h"
#include "core/text/tr.h"
#include "gui/icons.h"
#include "gui/panels/completer.h"
#include "gui/panels/linefield.h"
#include "gui/widgets.h"

#include <QMenu>

namespace hearth {

using namespace expr;

void fillValueMenu(QMenu &menu, const Design &design, const ElementId &self,
                   const std::function<void(const Expression &)> &choose)
{
    const auto add = [&](QMenu &into, const QString &title, const Expression &value) {
        into.addAction(widgets::caption(title), &menu, [choose, value] { choose(value); });
    };
    add(menu, "deployment.name", DeploymentName{});
    if (const Resource *repeater = design.resources.find(Scopes(design).repeatOf(self))) {
        using Part = Member::Part;
        for (const Part part : repeater->has(keys::each)
                 ? QList{Part::Key, Part::Value}
                 : QList{repeater->has(keys::count) ? Part::Index : Part::Key})
            add(menu, printExpression(Member{part}), Member{part});
    }
    for (const Parameter &parameter : design.parameters)
        add(menu, addressOf(design, parameter.id), Reference{parameter.id});
    menu.addSeparator();

    for (const Kind &kind : catalog::all()) {
        if (kind.role == Role::Wire)
            continue;
        QList<const Resource *> resources = design.resourcesOf(kind.id);
        resources.removeIf([&](const Resource *resource) {
            return resource->id == self || resource->type().attributeNames().isEmpty();
        });
        if (resources.isEmpty())
            continue;
        QMenu *submenu = menu.addMenu(icons::of(kind), kind.title);
        for (const Resource *resource : resources) {
            for (const QString &attribute : resource->type().attributeNames())
                add(*submenu, resource->name + '.' + attribute,
                    Attribute{Reference{resource->id}, attribute});
        }
    }
}

void attachValueMenu(LineField &field, Document &document, const ElementId &self,
                     const std::function<void(QMenu &)> &addFirst, const Suggestions &suggestions)
{
    attachCompleter(field, document, suggestions);
    QAction *action = field.addAction(icons::muted("braces"), QLineEdit::TrailingPosition);
    action->setToolTip(Tr::tr("Insert a value (Ctrl+Space)"));
    action->setShortcut(Qt::CTRL | Qt::Key_Space);
    action->setShortcutContext(Qt::WidgetShortcut);

    QObject::connect(action, &QAction::triggered, &field, [&field, &document, self, addFirst] {
        // While the user types, a value goes in at the cursor; otherwise it takes the field.
        const bool typing = field.hasFocus() && field.isModified();
        widgets::dropDown(field, [&](QMenu &menu) {
            if (addFirst) {
                addFirst(menu);
                menu.addSeparator();
            }
            fillValueMenu(menu, document.openModule(), self,
                          [&field, &document, typing](const Expression &value) {
                              const QString text = toTextForm(document.openModule(), value);
                              if (typing)
                                  field.insert(text);
                              else
                                  field.enter(text);
                          });
        });
    });
}

} // namespace hearth
