#include "search/eval/built_in.hpp"

#include "search/eval/hand/hand_evaluator.hpp"

namespace vancura {

EvaluatorFactory built_in_evaluation() {
    return hand_evaluation(fitted_weights());
}

}  // namespace vancura
