// Choosing among the threads' results.
#pragma once

#include <cstddef>
#include <span>

#include "search/tree/root_moves.hpp"

namespace vancura {

/// Each thread backs its move with its depth and its value. A proven result outweighs any vote.
/// `lines` is not empty; of equals, the first wins.
[[nodiscard]] std::size_t elect(std::span<const Line> lines);

}  // namespace vancura
