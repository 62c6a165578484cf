// Games whose comments hold the engine's scores, as OpenBench, fastchess and cutechess write them.
#pragma once

#include <string>

#include "train/data/scored_game.hpp"
#include "vancura/pgn.hpp"

namespace vancura::train {

/// The game begins at its first scored move, after any book. The error is a message.
[[nodiscard]] Result<ScoredGame, std::string> scored_game_of(const PgnGame& record);

}  // namespace vancura::train
