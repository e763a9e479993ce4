#pragma once

#include "core/changes/forecast.h"
#include "core/diagram/diagram.h"
#include "core/walk/walkoutcome.h"
#include "gui/latestjob.h"

#include <QFrame>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSlider;
class QTreeWidget;

namespace hearth {

class Canvas;
class Document;

/// While it is in view, plays a simulated deployment on the canvas, and explains each step.
class WalkPanel : public QFrame
{
    Q_OBJECT

public:
    explicit WalkPanel(Canvas &canvas);

protected:
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;
    void changeEvent(QEvent *event) override;

private:
    struct Simulation {
        walk::Walk walk;
        QList<Forecast> forecasts = {}; ///< One, for an update.
        Diagram former = {};
    };
    /// Tells a step again after an edit, and in the other tool.
    using StepKey = std::pair<ElementId, Effect>;

    QLayout *choiceRow();
    QLayout *transportRow();
    const Design &earlier() const;
    std::optional<qsizetype> stepWith(const std::optional<StepKey> &key) const;
    /// -1 if no step is chosen.
    qsizetype currentStep() const;

    void request();
    void take(Simulation simulation);
    void showOutcome();
    void showPosition();
    void chooseStep(qsizetype step);
    void chooseStepOfSelection();
    void explain();
    void setPlaying(bool playing);

    Canvas &m_canvas;
    Document &m_document;
    QComboBox *m_journey;
    QComboBox *m_tool;
    QPushButton *m_play;
    QSlider *m_position;
    QLabel *m_caption;
    QTreeWidget *m_steps;
    QLabel *m_explanation;
    QCheckBox *m_fails;
    QTimer m_clock;

    Simulation m_simulation;
    walk::WalkOutcome m_outcome;
    std::optional<StepKey> m_failing;
    LatestJob<Simulation> m_job{std::bind_front(&WalkPanel::take, this)};
};

} // namespace hearth
