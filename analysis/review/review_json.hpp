#pragma once

#include "analysis/json.hpp"
#include "analysis/review/review.hpp"

namespace vancura::analysis {

/// What `annotate --json` adds to `game_json`: `start`, `white`, `black` and `moves`.
[[nodiscard]] Json review_json(const PgnGame& game, const GameReview& review);

}  // namespace vancura::analysis
