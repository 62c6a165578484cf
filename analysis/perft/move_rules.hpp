// The rule that another generator got wrong, in words.
#pragma once

#include <string>
#include <string_view>

#include "analysis/perft/trail.hpp"

namespace vancura::analysis {

/// What kind of legal move this is, such as "en passant, out of check".
[[nodiscard]] std::string rule_that_allows(const Position& position, Move move);

/// Why the move, in UCI notation, is illegal at the end of the trail.
[[nodiscard]] std::string rule_that_forbids(const Trail& trail, std::string_view move);

}  // namespace vancura::analysis
