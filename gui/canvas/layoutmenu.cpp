#include "gui/canvas/layoutmenu.h"

#include "core/diagram/layout.h"
#include "core/edits/alignment.h"
#include "core/edits/values.h"
#include "gui/canvas/canvas.h"
#include "gui/icons.h"

#include <QtConcurrentRun>

namespace hearth {

LayoutMenu::LayoutMenu(Canvas &canvas, QWidget *parent)
    : QMenu(tr("&Layout"), parent)
    , m_canvas(canvas)
    , m_document(canvas.document())
{
    addAction(tr("A&rrange"), Qt::CTRL | Qt::Key_L, this, [this] { arrange({}); });
    QAction *some = addAction(tr("Arrange the &Selection"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, this,
                              [this] { arrange(m_document.selectedNodes()); });
    QMenu *alignments = addAlignments();
    addSeparator();
    QAction *toggle = addAction(tr("Co&llapse or Expand"), Qt::CTRL | Qt::Key_Period, this,
                                &LayoutMenu::toggleCollapsed);
    addAction(tr("Collapse All Su&bnets"), this, [this] { collapseAll(true); });
    addAction(tr("&Expand All"), this, [this] { collapseAll(false); });
    addSeparator();
    QMenu *colours = addColours();
    for (QAction *action : {some, alignments->menuAction(), toggle, colours->menuAction()})
        canvas.offer(action);

    const auto updateEnabled = [=, this] {
        const qsizetype nodes = m_document.selectedNodes().size();
        some->setEnabled(nodes > 0);
        colours->menuAction()->setEnabled(nodes > 0);
        alignments->menuAction()->setEnabled(nodes > 1);
        toggle->setEnabled(!framesToToggle().isEmpty());
    };
    connect(&m_document, &Document::selectionChanged, this, updateEnabled);
    m_document.watch(this, {}, updateEnabled);
}

QMenu *LayoutMenu::addAlignments()
{
    QMenu *menu = addMenu(tr("&Align"));
    for (const auto &[title, line] :
         QList<std::pair<QString, Qt::AlignmentFlag>>{{tr("Align &Left"), Qt::AlignLeft},
                                                      {tr("Align &Centres"), Qt::AlignHCenter},
                                                      {tr("Align &Right"), Qt::AlignRight},
                                                      {tr("Align &Tops"), Qt::AlignTop},
                                                      {tr("Align &Middles"), Qt::AlignVCenter},
                                                      {tr("Align &Bottoms"), Qt::AlignBottom}}) {
        menu->addAction(title, this, [this, line = line] {
            m_document.apply(tr("Align"),
                             alignNodes(m_document.openModule(), m_document.selectedNodes(), line));
        });
    }
    menu->addSeparator();
    for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical}) {
        menu->addAction(axis == Qt::Horizontal ? tr("Distribute &Across") : tr("Distribute &Down"),
                        this, [this, axis] {
                            m_document.apply(tr("Distribute"),
                                             distributeNodes(m_document.openModule(),
                                                             m_document.selectedNodes(), axis));
                        });
    }
    return menu;
}

QMenu *LayoutMenu::addColours()
{
    QMenu *menu = addMenu(tr("&Colour"));
    const auto add = [&](const QIcon &icon, const QString &title, const Expression &value) {
        menu->addAction(icon, title, this, [this, value] {
            m_document.apply(
                tr("Colour"),
                setOnAll(m_document.openModule(), m_document.selectedNodes(), keys::colour, value));
        });
    };
    const QStringList titles
        = {tr("&Blue"), tr("&Teal"), tr("&Green"), tr("&Purple"), tr("&Amber")};
    for (int hue = 0; hue < titles.size(); ++hue)
        add(icons::of(Hue(hue)), titles[hue], expr::Text{hueNames[hue]});
    add({}, tr("&Default"), {});
    return menu;
}

void LayoutMenu::arrange(const QList<ElementId> &only)
{
    Q_EMIT m_canvas.needed();
    const Design before = m_document.openModule();
    const double shape = double(m_canvas.width()) / m_canvas.height();
    QtConcurrent::run([=] {
        return hearth::arrange(before, shape, only);
    }).then(this, [this, before, only](const Design &arranged) {
        if (m_document.openModule() != before)
            return;
        m_document.apply(tr("Arrange"), arranged);
        if (only.isEmpty())
            m_canvas.fit();
    });
}

QList<ElementId> LayoutMenu::framesToToggle() const
{
    QList<ElementId> frames;
    QSet<ElementId> around;
    for (const ElementId &id : m_document.selectedNodes()) {
        const Node &node = m_document.diagram().nodes.at(id);
        if (node.role == Role::Frame)
            frames << id;
        else if (node.frame)
            around << node.frame;
    }
    return frames.isEmpty() ? around.values() : frames;
}

void LayoutMenu::toggleCollapsed()
{
    const QList<ElementId> frames = framesToToggle();
    const bool expands = m_document.diagram().nodes.at(frames.first()).collapsed.has_value();
    m_document.select({frames});
    m_document.apply(expands ? tr("Expand") : tr("Collapse"),
                     setOnAll(m_document.openModule(), frames, keys::collapsed,
                              expands ? Expression() : expr::Boolean{true}));
}

void LayoutMenu::collapseAll(bool collapsed)
{
    QList<ElementId> frames;
    for (const Resource &resource : m_document.openModule().resources) {
        if (!collapsed || resource.kind == kinds::subnet)
            frames << resource.id;
    }
    const Design design = setOnAll(m_document.openModule(), frames, keys::collapsed,
                                   collapsed ? expr::Boolean{true} : Expression());
    m_document.apply(collapsed ? tr("Collapse") : tr("Expand"), design);
}

} // namespace hearth
