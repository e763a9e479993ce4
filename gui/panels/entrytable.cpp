#include "core/edits/values.h"
#include "core/model/addresses.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "gui/panels/linefield.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QPushButton>

namespace hearth {
namespace {

using namespace form;

/// A map or a list of records, seen as rows of cells. A map's row is its key and its value.
class Grid
{
public:
    using Rows = QList<QList<Expression>>;

    Grid(ElementId id, const Property &property)
        : m_id(std::move(id))
        , m_property(&property)
    {
    }

    bool isMap() const { return m_property->type == PropertyType::Map; }

    Rows read(const Design &design) const
    {
        const Expression value = design.resources.at(m_id).value(m_property->key);
        Rows rows;
        if (isMap()) {
            const Map map = value.as<Map>() ? *value.as<Map>() : Map();
            for (const auto &[key, item] : map.entries)
                rows.append({Text{key}, item});
            return rows;
        }
        for (const Expression &record : value.items()) {
            QList<Expression> &row = rows.emplace_back();
            for (const Property &field : m_property->fields) {
                const Expression *cell
                    = record.as<Map>() ? record.as<Map>()->find(field.key.toString()) : nullptr;
                row.append(cell ? *cell : Text{});
            }
        }
        return rows;
    }

    Result<Design> write(const Design &design, const Rows &rows) const
    {
        Map map;
        List records;
        for (const QList<Expression> &row : rows) {
            if (!isMap()) {
                Map record;
                for (qsizetype i = 0; i < row.size(); ++i)
                    record.set(m_property->fields[i].key.toString(), row[i]);
                records.items.append(record);
            } else if (const auto key = literalOf<QString>(row[0]);
                       key && !key->isEmpty() && !map.find(*key)) {
                map.set(*key, row[1]);
            } else {
                return Diagnostic{.code = "invalid-value",
                                  .summary = Tr::tr("Each key must be plain text, and used once")};
            }
        }
        const Expression value = map.entries.isEmpty() ? Expression(records) : map;
        return setProperties(design, m_id, {{m_property->key, value}});
    }

    Design withNewRow(const Design &design) const
    {
        Rows rows = read(design);
        const auto isTaken = [&](const QString &key) {
            return std::ranges::any_of(rows, [&](const auto &row) { return row[0] == Text{key}; });
        };
        rows.append(isMap() ? QList<Expression>{Text{uniqueName("key", isTaken)}, Text{}}
                            : QList<Expression>(qsizetype(m_property->fields.size()), Text{}));
        const Result<Design> result = write(design, rows);
        return result ? *result : design;
    }

    TextBinding cell(int row, int column) const
    {
        return {.owner = m_id,
                .description = Tr::tr("Set %1").arg(m_property->label),
                .read =
                    [=, *this](const Design &design) {
                        return toTextForm(design, read(design).value(row).value(column, Text{}));
                    },
                .write = [=, *this](const Design &design, const QString &text) -> Result<Design> {
                    const Result<Expression> value = fromTextForm(design, text);
                    if (!value)
                        return value.error();
                    Rows rows = read(design);
                    rows[row][column] = *value;
                    return write(design, rows);
                }};
    }

private:
    ElementId m_id;
    const Property *m_property;
};

} // namespace

QWidget *tables::entries(Document &document, const ElementId &id, const Property &property)
{
    const Grid grid(id, property);
    QList<RowList::Column> columns;
    for (const Property &field : property.fields)
        columns.append({field.label, 1});
    if (grid.isMap())
        columns = {{Tr::tr("Key"), 2}, {Tr::tr("Value"), 3}};

    const auto rows = [grid](const Design &design) {
        QList<ElementId> positions(grid.read(design).size());
        for (int row = 0; ElementId & position : positions)
            position = ElementId(QString::number(row++));
        return positions;
    };
    const auto editors = [&document, grid, columns](const ElementId &row) {
        QList<QWidget *> cells;
        for (const RowList::Column &column : columns)
            cells.append(new LineField(
                document, grid.cell(row.toString().toInt(), int(cells.size())), column.heading));
        return cells;
    };
    const auto remove = [grid](const Design &design, const ElementId &row) {
        Grid::Rows rest = grid.read(design);
        rest.removeAt(row.toString().toInt());
        const Result<Design> result = grid.write(design, rest);
        return result ? *result : design;
    };

    QPushButton *add = widgets::button(Tr::tr("Add a row"), "link");
    auto *list = new RowList(document, {id, columns, rows, editors, remove}, add);
    QObject::connect(add, &QPushButton::clicked, list, [&document, grid, list, rows] {
        document.apply(Tr::tr("Add a row"), grid.withNewRow(document.design()));
        list->focusRow(rows(document.design()).last());
    });
    return list;
}

} // namespace hearth
