// Which positions of a game an evaluation learns from, and what it should say of them.
#pragma once

#include <cmath>
#include <functional>

#include "search/eval/evaluator.hpp"
#include "train/data/scored_game.hpp"

namespace vancura::train {

/// The result, from 0 to 1, that a value predicts.
[[nodiscard]] inline float expected_result(float value) {
    return 1 / (1 + std::exp(-value / value_per_logit));
}

/// A target is a mix of the position's own value and of what came after it.
struct TargetRecipe {
    double hindsight_weight = 1;
    /// What came after is an average of the later values that ends in the result. Each ply weighs
    /// this much of the one before, so 1 leaves the bare result: TD(lambda).
    double decay = 0.97;
    /// The most that one ply's change in the expected result counts for. Larger ones are mostly
    /// blunders of a short search, which say little about the positions before them.
    double largest_swing = 0.025;
};

/// Calls `visit(position, target)` with a target from 0 to 1 for the side to move. Leaves out what
/// is the search's business: checks, captures and promotions as best move, and decided games.
void for_each_example(const ScoredGame& game, const TargetRecipe& recipe,
                      const std::function<void(const Position&, float)>& visit);

/// Whole games are held out, since the positions of one game are too alike to test each other.
[[nodiscard]] bool is_held_out(const ScoredGame& game, int one_in);

}  // namespace vancura::train
