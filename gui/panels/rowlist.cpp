#include "gui/panels/rowlist.h"

#include "gui/dialogs.h"
#include "gui/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hearth {

RowList::RowList(Document &document, Source source, QWidget *footer)
    : m_document(document)
    , m_source(std::move(source))
    , m_grid(new QGridLayout)
{
    m_grid->setSpacing(4);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(m_grid);
    if (footer)
        layout->addWidget(footer, 0, Qt::AlignLeft);
    layout->setAlignment(Qt::AlignTop);

    document.watch(this, m_source.owner, [this] {
        if (const QList<ElementId> rows = m_source.rows(m_document.openModule());
            rows != std::exchange(m_rows, rows))
            rebuild();
    });
}

QList<ElementId> RowList::positions(qsizetype count)
{
    QList<ElementId> ids;
    while (ids.size() < count)
        ids.append(ElementId(QString::number(ids.size())));
    return ids;
}

void RowList::focusRow(const ElementId &row)
{
    QWidget *first = editorsOf(row).value(0);
    if (!first)
        return;
    first->setFocus(Qt::TabFocusReason);
    widgets::scrollTo(*first);
}

void RowList::rebuild()
{
    widgets::clear(*m_grid);
    m_editors.clear();
    if (m_rows.isEmpty())
        return;

    const Column &last = m_source.columns.last();
    const int inLine = int(m_source.columns.size()) - int(last.isBelow);
    for (int column = 0; const Column &each : m_source.columns.first(inLine)) {
        if (!each.heading.isEmpty())
            m_grid->addWidget(widgets::label(each.heading, "heading"), 0, column);
        m_grid->setColumnStretch(column++, each.stretch);
    }
    for (int line = 1; const ElementId &row : std::as_const(m_rows)) {
        QToolButton *remove = widgets::iconButton("close", tr("Remove"));
        connect(remove, &QToolButton::clicked, this, [this, row] {
            dialogs::commitPendingEdit(); // Or it would land in the row that moves up.
            m_document.apply(tr("Remove"), m_source.remove(m_document.openModule(), row));
        });

        m_editors[row] = m_source.editors(row);
        const auto place = [this, &line](QWidget *widget, int column, int span = 1) {
            m_grid->addWidget(widget, line, column, 1, span);
            widget->show();
        };
        for (int column = 0; QWidget * editor : m_editors[row].first(inLine))
            place(editor, column++);
        if (last.isBelow) {
            m_grid->addWidget(remove, line++, inLine);
            place(widgets::label(last.heading, "heading"), 0);
            place(m_editors[row].last(), 1, inLine - 1);
            remove->show();
            m_grid->setRowMinimumHeight(++line, 4);
        } else {
            place(remove, inLine);
        }
        ++line;
    }
}

} // namespace hearth
