// Times and time controls as PGN and people write them.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "vancura/game.hpp"

namespace vancura {

/// `H:MM:SS`, and the fraction if there is one.
[[nodiscard]] std::string duration_text(std::chrono::milliseconds time);
/// Reads that, and `M:SS` and `S` too.
[[nodiscard]] std::optional<std::chrono::milliseconds> parse_duration(std::string_view text);

/// `[MOVES/]BASE[+INCREMENT]` in seconds, as in the TimeControl tag.
[[nodiscard]] std::string time_control_text(const TimeControl& control);
/// The same, with BASE counted in `base_unit`. It must be above 0.
[[nodiscard]] std::optional<TimeControl> parse_time_control(std::string_view text,
                                                            std::chrono::seconds base_unit);

}  // namespace vancura
