// The calls that Vancura makes to Fathom. Without that library, no table is ever found.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "vancura/position.hpp"

namespace vancura::fathom {

/// For the side to move. The inner two are a loss and a win that the fifty-move rule draws.
enum class Outcome : std::uint8_t { loss, saved_loss, draw, spoiled_win, win };

struct RootProbe {
    Square from;
    Square to;
    PieceType promotion;
    Outcome outcome;  // With the position's halfmove clock taken into account.
    int plies_to_zeroing;
};

/// Replaces the process's tables, and returns the most pieces that any has; 0 if there is none.
int load(const std::string& folders);

/// For positions without castling rights. Safe on many threads.
[[nodiscard]] std::optional<Outcome> probe_outcome(const Position& position);
/// One entry for each legal move, or none if a table is missing. One thread at a time.
[[nodiscard]] std::vector<RootProbe> probe_root(const Position& position);

}  // namespace vancura::fathom
