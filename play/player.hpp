// Whoever sits at one side of the board.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/analyst.hpp"
#include "vancura/game.hpp"

namespace vancura::play {

class Table;

class Player {
public:
    virtual ~Player() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual bool is_human() const { return false; }
    virtual void begin_game() {}
    /// Does one thing: a move, or an end to the game. A human may do anything else instead, also
    /// after the game is over.
    virtual void take_turn(Table& table) = 0;
    /// The other side is to move, and offers it.
    [[nodiscard]] virtual bool accepts_draw(Table& table) = 0;
};

[[nodiscard]] std::unique_ptr<Player> make_human_player();
[[nodiscard]] std::unique_ptr<Player> make_random_player();
/// Vancura, or another engine. Throws if that cannot be started, or has no setting for `elo`.
[[nodiscard]] std::unique_ptr<Player> make_engine_player(std::optional<std::string> path,
                                                         std::optional<int> elo);

[[nodiscard]] inline std::vector<Move> moves_of(const Game& game) {
    std::vector<Move> moves;
    for (const PlayedMove& played : game.moves()) moves.push_back(played.move);
    return moves;
}

}  // namespace vancura::play
