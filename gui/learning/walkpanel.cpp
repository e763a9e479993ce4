#include "gui/learning/walkpanel.h"

#include "core/deployment/objectaddress.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/changeoverlay.h"
#include "gui/learning/playbackposition.h"
#include "gui/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QTreeWidget>

namespace hearth {

using namespace walk;
using namespace std::chrono_literals;

WalkPanel::WalkPanel(Canvas &canvas)
    : m_canvas(canvas)
    , m_document(canvas.document())
    , m_journey(widgets::comboBox(tr("What to walk through")))
    , m_tool(widgets::comboBox(tr("Simulated tool")))
    , m_play(widgets::button(tr("Play"), "primary"))
    , m_position(new QSlider(Qt::Horizontal))
    , m_caption(widgets::label({}, "muted"))
    , m_steps(new QTreeWidget)
    , m_explanation(widgets::paragraph())
    , m_fails(new QCheckBox(tr("Make this step fail")))
{
    setObjectName("walkPanel");
    m_steps->setObjectName("steps");
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setColumnCount(3);
    m_steps->setHeaderHidden(true);
    m_steps->header()->setStretchLastSection(false);
    m_steps->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_steps->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_steps->setRootIsDecorated(false);
    m_steps->setUniformRowHeights(true);
    m_steps->setAllColumnsShowFocus(true);
    m_explanation->setTextFormat(Qt::RichText);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(14, 10, 14, 4);
    layout->setHorizontalSpacing(14);
    layout->setVerticalSpacing(10);
    layout->addLayout(choiceRow(), 0, 0);
    layout->addLayout(transportRow(), 0, 1);
    layout->addWidget(m_steps, 1, 0, 2, 1);
    layout->addWidget(widgets::scrolling(m_explanation), 1, 1);
    layout->addWidget(m_fails, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    m_clock.setInterval(1400ms);
    m_clock.callOnTimeout(this, [this] { m_position->setValue(m_position->value() + 1); });
    connect(&m_document, &Document::changed, this, &WalkPanel::request);
    connect(&m_document.baselines(), &Baselines::changed, this, &WalkPanel::request);
    connect(&m_document, &Document::selectionChanged, this, &WalkPanel::chooseStepOfSelection);
    connect(&m_document, &Document::wasReset, this, [this] {
        m_failing.reset();
        m_position->setValue(0);
    });
    connect(m_position, &QSlider::valueChanged, this, &WalkPanel::showPosition);
    connect(m_steps, &QTreeWidget::currentItemChanged, this, &WalkPanel::explain);
    connect(m_fails, &QCheckBox::clicked, this, [this](bool fails) {
        const WalkStep &step = m_simulation.walk.steps[currentStep()];
        m_failing = fails ? std::optional(StepKey(step.object, step.action)) : std::nullopt;
        showOutcome();
        if (fails)
            m_position->setValue(m_simulation.walk.waveCount() + 1);
    });
}

QLayout *WalkPanel::choiceRow()
{
    m_journey->addItems({tr("Creation"), tr("Update"), tr("Teardown")});
    m_journey->setItemData(int(Journey::Update),
                           tr("The update from the last deployment. If nothing is deployed, the "
                              "update from the saved design"),
                           Qt::ToolTipRole);
    m_tool->addItems({toolTitle(Target::Hot), toolTitle(Target::Hcl)});
    connect(m_journey, &QComboBox::activated, this, [this] {
        m_failing.reset();
        m_position->setValue(0);
        request();
    });
    connect(m_tool, &QComboBox::activated, this, &WalkPanel::request);

    QLabel *label = widgets::label(tr("SIMULATION"), "effect");
    label->setToolTip(tr("Nothing is deployed here. A wave is the steps that can run at the same "
                         "time. In a real cloud, "
                         "a step starts as soon as the steps that it waits for are done."));
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(label);
    row->addWidget(m_journey, 1);
    row->addWidget(m_tool, 1);
    return row;
}

QLayout *WalkPanel::transportRow()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_play);
    for (const auto &[text, name, step] :
         {std::tuple("‹", tr("Previous wave"), -1), {"›", tr("Next wave"), 1}}) {
        QPushButton *button = widgets::button(text);
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &QPushButton::clicked, this, [this, by = step] {
            setPlaying(false);
            m_position->setValue(m_position->value() + by);
        });
        row->addWidget(button);
    }
    m_position->setAccessibleName(tr("Wave"));
    m_position->setPageStep(1);
    row->addWidget(m_position, 1);
    row->addWidget(m_caption);
    connect(m_position, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (m_clock.isActive())
            return setPlaying(false);
        setPlaying(true);
        m_position->setValue(
            m_position->value() == m_position->maximum() ? 1 : m_position->value() + 1);
    });
    return row;
}

void WalkPanel::setPlaying(bool playing)
{
    playing ? m_clock.start() : m_clock.stop();
    m_play->setText(playing ? tr("Pause") : tr("Play"));
}

const Design &WalkPanel::earlier() const
{
    return m_document.baselines().deployed() ? *m_document.baselines().deployed()
                                             : m_document.baselines().saved();
}

std::optional<qsizetype> WalkPanel::stepWith(const std::optional<StepKey> &key) const
{
    const QList<WalkStep> &steps = m_simulation.walk.steps;
    const auto found = std::ranges::find_if(steps, [&](const WalkStep &step) {
        return step.wave > 0 && StepKey(step.object, step.action) == key;
    });
    return found == steps.end() ? std::nullopt : std::optional(found - steps.begin());
}

qsizetype WalkPanel::currentStep() const
{
    return m_steps->currentItem() ? m_steps->currentItem()->data(0, Qt::UserRole).toInt() : -1;
}

void WalkPanel::request()
{
    if (!isVisible())
        return;
    m_job.start(
        [journey = Journey(m_journey->currentIndex()), target = Target(m_tool->currentIndex()),
         update = m_document.updateFrom(earlier(), m_document.baselines().deployed().has_value()),
         drawn = earlier(), module = m_document.openModule().id]() -> Simulation {
            const auto [before, after] = update();
            if (journey != Journey::Update)
                return {(journey == Journey::Creation ? creationOf : teardownOf)(after, target)};
            return {updateOf(before, after, target),
                    {predict(before, after, target, SecretKnowledge::allSameIn(after))},
                    formerDiagram(drawn, module)};
        });
}

void WalkPanel::take(Simulation simulation)
{
    const bool hadEnded
        = m_position->value() > m_simulation.walk.waveCount() && m_position->value() > 0;
    const QSignalBlocker blocker(m_position);
    std::optional<StepKey> chosen;
    if (const qsizetype step = currentStep(); step >= 0)
        chosen.emplace(m_simulation.walk.steps[step].object, m_simulation.walk.steps[step].action);
    m_steps->clear();
    m_simulation = std::move(simulation);
    const Walk &walk = m_simulation.walk;
    for (const qsizetype index : walk.stepsInOrder()) {
        const WalkStep &step = walk.steps[index];
        auto *item = new QTreeWidgetItem(m_steps, {QString::number(step.wave), step.title()});
        item->setData(0, Qt::UserRole, index);
        item->setToolTip(1, widgets::toolTip(step.title()));
    }
    showChanges(m_canvas.scene(), m_document, m_simulation.former, m_simulation.forecasts);
    m_position->setMaximum(walk.waveCount() + 1);
    if (hadEnded)
        m_position->setValue(m_position->maximum());
    showOutcome();
    if (const std::optional<qsizetype> step = stepWith(chosen))
        chooseStep(*step);
}

void WalkPanel::showOutcome()
{
    m_outcome = outcomeOf(m_simulation.walk, stepWith(m_failing));
    m_position->setMaximum(m_simulation.walk.waveCount() + (m_outcome.undone.isEmpty() ? 1 : 2));
    showPosition();
}

void WalkPanel::showPosition()
{
    if (!isVisible())
        return;
    const Walk &walk = m_simulation.walk;
    const int position = m_position->value();
    const PlaybackPosition moment(walk, m_outcome, position);
    if (position == m_position->maximum())
        setPlaying(false);
    m_caption->setText(moment.isRolledBack()   ? tr("Rollback")
                           : moment.hasEnded() ? tr("End")
                           : position == 0     ? tr("Start")
                                           : tr("%1 of %2").arg(position).arg(walk.waveCount()));
    m_canvas.scene().showHighlights(CanvasScene::Lighter::Walk,
                                    position == 0
                                        ? CanvasScene::Highlights()
                                        : moment.highlights(m_document, m_simulation.former));

    for (QTreeWidgetItemIterator row(m_steps); *row; ++row) {
        const qsizetype step = (*row)->data(0, Qt::UserRole).toInt();
        const std::optional<Highlight> state = moment.stateOf(step);
        (*row)->setText(2,
                        !state                                        ? QString()
                            : state->tone == Highlight::Tone::Running ? tr("now")
                                                                      : state->text);
        (*row)->setForeground(2, state.value_or(Highlight()).colour());
    }
    chooseStep(position == 0 ? -1 : walk.stepsIn(position).value(0, -1));
    if (m_steps->currentItem())
        m_steps->scrollToItem(m_steps->currentItem(), QAbstractItemView::PositionAtTop);
}

void WalkPanel::chooseStep(qsizetype step)
{
    QTreeWidgetItemIterator row(m_steps);
    while (*row && (*row)->data(0, Qt::UserRole) != step)
        ++row;
    m_steps->setCurrentItem(*row);
    explain();
}

void WalkPanel::chooseStepOfSelection()
{
    const ElementId selected = m_document.selection().elements.value(0);
    if (!selected || !isVisible())
        return;
    const QList<WalkStep> &steps = m_simulation.walk.steps;
    const auto found = std::ranges::find_if(steps, [&](const WalkStep &step) {
        return ObjectAddress::fromId(step.object).stepInside(m_document.trail()).element
            == selected;
    });
    if (found != steps.end())
        chooseStep(found - steps.begin());
}

void WalkPanel::explain()
{
    constexpr qsizetype mostListed = 12;
    const Walk &walk = m_simulation.walk;
    const qsizetype index = currentStep();
    QString html;
    const auto add = [&](const QString &heading, const QString &text) {
        if (!heading.isEmpty() || !text.isEmpty())
            html += QString("<p style='margin:0 0 6'><b>%1</b> %2</p>")
                        .arg(heading.toHtmlEscaped(), text.toHtmlEscaped());
    };

    if (index < 0) {
        const PlaybackPosition moment(walk, m_outcome, m_position->value());
        add({}, moment.isRolledBack() ? m_outcome.rollback : m_outcome.summary);
        if (!moment.isRolledBack() && !m_outcome.undone.isEmpty())
            add({},
                tr("Heat rolls back only if you ask it to. Click › to see what a rollback does."));
        else if (walk.journey == Journey::Update && walk.steps.isEmpty())
            add({}, tr("Edit the design to see the steps of the update here."));
        else if (!moment.hasEnded())
            add({},
                tr("Click a step in the list, or a resource on the canvas, to see what it waits "
                   "for and why."));
        add({}, walk.caveats.join(' '));
    } else {
        const WalkStep &step = walk.steps[index];
        const QList<Wait> waits = walk.waitsOf(index);
        add(tr("Wave %1: %2.").arg(step.wave).arg(step.title()),
            step.cause.isEmpty() ? QString() : step.cause + '.');
        if (!step.refusal.isEmpty())
            add(tr("This step will fail."), step.refusal + '.');
        if (waits.isEmpty())
            add({}, tr("This step waits for no other step."));
        for (const Wait &wait : waits.mid(0, mostListed))
            add({},
                tr("It waits for “%1”: %2. %3")
                    .arg(walk.steps[wait.on].title(), wait.reason, wait.provenance()));
        if (waits.size() > mostListed)
            add({}, tr("It waits for %1 more.").arg(waits.size() - mostListed));
    }
    m_explanation->setText(html);
    m_fails->setVisible(index >= 0);
    m_fails->setChecked(stepWith(m_failing) == index);
}

void WalkPanel::showEvent(QShowEvent *)
{
    request();
}

void WalkPanel::hideEvent(QHideEvent *)
{
    m_job.cancel();
    setPlaying(false);
    m_canvas.scene().showChanges({}, {});
    m_canvas.scene().showHighlights(CanvasScene::Lighter::Walk, {});
}

void WalkPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        request(); // The rows hold the theme's colours.
}

} // namespace hearth
