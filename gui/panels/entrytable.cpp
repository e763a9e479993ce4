#include "core/model/addresses.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "gui/panels/completer.h"
#include "gui/panels/linefield.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QPushButton>

namespace hearth {
namespace {

using namespace expr;

/// A list, a map or a list of records, seen as rows of cells. A map's row is its key and its value.
class Grid
{
public:
    using Rows = QList<QList<Expression>>;

    explicit Grid(tables::Entries entries)
        : m_entries(std::move(entries))
    {
    }

    QList<RowList::Column> columns() const
    {
        QList<RowList::Column> result;
        for (const Property &field : m_entries.fields)
            result.append({field.label, 1});
        if (m_entries.isMap)
            return {{Tr::tr("Key"), 2}, {Tr::tr("Value"), 3}};
        return result.isEmpty() ? QList<RowList::Column>{{{}, 1}} : result;
    }

    Rows read(const Design &design) const
    {
        const Expression value = m_entries.read(design);
        Rows rows;
        if (m_entries.isMap) {
            for (const auto &[key, item] : value.entries())
                rows.append({Text{key}, item});
            return rows;
        }
        for (const Expression &item : value.items()) {
            QList<Expression> &row = rows.emplace_back();
            for (const Property &field : m_entries.fields) {
                const Expression *cell
                    = item.as<Map>() ? item.as<Map>()->find(field.key.toString()) : nullptr;
                row.append(cell ? *cell : Text{});
            }
            if (row.isEmpty())
                row.append(item);
        }
        return rows;
    }

    Result<Design> write(const Design &design, const Rows &rows) const
    {
        Map map;
        List items;
        for (const QList<Expression> &row : rows) {
            if (!m_entries.isMap) {
                Map record;
                for (size_t i = 0; i < m_entries.fields.size(); ++i)
                    record.set(m_entries.fields[i].key.toString(), row[qsizetype(i)]);
                items.items.append(record.entries.isEmpty() ? row[0] : record);
            } else if (const auto key = literalOf<QString>(row[0]);
                       key && !key->isEmpty() && !map.find(*key)) {
                map.set(*key, row[1]);
            } else {
                return Diagnostic{.code = "invalid-value",
                                  .summary = Tr::tr("Each key must be plain text, and used once")};
            }
        }
        return m_entries.write(design,
                               rows.isEmpty()        ? Expression()
                                   : m_entries.isMap ? Expression(map)
                                                     : items);
    }

    Design withNewRow(const Design &design) const
    {
        Rows rows = read(design);
        const auto isTaken = [&](const QString &key) {
            return std::ranges::any_of(rows, [&](const auto &row) { return row[0] == Text{key}; });
        };
        const Expression blank
            = m_entries.cells == tables::Entries::Cells::Numbers ? Expression(Number{0}) : Text{};
        rows.append(m_entries.isMap ? QList<Expression>{Text{uniqueName("key", isTaken)}, blank}
                                    : QList<Expression>(columns().size(), blank));
        for (qsizetype column = 0; const Property &field : m_entries.fields)
            rows.last()[column++] = field.initial.isNull() ? blank : field.initial;
        const Result<Design> result = write(design, rows);
        return result ? *result : design;
    }

    TextBinding cell(int row, int column) const
    {
        using enum tables::Entries::Cells;
        return {.owner = m_entries.owner,
                .description = Tr::tr("Set %1").arg(m_entries.label),
                .read =
                    [=, *this](const Design &design) {
                        const Expression value = read(design).value(row).value(column, Text{});
                        const auto literal = attempt([&] { return toText(value); });
                        return (m_entries.cells != Expressions || isNumber(column)) && literal
                            ? *literal
                            : toTextForm(design, value);
                    },
                .write = [=, *this](const Design &design, const QString &text) -> Result<Design> {
                    const Result<Expression> value = m_entries.cells == Expressions
                        ? fromTextForm(design, text)
                        : attempt([&] {
                              return m_entries.cells == Numbers
                                  ? Expression(Number{toNumber(Text{text})})
                                  : Text{text};
                          });
                    if (!value)
                        return value.error();
                    Rows rows = read(design);
                    if (row >= rows.size())
                        return design;
                    rows[row][column] = isNumber(column)
                        ? recognition::coerced(*value, PropertyType::Integer, Target::Hcl)
                        : *value;
                    return write(design, rows);
                }};
    }

private:
    bool isNumber(int column) const
    {
        return size_t(column) < m_entries.fields.size()
            && m_entries.fields[size_t(column)].type == PropertyType::Integer;
    }

    tables::Entries m_entries;
};

} // namespace

QWidget *tables::entries(Document &document, const Entries &entries)
{
    const Grid grid(entries);
    const auto rows
        = [grid](const Design &design) { return RowList::positions(grid.read(design).size()); };
    const auto editors = [&document, grid, entries](const ElementId &row) {
        QList<QWidget *> cells;
        for (const RowList::Column &column : grid.columns()) {
            const size_t position = cells.size();
            auto *field = new LineField(document, grid.cell(row.toString().toInt(), int(position)),
                                        column.heading.isEmpty() ? entries.label : column.heading);
            if (position < entries.fields.size())
                field->setPlaceholderText(entries.fields[position].placeholder);
            if (entries.cells == Entries::Cells::Expressions)
                attachCompleter(*field, document);
            cells.append(field);
        }
        return cells;
    };
    const auto remove = [grid](const Design &design, const ElementId &row) {
        Grid::Rows rest = grid.read(design);
        rest.removeAt(row.toString().toInt());
        const Result<Design> result = grid.write(design, rest);
        return result ? *result : design;
    };

    QPushButton *add = widgets::button(Tr::tr("Add a row"), "link");
    add->setAccessibleName(Tr::tr("Add to %1").arg(entries.label));
    auto *list = new RowList(document, {entries.owner, grid.columns(), rows, editors, remove}, add);
    QObject::connect(add, &QPushButton::clicked, list, [&document, grid, list, rows] {
        document.apply(Tr::tr("Add a row"), grid.withNewRow(document.openModule()));
        list->focusRow(rows(document.openModule()).last());
    });
    return list;
}

} // namespace hearth
