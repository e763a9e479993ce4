#include "gui/panels/outline.h"

#include "gui/document.h"
#include "gui/icons.h"
#include "gui/matching.h"

#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hearth {

Outline::Outline(Document &document)
    : m_document(document)
    , m_search(new QLineEdit)
    , m_tree(new QTreeWidget)
{
    setObjectName("panel");
    setFocusProxy(m_search);
    m_search->setPlaceholderText(tr("Search the design"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_tree->setObjectName("outline");
    m_tree->setAccessibleName(tr("Nodes"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(14);
    m_tree->setUniformRowHeights(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 4, 0);
    layout->addWidget(m_search);
    layout->addWidget(m_tree);

    connect(&document, &Document::changed, this, &Outline::refresh);
    connect(&document, &Document::selectionChanged, this, &Outline::showSelection);
    connect(m_search, &QLineEdit::textChanged, this, &Outline::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, &Outline::chooseFirstMatch);
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const ElementId id = m_items.key(m_tree->selectedItems().value(0)))
            m_document.reveal({id});
    });
}

void Outline::refresh()
{
    if (!isVisible())
        return;
    const ElementList<Node> &nodes = m_document.diagram().nodes;
    const auto titleOf = [](const Node &node) {
        return node.isAnnotation() ? node.summary.simplified() : node.name;
    };

    QSet<ElementId> shown;
    m_firstMatch = {};
    for (const Node &node : nodes) {
        if (!m_search->text().isEmpty()
            && !rankOfMatch(m_search->text(), titleOf(node),
                            catalog::kind(node.kind).title + ' ' + node.summary))
            continue;
        m_firstMatch = m_firstMatch ? m_firstMatch : node.id;
        for (const Node *each = &node; each; each = nodes.find(each->frame))
            shown.insert(each->id);
    }
    QList<const Node *> sorted;
    for (const Node &node : nodes) {
        if (shown.contains(node.id))
            sorted << &node;
    }
    std::ranges::stable_sort(sorted, {}, [](const Node *node) {
        return std::pair(node->depth, catalog::kind(node->kind).order);
    });
    decltype(m_listed) listed;
    for (const Node *node : std::as_const(sorted))
        listed.append({node->id, node->frame, titleOf(*node)});
    if (std::exchange(m_listed, listed) == listed)
        return showSelection();

    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    m_items.clear();
    QList<QTreeWidgetItem *> outermost;
    for (const Node *node : std::as_const(sorted)) {
        auto *item = m_items[node->id]
            = new QTreeWidgetItem(m_items.value(node->frame), {titleOf(*node)});
        item->setIcon(0, icons::of(catalog::kind(node->kind)));
        item->setData(0, Qt::AccessibleTextRole,
                      catalog::kind(node->kind).noun() + ' ' + item->text(0));
        if (!node->frame)
            outermost << item;
    }
    m_tree->addTopLevelItems(outermost);
    m_tree->expandAll();
    showSelection();
}

void Outline::showSelection()
{
    const QSignalBlocker quiet(m_tree);
    if (isVisible())
        m_tree->setCurrentItem(
            m_items.value(m_document.diagram().nodeFor(m_document.selection().elements.value(0))));
}

void Outline::chooseFirstMatch()
{
    if (m_firstMatch)
        m_document.reveal({m_firstMatch});
}

} // namespace hearth
