#pragma once

#include "core/text/ids.h"

#include <QFrame>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace hearth {

class Document;

/// The nodes as a tree of frames, with a search.
class Outline : public QFrame
{
    Q_OBJECT

public:
    explicit Outline(Document &document);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void refresh();
    void showSelection();
    void chooseFirstMatch();

    Document &m_document;
    QLineEdit *m_search;
    QTreeWidget *m_tree;
    QHash<ElementId, QTreeWidgetItem *> m_items;
    QList<std::tuple<ElementId, ElementId, QString>> m_listed; // Each node, its frame and its name.
    ElementId m_firstMatch;
};

} // namespace hearth
