#include "gui/deploy/reviewsheet.h"

#include "gui/canvas/nodeitem.h"
#include "gui/icons.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QTreeWidget>

namespace hearth {
namespace {

enum StepColumn : quint8 { TitleColumn, VerdictColumn, AddressColumn };

/// In the column of verdicts, the gravest step sorts first.
class StepItem : public QTreeWidgetItem
{
public:
    explicit StepItem(const deploy::PlanStep &step)
        : QTreeWidgetItem({step.title, step.verdict(), step.resource})
        , m_step(step)
    {
        const qsizetype effect = effectNames.indexOf(step.verb());
        const bool harmless = effect < 0
            || (step.action >= deploy::PlanStep::Action::Rebuild && !step.losesSomething());
        setForeground(VerdictColumn,
                      NodeChange{step.wouldFail ? Effect::Refuse
                                     : harmless ? Effect::Update
                                                : Effect(effect)}
                          .colour());
        for (const int column : {TitleColumn, AddressColumn})
            setToolTip(column, widgets::toolTip(text(column)));
        setForeground(AddressColumn, theme::colours().muted);
        if (step.loss() != Loss::None || step.wouldFail) {
            setFont(VerdictColumn, theme::font(13, QFont::DemiBold));
            setIcon(VerdictColumn, icons::of(Severity::Error));
        }
    }

    const deploy::PlanStep &step() const { return m_step; }

    bool operator<(const QTreeWidgetItem &other) const override
    {
        return treeWidget()->sortColumn() == VerdictColumn
            ? m_step.gravity() > static_cast<const StepItem &>(other).m_step.gravity()
            : QTreeWidgetItem::operator<(other);
    }

private:
    deploy::PlanStep m_step;
};

} // namespace

void placeLowIn(QDialog &dialog, const QWidget &parent)
{
    const QRect window = parent.window()->geometry();
    const QSize size(std::min(1080, window.width() - 40), std::max(380, window.height() / 2 - 20));
    dialog.setGeometry(
        {{window.center().x() - size.width() / 2, window.bottom() - size.height() - 10}, size});
}

ReviewSheet::ReviewSheet(const deploy::Plan &plan, QWidget &parent)
    : QDialog(&parent)
    , m_plan(plan)
    , m_table(new QTreeWidget)
    , m_explanation(widgets::paragraph())
{
    setWindowTitle(tr("Review"));
    m_table->setObjectName("changes");
    QLabel *question = widgets::paragraph(plan.question());
    question->setFont(theme::font(15, QFont::DemiBold));
    m_explanation->setObjectName("reviewExplanation");
    m_explanation->setContentsMargins(12, 8, 8, 8);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setVerticalSpacing(8);
    layout->addWidget(question, 0, 0, 1, 2);
    layout->addLayout(destination(), 1, 0, 1, 2);
    if (!plan.obstacles.isEmpty()) {
        const qsizetype more = plan.obstacles.size() - 1;
        QLabel *obstacle
            = widgets::paragraph(plan.obstacles.first().message()
                                 + (more > 0 ? ' ' + tr("(And %1 more.)").arg(more) : QString()));
        obstacle->setObjectName("deployStatus");
        widgets::setFlag(obstacle, "wrong", true);
        layout->addWidget(obstacle, 2, 0, 1, 2);
    }
    layout->addWidget(m_table, 3, 0);
    layout->addWidget(widgets::scrolling(m_explanation), 3, 1);
    layout->addLayout(buttons(), 4, 0, 1, 2);
    layout->setRowStretch(3, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 1);

    placeLowIn(*this, parent);
    fillTable();
    explain();
}

QLayout *ReviewSheet::destination()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    for (const auto &[label, value] : m_plan.destination()) {
        const bool isLong = value == m_plan.state;
        QLabel *text = isLong ? widgets::paragraph(value) : widgets::label(value);
        text->setAccessibleName(label);
        row->addWidget(widgets::label(label, "muted"), 0, Qt::AlignTop);
        row->addWidget(text, isLong ? 1 : 0, Qt::AlignTop);
        row->addSpacing(isLong ? 0 : 12);
    }
    return row;
}

QLayout *ReviewSheet::buttons()
{
    const bool harmful = m_plan.isHarmful();
    QPushButton *cancel = widgets::button(tr("Cancel"), harmful ? "primary" : "");
    QPushButton *go = widgets::button(
        m_plan.obstacles.isEmpty() ? m_plan.verb() : tr("%1 Anyway").arg(m_plan.verb()),
        harmful ? "" : "primary");
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(go, &QPushButton::clicked, this, &QDialog::accept);

    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(widgets::paragraph(m_plan.summary()), 1, Qt::AlignVCenter);
    for (QPushButton *button : {cancel, go}) {
        button->setParent(this);
        row->addWidget(button);
    }
    (harmful ? cancel : go)->setDefault(true);
    return row;
}

void ReviewSheet::fillTable()
{
    m_table->style()->unpolish(m_table); // It has cached the rules for a table with no name.
    m_table->style()->polish(m_table);
    m_table->setAccessibleName(tr("Steps of the plan"));
    m_table->setHeaderLabels(
        {tr("Resource"), tr("What happens"), tr("Name in %1").arg(m_plan.tool)});
    m_table->header()->setDefaultSectionSize(210);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setTextElideMode(Qt::ElideMiddle);
    for (const deploy::PlanStep &step : std::as_const(m_plan.steps))
        m_table->addTopLevelItem(new StepItem(step));
    m_table->sortByColumn(VerdictColumn, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_table->setCurrentItem(m_table->topLevelItem(0));

    connect(m_table, &QTreeWidget::currentItemChanged, this, &ReviewSheet::explain);
    const auto choose = [this](const QTreeWidgetItem *item) {
        if (item)
            Q_EMIT elementChosen(static_cast<const StepItem *>(item)->step().element());
    };
    connect(m_table, &QTreeWidget::itemClicked, this, choose);
    connect(m_table, &QTreeWidget::currentItemChanged, this, choose);
}

void ReviewSheet::explain()
{
    QStringList paragraphs = m_plan.remarks();
    if (const auto *item = static_cast<const StepItem *>(m_table->currentItem());
        item && !item->step().explanation().isEmpty())
        paragraphs.prepend(item->step().title + ": " + item->step().explanation().join(' '));
    for (const Diagnostic &obstacle : m_plan.obstacles.mid(1))
        paragraphs << obstacle.message();
    if (paragraphs.isEmpty())
        paragraphs << tr("Click a row to see its node, or a heading to sort.");
    m_explanation->setText(paragraphs.join("\n\n"));
}

} // namespace hearth
