// Plays SPSA's pairs of games: one opening, once with each colour.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "search/control/thread_pool.hpp"
#include "train/data/scored_game.hpp"
#include "train/spsa/spsa.hpp"

namespace vancura::train {

/// A clock that counts nodes. Under a plain soft limit, the player whose last iteration overshoots
/// more would think for longer, and a tune would learn to prune less.
class NodeClock {
public:
    explicit NodeClock(std::uint64_t increment) : increment_{increment}, left_{3 * increment} {}

    [[nodiscard]] SearchLimits limits() const { return {.nodes = left_, .soft_nodes = left_ / 4}; }
    void charge(std::uint64_t nodes) { left_ += increment_ - std::min(nodes, left_); }

private:
    std::uint64_t increment_;
    std::uint64_t left_;
};

class PairPlayer {
public:
    /// Gives the search a player's constants.
    using SetConstants = std::function<void(std::span<const int>)>;

    /// Each player has `nodes` nodes a move on average.
    PairPlayer(const EvaluatorFactory& evaluation, std::uint64_t nodes, SetConstants set_constants);

    /// The first player has White in the first game. Sets `perturbation.lead`.
    [[nodiscard]] std::array<ScoredGame, 2> play(Perturbation& perturbation, Random random);

private:
    std::array<ThreadPool, 2> pools_;
    std::uint64_t nodes_;
    SetConstants set_constants_;
};

}  // namespace vancura::train
