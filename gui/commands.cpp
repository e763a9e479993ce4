#include "gui/commands.h"

#include "core/diagram/placement.h"
#include "core/edits/connections.h"
#include "core/text/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"
#include "gui/canvas/wiring.h"
#include "gui/icons.h"
#include "gui/workspace.h"

#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabWidget>

namespace hearth {
namespace {

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, R"(\1)");
}

void addMenuCommands(QList<Command> &commands, const QList<QAction *> &actions, const QString &menu)
{
    for (QAction *action : actions) {
        const QString title = withoutMnemonic(action->text());
        if (!action->isEnabled() || action->isSeparator())
            continue;
        if (const QMenu *inner = action->menu()) {
            addMenuCommands(commands, inner->actions(), title);
            continue;
        }
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        commands.append({icons::muted(action->isChecked() ? "ok" : "right"), title,
                         keys.isEmpty() ? menu : keys, [action] { action->trigger(); }, menu});
    }
}

void addElementCommands(QList<Command> &commands, Canvas &canvas)
{
    Document &document = canvas.document();
    for (const ElementId &id : document.project().moduleIds()) {
        const Module &module = document.project().moduleAt(id);
        const auto add = [&](const QIcon &icon, const auto &element, const QString &noun) {
            commands.append({icon, element.name,
                             id ? Tr::tr("%1 in %2").arg(noun, module.name) : noun,
                             [&canvas, element = element.id] {
                                 canvas.document().reveal({element});
                                 canvas.setFocus();
                             }});
        };
        QHash<KindId, QIcon> iconOf;
        // Cards come before the ports and the wires that are named after them.
        for (const bool folded : {false, true}) {
            for (const Resource &resource : module.resources) {
                const Role role = resource.type().role;
                if (folded
                    != (role == Role::Wire || role == Role::Part || resource.kind == kinds::port))
                    continue;
                if (!iconOf.contains(resource.kind))
                    iconOf.insert(resource.kind, icons::of(resource.type()));
                add(iconOf[resource.kind], resource, resource.type().noun());
                if (const Node *node = document.diagram().nodes.find(resource.id))
                    commands.last().keywords = node->summary;
            }
        }
        for (const Parameter &parameter : module.parameters)
            add(icons::muted("parameter"), parameter, Tr::tr("parameter"));
        for (const Output &output : module.outputs)
            add(icons::muted("braces"), output, Tr::tr("output"));
    }
}

} // namespace

QList<Command> allCommands(Workspace &workspace, const QMenuBar &menus)
{
    Canvas &canvas = workspace.canvas();
    QList<Command> commands;
    for (QPushButton *offer : canvas.notice().findChildren<QPushButton *>()) {
        if (offer->isVisible())
            commands.append({icons::success(), withoutMnemonic(offer->text()), Tr::tr("suggested"),
                             [offer] { offer->click(); }});
    }
    for (const PaletteEntry &entry : paletteOf(canvas.document().openModule())
             + nativeEntriesOf(canvas.document().openModule()))
        commands.append({entry.icon, entry.title, Tr::tr("add"),
                         [&canvas, what = entry.what] { canvas.place(what); },
                         entry.help + ' ' + entry.keywords, !entry.what.type.isEmpty()});
    addElementCommands(commands, canvas);
    addMenuCommands(commands, menus.actions(), {});
    for (const QTabWidget *tabs : workspace.findChildren<QTabWidget *>()) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->isTabVisible(index)) {
                commands.append(
                    {icons::muted("right"), tabs->tabText(index).section("  ", 0, 0), Tr::tr("tab"),
                     [&workspace, page = tabs->widget(index)] { workspace.focusTab(page); }});
            }
        }
    }
    return commands;
}

QList<Command> wiringCommands(Canvas &canvas)
{
    const Document &document = canvas.document();
    const ElementId from = document.selectedNodes().first();
    const QPoint centre = document.diagram().nodes.at(from).rect.center();
    QList<const Node *> targets;
    for (const Node &node : document.diagram().nodes) {
        if (node.id != from && planConnection(document.view().topology(), from, node.id))
            targets << &node;
    }
    std::ranges::stable_sort(targets, {}, [&](const Node *node) {
        return (node->rect.center() - centre).manhattanLength();
    });

    QList<Command> commands;
    for (const Node *node : std::as_const(targets)) {
        const Kind &kind = catalog::kind(node->kind);
        commands.append({icons::of(kind), node->name, kind.noun(), [&canvas, from, to = node->id] {
                             wireUp(canvas, canvas.document().openModule(), from, to);
                         }});
    }
    for (const Kind *kind : partnersOf(document.openModule().resources.at(from).type())) {
        commands.append({icons::of(*kind), Tr::tr("New %1").arg(kind->noun()), Tr::tr("add"),
                         [&canvas, from, kind] {
                             wireToNew(canvas, from, *kind,
                                       suggestedPlace(canvas.document().diagram(), *kind, from,
                                                      canvas.visibleRect()));
                         }});
    }
    return commands;
}

} // namespace hearth
