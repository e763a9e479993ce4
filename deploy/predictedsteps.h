#pragma once

#include "core/changes/forecast.h"
#include "deploy/plan.h"

namespace hearth::deploy {

/// The gravest thing that is predicted besides a refusal. Nothing if the object is left alone.
std::optional<PlanStep::Action> predictedAction(const Prediction &prediction);

/// Gives a step the reasons of a prediction for the same object. If that is sure that the step
/// fails, the plan gets an obstacle.
void explainByPrediction(PlanStep &step, const Prediction &prediction, Plan &plan);

} // namespace hearth::deploy
