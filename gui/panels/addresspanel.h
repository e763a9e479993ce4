#pragma once

#include <QTreeWidget>

namespace hearth {

class Document;
class Reviewer;

/// The address plan: each subnet with its pools and how full they are, and under it its hosts.
class AddressPanel : public QTreeWidget
{
    Q_OBJECT

public:
    AddressPanel(Document &document, const Reviewer &reviewer);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void listHosts(QTreeWidgetItem *subnet);

    const Reviewer &m_reviewer;
};

} // namespace hearth
