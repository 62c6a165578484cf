// The hand-written, tapered evaluation.
#pragma once

#include "search/eval/evaluator.hpp"
#include "train/hand/terms.hpp"

namespace vancura::train {

/// The table that `vancura-train tune` wrote.
[[nodiscard]] const Weights& fitted_weights();

[[nodiscard]] EvaluatorFactory hand_evaluation(const Weights& weights);

}  // namespace vancura::train
