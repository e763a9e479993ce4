#include "gui/help/helpmenu.h"

#include "gui/canvas/canvas.h"
#include "gui/dialogs.h"
#include "gui/help/manualwindow.h"
#include "gui/workspace.h"

#include <QApplication>

namespace hearth {

HelpMenu::HelpMenu(Workspace &workspace, QWidget *window)
    : QMenu(tr("&Help"), window)
    , m_workspace(workspace)
{
    addAction(tr("&Help on What Is Selected"), QKeySequence::HelpContents, this,
              [this] { open(linkForContext()); });
    addAction(tr("&Getting Started"), this, [this] { open("getting-started.md"); });
    addAction(tr("&Mouse and Keys"), this, [this] { open("drawing.md#the-canvas"); });
    addAction(tr("Contents of the Ma&nual"), this, [this] { open("../README.md#documentation"); });
    addSeparator();
    addAction(tr("&About Hearth"), this, [window] {
        dialogs::tell(*window, tr("Hearth %1").arg(QApplication::applicationVersion()),
                      tr("Draws OpenStack environments, for Heat and for OpenTofu.\n"
                         "Apache License 2.0. Icons: Bootstrap Icons, MIT licence."));
    });
}

QString HelpMenu::linkForContext() const
{
    static const QHash<QString, QString> ofTabs = {{"addresses", "drawing.md#finding-your-way"},
                                                   {"changes", "changes.md"},
                                                   {"deploy", "deploying.md"},
                                                   {"environments", "structure.md#environments"},
                                                   {"outputs", "design-files.md#expressions"},
                                                   {"parameters", "structure.md#parameters"},
                                                   {"problems", "checking.md"},
                                                   {"reach", "reachability.md"}};
    if (const QString tab = m_workspace.focusedTab(); ofTabs.contains(tab))
        return ofTabs[tab];

    const Document &document = m_workspace.canvas().document();
    const Design &design = document.openModule();
    const Selection &selection = document.selection();
    const ElementId selected
        = selection.link ? selection.link->holder : selection.elements.value(0);
    if (const Resource *resource = design.resources.find(selected)) {
        return resource->module ? "structure.md#modules"
            : resource->isNative()
            ? "drawing.md#any-other-type"
            : "kinds.md#" + anchorOfHeading(catalog::kind(resource->kind).title);
    }
    if (design.parameters.contains(selected))
        return ofTabs["parameters"];
    if (!m_workspace.isVisible() || design.resources.isEmpty())
        return "getting-started.md";
    if (m_workspace.shownView() == Workspace::View::Traffic)
        return "views.md#traffic";
    return document.source()                           ? "editing.md"
        : &m_workspace.view() == &m_workspace.canvas() ? "drawing.md"
                                                       : "views.md";
}

void HelpMenu::open(const QString &link)
{
    if (!m_manual)
        m_manual = new ManualWindow(parentWidget());
    m_manual->open(link);
}

} // namespace hearth
