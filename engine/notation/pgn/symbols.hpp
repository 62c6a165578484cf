// The words of movetext that are not moves.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "vancura/pgn.hpp"

namespace vancura {

/// Also reads `1:0`, `1/2`, `0.5-0.5` and the like.
[[nodiscard]] std::optional<PgnResult> parse_result(std::string_view word);

/// `$14`, or a sign that stands for one: `!?`, `+-`, `=`.
[[nodiscard]] std::optional<std::uint8_t> parse_nag(std::string_view word);

[[nodiscard]] bool is_null_move_text(std::string_view word);

/// Whether a line of plain text begins as movetext does, in any language. If not, it is a title.
[[nodiscard]] bool begins_like_movetext(std::string_view line);

}  // namespace vancura
