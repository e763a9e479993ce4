#pragma once

#include "core/changes/forecast.h"
#include "deploy/plan.h"

namespace hearth::deploy {

/// The most harmful predicted action, not counting a refusal. Nothing if the object does not
/// change.
std::optional<PlanStep::Action> predictedAction(const Prediction &prediction);

/// Adds a prediction's reasons to the step for the same object. If the prediction is sure that the
/// step fails, the plan gets an obstacle.
void explainByPrediction(PlanStep &step, const Prediction &prediction, Plan &plan);

} // namespace hearth::deploy
