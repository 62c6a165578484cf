// The hand-written, tapered evaluation.
#pragma once

#include "search/eval/evaluator.hpp"
#include "search/eval/hand/terms.hpp"

namespace vancura {

/// The table that `vancura-train tune` wrote.
[[nodiscard]] const Weights& fitted_weights();

[[nodiscard]] EvaluatorFactory hand_evaluation(const Weights& weights);

}  // namespace vancura
