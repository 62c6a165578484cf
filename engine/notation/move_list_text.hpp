// Lists of moves in UCI notation, separated by spaces.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "vancura/notation.hpp"
#include "vancura/position_history.hpp"

namespace vancura {

[[nodiscard]] std::string to_uci(std::span<const Move> moves, Variant variant);

/// Plays `moves` from `fen`, or from the start position if there is none. The error is a message.
[[nodiscard]] Result<PositionHistory, std::string> set_up_position(
    std::optional<std::string_view> fen, std::string_view moves, Variant variant);

}  // namespace vancura
