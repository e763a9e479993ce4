#include "gui/panels/addresspanel.h"

#include "exporters/documents/tables.h"
#include "gui/backgroundchecker.h"
#include "gui/document.h"
#include "gui/icons.h"

#include <QHeaderView>

namespace hearth {
namespace {

QTreeWidgetItem *itemOf(const Table::Row &row, const Deployment &deployment)
{
    auto *item = new QTreeWidgetItem(row.cells);
    item->setData(0, Qt::UserRole, row.object.toString());
    item->setIcon(0, icons::of(deployment.design().resources.at(row.object).type()));
    return item;
}

ElementId objectOf(const QTreeWidgetItem *item)
{
    return ElementId(item->data(0, Qt::UserRole).toString());
}

} // namespace

AddressPanel::AddressPanel(Document &document, const BackgroundChecker &checker)
    : m_checker(checker)
{
    setObjectName("addresses");
    setAccessibleName(tr("Address plan"));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(100);
    connect(&checker, &BackgroundChecker::reviewed, this, &AddressPanel::refresh);
    connect(this, &QTreeWidget::itemExpanded, this, &AddressPanel::listHosts);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(this, signal, this, [this, &document](const QTreeWidgetItem *item) {
            document.reveal({m_checker.latest().deployment->lowered().origin(objectOf(item))});
        });
    }
}

void AddressPanel::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    refresh();
}

void AddressPanel::refresh()
{
    const std::shared_ptr<const Deployment> deployment = m_checker.latest().deployment;
    if (!isVisible() || !deployment)
        return;
    QSet<ElementId> open;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->isExpanded())
            open.insert(objectOf(topLevelItem(row)));
    }

    const Table table = subnetTable(*deployment);
    clear();
    setHeaderLabels(table.headings);
    for (const Table::Row &row : table.rows) {
        QTreeWidgetItem *item = itemOf(row, *deployment);
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        addTopLevelItem(item);
        item->setExpanded(open.contains(row.object));
    }
}

void AddressPanel::listHosts(QTreeWidgetItem *subnet)
{
    const Deployment &deployment = *m_checker.latest().deployment;
    qDeleteAll(subnet->takeChildren());
    for (const Table::Row &row :
         hostTable(deployment, deployment.design().resources.at(objectOf(subnet))).rows)
        subnet->addChild(itemOf(row, deployment));
}

} // namespace hearth
