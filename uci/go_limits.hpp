#pragma once

#include "uci/commands.hpp"
#include "uci/settings.hpp"

namespace vancura::uci {

/// What a `go` asks of the side to move in `position`.
[[nodiscard]] SearchLimits limits_of(const Go& go, const Position& position,
                                     const Settings& settings);

}  // namespace vancura::uci
