#pragma once

#include <cstdint>

#include "analysis/json.hpp"
#include "vancura/pgn.hpp"

namespace vancura::analysis {

/// What every command that reads games says of each: `game`, `tags`, `plies`, `result`, `fen`.
[[nodiscard]] inline Json game_json(std::uint64_t number, const PgnGame& game) {
    Json tags = Json::object();
    for (const auto& [name, value] : game.tags) tags.emplace(name, value);
    return {{"game", number},
            {"tags", std::move(tags)},
            {"plies", game.main_line.moves.size()},
            {"result", to_string(game.result)},
            {"fen", to_fen(game.final_position())}};
}

}  // namespace vancura::analysis
