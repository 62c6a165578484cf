// Start positions like those of real games, from the engine's own judgement alone.
#pragma once

#include "search/random_opening.hpp"

namespace vancura::train {

/// Plays a few moves from the start, each drawn from those that a short search finds nearly best.
/// After random moves the pieces seldom stand as they do in the openings that people play.
[[nodiscard]] Position natural_opening(Random& random, const SearchFunction& search);

}  // namespace vancura::train
