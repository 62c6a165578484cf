#include "train/datagen/self_player.hpp"

#include <utility>

#include "train/datagen/game_loop.hpp"

namespace vancura::train {
namespace {

/// An iteration that explodes is cut off at this many times the node limit.
constexpr std::uint64_t hard_limit_factor = 10;

}  // namespace

SelfPlayer::SelfPlayer(EvaluatorFactory evaluation, std::uint64_t nodes,
                       std::span<const Position> book)
    : pool_{std::move(evaluation), hash_megabytes_for(nodes)},
      limits_{.nodes = nodes * hard_limit_factor, .soft_nodes = nodes},
      book_{book} {}

ScoredGame SelfPlayer::play(Random random) {
    return play_game(plan_game(pool_, book_, random), [&](const PositionHistory& history) {
        return pool_.search({history, limits_});
    });
}

}  // namespace vancura::train
