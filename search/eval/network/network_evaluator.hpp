// Evaluation by an efficiently updatable network.
#pragma once

#include "search/eval/evaluator.hpp"
#include "search/eval/network/network.hpp"

namespace vancura {

[[nodiscard]] EvaluatorFactory network_evaluation(Network network);

}  // namespace vancura
