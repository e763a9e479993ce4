#pragma once

#include "gui/document.h"

#include <QWidget>

class QGridLayout;

namespace hearth {

/// A table of editors, each row with a button that removes it. Rows are made anew only when their
/// ids change, so typing never loses the focus.
class RowList : public QWidget
{
    Q_OBJECT

public:
    struct Column {
        QString heading;
        int stretch;
        /// Only the last may be: it gets a line of its own in each row, and so the whole width.
        bool isBelow = false;
    };

    struct Source {
        ElementId owner;
        QList<Column> columns;
        std::function<QList<ElementId>(const Design &)> rows;
        std::function<QList<QWidget *>(const ElementId &row)> editors;
        std::function<Design(const Design &, const ElementId &row)> remove;
    };

    RowList(Document &document, Source source, QWidget *footer);

    /// Ids for rows that have only their position.
    static QList<ElementId> positions(qsizetype count);

    /// The editors of a row; none if there is no such row.
    QList<QWidget *> editorsOf(const ElementId &row) const { return m_editors.value(row); }
    /// Puts the cursor into a row, and scrolls to it.
    void focusRow(const ElementId &row);

private:
    void rebuild();

    Document &m_document;
    Source m_source;
    QGridLayout *m_grid;
    QList<ElementId> m_rows;
    QHash<ElementId, QList<QWidget *>> m_editors;
};

} // namespace hearth
