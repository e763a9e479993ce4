#include "gui/deploy/projectmenu.h"

#include "core/text/tr.h"
#include "gui/widgets.h"

#include <QMenu>

namespace hearth {

void fillProjectMenu(QMenu &menu, const QList<deploy::Stack> &stacks, const ProjectActions &actions)
{
    menu.addAction(Tr::tr("Draw the Whole Project"), [actions] { actions.draw({}); });
    menu.addAction(Tr::tr("Export HCL That Adopts What Was Drawn…"), actions.exportForAdoption);
    menu.addSeparator();
    if (stacks.isEmpty())
        menu.addAction(Tr::tr("The project has no stack"))->setEnabled(false);
    for (const deploy::Stack &stack : stacks) {
        QMenu *own = menu.addMenu(Tr::tr("Stack %1").arg(widgets::caption(stack.name)));
        own->addAction(Tr::tr("Open Its Templates"),
                       [actions, stack] { actions.openTemplates(stack); });
        own->addAction(Tr::tr("Draw Its Objects"), [actions, stack] { actions.draw(stack.name); });
        own->addAction(Tr::tr("Take It Over with OpenTofu…"),
                       [actions, stack] { actions.takeOver(stack); });
    }
}

} // namespace hearth
