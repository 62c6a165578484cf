// Another engine's `info` lines, gathered into a report.
#pragma once

#include <string_view>

#include "vancura/position.hpp"
#include "vancura/search.hpp"

namespace vancura::uci {

/// Takes in what follows the word `info`. What cannot be read is passed over, and a line of play
/// is cut off at its first illegal move.
void read_info(std::string_view text, const Position& root, SearchReport& report);

/// Puts the line of `best` first, making one up if the engine gave none, and drops empty lines.
void settle_on(Move best, SearchReport& report);

}  // namespace vancura::uci
