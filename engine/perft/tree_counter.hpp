// Perft's recursion on one thread.
#pragma once

#include <cstdint>

#include "engine/perft/perft.hpp"
#include "vancura/internal/board.hpp"

namespace vancura {

/// Meaningless once `options.is_cancelled` has said yes.
[[nodiscard]] std::uint64_t count_leaves(const Board& board, int depth,
                                         const PerftOptions& options);

}  // namespace vancura
