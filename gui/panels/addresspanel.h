#pragma once

#include <QTreeWidget>

namespace hearth {

class Document;
class BackgroundChecker;

/// The address plan: each subnet with its pools and how full they are, and under it its hosts.
class AddressPanel : public QTreeWidget
{
    Q_OBJECT

public:
    AddressPanel(Document &document, const BackgroundChecker &checker);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void listHosts(QTreeWidgetItem *subnet);

    const BackgroundChecker &m_checker;
};

} // namespace hearth
