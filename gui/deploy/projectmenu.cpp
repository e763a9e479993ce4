#include "gui/deploy/projectmenu.h"

#include "core/text/tr.h"
#include "gui/widgets.h"

#include <QMenu>
#include <QTimer>

namespace hearth {

void fillProjectMenu(QMenu &menu, const QList<deploy::Stack> &stacks, const ProjectActions &actions)
{
    // Each runs once the menu has closed: Qt crashes if a dialog blocks inside a submenu's action.
    const auto add = [owner = menu.parentWidget()](QMenu &into, const QString &title,
                                                   const std::function<void()> &work) {
        into.addAction(title, [owner, work] { QTimer::singleShot(0, owner, work); });
    };
    add(menu, Tr::tr("Draw the Whole Project"), [actions] { actions.draw({}); });
    add(menu, Tr::tr("Export the Drawn Project as HCL with Imports…"), actions.exportForAdoption);
    menu.addSeparator();
    if (stacks.isEmpty())
        menu.addAction(Tr::tr("The project has no stack"))->setEnabled(false);
    for (const deploy::Stack &stack : stacks) {
        QMenu &own = *menu.addMenu(Tr::tr("Stack %1").arg(widgets::caption(stack.name)));
        add(own, Tr::tr("Open Its Templates"), [actions, stack] { actions.openTemplates(stack); });
        add(own, Tr::tr("Draw Its Objects"), [actions, stack] { actions.draw(stack.name); });
        add(own, Tr::tr("Take It Over with OpenTofu…"),
            [actions, stack] { actions.takeOver(stack); });
    }
}

} // namespace hearth
