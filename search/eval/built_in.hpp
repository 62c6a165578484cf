#pragma once

#include "search/eval/evaluator.hpp"

namespace vancura {

/// The evaluation that the engine starts with.
[[nodiscard]] EvaluatorFactory built_in_evaluation();

}  // namespace vancura
