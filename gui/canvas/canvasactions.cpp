#include "gui/canvas/canvasactions.h"

#include "core/edits/clipboard.h"
#include "core/edits/modularising.h"
#include "core/edits/removal.h"
#include "core/model/designfile.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"
#include "gui/dialogs.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace hearth {

CanvasActions::CanvasActions(Canvas &canvas)
    : QObject(&canvas)
    , m_canvas(canvas)
    , m_document(canvas.document())
{
    const auto make
        = [this](const QString &text, const QList<QKeySequence> &keys, const auto &function) {
              auto *action = new QAction(text, this);
              action->setShortcuts(keys);
              connect(action, &QAction::triggered, this, function);
              return action;
          };
    const auto edit
        = [&](const QString &text, const QList<QKeySequence> &keys, const auto &function) {
              QAction *action = make(text, keys, function);
              action->setShortcutContext(Qt::WidgetShortcut);
              canvas.addAction(action);
              return action;
          };

    QAction *cut = edit(tr("Cu&t"), {QKeySequence::Cut}, [this] {
        copy();
        remove(tr("Cut"));
    });
    QAction *copy = edit(tr("&Copy"), {QKeySequence::Copy}, &CanvasActions::copy);
    edit(tr("&Paste"), {QKeySequence::Paste}, &CanvasActions::paste);
    QAction *duplicate = edit(tr("D&uplicate"), {Qt::CTRL | Qt::Key_D}, &CanvasActions::duplicate);
    QAction *rename
        = edit(tr("Re&name"), {Qt::Key_F2, Qt::Key_Return}, [&canvas] { canvas.renameSelected(); });
    QAction *erase = edit(tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                          [this] { remove(tr("Delete")); });
    QAction *group = edit(tr("Make a &Module"), {Qt::CTRL | Qt::Key_G}, &CanvasActions::makeModule);
    QAction *open = edit(tr("&Open the Module"), {Qt::CTRL | Qt::Key_Return}, [this] {
        m_document.open(m_document.trail() + m_document.selectedNodes());
    });
    edit(tr("Select &All"), {QKeySequence::SelectAll}, &CanvasActions::selectAll);

    // No text field needs these, so they work wherever the focus is.
    for (QAction *action : {duplicate, group})
        action->setShortcutContext(Qt::WindowShortcut);

    const auto updateEnabled = [=, this] {
        const qsizetype nodes = m_document.selectedNodes().size();
        for (QAction *action : {cut, copy, duplicate, group})
            action->setEnabled(nodes > 0);
        rename->setEnabled(nodes == 1);
        open->setEnabled(
            nodes == 1
            && m_document.openModule().resources.at(m_document.selectedNodes().first()).module);
        erase->setEnabled(!m_document.selection().isEmpty());
    };
    connect(&m_document, &Document::selectionChanged, this, updateEnabled);
    m_document.watch(this, {}, updateEnabled);

    m_editing = canvas.actions();
}

void CanvasActions::copy()
{
    // As a design's text, so that it pastes into another window, or into an editor.
    QGuiApplication::clipboard()->setText(
        writeDesign(copyNodes(m_document.openModule(), m_document.selectedNodes())));
}

void CanvasActions::paste()
{
    const Result<LoadedDesign> copied = readDesign(QGuiApplication::clipboard()->text());
    if (!copied || copied->design.resources.isEmpty())
        return m_canvas.notice().say(tr("The clipboard holds no nodes. Copy some first."));
    insert(tr("Paste"), hearth::paste(m_document.openModule(), copied->design, m_canvas.pointer()));
}

void CanvasActions::duplicate()
{
    const Design &design = m_document.openModule();
    insert(tr("Duplicate"), hearth::paste(design, copyNodes(design, m_document.selectedNodes())));
}

void CanvasActions::insert(const QString &description, const Pasted &pasted)
{
    if (!dialogs::goOnDespite(m_canvas, tr("These parts of the copy would be left out."),
                              pasted.leftOut, tr("Paste the Rest")))
        return;
    if (!m_document.apply(description, pasted.design))
        return;
    m_document.reveal({pasted.nodes.value(0)});
    m_document.select({pasted.nodes});
}

void CanvasActions::remove(const QString &description)
{
    const Selection &selection = m_document.selection();
    m_document.apply(description,
                     selection.link ? unlink(m_document.openModule(), *selection.link)
                                    : removeElements(m_document.openModule(), selection.elements));
}

void CanvasActions::makeModule()
{
    const Result<Added> made
        = hearth::makeModule(m_document.openModule(), m_document.selectedNodes());
    if (!made)
        return m_canvas.notice().say(made.error().message());
    if (!m_document.apply(tr("Make a module"), made->design))
        return;
    m_document.select({{made->id}});
    m_canvas.notice().say(
        tr("Double-click it to look inside. The palette has it too, for more uses."));
}

void CanvasActions::selectAll()
{
    Selection all;
    for (const Node &node : m_document.diagram().nodes)
        all.elements.append(node.id);
    m_document.select(all);
}

} // namespace hearth
