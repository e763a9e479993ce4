#include "core/edits/parameters.h"
#include "core/edits/removal.h"
#include "core/text/tr.h"
#include "gui/panels/parameterfields.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace hearth {
namespace {

class EnvironmentTable : public QWidget
{
public:
    explicit EnvironmentTable(Document &document)
        : m_document(document)
        , m_grid(new QGridLayout)
        , m_note(widgets::label({}, "muted"))
        , m_add(widgets::button(Tr::tr("Add an environment"), "link"))
    {
        m_grid->setSpacing(4);
        m_note->setWordWrap(true);
        auto *table = new QHBoxLayout;
        table->addLayout(m_grid);
        table->addStretch();
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(14, 10, 14, 6);
        layout->setSpacing(2);
        layout->addWidget(m_note);
        layout->addLayout(table);
        layout->addWidget(m_add, 0, Qt::AlignLeft);
        layout->addStretch();

        connect(m_add, &QPushButton::clicked, this, [this] {
            const Added added = addEnvironment(m_document.openModule());
            m_document.apply(m_add->text(), added.design);
            m_document.setEnvironment(added.id);
            m_lastName->setFocus(Qt::TabFocusReason);
        });
        document.watch(this, {}, [this] { refresh(); });
    }

private:
    void refresh()
    {
        const Design &design = m_document.openModule();
        m_add->setHidden(bool(design.id));
        m_note->setHidden(!design.environments.isEmpty());
        m_note->setText(design.id ? Tr::tr("Environments belong to the whole design. A module "
                                           "takes its values from each of its uses.")
                                  : Tr::tr("An environment, such as dev or production, gives the "
                                           "parameters values of its own."));

        const std::pair shape(design.environments.ids(), design.parameters.ids());
        if (std::exchange(m_shape, shape) == shape)
            return;
        widgets::clear(*m_grid);
        for (int column = 1; const ElementId &environment : shape.first)
            addColumn(column++, environment);
        for (int row = 1; const ElementId &parameter :
                          shape.first.isEmpty() ? QList<ElementId>() : shape.second) {
            QLabel *name = widgets::label({}, "muted");
            name->setContentsMargins(0, 0, 12, 0);
            m_document.watch(name, parameter, [this, name, parameter] {
                name->setText(m_document.openModule().nameOf(parameter));
            });
            put(name, row++, 0);
        }
    }

    void addColumn(int column, const ElementId &environment)
    {
        constexpr int columnWidth = 190;
        m_lastName = nameField(m_document, environment, Tr::tr("Environment name"));
        m_lastName->setProperty("look", "column");
        QToolButton *remove = widgets::iconButton("close", Tr::tr("Remove the environment"));
        connect(remove, &QToolButton::clicked, this, [this, environment] {
            m_document.apply(Tr::tr("Remove"),
                             removeElements(m_document.openModule(), {environment}));
        });
        auto *heading = new QWidget;
        heading->setFixedWidth(columnWidth);
        auto *row = new QHBoxLayout(heading);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addWidget(m_lastName, 1);
        row->addWidget(remove);
        put(heading, 0, column);

        for (int line = 1; const ElementId &parameter : std::as_const(m_shape.second)) {
            LineField *field = parameterValueField(m_document, environment, parameter);
            field->setFixedWidth(columnWidth);
            put(field, line++, column);
        }
    }

    void put(QWidget *widget, int row, int column)
    {
        m_grid->addWidget(widget, row, column);
        widget->show();
    }

    Document &m_document;
    QGridLayout *m_grid;
    QLabel *m_note;
    QPushButton *m_add;
    LineField *m_lastName = nullptr;
    std::pair<QList<ElementId>, QList<ElementId>> m_shape;
};

} // namespace

QWidget *tables::environments(Document &document)
{
    return widgets::scrolling(new EnvironmentTable(document));
}

} // namespace hearth
