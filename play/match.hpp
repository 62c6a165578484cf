#pragma once

#include "play/table.hpp"

namespace vancura::play {

/// Gives the players their turns, until a human leaves or a game between programs is over.
void run_match(Table& table);

}  // namespace vancura::play
